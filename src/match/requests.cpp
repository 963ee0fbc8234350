// A sitting's answers to those who look and play.
#include <fmt/core.h>

#include <algorithm>

#include "match/ruler.hpp"
#include "match/sitting.hpp"
#include "match/talk.hpp"

namespace grapeshot {

Result<Answer> Sitting::answer(Guest& guest, const GiveOrder& ask) {
  if (auto plays = check_plays(guest, ask.order.side); !plays) return refuse(plays.error());
  return commit(&guest, [&] {
    club_.undo_request.reset();
    return match_.give(in_games_terms(ask.order));
  });
}

Result<Answer> Sitting::answer(Guest& guest, const GetPreview& ask) const {
  const auto game = seen_for(guest, ask.order.side);
  if (!game) return refuse(game.error());
  return Previewed{(*game)->preview(in_games_terms(ask.order))};
}

Result<Answer> Sitting::answer(Guest& guest, const GetReach& ask) const {
  const auto game = seen_for(guest, ask.order.side);
  if (!game) return refuse(game.error());
  return Reached{(*game)->reach(in_games_terms(ask.order))};
}

Result<Answer> Sitting::answer(Guest& guest, const Measure& ask) const {
  return measure(ask, *match_.scene_for(guest.screen.seat()), match_.scenario().terrain());
}

Result<Answer> Sitting::answer(Guest& guest, const SetStanding& ask) {
  if (auto plays = check_plays(guest, ask.side); !plays) return refuse(plays.error());
  return commit(&guest, [&] { return match_.set_standing(ask); });
}

Result<Answer> Sitting::answer(Guest& guest, const TypeDice& ask) {
  if (!referees(guest) && guest.screen.people(match_).empty()) return refuse("you are not playing any side");
  // The referee may have the program roll for somebody who is holding the game up.
  if (const Pending* pending = match_.pending(); pending != nullptr && (ask.faces || !referees(guest))) {
    if (auto plays = check_plays(guest, pending->rolling.typist); !plays) return refuse(plays.error());
  }
  return commit(&guest, [&] { return match_.type_dice(ask); });
}

Result<Answer> Sitting::answer(Guest& guest, const SetDice& ask) {
  for (const SideId side : ask.sides) {
    if (auto plays = check_plays(guest, side); !plays) return refuse(plays.error());
  }
  return commit(&guest, [&] { return match_.set_dice(ask); });
}

Result<Answer> Sitting::answer(Guest& guest, const Say& ask) {
  if (auto speaks = check_speaks_for(guest, ask.side); !speaks) return refuse(speaks.error());
  return commit(&guest, [&] { return match_.say(ask); });
}

Result<Answer> Sitting::answer(Guest& guest, const RollFreely& ask) {
  if (auto speaks = check_speaks_for(guest, ask.side); !speaks) return refuse(speaks.error());
  return commit(&guest, [&] { return match_.roll_freely(ask); });
}

Result<Answer> Sitting::answer(Guest& guest, const Ping& ask) {
  if (auto speaks = check_speaks_for(guest, guest.screen.seat()); !speaks) return refuse(speaks.error());
  for (const auto& [link, present] : guests_) {
    if (link->keeps_up()) link->announce(Pinged{.at = ask.at, .side = guest.screen.seat()});
  }
  return Done{};
}

Result<Answer> Sitting::answer(Guest& guest, const ShowSeat& ask) {
  if (auto held = guest.screen.check_holds(match_, ask.side); !held) return refuse(held.error());
  guest.screen.show(ask.side);
  guest.behind = true;
  return Done{};
}

Result<Answer> Sitting::answer(Guest& guest, const SetName& ask) {
  const auto sound = guest.screen.check_holds(match_, ask.side).and_then([&] {
    return check_length(ask.name, most_letters_in_a_name);
  });
  if (!sound) return refuse(sound.error());
  return commit(&guest, [&]() -> Result<> {
    club_.berths[ask.side.index()].name = ask.name;
    return {};
  });
}

Result<> Sitting::check_plays(const Guest& guest, SideId side) const {
  if (auto held = guest.screen.check_holds(match_, side); !held) return held;
  if (match_.players()[side.index()] == Player::person) return {};
  return refuse(fmt::format("the computer is playing {}; ask the host for the seat",
                            match_.scenario().board().sides[side.index()].name));
}

Result<> Sitting::check_speaks_for(const Guest& guest, std::optional<SideId> side) const {
  return side ? guest.screen.check_holds(match_, *side) : check_referee(guest);
}

Result<std::unique_ptr<Game>> Sitting::seen_for(const Guest& guest, SideId side) const {
  if (auto held = guest.screen.check_holds(match_, side); !held) return refuse(held.error());
  if (guest.screen.seat() != side) return refuse("this screen is showing another of its seats");
  return match_.game().as_seen_by(side);
}

Order Sitting::in_games_terms(Order order) const {
  order.prompt = std::max(order.prompt, 0) - match_.prompt_offset();
  return order;
}

}  // namespace grapeshot
