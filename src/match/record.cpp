#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "match/checksum.hpp"
#include "match/damage.hpp"
#include "match/match.hpp"
#include "match/replay.hpp"

namespace grapeshot {
namespace {

StoredPosition stored_position_of(const Game& game, const std::vector<Player>& players, std::size_t pages,
                                  Digest digest) {
  return {
      .players = players, .pages = static_cast<std::uint32_t>(pages), .digest = digest, .snapshot = game.snapshot()};
}

Result<std::uint64_t> read_seed(const std::string& digits) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
  if (error != std::errc{} || end != digits.data() + digits.size()) {
    return refuse_as_damaged("its seed is not a number");
  }
  return seed;
}

bool is_live(const Record& record) {
  const auto reseeds = [](const Page& page) { return std::holds_alternative<SealedSeed>(page.act); };
  return record.origin.sealed || std::ranges::any_of(record.history, reseeds);
}

Result<> check_seal(const SealedSeed& sealed, const Crypto& crypto) {
  if (!sealed.seed.empty() && crypto.sha256(sealed.seed) == sealed.hash) return {};
  return refuse(fmt::format("the saved seed is not the one whose hash was shown, {}", sealed.hash));
}

Result<> check_history(const Record& record, std::size_t sides) {
  const std::vector<Page>& history = record.history;
  if (history.size() != record.progress.now.pages) {
    return refuse_as_damaged("its history does not lead up to its snapshot");
  }
  const Rewinds& rewinds = record.progress.rewinds;
  for (const int count : {rewinds.orders, rewinds.prompt_offset, rewinds.last_prompt}) {
    if (count < 0 || count > std::numeric_limits<int>::max() / 4) {
      return refuse_as_damaged("it has gone back too often to be true");
    }
  }
  if (history.empty()) return refuse_as_damaged("it has no history");
  if (!history.front().frame) return refuse_as_damaged("it has no first frame");
  for (const Page& page : history) {
    const bool first = &page == history.data();
    if (std::holds_alternative<Begin>(page.act) != first) {
      return refuse_as_damaged("its history must begin once, at the start");
    }
    const auto* order = std::get_if<Order>(&page.act);
    if (order != nullptr && order->side.index() >= sides) {
      return refuse_as_damaged("it has an order from an unknown side");
    }
    const auto* dice = std::get_if<SetDice>(&page.act);
    if (dice != nullptr && std::ranges::any_of(dice->sides, [&](SideId side) { return side.index() >= sides; })) {
      return refuse_as_damaged("it has dice for an unknown side");
    }
  }
  return {};
}

Result<> check_known_revision(int revision, int newest) {
  if (revision < 1) return refuse_as_damaged("revisions of the rules are numbered from 1");
  if (revision <= newest) return {};
  return refuse(fmt::format(
      "this save is from a newer Grapeshot (its rules are revision {}, and these are {}); upgrade to open it", revision,
      newest));
}

bool fits(const Outcome& outcome, const std::vector<Score>& last_scores, std::size_t sides) {
  return outcome.scores.size() == sides && last_scores.size() == sides &&
         std::ranges::all_of(outcome.winners, [&](SideId side) { return side.index() < sides; });
}

/// Whether all that a saved snapshot says is also in today's. It may lack fields that have been added since.
bool agrees(const Value& saved, const Value& todays) {
  if (const auto* members = saved.as<Value::Object>()) {
    return todays.as<Value::Object>() != nullptr && std::ranges::all_of(*members, [&](const Value::Member& member) {
             const Value* other = todays.find(member.key);
             return other != nullptr && agrees(member.value, *other);
           });
  }
  const auto* items = saved.as<Value::List>();
  const auto* others = todays.as<Value::List>();
  if (items != nullptr && others != nullptr) return std::ranges::equal(*items, *others, agrees);
  return checksum_of(saved) == checksum_of(todays);
}

}  // namespace

Result<ScenarioPtr> load_saved_scenario(const Record& record) {
  return load_scenario(record.origin.scenario).map_error([](const Problem& problem) {
    return Problem{.message = "the scenario in this saved game cannot be read: " + problem.describe()};
  });
}

Record Match::record() const {
  Record record{.origin = {.game = scenario_->board().game,
                           .revision = revision_,
                           .seed = std::to_string(seed_),
                           .sealed = sealed_,
                           .scenario = scenario_->document()},
                .progress = progress(),
                .history = pages_from(0)};
  if (!scenes_) {
    replay_for_frames(
        [&](std::size_t page, std::optional<SceneChange> frame) { record.history[page].frame = std::move(frame); });
  }
  return record;
}

MatchProgress Match::progress() const {
  MatchProgress progress{.now = stored_position_of(*game_, players_, entries_.size(), journal_.digest),
                         .rewinds = rewinds_,
                         .outcome = outcome()};
  if (settled_.game && settled_.orders < orders_) {
    progress.undo_from = stored_position_of(*settled_.game, settled_.players, settled_.entries, settled_.digest);
  }
  if (pending_) progress.unfinished = {pending_->act, pending_->dice};
  return progress;
}

std::vector<Page> Match::pages_from(std::size_t first) const {
  std::vector<Page> pages;
  for (std::size_t index = first; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    const auto events = std::span{journal_.events}.first(entry.log_end).subspan(log_length_at(index));
    pages.push_back({.act = entry.act,
                     .dice = entry.dice,
                     .events = {events.begin(), events.end()},
                     .number = entry.number,
                     .frame = entry.frame});
  }
  return pages;
}

Result<Match> Match::from_record(Record record, const Crypto* crypto, Source source) {
  const auto scenario = load_saved_scenario(record);
  if (!scenario) return refuse(scenario.error());
  const auto seed = read_seed(record.origin.seed);
  if (!seed) return refuse(seed.error());
  if (auto sound = check_history(record, (*scenario)->board().sides.size()); !sound) return refuse(sound.error());
  if (crypto == nullptr && is_live(record)) return refuse("this game's dice are live, and cannot be rolled here");

  Match match{*scenario, *seed, record.origin.sealed, crypto, History::kept};
  match.revision_ = record.origin.revision;
  if (auto known = check_known_revision(match.revision_, match.rule_set_->revision); !known) {
    return refuse(known.error());
  }
  std::size_t events = 0;
  for (const Page& page : record.history) events += page.events.size();
  match.journal_.events.reserve(events);
  match.entries_.reserve(record.history.size());
  for (Page& page : record.history) {
    std::ranges::move(std::exchange(page.events, {}), std::back_inserter(match.journal_.events));
    match.entries_.push_back(
        {std::move(page.act), std::move(page.dice), match.journal_.events.size(), page.number, std::move(page.frame)});
  }
  return match.resume(record.progress, source).map([&] { return std::move(match); });
}

Result<> Match::resume(const MatchProgress& progress, Source source) {
  // Undo replays orders, which other rules might play differently, so it cannot go back past a change of rules.
  const StoredPosition& undo_from = progress.undo_from && has_todays_rules() ? *progress.undo_from : progress.now;
  auto now = restore(progress.now);
  auto settled = &undo_from == &progress.now ? now : restore(undo_from);
  if (!now || !settled) return refuse(now ? settled.error() : now.error());

  ScenesReader reader{now->players.size()};
  Replay replay{*scenario_, first_dice_source()};
  std::size_t read = 0;
  for (const auto& [checkpoint, position] : {std::pair{&*settled, &undo_from}, std::pair{&*now, &progress.now}}) {
    const auto entries = std::span{entries_}.first(checkpoint->entries);
    auto scenes = reader.follow_all(entries.subspan(std::exchange(read, entries.size())));
    if (!scenes) return refuse(as_damage(scenes.error()));
    checkpoint->scenes = std::move(*scenes);
    if (source == Source::ourselves || !has_todays_rules()) continue;
    if (const auto played = replay.play(entries); !played) return refuse(as_damage(played.error()));
    if (!agrees(position->snapshot, replay.game().snapshot())) {
      return refuse_as_damaged("its orders and dice do not lead to its snapshot");
    }
    checkpoint->game = replay.game().clone();
  }

  return_to(*now);
  settled_ = *settled;
  rewinds_ = progress.rewinds;
  if (!has_todays_rules() && game_->outcome()) old_outcome_ = progress.outcome;
  if (old_outcome_ && !fits(*old_outcome_, scenes_->seen_by(std::nullopt)->scores, players_.size())) {
    return refuse_as_damaged("its outcome is for other sides");
  }
  return progress.unfinished ? take_up(*progress.unfinished) : Result<>{};
}

Result<Match::Checkpoint> Match::restore(const StoredPosition& position) const {
  auto game = scenario_->restore(position.snapshot);
  if (!game) return refuse(as_damage(game.error()));
  if (position.players.size() != (*game)->seats().size()) return refuse_as_damaged("it needs one player for each side");
  if (position.pages == 0 || position.pages > entries_.size()) {
    return refuse_as_damaged("a snapshot lies outside its history");
  }
  const auto orders = std::ranges::count_if(std::span{entries_}.first(position.pages), is_order, &Entry::act);
  DiceSource dice_source = first_dice_source();
  for (const Entry& entry : std::span{entries_}.first(position.pages)) dice_source.follow(entry.act);
  return Checkpoint{.game = std::move(*game),
                    .players = position.players,
                    .digest = position.digest,
                    .dice_source = dice_source,
                    .entries = position.pages,
                    .orders = static_cast<int>(orders)};
}

bool Match::has_todays_rules() const { return revision_ == rule_set_->revision; }

Result<> Match::check_revision() const {
  if (has_todays_rules()) return {};
  return refuse(fmt::format(
      "this game began under revision {} of the rules of {}, and these are revision {}; it can be watched and played "
      "on, but not verified or taken back",
      revision_, rule_set_->title, rule_set_->revision));
}

Result<> Match::verify() const {
  if (sealed_) {
    if (auto kept = check_seal(*sealed_, *crypto_); !kept) return kept;
  }
  for (const Entry& entry : entries_) {
    const auto* sealed = std::get_if<SealedSeed>(&entry.act);
    if (auto kept = sealed != nullptr ? check_seal(*sealed, *crypto_) : Result<>{}; !kept) return kept;
  }
  if (auto same_rules = check_revision(); !same_rules) return same_rules;
  Replay replay{*scenario_, first_dice_source()};
  if (auto played = replay.play(entries_); !played) return played;
  if (!replay.unfair().empty()) return refuse(replay.unfair());
  if (replay.digest() != journal_.digest) {
    return refuse(fmt::format("the saved orders and dice lead to the digest {}, not to the saved {}",
                              replay.digest().stored(), journal_.digest.stored()));
  }
  if (checksum_of(replay.game().snapshot()) != checksum_of(game_->snapshot())) {
    return refuse("the saved orders and dice do not lead to the saved snapshot");
  }
  return {};
}

}  // namespace grapeshot
