#pragma once

#include <variant>

#include "protocol/advice.hpp"
#include "protocol/attendance.hpp"
#include "protocol/backup.hpp"
#include "protocol/battle_report.hpp"
#include "protocol/editor.hpp"
#include "protocol/front_page.hpp"
#include "protocol/handouts.hpp"
#include "protocol/lab.hpp"
#include "protocol/odds.hpp"
#include "protocol/play.hpp"
#include "protocol/real_dice.hpp"
#include "protocol/results.hpp"

// The protocol is the plain structs that pass between a client and its host, as JSON. A client sends a `Request`
// holding one kind of `Ask`, and gets one `Reply` with the same id, holding an `Answer`. Changes to the open game
// arrive as replies with id 0, before the reply to the request that caused them. Every game is described in the same
// terms, as a `Scene` to draw, a `Prompt` of offers and `Event`s for the log, so the client knows no game's rules.
// web/src/protocol.ts is generated from these field lists, so a field's name is its name on the wire. docs/protocol.md
// is the reference.
namespace grapeshot {

// Replies.

struct Done {};
GRAPESHOT_FIELDS(Done)

struct Refused {
  Problem problem;
};
GRAPESHOT_FIELDS(Refused, problem)

struct SignedIn {
  Role role = Role::spectator;
  std::optional<std::string> match;  ///< For all but the host.
  std::optional<SideId> side;
};
GRAPESHOT_FIELDS(SignedIn, role, match, side)

struct TextFile {
  std::string name;
  std::string text;
};
GRAPESHOT_FIELDS(TextFile, name, text)

struct Downloaded {
  std::string name;
  std::string text;
  /// If a scenario was asked for `with_sequels`: each own scenario that its campaign may go on to.
  std::optional<std::vector<TextFile>> sequels;
};
GRAPESHOT_FIELDS(Downloaded, name, text, sequels)

using Answer =
    std::variant<Done, Refused, FrontPage, Rulebooks, Created, Opened, Update, Previewed, Reached, Measured, Frame,
                 SignedIn, ScenarioCard, Invitations, Attendance, Pinged, Downloaded, OddsQuestions, OddsAnswered,
                 Handouts, SettingList, TrialState, OwnScenarios, Drafted, Draft, Reviewed, Unread, RosterAdded,
                 ExportedMatch, Imported, Events, Advice, PostMortem, BattleReport, PlayerRecord, GameResults>;

struct Reply {
  int id = 0;
  Answer answer;
};
GRAPESHOT_FIELDS(Reply, id, answer)

// Requests.

/// A connection's first request. To sign in again closes the open game.
struct SignIn {
  std::string token;
};
GRAPESHOT_FIELDS(SignIn, token)

/// A request that does nothing. Its reply shows that the connection is alive.
struct Heartbeat {};
GRAPESHOT_FIELDS(Heartbeat)

using Ask = std::variant<GetFrontPage, GetRulebooks, CreateMatch, DeleteMatch, OpenMatch, GiveOrder, GetPreview,
                         GetReach, Measure, Undo, SetStanding, Say, RollFreely, GetFrame, SignIn, Heartbeat,
                         GetScenario, ContinueCampaign, OpenFile, AnswerProposal, Ping, Download, ShowSeat, SetName,
                         Overrule, GoBack, GetLinks, RenewLink, SetSeat, GetOddsQuestions, GetOdds, TypeDice, SetDice,
                         GetHandouts, GetSettings, StartTrial, GetTrial, CancelTrial, DownloadTrial, WatchTrialGame,
                         ListScenarios, CreateScenario, OpenScenario, SaveScenario, DeleteScenario, ReviewScenario,
                         DownloadScenario, AddRoster, ExportMatch, ImportMatch, ImportScenario, GetSight, GetEvents,
                         GenerateScenario, ApplySetting, GetAdvice, GetPostMortem, GetBattleReport, GetPlayerRecord,
                         StartDailyBattle, ExportResults, ImportResults, ClearResults, ImportScenarioFiles>;

struct Request {
  static constexpr std::array required{"id", "ask"};

  int id = 0;
  Ask ask;
  /// A random key. If a change is sent again with the same key, the answer is `done` and nothing is redone.
  std::optional<std::string> once;
};
GRAPESHOT_FIELDS(Request, id, ask, once)

}  // namespace grapeshot
