// A session's answers to the requests for viewing and playing a game.
#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "bots/advice.hpp"
#include "bots/veteran.hpp"
#include "host/ruler.hpp"
#include "host/session.hpp"
#include "match/post_mortem.hpp"
#include "match/talk.hpp"

namespace grapeshot {

Result<Answer> MatchSession::answer(Participant& participant, const GiveOrder& ask) {
  if (auto plays = check_plays(participant, ask.order.side); !plays) return refuse(plays.error());
  if (auto allowed = check_may_answer(participant, ask.order.side); !allowed) return refuse(allowed.error());
  return commit(&participant, [&] {
    access_.undo_request.reset();
    return match_.give(in_games_terms(ask.order));
  });
}

Result<Answer> MatchSession::answer(Participant& participant, const GetPreview& ask) const {
  const auto game = seen_for(participant, ask.order.side);
  if (!game) return refuse(game.error());
  if (auto allowed = check_may_answer(participant, ask.order.side); !allowed) return refuse(allowed.error());
  return Previewed{(*game)->preview(in_games_terms(ask.order))};
}

Result<Answer> MatchSession::answer(Participant& participant, const GetReach& ask) const {
  const auto game = seen_for(participant, ask.order.side);
  if (!game) return refuse(game.error());
  return Reached{(*game)->reach(in_games_terms(ask.order))};
}

Result<Answer> MatchSession::answer(Participant& participant, const Measure& ask) const {
  return measure(ask, *match_.scene_for(participant.screen.seat()), match_.game().terrain());
}

Result<Answer> MatchSession::answer(Participant& participant, const GetSight& ask) const {
  const auto game = match_.game().as_seen_by(participant.screen.seat());
  const Scene scene = game->scene();
  const auto figure = std::ranges::find(scene.figures, ask.figure, &FigureLook::id);
  if (figure == scene.figures.end() || match_.at_real_table()) return refuse("That figure is not on the table.");
  return Reached{game->sight_of(*figure)};
}

Result<Job> MatchSession::job_for(const Participant& participant, const GetAdvice& ask) const {
  auto seen = seen_for(participant, ask.side);
  if (!seen) return refuse(seen.error());
  if (match_.at_real_table()) return refuse(std::string{no_bots_at_a_real_table});
  if (match_.pending() != nullptr || !among(match_.waiting_for(), ask.side))
    return refuse("there is nothing for you to decide just now");
  // Its dice come from what the seat can see, so that asking tells nothing of the game's own.
  return [view = std::shared_ptr<const Game>{std::move(*seen)}, scenario = match_.shared_scenario(), side = ask.side,
          offset = match_.prompt_offset(), now = platform_->now]() -> Result<Answer> {
    const Budget budget = budget_until(now() + TurnClock::for_an_order, now);
    Advice advice =
        advice_for(veterans_decision(*view, scenario->board(), side, view->fingerprint(), budget).option, *view);
    advice.order.prompt += offset;
    return advice;
  };
}

Result<Job> MatchSession::job_for(const Participant& /*participant*/, const GetPostMortem& /*ask*/) const {
  return post_mortem_of(match_).map([](std::function<Result<PostMortem>()> review) -> Job {
    return [review = std::move(review)] { return review().map([](PostMortem found) -> Answer { return found; }); };
  });
}

Result<Answer> MatchSession::answer(Participant& participant, const SetStanding& ask) {
  if (auto plays = check_plays(participant, ask.side); !plays) return refuse(plays.error());
  return commit(&participant, [&] { return match_.set_standing(ask); });
}

Result<Answer> MatchSession::answer(Participant& participant, const TypeDice& ask) {
  if (!referees(participant) && participant.screen.people(match_).empty())
    return refuse("you are not playing any side");
  // The referee may have the program roll for somebody who is holding the game up.
  if (const Pending* pending = match_.pending(); pending != nullptr && (ask.faces || !referees(participant))) {
    if (auto plays = check_plays(participant, pending->rolling.typist); !plays) return refuse(plays.error());
  }
  return commit(&participant, [&] { return match_.type_dice(ask); });
}

Result<Answer> MatchSession::answer(Participant& participant, const SetDice& ask) {
  for (const SideId side : ask.sides) {
    if (auto plays = check_plays(participant, side); !plays) return refuse(plays.error());
  }
  return commit(&participant, [&] { return match_.set_dice(ask); });
}

Result<Answer> MatchSession::answer(Participant& participant, const Say& ask) {
  if (auto speaks = check_speaks_for(participant, ask.side); !speaks) return refuse(speaks.error());
  return commit(&participant, [&] { return match_.say(ask); });
}

Result<Answer> MatchSession::answer(Participant& participant, const RollFreely& ask) {
  if (auto speaks = check_speaks_for(participant, ask.side); !speaks) return refuse(speaks.error());
  return commit(&participant, [&] { return match_.roll_freely(ask); });
}

Result<Answer> MatchSession::answer(Participant& participant, const Ping& ask) {
  if (auto speaks = check_speaks_for(participant, participant.screen.seat()); !speaks) return refuse(speaks.error());
  for (const auto& [connection, present] : participants_) {
    if (connection->keeps_up()) connection->announce(Pinged{.at = ask.at, .side = participant.screen.seat()});
  }
  return Done{};
}

Result<Answer> MatchSession::answer(Participant& participant, const ShowSeat& ask) {
  if (auto held = participant.screen.check_holds(match_, ask.side); !held) return refuse(held.error());
  participant.screen.show(ask.side);
  participant.behind = true;
  return Done{};
}

Result<Answer> MatchSession::answer(Participant& participant, const SetName& ask) {
  const auto sound = participant.screen.check_holds(match_, ask.side).and_then([&] {
    return check_length(ask.name, most_letters_in_a_name);
  });
  if (!sound) return refuse(sound.error());
  return commit(&participant, [&]() -> Result<> {
    access_.seats[ask.side.index()].name = ask.name;
    return {};
  });
}

Result<> MatchSession::check_plays(const Participant& participant, SideId side) const {
  if (auto held = participant.screen.check_holds(match_, side); !held) return held;
  if (match_.players()[side.index()] == Player::person) return {};
  return refuse(fmt::format("the computer is playing {}; ask the host for the seat",
                            match_.scenario().board().sides[side.index()].name));
}

Result<> MatchSession::check_speaks_for(const Participant& participant, std::optional<SideId> side) const {
  return side ? participant.screen.check_holds(match_, *side) : check_referee(participant);
}

Result<std::unique_ptr<Game>> MatchSession::seen_for(const Participant& participant, SideId side) const {
  if (auto held = participant.screen.check_holds(match_, side); !held) return refuse(held.error());
  if (participant.screen.seat() != side) return refuse("this screen is showing another of its seats");
  return match_.game().as_seen_by(side);
}

Result<> MatchSession::check_may_answer(const Participant& participant, SideId side) const {
  if (!match_.at_real_table() || referees(participant)) return {};
  if (std::ranges::none_of(match_.game().prompt(side).value_or(Prompt{}).offers, &Offer::for_umpire)) return {};
  return refuse("these questions are for the umpire, who answers them from the referee's link", "T26");
}

Order MatchSession::in_games_terms(Order order) const {
  order.prompt = std::max(order.prompt, 0) - match_.prompt_offset();
  return order;
}

}  // namespace grapeshot
