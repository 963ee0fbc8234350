// A20, A21: the Character's speech, how it is judged, and how Pirate Fury ends.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/fighting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "games/ashore/steps/forms.hpp"
#include "kit/what_if.hpp"

namespace grapeshot::ashore {
namespace {

constexpr std::size_t longest_speech = 1000;

FigureId speaker(const Situation& now) { return now[now.active()].character.value_or(FigureId{}); }

/// Why the active crew can have no speech just now, or null.
const char* bar_to_speech(const Situation& now) {
  const CrewId crew = now.active();
  if (now[crew].has_spoken) return "This crew has already had its speech in this fight.";
  if (now.fixed.file.crews[crew.index()].troops != Troops::pirates) return "Soldiers do not feel Pirate Fury.";
  if (now[crew].has_charged) return "The speech must come before any charge on this card.";
  if (std::ranges::all_of(now.dogs(crew), [&](FigureId dog) { return is_stray(now, dog); })) {
    return "None of the Character’s dogs is near enough to hear a speech.";
  }
  return nullptr;
}

/// One for each person who would judge a speech. Empty where a die decides.
std::vector<Ballot> blank_ballots(const Situation& now) {
  std::vector<Ballot> ballots;
  for (std::size_t i = 0; i < now.seats.size(); ++i) {
    if (now.seats[i].person && SideId{i} != now.active_side()) ballots.push_back({SideId{i}});
  }
  const FuryVote when = now.options().fury_vote;
  if (when == FuryVote::never || (when == FuryVote::two_or_more && ballots.size() < 2)) ballots.clear();
  return ballots;
}

/// The dogs charge after their Character, or if none can reach his enemy, go after him.
March follow_character(const Situation& now, FigureId target) {
  const FigureIds dogs = able_to(now, Activity::charge);
  if (dogs.empty()) return {};
  March charge = charge_at(now, dogs, target);
  if (charge.goes_anywhere()) return charge;
  return march_to(now, dogs, now[now[now.active()].character.value_or(target)].at, Pace::full);
}

void act_on_verdict(Play& play, Verdict verdict, FigureId target) {
  play.edit(play.active()).fury = verdict == Verdict::fury;
  play.edit(play.active()).watching = verdict == Verdict::watch;
  play.measure().move([&] {
    if (const March after = follow_character(play, target); after.goes_anywhere()) march(play, after);
  });
}

void end_fury(Play& play, CrewId id) {
  Crew& crew = play.edit(id);
  if (crew.fury) play.journal.add(FuryEnds{crew.side, id, false});
  crew.fury = crew.has_spoken = false;
}

}  // namespace

FigureIds speech_targets(const Situation& now) {
  const Crew& crew = now[now.active()];
  if (!crew.character || bar_to_speech(now) != nullptr) return {};
  const FigureId character = *crew.character;
  if (is_engaged(now, character)) return fight_of(now, character).defenders;
  return can(now, character, Activity::charge) ? charge_targets(now, {character}) : FigureIds{};
}

Offer speech_offer(const Situation& now) {
  return {
      .verb = verb::speak,
      .label = "Pirate Fury",
      .hint =
          "Before any charge, make a speech and send your Character in. If it goes down well, the crew follows at +1.",
      .clause = "A20",
      .aim = Aim::figure,
      .targets = speech_targets(now),
      .asks_text = "Your speech (or say it aloud)"};
}

Result<Speech> plan_speech(const Situation& now, const std::string& text, FigureId target) {
  if (text.size() > longest_speech) return refuse("That speech is too long: keep it under a minute.", "A20");
  if (const char* why = bar_to_speech(now)) return refuse(why, "A20");
  const FigureId character = speaker(now);
  if (!is_engaged(now, character)) {
    return plan_charge(now, {character}, target).map([&](const March& charge) { return Speech{text, target, charge}; });
  }
  if (among(speech_targets(now), target)) return Speech{text, target};
  return refuse(fmt::format("{} can only speak against an enemy who is about to be fought.", now.name(character)),
                "A20");
}

Preview preview_of(const Situation& now, const Speech& speech) {
  Preview preview{.summary = "Pirate Fury: the fight, if the speech goes down well",
                  .ghosts = ghosts_of(speech.charge)};
  if (blank_ballots(now).empty()) {
    const auto share = [&](Verdict verdict) {
      return static_cast<double>(std::ranges::count(now.tables().fighting.verdicts, verdict)) / die_sides;
    };
    preview.chances = {{"The crew follows with Fury", share(Verdict::fury)},
                       {"The Character goes in alone", share(Verdict::watch), false}};
  } else {
    preview.notes.emplace_back("The other players will judge the speech.");
  }
  WhatIf then{now};
  take_places(then, then.live, speech.charge);
  take_places(then, then.live, follow_character(then, speech.target));
  then.live.crews[now.active().index()].fury = true;
  preview_fights(then, pending_fights(then), preview);
  return preview;
}

void add_speech_form(const Situation& now, Sheet<Play>& sheet) {
  const Crew& crew = now[now.active()];
  const std::vector<CrewId> enemies = crews_to_fight(now);
  if (enemies.empty() || bar_to_speech(now) != nullptr) return;
  if (!among(fresh_for_fighting(now, now.active()), crew.character)) return;
  sheet.add_form({.verb = verb::speak, .label = "Pirate Fury", .clause = "A20"}, [=](Form& form) {
    const auto enemy = form.one_of<CrewId>(
        "target", "Make the speech aloud, before anybody charges. Which crew is charged?", crew_picks(now, enemies));
    const Speech speech{.target = fresh_for_fighting(now, enemy).front()};
    return [speech](Play& play) { CrewTurn::answer(play, speech); };
  });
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

// T19: the referee may have taken away the speaker, or all whom he spoke against.
bool Vote::applies(const Situation& now) const {
  return now[now.active()].has_spoken && !is_decided(now) && !now.members_up(now[target].crew).empty();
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
                     offer(Verdict::watch, "Feeble", "The Character charges alone.")}};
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
  act_on_verdict(play, verdict, target);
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
  act_on_verdict(play, verdict, target);
}

void let_fury_lapse(Play& play) {
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    const Crew& crew = play[CrewId{i}];
    if (!crew.has_spoken && !crew.fury) continue;
    if (!those_engaged(play, play.members(CrewId{i})).empty()) continue;
    end_fury(play, CrewId{i});
  }
}

void ask_if_fury_lapses(Play& play) {
  for (std::size_t i = 0; i < play.state.crews.size(); ++i) {
    const CrewId crew{i};
    const auto has_fought = [&](const Figure& figure) { return figure.crew == crew && figure.card.fought; };
    if (crew == play.active() || std::ranges::any_of(play.state.figures, has_fought)) play.then(AskIfFighting{crew});
  }
}

Sheet<Play> AskIfFighting::sheet(const Situation& now) const {
  const auto read = [now, crew = crew](Form& form) -> Action {
    if (now.is_on_table(crew) && form.tick("fighting", "It is still hand to hand", true)) return do_nothing;
    return [crew](Play& play) { end_fury(play, crew); };
  };
  return question<Play>(now[crew].side, capitalised(now.name(crew)) + " has had its speech.", "A21", read);
}

}  // namespace grapeshot::ashore
