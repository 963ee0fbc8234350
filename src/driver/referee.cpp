#include "driver/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/journal.hpp"

namespace grapeshot {
namespace {

constexpr int largest_award = 1'000;
constexpr std::size_t most_figures_with_newcomers = 5'000;

struct Overruled : Ruling {
  static constexpr Clause clause = "T19";
  static constexpr bool notable = true;
  void show(Cues& cues) const {
    if (kind == RulingKind::remove) cues.emplace_back(ExitCue{figure.value(), false});
  }
};
GRAPESHOT_FIELDS_AFTER(Ruling, Overruled)

struct Conceded {
  static constexpr Clause clause = "T21";
  static constexpr bool notable = true;
  SideId side;
};
GRAPESHOT_FIELDS(Conceded, side)

Result<> check_parts(const Ruling& ruling) {
  using enum RulingKind;
  const bool of_a_side = ruling.kind == score || ruling.kind == skip || ruling.kind == concede;
  const bool to_a_place = ruling.kind == move || ruling.kind == add;
  for (const auto& [part, needed, given] :
       {std::tuple{"event", ruling.kind == event, ruling.event.has_value()},
        std::tuple{"figure", !of_a_side && ruling.kind != event, ruling.figure.has_value()},
        std::tuple{"to", to_a_place, ruling.to.has_value()}, std::tuple{"side", of_a_side, ruling.side.has_value()},
        std::tuple{"points", ruling.kind == score, ruling.points != 0}}) {
    if (needed == given) continue;
    return refuse(fmt::format(R"(A ruling to {} {} "{}".)", name_of(ruling.kind), needed ? "needs" : "takes no", part),
                  "T19");
  }
  return {};
}

Result<> check_figure(const Ruling& ruling, const Scene& scene) {
  if (std::ranges::count(scene.figures, *ruling.figure, &FigureLook::id) == 0) {
    return refuse("That figure is not on the table.", "T19");
  }
  // The lost keep their ids, so they count too.
  std::size_t figures = scene.figures.size();
  for (const Score& score : scene.scores) figures += static_cast<std::size_t>(score.lost);
  if (ruling.kind == RulingKind::add && figures >= most_figures_with_newcomers) {
    return refuse(fmt::format("A game holds {} figures at most, counting the lost.", most_figures_with_newcomers),
                  "T19");
  }
  return {};
}

}  // namespace

Result<> check_ruling(const Ruling& ruling, const Game& game, const Board& board) {
  const SideIds waiting = game.waiting_for();
  if (waiting.empty()) return refuse("The game is over.");
  if (auto whole = check_parts(ruling); !whole) return whole;
  if (ruling.side && ruling.side->index() >= board.sides.size()) return refuse("No seat plays that side.", "T19");
  if (ruling.kind == RulingKind::skip && std::ranges::count(waiting, *ruling.side) == 0) {
    return refuse("That side is not being waited for.", "T19");
  }
  if (ruling.kind == RulingKind::concede && game.scene().scores[ruling.side->index()].beaten) {
    return refuse("That side is out of the game already.", "T21");
  }
  if (ruling.points < -largest_award || ruling.points > largest_award) {
    return refuse(fmt::format("A ruling changes a score by {} at most.", largest_award), "T19");
  }
  if (const auto to = ruling.to;
      to && (to->x < 0_in || to->y < 0_in || to->x > board.table.width || to->y > board.table.depth)) {
    return refuse("That place is off the table.", "T19");
  }
  return ruling.figure ? check_figure(ruling, game.scene()) : Result<>{};
}

void report_ruling(Ruling ruling, Journal& journal) {
  // Its name may be a secret, as may all that it does.
  ruling.event.reset();
  ruling.kind == RulingKind::concede ? journal.add(Conceded{ruling.side.value()}) : journal.add(Overruled{ruling});
}

Order passing_order(const Game& game, SideId side) {
  const auto view = game.as_seen_by(side);
  const Prompt prompt = view->prompt(side).value();
  for (const Verb verb : {table_verb::end, table_verb::hold}) {
    const auto offer = std::ranges::find(prompt.offers, verb, &Offer::verb);
    if (offer == prompt.offers.end() || offer->aim != Aim::none) continue;
    return {.prompt = prompt.id,
            .side = side,
            .verb = verb,
            .choice = offer->choice,
            .figures = offer->figures,
            .vessel = offer->vessel};
  }
  return view->regular_order(side);
}

}  // namespace grapeshot
