#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/measure/pairing.hpp"
#include "games/riverbluff/show/words.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "rules/show.hpp"

namespace grapeshot::riverbluff {
namespace {

std::vector<Modifier> named(const Modifiers<Reason>& modifiers) {
  return modifiers.labelled([](Reason reason) { return words_for(reason); });
}

HullGhost ghost_of(VesselId id, const std::vector<Hull>& course, std::optional<Point> collision = {}) {
  return {id, poses_of(course), collision};
}

double share_from(const Odds<int>& odds, int least) {
  return odds.share_where([least](int value) { return value >= least; });
}

void add_roll(Preview& preview, bool friendly, int needs, const char* outcome) {
  if (friendly) {
    preview.notes.emplace_back("Friends need no roll.");
    return;
  }
  preview.lines.push_back({fmt::format("One die: needs {}", needs)});
  preview.chances.push_back({outcome, share_from(Odds<int>::of([](Dice& dice) { return dice.roll_one({}); }), needs)});
}

Preview preview_of(const Situation& /*now*/, std::monostate /*end*/) { return {}; }

Preview preview_of(const Situation& now, const Ungrapple& ungrapple) {
  Preview preview{.summary = "Cut " + now.name(ungrapple.vessel) + " loose"};
  add_roll(preview, ungrapple.friendly, now.tables().grappling.ungrapple_needs, "The lines are cleared");
  for (const auto& [id, to] : ungrapple.parting) preview.hulls.push_back(ghost_of(id, {now[id].hull, to}));
  return preview;
}

Preview preview_of(const Situation& now, const Grapple& grapple) {
  Preview preview{.summary = "Grapple " + now.name(grapple.target)};
  if (!grapple.alongside) {
    preview.notes.emplace_back("There is no room to lie alongside, so the try will fail.");
    return preview;
  }
  add_roll(preview, grapple.friendly, now.tables().grappling.needs, "The grapples hold");
  const auto& [id, to] = *grapple.alongside;
  preview.hulls.push_back(ghost_of(id, {now[id].hull, to}));
  preview.notes.push_back(fmt::format("{} of yours to {} aboard {}.", now.hands(grapple.vessel).size(),
                                      now.aboard(grapple.target).size(), now.name(grapple.target)));
  return preview;
}

void note_bearings(const Situation& now, const Course& course, Preview& preview) {
  State after = now.state;
  lay(now.fixed, after, course.vessel, course.passage.end());
  const Situation then{{now.fixed, after, now.seats}};
  const auto note = [&](VesselId from, VesselId at) {
    const auto guns = std::ssize(guns_at(then, from, at, Elevation::low).shots);
    if (guns == 0) return;
    preview.notes.push_back(
        fmt::format("{} of {} would bear on {}.", counted(guns, "gun"), now.name(from), now.name(at)));
  };
  const VesselIds enemies = hulls_for(now, now.state.acting);
  for (const VesselId enemy : enemies) note(course.vessel, enemy);
  for (const SideId side : now.state.initiative) {
    for (const VesselId enemy : side == now.state.acting ? VesselIds{} : now.fleet(side)) note(enemy, course.vessel);
  }
}

Preview preview_of(const Situation& now, const Course& course) {
  const VesselId id = course.vessel;
  const Passage& passage = course.passage;
  Preview preview{.summary =
                      fmt::format("{} {}", course.helm == Helm::astern ? "Astern" : "Ahead", to_words(passage.length))};
  if (const int turns = course.headway.turns - now[id].headway.turns; turns > 0)
    preview.summary += ", with " + counted(turns, "turn");
  preview.hulls.push_back(ghost_of(id, passage.course, passage.collision));
  for (const VesselId boat : tow_of(now, id))
    preview.hulls.push_back(ghost_of(boat, towed_course(now[boat].hull, passage)));
  if (passage.collision) {
    preview.notes.emplace_back("It touches, and stops there.");
  } else if (course.fouls && course.helm != Helm::astern) {
    preview.notes.emplace_back("It has no room to turn so far.");
  }
  if (!course.headway.finished) {
    const std::string left = to_words(speed_of(now, id) - course.headway.gone);
    preview.notes.push_back(left == to_words(Length{}) ? "This is all of its move."
                                                       : fmt::format("{} of its move would be left.", left));
  }
  note_bearings(now, course, preview);
  return preview;
}

/// The odds of the first bout that the march would bring about, and how many more there would be.
void forecast_melee(const Situation& now, const March& march, Preview& preview) {
  State after = now.state;
  const Situation then{{now.fixed, after, now.seats}};
  for (const Stride& stride : march.strides) take_stride(then, after, stride);
  const auto is_new = [&](FigureId id) { return std::ranges::count(march.strides, id, &Stride::figure) > 0; };
  const auto bouts = those(
      bouts_of(then), [&](const Bout& bout) { return is_new(bout.one) || std::ranges::any_of(bout.many, is_new); });
  if (bouts.empty()) {
    if (march.goal.foe) preview.notes.emplace_back("Nobody gets into contact.");
    return;
  }
  const Bout& bout = bouts.front();
  const FigureId first = bout.many.front();
  preview.lines = {stroke_line(then, first, {bout.one}), stroke_line(then, bout.one, bout.many)};
  const auto odds =
      bout_odds(now.tables().melee, fighter_of(then, first, {bout.one}), 1, fighter_of(then, bout.one, bout.many));
  const Loser ours = now[first].side == now.state.acting ? Loser::a : Loser::b;
  preview.chances = {
      {"One on one, you win", odds.share_where([&](Loser loser) { return loser != ours && loser != Loser::none; })},
      {"One on one, you lose", odds.share_where([&](Loser loser) { return loser == ours; }), false}};
  preview.notes.push_back(counted(std::ssize(bouts), "fight") + ", once all have fired.");
}

Preview preview_of(const Situation& now, const March& march) {
  Preview preview;
  Length farthest;
  int crossing = 0;
  for (const Stride& stride : march.strides) {
    if (!stride.route.goes_anywhere()) continue;
    preview.ghosts.push_back({stride.figure, stride.route.points, stride.route.cost});
    farthest = std::max(farthest, stride.route.cost);
    if (stride.berth && stride.berth->vessel != now[stride.figure].vessel()) ++crossing;
  }
  preview.summary = preview.ghosts.empty() ? "Nobody can get any nearer, and their move would be spent"
                                           : fmt::format("{}, up to {}", counted(std::ssize(preview.ghosts), "figure"),
                                                         to_words(farthest));
  if (crossing > 0) preview.notes.push_back(fmt::format("{} would get aboard.", crossing));
  forecast_melee(now, march, preview);
  return preview;
}

void forecast_damage(const Situation& now, const Volley& volley, Preview& preview) {
  const auto rolls = rolls_of(volley);
  const auto add = [&](int Harm::* part, int least, const char* label) {
    add_chance(preview, label, share_from(harm_odds(now.tables().cannon, rolls, volley.elevation, part), least));
  };
  const Vessel& target = now[*volley.hull];
  add(&Harm::hull, target.hull_points, "Sinks it");
  add(&Harm::hull, 1, "Holes the hull");
  if (speed_of(now, *volley.hull) > 0_in)
    add(&Harm::half_sails, 2 - (target.half_sails_lost % 2), "Brings a sail down");
  if (std::ranges::count(target.guns, false, &Gun::hit) > 0) add(&Harm::guns, 1, "Wrecks a gun");
  if (!now.aboard(*volley.hull).empty()) add(&Harm::crew, 1, "Kills a crewman");
}

Preview preview_of(const Situation& now, const Volley& volley) {
  const Shot& first = volley.shots.front();
  Preview preview{.summary = fmt::format("{} at {}", counted(std::ssize(volley.shots), volley.from ? "gun" : "shot"),
                                         volley.hull ? now.name(*volley.hull) : now.name(*first.target))};
  if (volley.hull) preview.summary += fmt::format(", {}", name_of(volley.elevation));
  std::vector<int> counts;
  for (const Shot& shot : volley.shots) {
    preview.sights.push_back({shot.from, shot.to, shot.range});
    PreviewLine line{fmt::format("{}: {}, needs {}", weapon_of(now, volley, shot),
                                 counted(shot.to_hit.dice, "die", "dice"), shot.to_hit.needs()),
                     named(shot.to_hit.modifiers), now.state.acting};
    const auto like = static_cast<std::size_t>(std::ranges::find(preview.lines, line.text, &PreviewLine::text) -
                                               preview.lines.begin());
    if (like == counts.size()) preview.lines.push_back(std::move(line));
    counts.resize(preview.lines.size());
    ++counts[like];
  }
  for (std::size_t i = 0; i < counts.size(); ++i) preview.lines[i].text.insert(0, fmt::format("{} × ", counts[i]));
  const Odds<int> hits = hit_odds(rolls_of(volley));
  preview.chances.push_back({volley.hull ? "Hits" : "Kills at least one", share_from(hits, 1)});
  preview.notes.push_back(fmt::format("{:.1f} hits on average.", hits.mean_thousandths(std::identity{}) / 1000.0));
  if (volley.hull) forecast_damage(now, volley, preview);
  return preview;
}

}  // namespace

PreviewLine stroke_line(const Situation& now, FigureId id, const FigureIds& opponents) {
  const int dice = dice_for(now.tables().melee, fighter_of(now, id, opponents));
  return {fmt::format("{}: {}", capitalised(now.name(id)), counted(dice, "die", "dice")),
          named(melee_modifiers(now, id, opponents)), now[id].side};
}

Preview Orders::preview(const Situation& now, const Plan& plan) {
  return std::visit([&](const auto& deed) { return preview_of(now, deed); }, plan);
}

std::vector<SightLine> Orders::explain(const Situation& now, const Order& order) {
  if (order.verb != verb::shoot || !order.target || !now.check_exist({*order.target})) return {};
  const FigureId target = *order.target;
  std::vector<SightLine> sights;
  for (const FigureId id : able_figures(now, order, check_can_fire).value_or(FigureIds{})) {
    sights.push_back({now[id].at, now[target].at, now.gap_between(id, target),
                      sees(now.terrain(), now.hulls_but({}), now[id].base(), now[target].base())});
  }
  return sights;
}

}  // namespace grapeshot::riverbluff
