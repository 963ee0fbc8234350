#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/fighting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/play.hpp"
#include "games/ashore/steps/turn.hpp"

namespace grapeshot::ashore {
namespace {

FigureId speaker(const Situation& now) { return now[now.active()].character.value_or(FigureId{}); }

void follow(Play& play, Verdict verdict, FigureId target) {
  Crew& crew = play.edit(play.active());
  crew.fury = verdict == Verdict::fury;
  crew.watching = verdict == Verdict::watch;
  if (play.at_real_table()) return;
  if (const March after = follow_character(play, target); after.goes_anywhere()) march(play, after);
}

}  // namespace

std::vector<Ballot> blank_ballots(const Situation& now) {
  std::vector<Ballot> ballots;
  for (std::size_t i = 0; i < now.seats.size(); ++i) {
    if (now.seats[i].person && SideId{i} != now.active_side()) ballots.push_back({SideId{i}});
  }
  const FuryVote when = now.options().fury_vote;
  if (when == FuryVote::never || (when == FuryVote::two_or_more && ballots.size() < 2)) ballots.clear();
  return ballots;
}

void speak(Play& play, const Speech& speech) {
  play.edit(play.active()).has_spoken = true;
  play.journal.add(Spoke{play.active_side(), speaker(play), !speech.text.empty(), speech.text});
  if (speech.charge.goes_anywhere()) march(play, speech.charge);
  if (std::vector<Ballot> ballots = blank_ballots(play); !ballots.empty()) {
    play.then(Vote{speech.target, speech.text, std::move(ballots)});
  } else {
    play.then(RollVerdict{speech.target});
  }
}

void end_fury(Play& play, CrewId id) {
  Crew& crew = play.edit(id);
  if (crew.fury) play.journal.add(FuryEnds{crew.side, id, false});
  crew.fury = crew.has_spoken = false;
}

void let_fury_lapse(Play& play) {
  // There the players are asked, as the card ends.
  if (play.at_real_table()) return;
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    const Crew& crew = play[CrewId{i}];
    if (!crew.has_spoken && !crew.fury) continue;
    if (std::ranges::any_of(play.members(CrewId{i}), [&](FigureId id) { return is_engaged(play, id); })) continue;
    end_fury(play, CrewId{i});
  }
}

// T19: the referee may have taken away the speaker, or all whom he spoke against.
bool Vote::applies(const Situation& now) const {
  return now[now.active()].has_spoken && !is_decided(now) &&
         std::ranges::any_of(now.members(now[target].crew), [&](FigureId id) { return now.is_up(id); });
}

SideIds Vote::asks(const Situation& /*now*/) const {
  SideIds sides;
  for (const Ballot& ballot : ballots) {
    if (!ballot.cast) sides.push_back(ballot.side);
  }
  return sides;
}

Prompt Vote::prompt(const Situation& now, SideId /*side*/) const {
  const auto offer = [](Verdict verdict, const char* label, const char* hint) {
    return Offer{.verb = verb::vote,
                 .choice = std::string{name_of(verdict)},
                 .label = label,
                 .hint = hint,
                 .clause = "A20",
                 .main = verdict == Verdict::follow};
  };
  const std::string said = speech.empty() ? "has made a speech." : fmt::format("says: “{}”", speech);
  return {.text = fmt::format("{} {} Would you follow?", now.name(speaker(now)), said),
          .offers = {offer(Verdict::fury, "Stirring", "The crew follows with Pirate Fury."),
                     offer(Verdict::follow, "It will do", "The crew follows, without Fury."),
                     offer(Verdict::watch, "Feeble", "The crew watches him go alone.")}};
}

Result<Ballot> Vote::plan(const Situation& /*now*/, const Order& order) {
  if (order.verb != verb::vote) return refuse("The speech must be judged first.", "A20");
  if (const auto verdict = enum_named<Verdict>(order.choice)) return Ballot{order.side, true, *verdict};
  return refuse(unknown_name("verdict", order.choice, enum_names<Verdict>), "A20");
}

void Vote::answer(Play& play, const Ballot& ballot) const {
  Vote counted = *this;
  *std::ranges::find(counted.ballots, ballot.side, &Ballot::side) = ballot;
  if (!counted.asks(play).empty()) {
    play.then(counted);
    return;
  }
  std::vector<Verdict> votes;
  votes.reserve(ballots.size());
  for (const Ballot& cast : counted.ballots) votes.push_back(cast.verdict);
  // Verdicts run from the kindest, so the lower of two middle votes is the kinder.
  std::ranges::sort(votes);
  const Verdict verdict = votes[(votes.size() - 1) / 2];
  const auto count = [&](Verdict kind) { return static_cast<int>(std::ranges::count(votes, kind)); };
  play.journal.add(SpeechVotedOn{play.active_side(), play.active(), count(Verdict::fury), count(Verdict::follow),
                                 count(Verdict::watch), verdict});
  follow(play, verdict, target);
}

Order Vote::regular(const Situation& /*now*/, SideId /*side*/) {
  return {.verb = verb::vote, .choice = std::string{name_of(Verdict::follow)}};
}

void Vote::conceal(std::optional<SideId> viewer) {
  for (Ballot& ballot : ballots) {
    if (ballot.side != viewer) ballot.verdict = {};
  }
}

void RollVerdict::run(Play& play) const {
  const auto verdict_on = [&](int face) { return look_up(play.tables().fighting.verdicts, face); };
  const int face = play.dice.roll_one(Throw{"fury", play.active_side(), 1, die_sides, Hope::low}.read_as(verdict_on));
  const Verdict verdict = verdict_on(face);
  play.journal.add(SpeechRolledFor{play.active_side(), play.active(), face, verdict});
  follow(play, verdict, target);
}

}  // namespace grapeshot::ashore
