#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "catalog/catalog.hpp"
#include "match/match.hpp"
#include "match/replay.hpp"
#include "match/save_file.hpp"

namespace grapeshot {
namespace {

Position position_of(const Game& game, const std::vector<Player>& players, std::size_t pages, Digest digest) {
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

}  // namespace

Value Match::save() const { return to_save(record()); }

Result<Match> Match::load(const Value& save, const Crypto* crypto) {
  return from_save(save).and_then([&](Record record) { return from_record(std::move(record), crypto); });
}

Record Match::record() const {
  return {.origin = {.game = scenario_->board().game,
                     .revision = revision_,
                     .seed = std::to_string(seed_),
                     .sealed = sealed_,
                     .scenario = scenario_->document()},
          .progress = progress(),
          .history = pages_from(0)};
}

Bookmarks Match::progress() const {
  Bookmarks progress{.now = position_of(*game_, players_, entries_.size(), journal_.digest), .rewinds = rewinds_};
  if (settled_.game && settled_.orders < orders_) {
    progress.undo_from = position_of(*settled_.game, settled_.players, settled_.entries, settled_.digest);
  }
  if (pending_) progress.unfinished = {pending_->act, pending_->dice};
  return progress;
}

std::vector<Page> Match::pages_from(std::size_t first) const {
  std::vector<Page> pages;
  for (std::size_t index = first; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    const auto events = std::span{journal_.events}.first(entry.log_end).subspan(log_length_at(index));
    pages.push_back(
        {.act = entry.act, .dice = entry.dice, .events = {events.begin(), events.end()}, .number = entry.number});
  }
  return pages;
}

Result<Match> Match::from_record(Record record, const Crypto* crypto) {
  const auto scenario = load_scenario(record.origin.scenario);
  if (!scenario) return refuse("the scenario in this saved game cannot be read: " + scenario.error().describe());
  const auto seed = read_seed(record.origin.seed);
  if (!seed) return refuse(seed.error());
  if (auto sound = check_history(record, (*scenario)->board().sides.size()); !sound) return refuse(sound.error());
  if (crypto == nullptr && is_live(record)) return refuse("this game's dice are live, and cannot be rolled here");

  Match match{*scenario, *seed, record.origin.sealed, crypto, History::kept};
  match.rewinds_ = record.progress.rewinds;
  match.revision_ = record.origin.revision;
  for (Page& page : record.history) {
    std::ranges::move(page.events, std::back_inserter(match.journal_.events));
    match.entries_.push_back({std::move(page.act), std::move(page.dice), match.journal_.events.size(), page.number});
  }
  // Undo plays orders again, which other rules might play differently.
  const Bookmarks& progress = record.progress;
  const auto now = match.restore(progress.now);
  const auto settled = progress.undo_from && match.check_revision() ? match.restore(*progress.undo_from) : now;
  if (!now || !settled) return refuse(now ? settled.error() : now.error());
  match.return_to(*now);
  match.settled_ = *settled;
  if (auto taken = progress.unfinished ? match.take_up(*progress.unfinished) : Result<>{}; !taken) {
    return refuse(taken.error());
  }
  return match;
}

Result<Match::Checkpoint> Match::restore(const Position& position) const {
  auto game = scenario_->restore(position.snapshot);
  if (!game) return refuse(as_damage(game.error()));
  if (position.players.size() != (*game)->seats().size()) return refuse_as_damaged("it needs one player for each side");
  if (position.pages == 0 || position.pages > entries_.size()) {
    return refuse_as_damaged("a snapshot lies outside its history");
  }
  const auto orders = std::ranges::count_if(std::span{entries_}.first(position.pages), is_order, &Entry::act);
  Cup cup = first_cup();
  for (const Entry& entry : std::span{entries_}.first(position.pages)) cup.follow(entry.act);
  return Checkpoint{.game = std::move(*game),
                    .players = position.players,
                    .digest = position.digest,
                    .cup = cup,
                    .entries = position.pages,
                    .orders = static_cast<int>(orders)};
}

Result<> Match::check_revision() const {
  if (revision_ == rule_set_->revision) return {};
  return refuse(fmt::format(
      "this game began under revision {} of the rules of {}, and these are revision {}; it can be read and played on, "
      "but not played through again",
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
  Replay replay;
  if (auto played = replay.seek(*this, orders_); !played) return played;
  const Replay::Place& end = replay.place();
  if (!end.unfair.empty()) return refuse(end.unfair);
  if (end.digest != journal_.digest) {
    return refuse(fmt::format("the saved orders and dice lead to the digest {}, not to the saved {}",
                              end.digest.stored(), journal_.digest.stored()));
  }
  if (checksum_of(replay.game().snapshot()) != checksum_of(game_->snapshot())) {
    return refuse("the saved orders and dice do not lead to the saved snapshot");
  }
  return {};
}

}  // namespace grapeshot
