#include "match/match.hpp"

#include <algorithm>
#include <stdexcept>

#include "bots/bots.hpp"
#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "chance/typed_dice.hpp"
#include "match/talk.hpp"

namespace grapeshot {
namespace {

/// Each use of chance has dice of its own, so that none of them disturbs another.
enum class Use : std::uint8_t { order, bot, between_orders, free_roll, map };

SeededDice dice_for(std::uint64_t seed, Use use, std::uint64_t number) {
  return SeededDice{seed, Digest{}.add(use).add(number).number()};
}

std::size_t count_talk(const std::vector<Entry>& entries) {
  return static_cast<std::size_t>(std::ranges::count_if(entries, is_talk, &Entry::act));
}

}  // namespace

Match::Match(ScenarioPtr scenario, std::uint64_t seed, History history)
    : scenario_{std::move(scenario)},
      rule_set_{find_rule_set(scenario_->board().game).value()},
      revision_{rule_set_->revision},
      seed_{seed},
      history_{history},
      journal_{.keeps_events = history == History::kept, .keeps_losses = history == History::dropped} {}

Match::Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history)
    : Match{std::move(scenario), seed, history} {
  SeededDice map_dice = dice_for(seed_, Use::map, 0);
  if (auto drawn = scenario_->drawn(map_dice)) scenario_ = std::move(drawn);
  game_ = scenario_->set_up();
  players_ = std::move(players);
  if (const auto begun = perform(Begin{players_}); !begun) throw std::invalid_argument{begun.error().message};
}

Result<> Match::give(const Order& order) {
  return check_length(order.text).and_then([&] { return perform(order); });
}

std::optional<SideId> Match::waiting_bot() const {
  for (const SideId side : game_->waiting_for()) {
    if (players_[side.index()] != Player::person) return side;
  }
  return std::nullopt;
}

Result<> Match::play_bot() {
  const auto side = waiting_bot();
  if (!side) return refuse("no bot is being waited for");
  const auto view = game_->as_seen_by(side);
  if (players_[side->index()] == Player::regular) return perform(view->regular_order(*side));
  SeededDice dice = dice_for(seed_, Use::bot, orders_);
  return perform(random_order(*view, *side, dice, scenario_->board().table));
}

void Match::set_player(SideId side, Player player) {
  if (players_.at(side.index()) != player) perform(SetPlayer{side, player});
}

Result<> Match::set_standing(const SetStanding& change) { return perform(change); }

Result<> Match::say(const Say& speech) {
  return check_talk(speech, count_talk(entries_)).and_then([&] { return perform(speech); });
}

Result<> Match::roll_freely(const RollFreely& wanted) {
  const std::size_t talk = count_talk(entries_);
  SeededDice dice = dice_for(seed_, Use::free_roll, talk);
  return check_talk(wanted, talk).and_then([&] { return perform(roll(wanted, dice)); });
}

Result<> Match::perform(Act act) {
  // Several standing orders may roll between two orders, and only the digest tells those moments apart.
  SeededDice seeded = is_order(act)
                          ? dice_for(seed_, Use::order, orders_)
                          : dice_for(seed_, Use::between_orders, Digest{journal_.digest}.add(orders_).number());
  if (history_ == History::dropped) return advance(act, seeded);

  const Checkpoint before = checkpoint();
  Entry entry{.act = std::move(act)};
  RecordingDice dice{seeded, entry.dice};
  if (auto done = advance(entry.act, dice); !done) return done;
  write_log(entry.act, log_length_at(entries_.size()));
  entry.log_end = journal_.events.size();
  entries_.push_back(std::move(entry));
  if (!leaves_undo_open(before, entries_.back())) settled_ = checkpoint();
  return {};
}

Result<> Match::advance(const Act& act, Dice& dice) {
  if (auto done = apply_act(act, *game_, dice, journal_); !done) return done;
  if (is_order(act)) ++orders_;
  if (const auto* change = std::get_if<SetPlayer>(&act)) players_[change->side.index()] = change->player;
  return {};
}

void Match::write_log(const Act& act, std::size_t first_event) {
  for (Event& event : std::span{journal_.events}.subspan(first_event)) event.text = game_->tell(event);
  if (auto talk = talk_event(act, scenario_->board(), rule_set_->talk_clause)) {
    journal_.events.push_back(std::move(*talk));
  }
}

}  // namespace grapeshot
