#include "games/treasure/assistant/forms.hpp"

namespace grapeshot::treasure {

GroupId ask_unit(Form& form, const Situation& now, const char* name, const char* label, const UnitIds& units) {
  Picks picks;
  for (const GroupId id : units) {
    const Unit& unit = now[id];
    std::string note = counted(unit.strength(), "model");
    if (unit.fatigue > 0) note += fmt::format(" · {} fatigue", unit.fatigue);
    if (unit.reloads > 0) note += " · " + counted(unit.reloads, "reload marker");
    if (now.load_of(id)) note += " · Treasure";
    picks.push_back({id.stored(), capitalised(now.name(id)), std::move(note), unit.side});
  }
  return form.one_of<GroupId>(name, label, std::move(picks));
}

Ground ask_ground(Form& form, const char* name, const char* label, std::optional<Ground> preset) {
  const Picks picks{{static_cast<int>(Ground::open), "In the open"},
                    {static_cast<int>(Ground::cover), "In cover"},
                    {static_cast<int>(Ground::water), "In the water"}};
  return static_cast<Ground>(
      form.one(name, label, picks, preset ? std::optional{static_cast<int>(*preset)} : std::nullopt));
}

Volley ask_volley(Form& form, const Situation& now, GroupId unit, GroupId target, Firing firing) {
  Shot shot{now[unit].troops, 1, 0_in, now[target].troops, {}, firing == Firing::swivel};
  const Length reach = now.tables().ranges[weapon_of(now.tables(), shot)];
  const Length step = now.distances().range_step;
  std::vector<RangeLimit> limits;
  for (; shot.range <= reach && shooting(now.book(), shot, 1).can_hit(); shot.range += step) {
    limits.push_back(shot.range + step <= reach ? RangeLimit{shot.range + step, false} : RangeLimit{reach});
  }
  const Length range = form.range(limits);
  Ground ground = last_ground(now, target);
  if (ground != Ground::water && !now.is_aboard(target)) {
    ground =
        form.tick("cover", "Half or more of them are in cover", ground == Ground::cover) ? Ground::cover : Ground::open;
  }
  FigureIds seeing = now[unit].models;
  if (!shot.swivel) {
    seeing.resize(form.number("seeing", "Models that can see them", 1, now[unit].strength(), now[unit].strength()));
  }
  return volley_of(now, unit, target, firing, {range, ground, std::move(seeing)});
}

Ground last_ground(const Situation& now, GroupId unit) {
  if (now.is_aboard(unit)) return Ground::cover;
  return now[unit].told ? now[unit].told->ground : ground_of(now, unit, now.centre_of(unit));
}

void put_on(Play& play, GroupId unit, Ground ground) {
  for (Unit& other : play.live.units) {
    if (other.told) std::erase(other.told->foes, unit);
  }
  play.edit(unit).told = Whereabouts{ground};
  for (const FigureId id : play[unit].models) play.edit(id).berth.reset();
}

}  // namespace grapeshot::treasure
