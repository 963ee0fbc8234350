// The router's answers about the games on offer and the stored ones.
#include <fmt/core.h>

#include <algorithm>

#include "catalog/campaign_survey.hpp"
#include "catalog/catalog.hpp"
#include "host/router.hpp"
#include "host/session.hpp"
#include "services/own_scenarios.hpp"

namespace grapeshot {
namespace {

ScenarioCard card_of(const Scenario& scenario) {
  return {.board = scenario.board(),
          .scene = scenario.set_up()->as_seen_by(std::nullopt)->scene(),
          .options = options_of(scenario),
          .tables = open_tables_of(scenario)};
}

/// The learner has the first side.
LessonCard lesson_card_of(const Board& board) {
  std::vector<Player> players(board.sides.size(), Player::beginner);
  players.front() = Player::person;
  return {board.scenario, board.title, board.blurb, std::move(players)};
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
    if (const auto lesson = load_shipped_scenario(rule_set.lesson)) card.lesson = lesson_card_of((*lesson)->board());
    cards.push_back(std::move(card));
  }
  return cards;
}

/// A scenario that begins its own campaign is the same if it is loaded afresh, but for any edits since.
bool needs_its_campaign(const Board& board) {
  return board.campaign && (board.campaign->leg > 1 || !board.campaign->scenarios.empty());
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

Result<Answer> RequestRouter::answer(Client& /*client*/, const Heartbeat& /*ask*/) { return Done{}; }

Result<Answer> RequestRouter::answer(Client& /*client*/, const GetRulebooks& ask) {
  const auto rule_set = find_rule_set(ask.game);
  if (!rule_set) return refuse(rule_set.error());
  return Rulebooks{rulebooks_of(**rule_set)};
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const GetScenario& ask) const {
  const auto scenario = resolve_scenario(*platform_.store, ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  return card_of(**scenario);
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const GetFrontPage& ask) {
  auto matches = platform_.store->list();
  if (!matches) return refuse(matches.error());
  if (ask.only_matches.value_or(false)) return FrontPage{.matches = std::move(*matches)};
  if (cards_.empty()) {
    auto cards = game_cards();
    if (!cards) return refuse(cards.error());
    cards_ = std::move(*cards);
  }
  return FrontPage{.games = cards_, .matches = std::move(*matches)};
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const CreateMatch& ask) {
  auto scenario = resolve_scenario(*platform_.store, ask.scenario, ask.settings);
  if (ask.again) {
    auto as_played = platform_.store->read(*ask.again).and_then([](const MatchData& played) {
      return load_scenario(played.record.origin.scenario);
    });
    if (!scenario || (as_played && needs_its_campaign((*as_played)->board()))) scenario = std::move(as_played);
  }
  if (!scenario) return refuse(scenario.error());
  const Board& board = (*scenario)->board();
  if (ask.players.size() != board.sides.size()) {
    return refuse(fmt::format("{} takes {} players, not {}", board.title, board.sides.size(), ask.players.size()));
  }
  const ByHand by_hand{.real_table = ask.real_table.value_or(false), .typists = ask.typists.value_or(SideIds{})};
  if (auto sound = check_by_hand(by_hand, ask); !sound) return refuse(sound.error());
  const Crypto& crypto = *platform_.crypto;
  const std::string id = new_match_id(crypto);
  const Match match = Match::live(*scenario, ask.players, crypto, by_hand);
  MatchAccess access = new_access(id, ask.players.size(), crypto);
  for (const SideId side : ask.away.value_or(SideIds{})) {
    if (auto known = check_side(match.game(), side); !known) return refuse(known.error());
    access.seats[side.index()].away = true;
  }
  return store_new_match(id, match, ask.settings, std::move(access));
}

Result<Answer> RequestRouter::answer(Client& client, const DeleteMatch& ask) {
  if (auto removed = platform_.store->remove(ask.match); !removed) return refuse(removed.error());
  for (const auto& [connection, other] : clients_) {
    const bool had_it_open = other->match == ask.match;
    const bool invited = other->identity && other->identity->match == ask.match;
    if (invited) sign_out(*other);
    if (invited || (had_it_open && other.get() != &client)) {
      connection->announce(Refused{{.message = "this game has been deleted", .field = invited ? "token" : ""}});
    }
  }
  forget(ask.match);
  // If this fails the game is gone all the same, and the last leg's result sheet still leads on.
  part_from_last_leg(ask.match);
  return Done{};
}

Result<Answer> RequestRouter::store_new_match(const std::string& id, const Match& match,
                                              std::vector<std::string> settings, MatchAccess access,
                                              std::int64_t last_played) const {
  // Count the opening events as seen, so that no seat is told that it missed them.
  for (SeatAccess& seat : access.seats) seat.seen = match.journal().events.size();
  StoredMatch summary = summary_of(id, match, access);
  summary.last_played = last_played;
  const auto stored = platform_.store->add(
      summary, {.settings = std::move(settings), .record = match.record(), .access = std::move(access)});
  if (!stored) return refuse(stored.error());
  return Created{id};
}

}  // namespace grapeshot
