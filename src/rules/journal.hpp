#pragma once

#include <map>
#include <vector>

#include "base/codec.hpp"
#include "base/digest.hpp"
#include "protocol/clause.hpp"
#include "protocol/event.hpp"

namespace grapeshot {

/// The cause of a loss, for `Journal::lose`.
constexpr std::string_view by_the_referee = "the referee";
/// The cause of a loss, where a game does not ask which weapon struck the blow.
constexpr std::string_view by_hand_to_hand = "hand to hand";

/// A figure put out, for a play-test's statistics.
struct Loss {
  SideId side;
  std::string unit;   ///< What kind of figure it was.
  std::string cause;  ///< The weapon, or whatever else did it.
  Point at;
};

/// Takes in a game's events. A game's own event is a struct with a field list and a `clause`. It may also have a
/// `side`, an `only_for`, `moves`, `show(Cues&)` for its other cues, and `notable` if it deserves a banner.
struct Journal {
  bool keeps_events = true;  ///< A play-test wants only the digest and the counts.
  Digest digest;
  std::map<Clause, std::int64_t> citations;
  std::vector<Event> events;  ///< Without their text, which `Game::tell` gives.
  bool keeps_losses = false;
  std::vector<Loss> losses;

  void lose(SideId side, std::string_view unit, std::string_view cause, Point at) {
    if (keeps_losses) losses.push_back({side, std::string{unit}, std::string{cause}, at});
  }

  template <class Happening>
  void add(const Happening& happening) {
    digest.add(type_name_of<Happening>).add(happening);
    ++citations[happening.clause];
    if (!keeps_events) return;
    Event& event = events.emplace_back();
    event.kind = tag_of<Happening>();
    event.clause = happening.clause.id();
    event.facts = {to_json(happening)};
    if constexpr (requires { happening.side; }) event.side = happening.side;
    if constexpr (requires { happening.only_for; }) event.only_for = happening.only_for;
    if constexpr (requires { happening.show(event.cues); }) happening.show(event.cues);
    if constexpr (requires { happening.moves; }) happening.moves.show(event.cues);
    if constexpr (requires { happening.notable; }) event.cues.emplace_back(BannerCue{});
  }

  /// Adds it for this seat alone, if one is given.
  template <class Happening>
  void add(const Happening& happening, std::optional<SideId> only_for) {
    add(happening);
    if (keeps_events && only_for) events.back().only_for = only_for;
  }
};

}  // namespace grapeshot
