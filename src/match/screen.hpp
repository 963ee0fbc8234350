#pragma once

#include <map>

#include "match/match.hpp"

namespace grapeshot {

/// Whose secrets a screen shows.
struct Viewpoint {
  std::optional<SideId> seat;
  bool hears_referee = false;  ///< Whispers by and to the referee are shown.
  SideIds also;                ///< Other seats whose private lines of the log are included.

  bool may_see(const Event& event) const;
  std::vector<Event> visible(std::span<const Event> events) const;
  int count_visible(std::span<const Event> events) const;
  bool operator==(const Viewpoint&) const = default;
};

/// Makes each seat's view of one moment of a match just once, however many screens show it.
class Views {
 public:
  explicit Views(const Match& match) : match_{&match} {}

  const Match& match() const { return *match_; }
  const View& of(std::optional<SideId> seat);

 private:
  const Match* match_;
  std::map<std::optional<SideId>, View> made_;
};

/// What the holder of some seats may know of a match: the secrets of one of them at a time. A spectator holds none.
class Screen {
 public:
  Screen(const Match& match, SideIds seats, bool hears_referee = false);

  const SideIds& seats() const { return seats_; }
  bool holds(SideId side) const;
  /// Those of its seats that no bot plays.
  SideIds people(const Match& match) const;
  const Viewpoint& viewpoint() const { return viewpoint_; }
  std::optional<SideId> seat() const { return viewpoint_.seat; }

  void hold(const Match& match, SideIds seats);
  /// Call this when play has moved on. It turns the screen to a seat that is waited for, unless it shows one already.
  void follow(const Match& match);
  /// `side` must be one of its seats.
  void show(SideId side) { viewpoint_.seat = side; }

  View view(Views& views) const;
  View view(const Match& match) const;
  Result<> check_holds(const Match& match, SideId side) const;

 private:
  SideIds seats_;
  Viewpoint viewpoint_;
};

/// The seats that no bot plays.
SideIds people_in(const Match& match);

}  // namespace grapeshot
