// Acts that wait for people to type in their rolls.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/stop.hpp"
#include "match/damage.hpp"
#include "match/match.hpp"
#include "match/notices.hpp"
#include "rules/roll_words.hpp"

namespace grapeshot {

bool Match::at_real_table() const { return !entries_.empty() && std::get<Begin>(entries_.front().act).real_table; }

SideIds Match::typists() const {
  SideIds typists = dice_source_.typists();
  std::erase_if(typists, [&](SideId side) { return players_[side.index()] != Player::person; });
  return typists;
}

SideIds Match::waiting_for() const { return pending_ ? SideIds{pending_->rolling.typist} : game_->waiting_for(); }

std::optional<SideId> Match::typist_of(const Throw& dice) const {
  const SideIds typing = typists();
  if (dice.roller && dice.roller->index() < players_.size()) {
    return std::ranges::count(typing, *dice.roller) > 0 ? dice.roller : std::nullopt;
  }
  // A roll that belongs to no side is typed only if every seat types its dice. Otherwise the program rolls it.
  return typing.size() == players_.size() ? std::optional{typing.front()} : std::nullopt;
}

Result<> Match::set_dice(const SetDice& change) {
  if (change.sides.empty()) return refuse("name the sides whose dice these are");
  for (const SideId side : change.sides) {
    if (auto known = check_side(*game_, side); !known) return known;
  }
  SetDice news{.typed = change.typed};
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const SideId side{index};
    const bool types = std::ranges::count(dice_source_.typists(), side) > 0;
    if (types != change.typed && std::ranges::count(change.sides, side) > 0) news.sides.push_back(side);
  }
  if (news.sides.empty()) return {};
  return perform(news).and_then(
      [&] { return pending_ ? play_until_a_roll(pending_->act, pending_->dice) : Result<>{}; });
}

Result<> Match::type_dice(const TypeDice& typed) {
  if (!pending_) return refuse("no roll is awaited");
  if (typed.roll != pending_->rolling.id) return refuse("that roll has been made already, or taken back");
  if (auto sound = typed.faces ? check_faces(pending_->awaited, *typed.faces) : Result<>{}; !sound) return sound;
  std::vector<Rolled> dice = pending_->dice;
  dice.push_back({.purpose = std::string{pending_->awaited.purpose},
                  .faces = typed.faces.value_or(Faces{}),
                  .typed = typed.faces.has_value()});
  return play_until_a_roll(pending_->act, dice);
}

Result<> Match::attempt(const Act& act) {
  if (pending_) {
    return refuse(fmt::format("the game is waiting for a roll by {}",
                              scenario_->board().sides[pending_->rolling.typist.index()].name));
  }
  return dice_source_.typists().empty() ? perform(act) : play_until_a_roll(act, {});
}

Result<> Match::play_until_a_roll(const Act& act, std::span<const Rolled> dice) {
  auto stopped = try_out(act, dice);
  if (!stopped) return refuse(stopped.error());
  if (auto done = *stopped ? Result<>{} : perform(act, dice); !done) return done;
  pending_ = std::move(*stopped);
  return {};
}

void Match::roll_for_everybody() {
  if (const auto pending = std::exchange(pending_, nullptr)) perform(pending->act, pending->dice);
}

Result<std::shared_ptr<const Pending>> Match::try_out(const Act& act, std::span<const Rolled> dice) const {
  const auto source = dice_source_.dice_for(act, orders_, journal_.digest);
  std::shared_ptr<Game> game = game_->clone();
  Journal journal{.digest = journal_.digest};
  ManualDice manual_dice{*source, journal, dice, [this](const Throw& next) { return typist_of(next).has_value(); }};
  Result<> applied;
  const auto awaited = run_until_stopped<Throw>([&] { applied = apply_act(act, *game, manual_dice, journal); });
  if (!awaited) return applied.map([] { return std::shared_ptr<const Pending>{}; });

  const Board& board = scenario_->board();
  const int prompt = std::holds_alternative<Opening>(act) ? 0 : game_->prompt_id() + prompt_offset();
  const auto thrown =
      std::ranges::count_if(manual_dice.record(), [](const Rolled& rolled) { return rolled.sides > 0; });
  Rolling rolling{.id = fmt::format("{}.{}", prompt, thrown),
                  .of_order = is_order(act),
                  .typist = typist_of(*awaited).value_or(SideId{0}),
                  .roll = look_of(board.game, *awaited),
                  .events = journal.events,
                  .fallen = manual_dice.unreported(board)};
  for (Event& event : rolling.events) game->put_words_to(event);
  manual_dice.note_typed_rolls(rolling.events, board);
  while (!rolling.events.empty() && is_notice(rolling.events.back())) rolling.events.pop_back();
  return std::make_shared<const Pending>(
      Pending{act, manual_dice.record(), *awaited, std::move(rolling), std::move(game), journal.digest});
}

Result<> Match::take_up(const UnfinishedAct& stored) {
  const bool opens = std::holds_alternative<Opening>(stored.act);
  const bool can_wait = opens || is_order(stored.act) || std::holds_alternative<SetStanding>(stored.act);
  if (can_wait) pending_ = try_out(stored.act, stored.dice).value_or(nullptr);
  // Newer rules may refuse the order, or want no roll for it. Then its prompt is asked again.
  if (pending_ || (!opens && !has_todays_rules())) return {};
  return refuse_as_damaged("the roll that it waits for is not one that its last order needs");
}

}  // namespace grapeshot
