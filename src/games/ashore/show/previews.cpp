#include "games/ashore/show/previews.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/ashore/resolve/chances.hpp"
#include "games/ashore/show/words.hpp"
#include "rules/show.hpp"

namespace grapeshot::ashore {
namespace {

/// A line for each weapon and band of range.
void describe_shots(const Situation& now, std::vector<AimedShot> shots, Preview& preview) {
  const auto kind = [&](const AimedShot& aimed) {
    return std::pair{aimed.shot.weapon, !is_short_range(now.tables(), aimed.shot)};
  };
  std::ranges::stable_sort(shots, {}, [&](const AimedShot& aimed) { return std::pair{kind(aimed), aimed.shot.range}; });
  for (auto first = shots.begin(); first != shots.end();) {
    const auto last =
        std::find_if(first, shots.end(), [&](const AimedShot& aimed) { return kind(aimed) != kind(*first); });
    const WeaponRow& row = now.tables().weapons[first->shot.weapon];
    std::string range = now.measure().range(first->shot.range);
    const std::string farthest = to_words((last - 1)->shot.range);
    if (farthest != to_words(first->shot.range)) range += " to " + farthest;
    preview.lines.push_back({fmt::format(
        "{} {} ({} range): {}, needing {}", capitalised(counted(last - first, words_for(first->shot.weapon))), range,
        kind(*first).second ? "long" : "short", counted(row.dice * (last - first), "die", "dice"),
        needs_to_hit(now.tables(), first->shot))});
    first = last;
  }
}

/// How a round goes for the attackers.
struct RoundResult {
  int lead = 0;  ///< The defenders' losses, less their own.
  bool chit_taken = false;
  bool chit_dealt = false;
};
GRAPESHOT_FIELDS(RoundResult, lead, chit_taken, chit_dealt)

RoundResult together(const RoundResult& a, const RoundResult& b) {
  return {a.lead + b.lead, a.chit_taken || b.chit_taken, a.chit_dealt || b.chit_dealt};
}

Odds<RoundResult> odds_of(const Situation& now, const Bout& bout) {
  const FightingTable& table = now.tables().fighting;
  const Fighters a = fighters(now, bout.a, bout.b);
  const Fighters b = fighters(now, bout.b, bout.a);
  if (bout.kind == Bout::Kind::duel) {
    return duel_odds(table, a.front(), b.front()).map([](DuelResult result) {
      return RoundResult{0, result == DuelResult::a_chit, result == DuelResult::b_chit};
    });
  }
  if (bout.kind == Bout::Kind::hero) {
    return hero_odds(table, a.front(), b).map([&](const HeroHarm& harm) {
      if (now.are_friends(a.front().side, now.active_side()))
        return RoundResult{harm.dogs_killed, harm.chits > 0, false};
      return RoundResult{-harm.dogs_killed, false, harm.chits > 0};
    });
  }
  return brawl_loss_odds(table, a, b.size()).join(brawl_loss_odds(table, b, a.size()), [](int dealt, int taken) {
    return RoundResult{dealt - taken};
  });
}

/// A line for each set of figures with the same modifiers.
void describe_party(const Situation& now, const FigureIds& figures, const FigureIds& enemies, std::string_view doing,
                    Preview& preview) {
  std::vector<std::pair<std::vector<Modifier>, FigureIds>> alike;
  for (const FigureId id : figures) {
    const auto named = fight_modifiers(now, id, enemies).labelled([](Reason reason) { return words_for(reason); });
    const auto same = std::ranges::find_if(alike, [&](const auto& set) { return set.first == named; });
    (same == alike.end() ? alike.emplace_back(named, FigureIds{}) : *same).second.push_back(id);
  }
  for (const auto& [modifiers, ids] : alike) {
    const std::string who = now.is_character(ids.front()) ? now.name(ids.front()) : counted(std::ssize(ids), "dog");
    preview.lines.push_back({fmt::format("{} {}", who, doing), modifiers, now[ids.front()].side});
  }
}

void describe_bout(const Situation& now, const Bout& bout, Preview& preview) {
  if (bout.kind == Bout::Kind::hero) {
    describe_party(now, bout.a, bout.b, "against " + counted(std::ssize(bout.b), "dog"), preview);
    describe_party(now, bout.b, bout.a, "against " + now.name(bout.a.front()), preview);
    return;
  }
  const std::string_view doing = bout.kind == Bout::Kind::duel ? "in a duel" : "in the brawl";
  describe_party(now, bout.a, bout.b, doing, preview);
  describe_party(now, bout.b, bout.a, doing, preview);
}

}  // namespace

void forecast_volley(const Situation& now, const Volley& volley, Preview& preview) {
  describe_shots(now, volley.shots, preview);
  const bool has_dogs = std::ranges::any_of(volley.exposed, [&](FigureId id) { return !now.is_character(id); });
  auto any = Odds<Harm>::certain({});
  for (const AimedShot& aimed : volley.shots) {
    preview.sights.push_back({now[aimed.shooter].at, now[aimed.nearest].at, aimed.shot.range});
    const auto each = shot_odds(now.tables(), aimed.shot).map([&](Harm harm) {
      if (!has_dogs) harm.chits += std::exchange(harm.killed, 0);
      return Harm{std::min(harm.killed, 1), std::min(harm.driven_back, 1), std::min(harm.chits, 1), harm.backfires};
    });
    any = any.join(each, [](const Harm& a, const Harm& b) {
      return Harm{a.killed | b.killed, a.driven_back | b.driven_back, a.chits | b.chits, a.backfires | b.backfires};
    });
  }
  add_chance(preview, "At least one hit",
             any.share_where([](const Harm& harm) { return harm.killed + harm.driven_back + harm.chits; }), true);
  add_chance(preview, "Kills a dog", any.share_where(&Harm::killed), true);
  add_chance(preview, "Hits the Character", any.share_where(&Harm::chits), true);
  add_chance(preview, "Backfires", any.share_where(&Harm::backfires), false);
}

void forecast_fights(const Situation& now, const std::vector<Fight>& fights, Preview& preview) {
  for (const Fight& fight : fights) {
    auto round = Odds<RoundResult>::certain({});
    for (const Bout& bout : pair_off(now, fight)) {
      describe_bout(now, bout, preview);
      round = round.join(odds_of(now, bout), together);
    }
    const std::string which = fights.size() > 1 ? fmt::format(" (fight {})", &fight - fights.data() + 1) : "";
    add_chance(preview, "They lose more dogs" + which,
               round.share_where([](RoundResult result) { return result.lead > 0; }), true);
    add_chance(preview, "You lose more dogs" + which,
               round.share_where([](RoundResult result) { return result.lead < 0; }), false);
    add_chance(preview, "Their Character draws a chit" + which, round.share_where(&RoundResult::chit_dealt), true);
    add_chance(preview, "Your Character draws a chit" + which, round.share_where(&RoundResult::chit_taken), false);
  }
}

void note_answer(const Situation& now, CrewId crew, bool point_blank, Preview& preview) {
  if (!now[crew].may_answer()) return;
  const auto shots = std::ssize(aim_answer(now, ready_to_answer(now, crew), now.active(), point_blank).shots);
  if (shots == 0) return;
  preview.notes.push_back(capitalised(fmt::format(
      "{} can {} with {}.", now.name(crew), point_blank ? "fire first" : "shoot back", counted(shots, "figure"))));
}

std::vector<Ghost> ghosts_of(const March& march) {
  std::vector<Ghost> ghosts;
  for (std::size_t i = 0; i < march.figures.size(); ++i) {
    const Route& route = march.routes[i];
    if (route.goes_anywhere()) ghosts.push_back({march.figures[i], route.points, route.cost});
  }
  return ghosts;
}

}  // namespace grapeshot::ashore
