// A sitting's answers to what takes the others' consent, the referee or the host.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "match/notices.hpp"
#include "match/sitting.hpp"

namespace grapeshot {

Result<Answer> Sitting::answer(Guest& guest, const Undo& ask) {
  const SideIds seats = guest.screen.people(match_);
  if (seats.empty()) return refuse("you are not playing any side");
  const auto last = match_.last_order_of(seats);
  if (!last) return refuse("there is no order to undo");
  if (ask.order != last->number) return refuse("that is no longer your last order; it may have been undone already");
  if (match_.may_undo(seats)) {
    return commit(&guest, [&] {
      club_.undo_request.reset();
      return match_.undo(seats);
    });
  }
  if (club_.undo_request) return refuse("an undo has been asked for already, and must be answered first");
  if (auto same_rules = match_.check_revision(); !same_rules) return refuse(same_rules.error());
  const auto propose = [&] {
    club_.undo_request = {.side = last->side, .orders = last->orders_before, .agreed = seats};
    ++club_.undo_requests;
    return go_back_if_agreed();
  };
  return commit(&guest, propose, way_back(guest, ask));
}

Result<Answer> Sitting::answer(Guest& guest, const AnswerProposal& ask) {
  const SideIds seats = guest.screen.people(match_);
  if (seats.empty()) return refuse("you are not playing any side");
  if (!club_.undo_request || ask.number != club_.undo_requests) return refuse("that undo is no longer being asked for");
  const auto vote = [&]() -> Result<> {
    if (!ask.agree) {
      const SideId asker = std::exchange(club_.undo_request, std::nullopt)->side;
      const bool own = guest.screen.holds(asker);
      return match_.note({.side = own ? asker : seats.front(), .own = own});
    }
    SideIds& agreed = club_.undo_request->agreed;
    for (const SideId side : seats) {
      if (std::ranges::count(agreed, side) == 0) agreed.push_back(side);
    }
    return go_back_if_agreed();
  };
  return commit(&guest, vote, way_back(guest, ask));
}

Result<Answer> Sitting::answer(Guest& guest, const Overrule& ask) {
  if (auto allowed = check_referee(guest); !allowed) return refuse(allowed.error());
  // A ruling on a hidden figure would give it away, and so would the reason for refusing one.
  if (const auto figure = ask.ruling.figure) {
    const Scene scene = match_.game().as_seen_by(guest.screen.seat())->scene();
    if (std::ranges::count(scene.figures, *figure, &FigureLook::id) == 0) {
      return refuse("That figure is not on the table.", "T19");
    }
  }
  return commit(&guest, [&] {
    club_.undo_request.reset();
    return match_.overrule(ask.ruling);
  });
}

Result<Answer> Sitting::answer(Guest& guest, const GoBack& ask) {
  if (auto allowed = check_referee(guest); !allowed) return refuse(allowed.error());
  const auto go_back = [&] {
    club_.undo_request.reset();
    return match_.go_back(ask.orders, std::nullopt, way_back_);
  };
  return commit(&guest, go_back, way_back(guest, ask));
}

Result<Answer> Sitting::answer(Guest& /*guest*/, const GetLinks& ask) const {
  Invitations reply{
      .links = club_.invitations(), .bases = premises_->bases(), .lan = premises_->lan, .proxy = premises_->proxy};
  const std::string base = ask.base.value_or(reply.bases.front());
  if (std::ranges::count(reply.bases, base) == 0) {
    return refuse(fmt::format("this server is not at {}, but at {}", base, listed(reply.bases)));
  }
  for (Invitation& link : reply.links) {
    link.address = fmt::format("{}/#/join/{}", base, link.token);
    link.qr = premises_->qr_code(link.address);
  }
  return reply;
}

Result<Answer> Sitting::answer(Guest& guest, const RenewLink& ask) {
  return commit(&guest, [&]() -> Result<> {
    std::string* const token = club_.token_of(ask.role, ask.side);
    if (token == nullptr)
      return refuse("this game has no such link; name a seat and its side, the spectator or the referee");
    *token = new_token(id_, *premises_->crypto);
    if (ask.side) club_.berths[ask.side->index()].name.clear();
    if (ask.role == Role::spectator) club_.sitting_out.clear();
    return {};
  });
}

Result<Answer> Sitting::answer(Guest& guest, const SetSeat& ask) {
  if (auto known = check_side(match_.game(), ask.side); !known) return refuse(known.error());
  if (match_.at_real_table() && ask.player != Player::person) return refuse(std::string{no_bots_at_a_real_table});
  const auto swap = [&] {
    match_.set_player(ask.side, ask.player);
    club_.berths[ask.side.index()].away = ask.away;
    const auto& request = club_.undo_request;
    if (request && request->side == ask.side && ask.player != Player::person) club_.undo_request.reset();
    return go_back_if_agreed();
  };
  return commit(&guest, swap, way_back(guest, ask));
}

Result<Answer> Sitting::note_continued() {
  if (club_.continued) return Done{};
  return commit(nullptr, [&]() -> Result<> {
    club_.continued = true;
    return {};
  });
}

std::optional<int> Sitting::way_back(const Guest& guest, const Undo& ask) const {
  const SideIds seats = guest.screen.people(match_);
  const auto last = match_.last_order_of(seats);
  if (!last || ask.order != last->number || match_.may_undo(seats)) return std::nullopt;
  return last->orders_before;
}

std::optional<int> Sitting::way_back(const Guest& guest, const AnswerProposal& ask) const {
  if (!club_.undo_request || !ask.agree || guest.screen.people(match_).empty()) return std::nullopt;
  return club_.undo_request->orders;
}

std::optional<int> Sitting::way_back(const Guest& guest, const GoBack& ask) {
  return referees(guest) ? std::optional{ask.orders} : std::nullopt;
}

// The last whose consent is awaited may be giving way to a bot.
std::optional<int> Sitting::way_back(const Guest& /*guest*/, const SetSeat& /*ask*/) const {
  return club_.undo_request ? std::optional{club_.undo_request->orders} : std::nullopt;
}

void Sitting::keep_way_back(const Match::Checkpoint& found, int prompt_offset) {
  if (prompt_offset == match_.prompt_offset()) way_back_ = found;
}

Result<> Sitting::check_referee(const Guest& guest) {
  if (referees(guest)) return {};
  return refuse(guest.pass.side ? "only the referee may do that" : "a spectator may only watch");
}

std::optional<Proposal> Sitting::proposal() const {
  const auto& request = club_.undo_request;
  if (!request) return std::nullopt;
  SideIds awaited = people_in(match_);
  std::erase_if(awaited, [&](SideId side) { return std::ranges::count(request->agreed, side) > 0; });
  return Proposal{
      .number = club_.undo_requests,
      .side = request->side,
      .text = fmt::format("{} would like to undo {}.", match_.scenario().board().sides.at(request->side.index()).name,
                          what_is_lost(match_.cost_of_going_back(request->orders, request->side))),
      .awaited = std::move(awaited)};
}

Result<> Sitting::go_back_if_agreed() {
  if (const auto asked = proposal(); !asked || !asked->awaited.empty()) return {};
  const UndoRequest request = *std::exchange(club_.undo_request, std::nullopt);
  return match_.go_back(request.orders, request.side, way_back_);
}

}  // namespace grapeshot
