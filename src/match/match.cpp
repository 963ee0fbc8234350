#include "match/match.hpp"

#include <algorithm>
#include <stdexcept>

#include "catalog/catalog.hpp"
#include "match/notices.hpp"
#include "match/talk.hpp"

namespace grapeshot {
namespace {

std::size_t count_talk(const std::vector<Entry>& entries) {
  return static_cast<std::size_t>(std::ranges::count_if(entries, is_talk, &Entry::act));
}

}  // namespace

Match::Match(ScenarioPtr scenario, std::uint64_t seed, std::optional<SealedSeed> sealed, const Crypto* crypto,
             History history)
    : scenario_{std::move(scenario)},
      rule_set_{find_rule_set(scenario_->board().game).value()},
      revision_{rule_set_->revision},
      seed_{seed},
      sealed_{std::move(sealed)},
      crypto_{crypto},
      history_{history},
      journal_{.keeps_events = history == History::kept, .keeps_losses = history == History::dropped},
      dice_source_{first_dice_source()} {}

Match::Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history,
             const ByHand& by_hand)
    : Match{std::move(scenario), seed, std::nullopt, nullptr, history} {
  begin(std::move(players), by_hand);
}

Match Match::live(ScenarioPtr scenario, std::vector<Player> players, const Crypto& crypto, const ByHand& by_hand) {
  Match match{std::move(scenario), Digest{}.add(crypto.random()).number(), new_sealed_seed(crypto), &crypto,
              History::kept};
  match.begin(std::move(players), by_hand);
  match.keep_frames();
  return match;
}

void Match::begin(std::vector<Player> players, const ByHand& by_hand) {
  if (auto drawn = scenario_->drawn(*dice_source_.for_map())) scenario_ = std::move(drawn);
  game_ = scenario_->set_up();
  players_ = std::move(players);
  const bool typed = !by_hand.typists.empty();
  auto begun = perform(Begin{.players = players_, .real_table = by_hand.real_table, .seats_only = typed});
  if (begun && typed) begun = set_dice({by_hand.typists, true}).and_then([&] { return attempt(Opening{}); });
  if (!begun) throw std::invalid_argument{begun.error().message};
}

std::vector<Seal> Match::seals() const {
  const bool over = waiting_for().empty();
  std::vector<Seal> seals;
  const auto add = [&](const SealedSeed& sealed) {
    seals.push_back({.hash = sealed.hash, .seed = over ? std::optional{sealed.seed} : std::nullopt});
  };
  if (sealed_) add(*sealed_);
  for (const Entry& entry : entries_) {
    if (const auto* sealed = std::get_if<SealedSeed>(&entry.act)) add(*sealed);
  }
  return seals;
}

std::map<std::string, std::int64_t> Match::citations() const {
  std::map<std::string, std::int64_t> counts;
  for (const auto& [clause, count] : journal_.citations) counts[clause.id()] = count;
  for (const Event& event : journal_.events) {
    if (!is_notice(event)) ++counts[event.clause];
  }
  return counts;
}

std::span<const Entry> Match::entries_until(int orders) const {
  const auto is_next = [&](const Entry& entry) { return is_order(entry.act) && orders-- == 0; };
  return {entries_.begin(), std::ranges::find_if(entries_, is_next)};
}

Result<> Match::give(const Order& order) {
  return check_length(order.text).and_then([&] { return attempt(order); });
}

std::optional<SideId> Match::waiting_bot() const {
  for (const SideId side : waiting_for()) {
    if (players_[side.index()] != Player::person) return side;
  }
  return std::nullopt;
}

std::optional<BotTurn> Match::bot_turn() const {
  const auto side = waiting_bot();
  if (!side) return std::nullopt;
  return BotTurn{.scenario = scenario_,
                 .view = game_->as_seen_by(side),
                 .side = *side,
                 .player = players_[side->index()],
                 .dice = dice_source_.for_bot(orders_),
                 .round_dice = dice_source_.for_bots_round(game_->round(), *side)};
}

Result<> Match::play_bot(const Budget& budget) {
  auto turn = bot_turn();
  return turn ? attempt(turn->decide(budget)) : refuse("no bot is being waited for");
}

void Match::set_player(SideId side, Player player) {
  if (players_.at(side.index()) == player) return;
  roll_for_everybody();
  perform(SetPlayer{side, player});
}

void Match::reseed() {
  roll_for_everybody();
  perform(new_sealed_seed(*crypto_));
}

Result<> Match::say(const Say& speech) {
  return check_talk(speech, count_talk(entries_)).and_then([&] { return perform(speech); });
}

Result<> Match::roll_freely(const RollFreely& wanted) {
  return check_talk(wanted, count_talk(entries_)).and_then([&] {
    return perform(roll(wanted, *dice_source_.for_free_roll()));
  });
}

Result<> Match::perform(Act act, std::span<const Rolled> earlier) {
  const auto source = dice_source_.dice_for(act, orders_, journal_.digest);
  if (history_ == History::dropped) return advance(act, *source);

  const Checkpoint before = checkpoint();
  Entry entry{.act = std::move(act)};
  ManualDice manual_dice{*source, journal_, earlier};
  if (auto done = advance(entry.act, manual_dice); !done) return done;
  entry.dice = manual_dice.record();
  write_log(entry.act, manual_dice, log_length_at(entries_.size()));
  entry.log_end = journal_.events.size();
  if (is_order(entry.act)) entry.number = orders_ + rewinds_.orders;
  add_frame(entry, before.digest);
  entries_.push_back(std::move(entry));
  if (game_->waiting_for().empty()) rewinds_.last_prompt = prompt_id_of(*before.game).value_or(rewinds_.last_prompt);
  if (!leaves_undo_open(before, entries_.back())) settled_ = checkpoint();
  return {};
}

Result<> Match::advance(const Act& act, Dice& dice) {
  if (auto done = apply_act(act, *game_, dice, journal_); !done) return done;
  if (is_order(act)) ++orders_;
  if (const auto* change = std::get_if<SetPlayer>(&act)) players_[change->side.index()] = change->player;
  dice_source_.follow(act);
  return {};
}

void Match::write_log(const Act& act, const ManualDice& manual_dice, std::size_t first_event) {
  journal_.citations.clear();
  std::vector<Event>& log = journal_.events;
  for (Event& event : std::span{log}.subspan(first_event)) game_->put_words_to(event);
  manual_dice.note_typed_rolls(log, scenario_->board());
  std::vector<Event> notices = notices_of(act, scenario_->board(), rule_set_->talk_clause);
  if (std::holds_alternative<Begin>(act)) {
    if (auto house_rules = notice_of_house_rules(scenario_->document(), rule_set_->default_rules()))
      notices.push_back(std::move(*house_rules));
  }
  log.insert(log.begin() + static_cast<std::ptrdiff_t>(first_event), notices.begin(), notices.end());
}

}  // namespace grapeshot
