// A session's answers to the requests that need the others' consent, the referee or the host.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "host/session.hpp"
#include "match/notices.hpp"

namespace grapeshot {

Result<Answer> MatchSession::answer(Participant& participant, const Undo& ask) {
  const SideIds seats = participant.screen.people(match_);
  if (seats.empty()) return refuse("you are not playing any side");
  const auto last = match_.last_order_of(seats);
  if (!last) return refuse("there is no order to undo");
  if (ask.order != last->number) return refuse("that is no longer your last order; it may have been undone already");
  if (match_.may_undo(seats)) {
    return commit(&participant, [&] {
      access_.undo_request.reset();
      return match_.undo(seats);
    });
  }
  if (access_.undo_request) return refuse("an undo has been asked for already, and must be answered first");
  if (auto same_rules = match_.check_revision(); !same_rules) return refuse(same_rules.error());
  const auto propose = [&] {
    access_.undo_request = {.side = last->side, .orders = last->orders_before, .agreed = seats};
    ++access_.undo_requests;
    return go_back_if_agreed();
  };
  return commit(&participant, propose, way_back(participant, ask));
}

Result<Answer> MatchSession::answer(Participant& participant, const AnswerProposal& ask) {
  const SideIds seats = participant.screen.people(match_);
  if (seats.empty()) return refuse("you are not playing any side");
  if (!access_.undo_request || ask.number != access_.undo_requests)
    return refuse("that undo is no longer being asked for");
  const auto vote = [&]() -> Result<> {
    if (!ask.agree) {
      const SideId asker = std::exchange(access_.undo_request, std::nullopt)->side;
      const bool own = participant.screen.holds(asker);
      return match_.note({.side = own ? asker : seats.front(), .own = own});
    }
    SideIds& agreed = access_.undo_request->agreed;
    for (const SideId side : seats) {
      if (std::ranges::count(agreed, side) == 0) agreed.push_back(side);
    }
    return go_back_if_agreed();
  };
  return commit(&participant, vote, way_back(participant, ask));
}

Result<Answer> MatchSession::answer(Participant& participant, const Overrule& ask) {
  const std::optional<SideId> conceder = ask.ruling.kind == RulingKind::concede ? ask.ruling.side : std::nullopt;
  const bool is_own = conceder && participant.screen.holds(*conceder);
  if (auto allowed = check_referee(participant); !allowed && !is_own) return refuse(allowed.error());
  // A ruling on a hidden figure would give it away, and so would the reason for refusing one.
  if (const auto figure = ask.ruling.figure) {
    const Scene scene = match_.game().as_seen_by(participant.screen.seat())->scene();
    if (std::ranges::count(scene.figures, *figure, &FigureLook::id) == 0) {
      return refuse("That figure is not on the table.", "T19");
    }
  }
  return commit(&participant, [&] {
    access_.undo_request.reset();
    return match_.overrule(ask.ruling).map([&] {
      // T21: the others should not have to wait for one who has left.
      if (conceder && !match_.game().outcome() && !match_.at_real_table())
        match_.set_player(*conceder, Player::regular);
    });
  });
}

Result<Answer> MatchSession::answer(Participant& participant, const GetEvents& /*ask*/) const {
  if (auto allowed = check_referee(participant); !allowed) return refuse(allowed.error());
  Events reply{match_.scenario().events()};
  const std::vector<bool> happened = match_.game().happened();
  for (std::size_t i = 0; i < reply.events.size(); ++i) reply.events[i].happened = happened[i];
  return reply;
}

Result<Answer> MatchSession::answer(Participant& participant, const GoBack& ask) {
  if (auto allowed = check_referee(participant); !allowed) return refuse(allowed.error());
  const auto go_back = [&] {
    access_.undo_request.reset();
    return match_.go_back(ask.orders, std::nullopt, way_back_);
  };
  return commit(&participant, go_back, way_back(participant, ask));
}

Result<Answer> MatchSession::answer(Participant& /*participant*/, const GetLinks& ask) const {
  if (!platform_->bases) return refuse("links for other devices need a server; see the manual on hosting");
  Invitations reply{
      .links = access_.invitations(), .bases = platform_->bases(), .lan = platform_->lan, .proxy = platform_->proxy};
  const std::string base = ask.base.value_or(reply.bases.front());
  if (std::ranges::count(reply.bases, base) == 0) {
    return refuse(fmt::format("this server is not at {}, but at {}", base, listed(reply.bases)));
  }
  for (Invitation& link : reply.links) {
    link.address = fmt::format("{}/#/join/{}", base, link.token);
    link.qr = platform_->qr_code(link.address);
  }
  return reply;
}

Result<Answer> MatchSession::answer(Participant& participant, const RenewLink& ask) {
  return commit(&participant, [&]() -> Result<> {
    std::string* const token = access_.token_of(ask.role, ask.side);
    if (token == nullptr)
      return refuse("this game has no such link; name a seat and its side, the spectator or the referee");
    *token = new_token(id_, *platform_->crypto);
    if (ask.side) access_.seats[ask.side->index()].name.clear();
    if (ask.role == Role::spectator) access_.sitting_out.clear();
    return {};
  });
}

Result<Answer> MatchSession::answer(Participant& participant, const SetSeat& ask) {
  if (auto known = check_side(match_.game(), ask.side); !known) return refuse(known.error());
  if (match_.at_real_table() && ask.player != Player::person) return refuse(std::string{no_bots_at_a_real_table});
  const auto swap = [&] {
    match_.set_player(ask.side, ask.player);
    access_.seats[ask.side.index()].away = ask.away;
    const auto& request = access_.undo_request;
    if (request && request->side == ask.side && ask.player != Player::person) access_.undo_request.reset();
    return go_back_if_agreed();
  };
  return commit(&participant, swap, way_back(participant, ask));
}

Result<Answer> MatchSession::note_continued() {
  if (access_.continued) return Done{};
  return commit(nullptr, [&]() -> Result<> {
    access_.continued = true;
    return {};
  });
}

Result<Answer> MatchSession::drop_next_leg() {
  return commit(nullptr, [&]() -> Result<> {
    access_.drop_next_leg();
    return {};
  });
}

std::optional<int> MatchSession::way_back(const Participant& participant, const Undo& ask) const {
  const SideIds seats = participant.screen.people(match_);
  const auto last = match_.last_order_of(seats);
  if (!last || ask.order != last->number || match_.may_undo(seats)) return std::nullopt;
  return last->orders_before;
}

std::optional<int> MatchSession::way_back(const Participant& participant, const AnswerProposal& ask) const {
  if (!access_.undo_request || !ask.agree || participant.screen.people(match_).empty()) return std::nullopt;
  return access_.undo_request->orders;
}

std::optional<int> MatchSession::way_back(const Participant& participant, const GoBack& ask) {
  return referees(participant) ? std::optional{ask.orders} : std::nullopt;
}

// Handing a seat to a bot may remove the last consent that an undo is waiting for, and so take the game back.
std::optional<int> MatchSession::way_back(const Participant& /*participant*/, const SetSeat& /*ask*/) const {
  return access_.undo_request ? std::optional{access_.undo_request->orders} : std::nullopt;
}

void MatchSession::keep_way_back(const Match::Checkpoint& found, int prompt_offset) {
  if (prompt_offset == match_.prompt_offset()) way_back_ = found;
}

Result<> MatchSession::check_referee(const Participant& participant) {
  if (referees(participant)) return {};
  return refuse(participant.identity.side ? "only the referee may do that" : "a spectator may only watch");
}

std::optional<Proposal> MatchSession::proposal() const {
  const auto& request = access_.undo_request;
  if (!request) return std::nullopt;
  SideIds awaited = people_in(match_);
  std::erase_if(awaited, [&](SideId side) { return std::ranges::count(request->agreed, side) > 0; });
  return Proposal{
      .number = access_.undo_requests,
      .side = request->side,
      .text = fmt::format("{} would like to undo {}.", match_.scenario().board().sides.at(request->side.index()).name,
                          what_is_lost(match_.cost_of_going_back(request->orders, request->side))),
      .awaited = std::move(awaited)};
}

Result<> MatchSession::go_back_if_agreed() {
  if (const auto asked = proposal(); !asked || !asked->awaited.empty()) return {};
  const UndoRequest request = *std::exchange(access_.undo_request, std::nullopt);
  return match_.go_back(request.orders, request.side, way_back_);
}

}  // namespace grapeshot
