#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/ids.hpp"

// All chance goes through the `Dice` interface. Rules describe each `Throw` or `Draw`, with its purpose and its roller,
// and never learn where the result came from. So the same rules run on seeded dice (seeded_dice.hpp), on faces that
// were typed in or saved (typed_dice.hpp), and on the odds module's enumeration of every result.
namespace grapeshot {

using Faces = boost::container::small_vector<int, 8>;

/// Which faces the roller hopes for.
GRAPESHOT_ENUM(Hope, high, low, neither)

/// Several dice of one kind, thrown together. The order of their faces must not affect what follows.
struct Throw {
  static constexpr int most_sides = 10;

  std::string_view purpose;
  std::optional<SideId> roller;
  int count = 1;
  int sides = 6;
  Hope hope = Hope::high;
  /// Faces of one class have the same effect, so enumerating them need try only one.
  std::array<int, most_sides> classes{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

  // The rest is only for telling a person who rolls real dice, in the words that data/GAME/rolls.toml has for
  // `purpose`.
  /// What must be thrown, with all modifiers counted in: this or less if the hope is low, and otherwise this or more.
  std::optional<int> needs;
  int bonus = 0;            ///< The modifier that is added to the throw.
  std::string_view clause;  ///< The rule to cite, if it is not the usual one for the purpose.
  int lot = 0;              ///< Throws that look alike but must be told apart, as for two weapons, differ in this.

  constexpr Throw needing(int number) const {
    Throw told = *this;
    told.needs = number;
    return told;
  }
  constexpr Throw plus(int added) const {
    Throw told = *this;
    told.bonus = added;
    return told;
  }
  constexpr Throw under(std::string_view cited) const {
    Throw told = *this;
    told.clause = cited;
    return told;
  }

  /// A copy of this throw that says which faces are alike: those for which `effect(face)` is equal.
  template <class Effect>
  Throw read_as(const Effect& effect) const {
    Throw classed = *this;
    for (int face = 1; face <= sides; ++face) classed.classes[face - 1] = static_cast<int>(effect(face));
    return classed;
  }
};

/// One card or chit from a pile. A pile has no order: it is only how many of each kind are left.
struct Draw {
  std::string_view purpose;
  std::optional<SideId> drawer;
  std::span<const int> pile;
};

/// The source of all chance.
class Dice {
 public:
  virtual ~Dice() = default;

  virtual Faces roll(const Throw& dice) = 0;
  /// Returns the kind that is drawn, as its index in the pile.
  virtual std::size_t draw(const Draw& from) = 0;

  int roll_one(const Throw& die) { return roll(die).front(); }
};

/// The result of a throw or a draw. A draw has no sides, and its one face is the kind drawn, counted from 1.
struct Rolled {
  std::string purpose;
  Faces faces;
  std::optional<SideId> roller;
  int sides = 0;
  Hope hope = Hope::neither;
  bool typed = false;  ///< Read off real dice by a player.

  bool operator==(const Rolled&) const = default;
};
GRAPESHOT_FIELDS(Rolled, purpose, faces, roller, sides, hope, typed)

int total(const Faces& faces);

/// T22: makes these throws as a player would, with all that are alike in one handful. Gives each one's faces.
std::vector<Faces> roll_together(std::span<const Throw> throws, Dice& dice);

}  // namespace grapeshot
