#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// What the holder of some seats may know of a match. A spectator holds none.
class Screen {
 public:
  Screen(const Match& match, SideIds seats);

  const SideIds& seats() const { return seats_; }
  /// The first of its seats that is waited for, or else the last one that was.
  std::optional<SideId> seat() const { return seat_; }
  /// To be called after each change to the match.
  void follow(const Match& match);

  View view(const Match& match) const;
  std::vector<Event> visible(std::span<const Event> events) const;
  /// For a change that left the first `kept` of the match's events alone.
  Update update(const Match& match, std::size_t kept) const;
  Result<> check_holds(const Match& match, SideId side) const;

 private:
  bool holds(SideId side) const;
  bool may_see(const Event& event) const { return !event.only_for || holds(*event.only_for); }

  SideIds seats_;
  std::optional<SideId> seat_;
};

/// The seats that no bot plays.
SideIds people_in(const Match& match);

}  // namespace grapeshot
