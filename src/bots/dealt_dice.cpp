#include "bots/dealt_dice.hpp"

#include <algorithm>
#include <utility>

#include "chance/even_dice.hpp"
#include "chance/seeded_dice.hpp"

namespace grapeshot {

void DealtDice::enter_round(int round) {
  if (std::exchange(round_, round) != round) packs_.clear();
}

Faces DealtDice::roll(const Throw& dice) {
  // A few dice may be added up or matched, so each has a pack of its own. A handful are counted one by one.
  constexpr int few = 3;
  const Digest kind = Digest{}.add(dice.purpose).add(dice.roller).add(dice.sides);
  Faces faces;
  for (int die = 0; die < dice.count; ++die)
    faces.push_back(
        1 + static_cast<int>(deal(Digest{kind}.add(dice.count > few ? 0 : die), static_cast<std::size_t>(dice.sides))));
  return faces;
}

std::size_t DealtDice::draw(const Draw& from) {
  constexpr std::size_t parts = 6;
  const Digest kind = Digest{}.add(from.purpose).add(from.drawer);
  const std::size_t part = deal(kind, parts);
  const std::size_t dealt = std::ranges::find(packs_, kind.number(), &Pack::kind)->dealt;
  SeededDice within{Digest{kind}.add(seed_).add(round_).add(dealt).number(), sample_};
  return draw_evenly(from, [&](std::size_t cards) { return ((part * cards) + within.below(cards)) / parts; });
}

std::size_t DealtDice::deal(Digest kind, std::size_t size) {
  auto pack = std::ranges::find(packs_, kind.number(), &Pack::kind);
  if (pack == packs_.end()) pack = packs_.insert(pack, {kind.number()});
  const std::size_t nth = pack->dealt++;
  SeededDice shuffler{kind.add(seed_).add(round_).add(nth / size).number(), sample_ / size};
  std::array<std::size_t, Throw::most_sides> cards{};
  for (std::size_t card = 0; card < size; ++card) {
    const std::size_t place = shuffler.below(card + 1);
    cards.at(card) = cards.at(place);
    cards.at(place) = card;
  }
  return cards.at((nth + sample_) % size);
}

}  // namespace grapeshot
