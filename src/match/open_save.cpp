#include "match/open_save.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "catalog/catalog.hpp"
#include "match/replay.hpp"
#include "match/save_file.hpp"

namespace grapeshot {
namespace {

Result<> check_known_revision(const Match& match, int revision) {
  const int newest = find_rule_set(match.scenario().board().game).value()->revision;
  if (revision < 1) return refuse_as_damaged("revisions of the rules are numbered from 1");
  if (revision <= newest) return {};
  return refuse(fmt::format(
      "this save is from a newer Grapeshot (its rules are revision {}, and these are {}); upgrade to open it", revision,
      newest));
}

Result<bool> is_reached(const Position& position, const Match& match, Replay& replay) {
  const auto orders = std::ranges::count_if(std::span{match.entries()}.first(position.pages), is_order, &Entry::act);
  return replay.seek(match, static_cast<int>(orders)).map([&] {
    return checksum_of(replay.game().snapshot()) == checksum_of(position.snapshot);
  });
}

}  // namespace

Result<Match> open_save(const Value& save, const Crypto* crypto) {
  auto record = from_save(save);
  if (!record) return refuse(record.error());
  // An act that waits for dice is played on the snapshot, which must be found sound first.
  auto unfinished = std::exchange(record->progress.unfinished, std::nullopt);
  auto match = Match::from_record(*record, crypto);
  if (!match) return match;
  if (const auto known = check_known_revision(*match, record->origin.revision); !known) return refuse(known.error());
  if (!match->check_revision()) return match;

  Replay replay;
  Bookmarks& progress = record->progress;
  const bool can_undo = !progress.undo_from || is_reached(*progress.undo_from, *match, replay).value_or(false);
  const auto reached = is_reached(progress.now, *match, replay);
  if (!reached) return refuse(as_damage(reached.error()));
  if (!*reached) return refuse_as_damaged("its orders and dice do not lead to its snapshot");
  if (can_undo && !unfinished) return match;
  progress.unfinished = std::move(unfinished);
  // It may lie between two orders, where a replay does not stop. A free undo is little to lose.
  if (!can_undo) progress.undo_from.reset();
  return Match::from_record(std::move(*record), crypto);
}

}  // namespace grapeshot
