#pragma once

#include "protocol/event.hpp"

// Rolls that players make with real dice, and type in.
namespace grapeshot {

/// A row of the table that a die is read on.
struct FaceRange {
  int from = 0;
  int to = 0;
  std::string outcome;
};
GRAPESHOT_FIELDS(FaceRange, from, to, outcome)

/// A throw, in words.
struct RollLook {
  std::string title;
  std::string clause;
  std::optional<SideId> side;  ///< None if it is nobody's.
  int count = 1;
  int sides = 6;
  std::string text;  ///< Says in words what must be rolled.
  int bonus = 0;
  std::vector<FaceRange> table;
  std::optional<int> needs;  ///< Given if the roll is one where each face of this or more succeeds.
  Faces faces;               ///< Empty until the dice have fallen.
};
GRAPESHOT_FIELDS(RollLook, title, clause, side, count, sides, text, bonus, table, needs, faces)

/// An order that is half played, and waits for a roll.
struct Rolling {
  std::string id;        ///< Unique among the match's rolls.
  bool of_order = true;  ///< False if the roll is for the game's opening, or a standing order's answer.
  SideId typist;
  RollLook roll;
  std::vector<Event> events;     ///< What has come of the order so far. They join the log when it is done.
  std::vector<RollLook> fallen;  ///< The rolls made since the last of those events.
};
GRAPESHOT_FIELDS(Rolling, id, of_order, typist, roll, events, fallen)

struct TypeDice {
  static constexpr std::array required{"roll"};

  std::string roll;            ///< The `id` of the roll that is awaited.
  std::optional<Faces> faces;  ///< With none, the program rolls them.
};
GRAPESHOT_FIELDS(TypeDice, roll, faces)

/// Whether these seats type in their own rolls from now on.
struct SetDice {
  static constexpr std::array required{"sides", "typed"};

  SideIds sides;
  bool typed = false;
};
GRAPESHOT_FIELDS(SetDice, sides, typed)

}  // namespace grapeshot
