// The desk's answers about the games on offer and on the shelf.
#include <fmt/core.h>

#include <algorithm>

#include "catalog/campaigns.hpp"
#include "catalog/catalog.hpp"
#include "match/desk.hpp"
#include "match/own_scenarios.hpp"
#include "match/sitting.hpp"

namespace grapeshot {
namespace {

ScenarioCard card_of(const Scenario& scenario) {
  return {.board = scenario.board(),
          .scene = scenario.set_up()->as_seen_by(std::nullopt)->scene(),
          .options = options_of(scenario),
          .tables = open_tables_of(scenario)};
}

Result<std::vector<GameCard>> game_cards() {
  std::vector<GameCard> cards;
  for (const RuleSet& rule_set : rule_sets()) {
    GameCard card{.name = std::string{rule_set.name},
                  .title = std::string{rule_set.title},
                  .blurb = std::string{rule_set.blurb},
                  .credit = std::string{rule_set.credit},
                  .campaigns = campaigns_of(rule_set)};
    for (const std::string_view name : rule_set.scenarios) {
      const auto loaded = load_shipped_scenario(name);
      if (!loaded) return refuse(loaded.error());
      card.scenarios.push_back(card_of(**loaded));
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

Result<> check_by_hand(const ByHand& by_hand, const CreateMatch& ask) {
  for (const SideId side : by_hand.typists) {
    if (side.index() < ask.players.size() && ask.players[side.index()] == Player::person) continue;
    return refuse(fmt::format("only a person can roll real dice, and no person plays side {}", side.index()));
  }
  if (!by_hand.real_table) return {};
  if (std::ranges::count(ask.players, Player::person) < std::ssize(ask.players)) {
    return refuse(std::string{no_bots_at_a_real_table});
  }
  if (ask.away && !ask.away->empty()) return refuse("at a real table every side plays at the one screen");
  return {};
}

}  // namespace

Result<Answer> Desk::answer(Visitor& /*visitor*/, const Heartbeat& /*ask*/) { return Done{}; }

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetRulebooks& ask) {
  const auto rule_set = find_rule_set(ask.game);
  if (!rule_set) return refuse(rule_set.error());
  return Rulebooks{rulebooks_of(**rule_set)};
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetScenario& ask) const {
  const auto scenario = resolve_scenario(*premises_.shelf, ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  return card_of(**scenario);
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const GetFrontPage& /*ask*/) {
  if (cards_.empty()) {
    auto cards = game_cards();
    if (!cards) return refuse(cards.error());
    cards_ = std::move(*cards);
  }
  auto matches = premises_.shelf->list();
  if (!matches) return refuse(matches.error());
  return FrontPage{.games = cards_, .matches = std::move(*matches)};
}

Result<Answer> Desk::answer(Visitor& /*visitor*/, const CreateMatch& ask) {
  auto scenario = resolve_scenario(*premises_.shelf, ask.scenario, ask.settings);
  if (!scenario && ask.again) {
    scenario = premises_.shelf->read(*ask.again).and_then([](const Shelved& played) {
      return load_scenario(played.record.origin.scenario);
    });
  }
  if (!scenario) return refuse(scenario.error());
  const Board& board = (*scenario)->board();
  if (ask.players.size() != board.sides.size()) {
    return refuse(fmt::format("{} takes {} players, not {}", board.title, board.sides.size(), ask.players.size()));
  }
  const ByHand by_hand{.real_table = ask.real_table.value_or(false), .typists = ask.typists.value_or(SideIds{})};
  if (auto sound = check_by_hand(by_hand, ask); !sound) return refuse(sound.error());
  const Crypto& crypto = *premises_.crypto;
  const std::string id = new_match_id(crypto);
  const Match match = Match::live(*scenario, ask.players, crypto, by_hand);
  Club club = new_club(id, ask.players.size(), crypto);
  for (const SideId side : ask.away.value_or(SideIds{})) {
    if (auto known = check_side(match.game(), side); !known) return refuse(known.error());
    club.berths[side.index()].away = true;
  }
  return shelve(id, match, ask.settings, std::move(club));
}

Result<Answer> Desk::answer(Visitor& visitor, const ContinueCampaign& ask) {
  if (visitor.pass->role == Role::host) {
    auto created = create_next_leg(ask.match);
    tend(ask.match);
    return created;
  }
  const std::string next = next_leg_of(ask.match);
  const auto club = premises_.shelf->club(next);
  if (!club) return refuse(club.error());
  if (!*club) return refuse("only the host may start the next scenario");
  std::string token = token_for_next_leg(visitor.token, *premises_.crypto);
  if ((*club)->admit(token)) return Created{.match = next, .token = std::move(token)};
  const auto& watchers = (*club)->sitting_out;
  if (!visitor.pass->side || std::ranges::count(watchers, *visitor.pass->side) == 0) {
    return refuse("the next scenario has new links; ask the host for yours");
  }
  return Created{.match = next, .token = (*club)->spectator_token};
}

Result<Answer> Desk::create_next_leg(const std::string& id) {
  const auto opened = open(id);
  if (!opened) return refuse(opened.error());
  Sitting& played = **opened;
  const std::string next = next_leg_of(id);
  const auto existing = premises_.shelf->club(next);
  if (!existing) return refuse(existing.error());
  if (!*existing) {
    const auto outcome = played.match().outcome();
    if (!outcome) return refuse("finish this scenario before going on to the next");
    const auto scenario = load_next_leg(played.match().scenario(), *outcome, played.settings());
    if (!scenario) return refuse(scenario.error());
    const Match& last = played.match();
    const FormerSides former = former_sides(last.scenario().board(), (*scenario)->board());
    ByHand by_hand{.real_table = last.at_real_table()};
    std::vector<Player> players(former.size(), by_hand.real_table ? Player::person : Player::regular);
    for (std::size_t side = 0; side < former.size(); ++side) {
      if (!former[side]) continue;
      players[side] = last.players()[former[side]->index()];
      if (std::ranges::count(last.typists(), *former[side]) > 0) by_hand.typists.emplace_back(side);
    }
    const Crypto& crypto = *premises_.crypto;
    auto stored = shelve(next, Match::live(*scenario, players, crypto, by_hand), played.settings(),
                         club_for_next_leg(id, played.club(), former, crypto));
    if (!stored) return stored;
  }
  return played.note_continued().map([&](const Answer& /*done*/) -> Answer { return Created{next}; });
}

Result<Answer> Desk::answer(Visitor& visitor, const DeleteMatch& ask) {
  if (auto removed = premises_.shelf->remove(ask.match); !removed) return refuse(removed.error());
  sittings_.erase(ask.match);
  ++times_opened_[ask.match];
  for (const auto& [link, other] : visitors_) {
    const bool had_it_open = other->match == ask.match;
    const bool invited = other->pass && other->pass->match == ask.match;
    if (had_it_open) other->match.clear();
    if (invited) sign_out(*other);
    if (invited || (had_it_open && other.get() != &visitor)) {
      link->announce(Refused{{.message = "this game has been deleted", .field = invited ? "token" : ""}});
    }
  }
  return Done{};
}

Result<Answer> Desk::shelve(const std::string& id, const Match& match, std::vector<std::string> settings,
                            Club club) const {
  // Nobody has missed the beginning.
  for (Berth& berth : club.berths) berth.seen = match.journal().events.size();
  const StoredMatch summary = summary_of(id, match, club);
  const auto stored = premises_.shelf->add(
      summary, {.settings = std::move(settings), .record = match.record(), .club = std::move(club)});
  if (!stored) return refuse(stored.error());
  return Created{id};
}

}  // namespace grapeshot
