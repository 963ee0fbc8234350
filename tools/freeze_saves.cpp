// Adds saves to tests/saves for each game, under the present save version and revision of its rules. It never
// replaces a file, since a frozen save is worth something only while it stays as an older Grapeshot wrote it.
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "match/screen.hpp"
#include "playtest/play_out.hpp"
#include "saves/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot {
namespace {

constexpr int fewest_orders = 3;
constexpr int games_to_try = 12;
constexpr int most_orders = 300;
constexpr int orders_by_hand = 40;

void require(const Result<>& done) {
  if (!done) throw std::runtime_error{done.error().describe() + '\n'};
}

/// Every seat is a person's, and wants to be asked every question.
Match new_game(const RuleSet& rule_set, const ByHand& by_hand = {}) {
  const ScenarioPtr scenario = load_shipped_scenario(rule_set.scenarios.front()).value();
  Match match = Match::live(scenario, std::vector(scenario->board().sides.size(), Player::person), sodium(), by_hand);
  for (const SideId side : people_in(match)) {
    for (const StandingOrder& standing : match.game().standing_orders(side)) {
      if (standing.answer != Standing::ask) match.set_standing({side, standing.question, Standing::ask});
    }
  }
  return match;
}

bool play_an_order(Match& match) {
  const SideIds waiting = match.game().waiting_for();
  return !waiting.empty() && match.give(match.game().as_seen_by(waiting.front())->regular_order(waiting.front()));
}

/// A seat is asked out of its turn, or some of those who are asked at once have answered.
bool is_interrupted(const Game& game, const SideIds& waited_for_before) {
  const SideIds waiting = game.waiting_for();
  if (waiting.empty()) return false;
  const auto turn = game.scene().turn;
  return !game.prompt(waiting.front())->question.empty() || waited_for_before.size() > waiting.size() ||
         (turn && turn != waiting.front());
}

/// The earliest of several games' interrupts, to keep the file small.
std::optional<Record> at_an_interrupt(const RuleSet& rule_set) {
  std::optional<Record> save;
  int earliest = most_orders;
  for (int game = 0; game < games_to_try; ++game) {
    Match match = new_game(rule_set);
    for (SideIds before = match.game().waiting_for(); match.orders() < earliest && play_an_order(match);) {
      if (match.orders() >= fewest_orders && is_interrupted(match.game(), before)) {
        earliest = match.orders();
        save = match.record();
      }
      before = match.game().waiting_for();
    }
  }
  return save;
}

/// With talk, a ruling, a going back, a new seed and a change of player in its history.
std::optional<Record> in_play(const RuleSet& rule_set) {
  const SideId first{0};
  const SideId second{1};
  Match match = new_game(rule_set);
  while (match.orders() < fewest_orders && play_an_order(match)) {
  }
  const bool done = match.say({first, "Ahoy!"}) && match.say({second, "A truce?", first}) &&
                    match.roll_freely({first}) && match.go_back(fewest_orders - 1, std::nullopt) &&
                    match.overrule({.kind = RulingKind::score, .side = second, .points = 1});
  match.reseed();
  match.set_player(second, Player::regular);
  return done && play_an_order(match) ? std::optional{match.record()} : std::nullopt;
}

Match between_bots(std::string_view name, int orders) {
  const ScenarioPtr scenario = load_shipped_scenario(name).value();
  Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), 1};
  require(play_out(match, std::min(orders, order_cap(*scenario))));
  return match;
}

std::optional<Record> finished(const RuleSet& rule_set) {
  return between_bots(rule_set.scenarios.front(), std::numeric_limits<int>::max()).record();
}

/// Half way through the game's second scenario.
std::optional<Record> in_mid_play(const RuleSet& rule_set) {
  const std::string_view name = rule_set.scenarios.at(1);
  return between_bots(name, between_bots(name, std::numeric_limits<int>::max()).orders() / 2).record();
}

/// Each blank keeps its preset, or has as few picks as it allows.
Order filled_in(const Game& view, Order order, SeededDice& chooser) {
  for (auto blanks = view.preview(order).blanks; blanks.size() > order.facts.size();
       blanks = view.preview(order).blanks) {
    Blank& blank = blanks[order.facts.size()];
    while (!blank.picks.empty() && std::ssize(blank.values) < blank.least) {
      const auto pick = blank.picks.begin() + static_cast<std::ptrdiff_t>(chooser.below(blank.picks.size()));
      if (std::ranges::count(blank.values, pick->value) == 0) blank.values.push_back(pick->value);
      blank.picks.erase(pick);
    }
    order.facts.push_back({blank.name, blank.values});
  }
  return order;
}

std::optional<Record> at_a_real_table(const RuleSet& rule_set) {
  Match match = new_game(rule_set, {.real_table = true});
  SeededDice chooser{1};
  for (int tries = 0; tries < most_orders && match.orders() < orders_by_hand && !match.game().outcome(); ++tries) {
    const SideId side = match.game().waiting_for().front();
    const auto view = match.game().as_seen_by(side);
    const Prompt prompt = view->prompt(side).value();
    const Offer& offer = prompt.offers[chooser.below(prompt.offers.size())];
    match.give(filled_in(*view, {prompt.id, side, offer.verb, offer.choice}, chooser));
  }
  return match.record();
}

/// Every seat types its dice, and an order waits for its next roll.
std::optional<Record> awaiting_typed_dice(const RuleSet& rule_set) {
  Match match = new_game(rule_set);
  require(match.set_dice({people_in(match), true}));
  SeededDice dice{1};
  for (int typed = 0; match.pending() != nullptr || play_an_order(match);) {
    const Pending* pending = match.pending();
    if (pending == nullptr) continue;
    if (++typed > fewest_orders) return match.record();
    require(match.type_dice({pending->rolling.id, dice.roll(pending->awaited)}));
  }
  return std::nullopt;
}

void freeze(const std::filesystem::path& folder, const RuleSet& rule_set) {
  using Maker = std::optional<Record> (*)(const RuleSet&);
  const std::map<std::string_view, Maker> moments{
      {"in-play", in_play},   {"interrupt", at_an_interrupt},  {"mid-play", in_mid_play},
      {"finished", finished}, {"real-table", at_a_real_table}, {"typed-dice", awaiting_typed_dice}};
  for (const auto& [moment, make] : moments) {
    const auto file =
        folder / fmt::format("{}-{}-v{}-r{}.json", rule_set.name, moment, save_format.version, rule_set.revision);
    if (std::filesystem::exists(file)) continue;
    const auto save = make(rule_set);
    if (save && !(std::ofstream{file} << write_save(*save).value() << '\n' << std::flush)) {
      throw std::runtime_error{file.string() + ": cannot write this file\n"};
    }
    fmt::print("{}: {}\n", file.string(), save ? "frozen" : "no game came to such a moment");
  }
}

}  // namespace
}  // namespace grapeshot

int main(int count, char** words) try {
  if (count != 2) {
    fmt::print(stderr, "usage: freeze-saves FOLDER\n");
    return 2;
  }
  for (const grapeshot::RuleSet& rule_set : grapeshot::rule_sets()) grapeshot::freeze(words[1], rule_set);
  return 0;
} catch (const std::exception& fault) {
  static_cast<void>(std::fputs(fault.what(), stderr));
  return 1;
}
