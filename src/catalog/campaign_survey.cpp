#include "catalog/campaign_survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace grapeshot {
namespace {

void add_once(std::vector<std::string>& list, const std::string& item) {
  if (!among(list, item)) list.push_back(item);
}

/// Follows sequels depth first, and reads each scenario once.
class LinkWalk {
 public:
  struct Leg {
    std::string title;
    ScenarioPtr scenario;
    std::vector<std::string> onward;  ///< Without any link that closes a loop.
    Result<> sound;                   ///< The first fault in it, or in what follows it.
  };

  LinkWalk(const Value& first, const FindScenario& find)
      : game_{text_in(first, "game")}, find_{&find}, path_{std::string{text_in(first, "name")}} {
    legs_[path_.front()].title = title_in(first);
  }

  /// Follows a sequel of the scenario that the walk has come to.
  Result<const Leg*> follow(const std::string& link) {
    const auto document = linked_document(link, *find_);
    if (!document) return fault(document.error().message);
    const std::string name{text_in(*document, "name")};
    if (among(path_, name)) {
      return fault(fmt::format("this leads back to “{}”, so the campaign might never end", legs_[name].title));
    }
    if (text_in(*document, "game") != game_) {
      return fault(fmt::format("“{}” is for another game, and a campaign keeps to one", title_in(*document)));
    }
    if (legs_.size() >= most_linked_scenarios && !legs_.contains(name)) {
      return fault(fmt::format("a campaign can have {} scenarios at most", most_linked_scenarios));
    }
    add_once(legs_[path_.back()].onward, name);
    const auto [found, is_new] = legs_.try_emplace(name, Leg{title_in(*document)});
    Leg& leg = found->second;
    if (is_new) {
      const auto scenario = load_scenario(*document);
      leg.scenario = scenario.value_or(nullptr);
      if (!scenario)
        leg.sound = fault(fmt::format("“{}” cannot be played yet: {}", leg.title, scenario.error().message));
      path_.push_back(name);
      for (const Sequel& sequel : campaign_in(*document).next) {
        if (!sequel.scenario) continue;
        if (const auto next = follow(*sequel.scenario); !next && leg.sound) leg.sound = refuse(next.error());
      }
      path_.pop_back();
    }
    return leg.sound.map([&]() -> const Leg* { return &leg; });
  }

  CampaignCard card(const Campaign& campaign) const {
    CampaignCard card{campaign};
    card.name = path_.front();
    if (card.title.empty()) card.title = legs_.at(card.name).title;
    card.scenarios.clear();
    for (std::vector<std::string> names = path_; !names.empty();) {
      std::vector<std::string> onward;
      card.legs.emplace_back();
      for (const std::string& name : names) {
        add_once(card.scenarios, name);
        card.legs.back().push_back(legs_.at(name).title);
        for (const std::string& next : legs_.at(name).onward) add_once(onward, next);
      }
      names = std::move(onward);
    }
    return card;
  }

 private:
  /// A fault further on says where it is, since it is reported on the first scenario's sequel.
  tl::unexpected<Problem> fault(const std::string& message) const {
    return refuse(path_.size() == 1 ? message : fmt::format("after “{}”: {}", legs_.at(path_.back()).title, message));
  }

  std::string game_;
  const FindScenario* find_;
  std::vector<std::string> path_;
  std::map<std::string, Leg> legs_;
};

std::string who_goes_on(const Scenario& played, const Scenario& next) {
  std::vector<std::string> names;
  const std::vector<CastMember> later = next.cast();
  for (const CastMember& member : played.cast()) {
    if (among(names_of(later), member.name)) add_once(names, member.name);
  }
  std::string text = names.empty() ? "Nobody is carried over, as no named figure is in both."
                                   : fmt::format("Carried over by name: {}.", listed(names));
  std::vector<std::string> absent;
  for (const SideLook& side : played.board().sides) {
    if (!among(names_of(next.board().sides), side.name)) absent.push_back(side.name);
  }
  if (absent.empty() || absent.size() == played.board().sides.size()) return text;
  return fmt::format("{} Whoever plays {} will watch, as it has no side of that name.", text, listed(absent));
}

/// A result with no sequel ends the campaign, which is seldom meant if another result leads on.
std::optional<std::string> dead_end_in(const Campaign& campaign) {
  const auto leads_on = [](const Sequel& sequel) { return sequel.scenario.has_value(); };
  const auto is_for_a_side = [](const Sequel& sequel) { return sequel.winner.has_value(); };
  if (std::ranges::none_of(campaign.next, leads_on) || !std::ranges::all_of(campaign.next, is_for_a_side)) return {};
  return "nothing follows a draw, so the campaign would stop there; add a sequel for any other result";
}

CampaignCard card_of_list(const Campaign& list) {
  CampaignCard card{list};
  for (const std::string& name : list.scenarios) card.legs.push_back({title_in(linked_document(name, {}).value())});
  return card;
}

}  // namespace

std::string title_in(const Value& document) {
  const std::string_view title = text_in(document, "title");
  return std::string{title.empty() ? text_in(document, "name") : title};
}

CampaignSurvey survey_campaign(const Value& document, const FindScenario& find) {
  CampaignSurvey survey;
  const Campaign campaign = campaign_in(document);
  if (campaign.next.empty()) return survey;
  const auto warn = [&](const std::string& field, const std::string& message) {
    survey.problems.push_back({problem_at(document, field, message), std::nullopt, false});
  };
  const auto played = load_scenario(document);
  LinkWalk walk{document, find};
  for (std::size_t i = 0; i < campaign.next.size() && i < most_linked_scenarios; ++i) {
    const std::string field = fmt::format("campaign.next[{}]", i);
    const auto& link = campaign.next[i].scenario;
    if (!link) survey.sentences.push_back({field, "The campaign ends."});
    if (!link || link->empty()) continue;
    if (const auto next = walk.follow(*link); !next) {
      warn(field + ".scenario", next.error().message);
    } else if (played) {
      survey.sentences.push_back(
          {field, fmt::format("On to “{}”. {}", (*next)->title, who_goes_on(**played, *(*next)->scenario))});
    }
  }
  if (const auto dead_end = dead_end_in(campaign)) warn("campaign.next", *dead_end);
  survey.card = walk.card(campaign);
  return survey;
}

std::vector<CampaignCard> campaigns_of(const RuleSet& rule_set) {
  std::vector<CampaignCard> cards;
  cards.reserve(rule_set.campaigns.size());
  for (const std::string_view name : rule_set.campaigns) cards.push_back(card_of_list(find_campaign(name).value()));
  for (const std::string_view name : rule_set.scenarios) {
    const Value document = linked_document(std::string{name}, {}).value();
    if (campaign_in(document).title.empty()) continue;
    if (auto card = survey_campaign(document, {}).card) cards.push_back(std::move(*card));
  }
  return cards;
}

}  // namespace grapeshot
