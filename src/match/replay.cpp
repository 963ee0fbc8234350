#include "match/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chance/typed_dice.hpp"

namespace grapeshot {
namespace {

/// A place is kept every so many orders, so a step back replays no more than that.
constexpr int orders_between_places = 16;

Result<> play_again(const Entry& entry, Game& game, Journal& journal) {
  Result<> done;
  const auto wanted =
      with_typed_dice(entry.dice, [&](Dice& dice) { done = apply_act(entry.act, game, dice, journal); });
  if (!done) return done;
  if (!wanted) return refuse(wanted.error());
  if (const auto& more = *wanted) return refuse(fmt::format(R"(a "{}" roll is missing)", more->purpose));
  return {};
}

}  // namespace

Result<> Replay::seek(const Match& match, int orders) {
  if (auto same_rules = match.check_revision(); !same_rules) return same_rules;
  if (orders < 0 || orders > match.orders()) {
    return refuse(fmt::format("a replay of this game runs from 0 to {} orders, not to {}", match.orders(), orders));
  }
  if (passed_.empty()) passed_.push_back({.game = match.scenario().set_up()});
  const Place& nearest = passed_[std::min<std::size_t>(orders / orders_between_places, passed_.size() - 1)];
  if (!here_.game || here_.orders > orders || here_.orders < nearest.orders) here_ = nearest;

  const std::vector<Entry>& entries = match.entries();
  while (here_.entries < entries.size() && (here_.orders < orders || !is_order(entries[here_.entries].act))) {
    if (auto played = step(entries); !played) return played;
    if (here_.orders == std::ssize(passed_) * orders_between_places) passed_.push_back(here_);
  }
  return {};
}

Result<> Replay::step(const std::vector<Entry>& entries) {
  const Entry& entry = entries[here_.entries];
  auto game = here_.game->clone();
  Journal journal{.keeps_events = false, .digest = here_.digest};
  if (const auto played = play_again(entry, *game, journal); !played) {
    return refuse(fmt::format("this game cannot be played through again after order {}: {}", here_.orders,
                              played.error().describe()));
  }
  if (is_order(entry.act)) {
    ++here_.orders;
    here_.first_event = entries[here_.entries - 1].log_end;
  }
  here_.game = std::move(game);
  here_.digest = journal.digest;
  ++here_.entries;
  return {};
}

std::span<const Event> Replay::events(const Match& match) const {
  const std::size_t end = match.entries()[here_.entries - 1].log_end;
  return std::span{match.journal().events}.first(end).subspan(here_.first_event);
}

}  // namespace grapeshot
