#pragma once

#include <type_traits>

#include "protocol/messages.hpp"
#include "services/scenario_store.hpp"

// Who may make each request. One that is in no list, or in two, does not compile. Whether a guest holds the seat that
// a request is for, or may referee, depends on the match, so its session checks that.
namespace grapeshot {

template <class T, class... Any>
constexpr bool is_one_of = (std::is_same_v<T, Any> || ...);

template <class Asked>
constexpr bool is_for_anybody = is_one_of<Asked, SignIn, GetOddsQuestions, GetOdds>;

template <class Asked>
constexpr bool is_for_guests =
    is_one_of<Asked, Heartbeat, GetRulebooks, ContinueCampaign, OpenMatch, Measure, GetSight, GetFrame, Download> ||
    is_one_of<Asked, GetBattleReport> ||
    is_one_of<Asked, GiveOrder, GetPreview, GetReach, SetStanding, TypeDice, SetDice, Undo, AnswerProposal> ||
    is_one_of<Asked, Say, RollFreely, Ping, ShowSeat, SetName, Overrule, GetEvents, GoBack, GetAdvice, GetPostMortem>;

template <class Asked>
constexpr bool is_for_the_host =
    is_one_of<Asked, GetFrontPage, GetScenario, GetHandouts, CreateMatch, OpenFile, DeleteMatch> ||
    is_one_of<Asked, GetLinks, RenewLink, SetSeat, ExportMatch, ImportMatch, ImportScenario> ||
    is_one_of<Asked, GetPlayerRecord, StartDailyBattle, ExportResults, ImportResults, ClearResults> ||
    is_one_of<Asked, GetSettings, StartTrial, GetTrial, CancelTrial, DownloadTrial, WatchTrialGame> ||
    is_one_of<Asked, ListScenarios, CreateScenario, OpenScenario, SaveScenario, DeleteScenario, ReviewScenario,
              DownloadScenario, AddRoster, GenerateScenario, ApplySetting, ImportScenarioFiles>;

/// A problem with the field `token`, which tells the client that it is not signed in.
inline Problem about_token(std::string message) { return {.message = std::move(message), .field = "token"}; }
inline Problem signed_out() { return about_token("this takes a link; open the one that you were given"); }

template <class Asked>
Result<> check_may_ask(const std::optional<SignedIn>& identity, const Asked& ask) {
  static_assert(int{is_for_anybody<Asked>} + int{is_for_guests<Asked>} + int{is_for_the_host<Asked>} == 1,
                "say who may make this request");
  if (identity && identity->role == Role::host) return {};
  if constexpr (is_for_anybody<Asked>) {
    if constexpr (requires { ask.scenario; }) {
      if (ask.scenario.value_or("").starts_with(OwnScenario::prefix)) {
        return refuse("that is one of the host's own scenarios; ask for a link that was made with Share");
      }
    }
    return {};
  }
  if (!identity) return refuse(signed_out());
  if (is_for_the_host<Asked>) return refuse("only the host may do that");
  if constexpr (requires { ask.match; }) {
    if (ask.match != identity->match) return refuse("your link is for another game");
  }
  return {};
}

}  // namespace grapeshot
