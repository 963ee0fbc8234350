#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/resolve/chances.hpp"
#include "games/morvalistan/show/forecasts.hpp"
#include "games/morvalistan/steps/steps.hpp"
#include "table/angle.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr std::size_t most_lines = 4;

void note_bystanders(const Situation& now, SideId side, const FigureIds& all, Length radius, Preview& preview) {
  const FigureIds caught = those(all, [&](FigureId id) { return now.is_seen_by(id, side); });
  const auto others = std::ranges::count_if(caught, [&](FigureId id) { return !is_fair_game(now, id, side); });
  preview.notes.push_back(
      fmt::format("{} within {}.", capitalised(counted(std::ssize(caught), "figure")), to_words(radius)));
  if (others > 0 && preview.warning.empty())
    preview.warning = fmt::format("{} of them {}.", others, others == 1 ? "is not an enemy" : "are not enemies");
}

void add_round(const Situation& now, Preview& preview, const std::string& what, Length range, int needs) {
  preview.lines.push_back({fmt::format("{} {}: needs {}", what, now.measure().range(range), needs)});
  preview.chances.push_back({"A hit", chance_of(d10("to_hit", {}), needs)});
}

Preview shot_preview_of(const Situation& now, const Volley& volley) {
  Preview preview;
  auto left = Odds<Health>::certain(volley.target ? now[*volley.target].health : Health::unhurt);
  int shots = 0;
  for (const FigureId id : volley.shooters) {
    const auto aimed =
        next_shot(now, id, volley.target, volley.target ? now[*volley.target].health : Health::unhurt, volley.told);
    if (!aimed) continue;
    const Shot& shot = aimed->shot;
    const int times = shots_left(now, id, aimed->arm);
    shots += times;
    preview.sights.push_back({now[id].at, now[aimed->target].at, shot.range});
    if (preview.lines.size() < most_lines) {
      preview.lines.push_back({fmt::format("{}, {} {}: needs {}{}", now.name(id), term("weapon", shot.weapon),
                                           now.measure().range(shot.range), needs_to_hit(now.tables(), shot),
                                           times > 1 ? fmt::format(", up to {} shots", times) : ""),
                               labelled(modifiers_of(now.tables(), shot)), volley.side});
    }
    if (aimed->target != volley.target) continue;
    const Odds<Health> hit = shot_odds(now.tables(), shot, victim_of(now, aimed->target));
    const Health was = now[aimed->target].health;
    // C41: once he falls, they turn to his comrades.
    const auto then = [&](Health so_far, Health next) {
      return so_far >= Health::crippled && was < Health::crippled ? so_far : after(so_far, next);
    };
    for (int i = 0; i < times; ++i) left = left.join(hit, then);
  }
  preview.summary = fmt::format("{}, {}", counted(std::ssize(preview.sights), "shooter"), counted(shots, "shot"));
  if (preview.sights.size() > most_lines)
    preview.notes.push_back(fmt::format("The chances count all {} shooters.", preview.sights.size()));
  if (!volley.target) return preview;
  add_harm(preview, now.name(*volley.target), now[*volley.target].health, left, true);
  if (now.unit(*volley.target).rank == Rank::player) preview.notes.emplace_back("Fate may yet save him.");
  preview.warning = war_warning(now, volley.side, now[*volley.target].commander());
  return preview;
}

Preview shot_preview_of(const Situation& now, const Bombing& bombing) {
  const auto& [thrower, target, range, caught] = bombing;
  Preview preview{.summary = "The bomb", .sights = {{now[thrower].at, now[target].at, range}}};
  preview.warning = war_warning(now, now[thrower].side, now[target].commander());
  add_round(now, preview, "The bomb", range, now.tables().bomb.needs);
  note_bystanders(now, now[thrower].side, caught, now.tables().bomb.burst.radius, preview);
  return preview;
}

Preview shot_preview_of(const Situation& now, const Salvo& salvo) {
  const std::string gun = capitalised(now.name(salvo.gun));
  Preview preview{.summary = fmt::format("{} at {}", gun, target_name(now, salvo)),
                  .sights = {{muzzle_of(now, salvo.gun), salvo.at, salvo.range}}};
  if (salvo.figure) preview.warning = war_warning(now, salvo.side, now[*salvo.figure].commander());
  if (salvo.vessel) preview.warning = war_warning(now, salvo.side, now[*salvo.vessel].side);
  if (const MachineGunRow* row = machine_gun(now.tables(), now[salvo.gun].kind)) {
    const Odds<Raking> odds = burst_odds(*row, salvo.range, salvo.bursts);
    const int score = row->scores[*band_of(row->ranges, salvo.range)];
    preview.lines.push_back(
        {fmt::format("{} {}: a D6 of hits each", counted(salvo.bursts, "burst"), now.measure().range(salvo.range))});
    if (score != 0) preview.lines.back().modifiers.push_back({"range", score});
    preview.chances = {{"Some hits", odds.share_where([](const Raking& it) { return it.hits > 0; })},
                       {"It jams", odds.share_where(&Raking::jams), false}};
    preview.notes.push_back(fmt::format("{:.1f} hits on average.", odds.mean_thousandths(&Raking::hits) / 1000.0));
    note_bystanders(now, salvo.side, salvo.caught, row->spread, preview);
    return preview;
  }
  const PackGunRow& row = *pack_gun(now.tables(), now[salvo.gun].kind);
  add_round(now, preview, capitalised(std::string{name_of(salvo.ammunition)}), salvo.range,
            row.needs[*band_of(row.ranges, salvo.range)]);
  if (const Burst burst = burst_of(row, salvo.ammunition); burst.radius > 0_in)
    note_bystanders(now, salvo.side, salvo.caught, burst.radius, preview);
  return preview;
}

Preview shot_preview_of(const Situation& /*now*/, const Finish& /*finish*/) { return {}; }

FigureIds named_shooters(const Situation& now, const Order& order) {
  return taking_part(now, order, [&](FigureId id) { return bar_to_shooting(now, id); }).value_or(FigureIds{});
}

}  // namespace

Preview ChooseShot::preview(const Situation& now, const ShotPlan& plan) {
  return std::visit([&](const auto& chosen) { return shot_preview_of(now, chosen); }, plan);
}

std::vector<SightLine> ChooseShot::explain(const Situation& now, const Order& order) {
  const auto target = target_of(now, order);
  const auto nearest = target ? now.nearest_to(*target, named_shooters(now, order)) : std::nullopt;
  if (!nearest) return {};
  return {{now[*nearest].at, now[*target].at, now.gap_between(*nearest, *target),
           now.in_sight(now[*nearest].base(), now[*target].base())}};
}

std::vector<Reach> ChooseShot::reach(const Situation& now, const Order& order) {
  Reach range{.label = "In range", .of_fire = true};
  const Length bases = Base{}.radius * 2;
  if (order.verb == verb::fire) {
    for (const ItemId gun : ready_guns(now, order.side)) {
      if (!order.choice.starts_with(fmt::format("{}:", gun.index()))) continue;
      range.polygons.push_back(
          sector(muzzle_of(now, gun), reach_of(ranges_of(now.tables(), now[gun].kind)) + bases, 0, full_turn));
    }
  } else {
    for (const FigureId id : named_shooters(now, order)) {
      const auto length = order.choice == "bomb" ? now.tables().bomb.range : range_of(now, id);
      if (length) range.polygons.push_back(sector(now[id].at, *length + bases, 0, full_turn));
    }
  }
  return range.polygons.empty() ? std::vector<Reach>{} : std::vector{range};
}

}  // namespace grapeshot::morvalistan
