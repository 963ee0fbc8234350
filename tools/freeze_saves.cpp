// Adds saves to tests/saves for each game, under the present save version and revision of its rules. It never
// replaces a file, since a frozen save is worth something only while it stays as an older Grapeshot wrote it.
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "catalog/catalog.hpp"
#include "match/save_file.hpp"
#include "match/screen.hpp"
#include "server/sodium.hpp"

namespace grapeshot {
namespace {

constexpr int fewest_orders = 3;
constexpr int games_to_try = 12;
constexpr int most_orders = 300;

/// Every seat is a person's, and wants to be asked every question.
Match new_game(const RuleSet& rule_set) {
  const ScenarioPtr scenario = load_shipped_scenario(rule_set.scenarios.front()).value();
  Match match = Match::live(scenario, std::vector(scenario->board().sides.size(), Player::person), sodium());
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
std::optional<Value> at_an_interrupt(const RuleSet& rule_set) {
  std::optional<Value> save;
  int earliest = most_orders;
  for (int game = 0; game < games_to_try; ++game) {
    Match match = new_game(rule_set);
    for (SideIds before = match.game().waiting_for(); match.orders() < earliest && play_an_order(match);) {
      if (match.orders() >= fewest_orders && is_interrupted(match.game(), before)) {
        earliest = match.orders();
        save = match.save();
      }
      before = match.game().waiting_for();
    }
  }
  return save;
}

/// With talk, a ruling, a going back, a new seed and a change of player in its history.
std::optional<Value> in_play(const RuleSet& rule_set) {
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
  return done && play_an_order(match) ? std::optional{match.save()} : std::nullopt;
}

void freeze(const std::filesystem::path& folder, const RuleSet& rule_set) {
  for (const auto& [moment, make] : {std::pair{"in-play", &in_play}, std::pair{"interrupt", &at_an_interrupt}}) {
    const auto file =
        folder / fmt::format("{}-{}-v{}-r{}.json", rule_set.name, moment, save_format.version(), rule_set.revision);
    if (std::filesystem::exists(file)) continue;
    const auto save = make(rule_set);
    if (save && !(std::ofstream{file} << print_json(*save) << '\n' << std::flush)) {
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
