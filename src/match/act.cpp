#include "match/act.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace grapeshot {
namespace {

struct Applier {
  Game* game;
  Dice* dice;
  Journal* journal;

  Result<> operator()(const Begin& begin) const {
    if (begin.players.size() != game->seats().size()) return refuse("there must be one player for each side");
    for (std::size_t side = 0; side < begin.players.size(); ++side) seat(SideId{side}, begin.players[side]);
    if (begin.real_table) game->use_real_table();
    return begin.seats_only ? Result<>{} : (*this)(Opening{});
  }

  Result<> operator()(const Opening& /*opening*/) const {
    if (!game->waiting_for().empty() || game->outcome()) return refuse("the game has begun already");
    game->begin(*dice, *journal);
    return {};
  }

  Result<> operator()(const Order& order) const { return game->give(order, *dice, *journal); }

  Result<> operator()(const SetPlayer& change) const {
    seat(change.side, change.player);
    return {};
  }

  // T11
  Result<> operator()(const SetStanding& change) const {
    Seat changed = game->seats()[change.side.index()];
    const auto found = std::ranges::find(changed.standing_orders, change.question, &StandingOrder::question);
    if (found == changed.standing_orders.end()) {
      std::vector<std::string_view> known;
      known.reserve(changed.standing_orders.size());
      for (const StandingOrder& standing : changed.standing_orders) known.emplace_back(standing.question);
      return refuse(unknown_name("standing order", change.question, known));
    }
    found->answer = change.answer;
    game->reseat(change.side, std::move(changed), *dice, *journal);
    return {};
  }

  Result<> operator()(const Ruling& ruling) const { return game->overrule(ruling, *dice, *journal); }

  Result<> operator()(const Say& speech) const {
    return check_any(speech.side).and_then([&] { return check_any(speech.to); });
  }
  Result<> operator()(const FreeRoll& rolled) const { return check_any(rolled.side); }
  Result<> operator()(const WentBack& step) const { return check_any(step.side); }
  Result<> operator()(const UndoDeclined& /*answer*/) const { return {}; }
  Result<> operator()(const SealedSeed& /*sealed*/) const { return {}; }

  Result<> operator()(const SetDice& /*change*/) const { return {}; }

  Result<> check_any(std::optional<SideId> side) const { return side ? check_side(*game, *side) : Result<>{}; }

  void seat(SideId side, Player player) const {
    Seat changed = game->seats()[side.index()];
    changed.person = player == Player::person;
    game->reseat(side, std::move(changed), *dice, *journal);
  }
};

}  // namespace

std::optional<int> prompt_id_of(const Game& game) {
  const SideIds waiting = game.waiting_for();
  return waiting.empty() ? std::nullopt : std::optional{game.prompt(waiting.front()).value().id};
}

Result<> check_side(const Game& game, SideId side) {
  if (side.index() < game.seats().size()) return {};
  return refuse(fmt::format("there is no side {}; this game has sides 0 to {}", side.index(), game.seats().size() - 1));
}

Result<> apply_act(const Act& act, Game& game, Dice& dice, Journal& journal) {
  return std::visit(
      [&](const auto& chosen) -> Result<> {
        if constexpr (requires { chosen.side.index(); }) {
          if (auto known = check_side(game, chosen.side); !known) return known;
        }
        return Applier{&game, &dice, &journal}(chosen);
      },
      act);
}

}  // namespace grapeshot
