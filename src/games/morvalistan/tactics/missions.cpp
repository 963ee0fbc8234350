#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/tactics/parties.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr int tenths = 10;
/// Like missions that are this near to one another are merged.
constexpr Length one_place = 7_in;
/// Guards go out to meet enemies who come this near.
constexpr Length guarded_ground = 18_in;
constexpr int many_figures = 24;
constexpr int fire_party = 4;
constexpr int fewest_guards = 4;
constexpr int rescue_party = 8;

/// Reads a faction's aims and objectives, and lists the missions that would serve them.
class MissionFinder {
 public:
  explicit MissionFinder(const FactionView& view) : view_{view}, now_{view.now} {}

  std::vector<Mission> missions(const std::vector<planning::Errand>& errands) && {
    for (const FactionAim* aim : view_.aims) read(*aim);
    for (const Objective& objective : now_.fixed.file.objectives) read(objective);
    // The veteran plays the other factions in its head, and guesses that each is out to beat its enemies.
    if (now_.has_secret_aims(view_.side)) {
      for (const FigureId id : view_.enemies_ashore) fight(id, 2 * tenths);
    }
    meet_threats();
    for (const planning::Errand& errand : errands) take_on(errand);
    return std::move(missions_);
  }

 private:
  void add(Mission mission) {
    const auto alike = std::ranges::find_if(missions_, [&](const Mission& other) {
      return other.duty == mission.duty && other.action == mission.action && other.building == mission.building &&
             is_within(other.place, mission.place, one_place);
    });
    if (alike == missions_.end()) {
      missions_.push_back(std::move(mission));
      return;
    }
    alike->worth += mission.worth;
    alike->wanted = mission.urgent ? mission.wanted : std::min(alike->wanted + mission.wanted, many_figures);
    alike->radius = std::min(alike->radius, mission.radius);
    alike->urgent = alike->urgent || mission.urgent;
    alike->figures.insert(alike->figures.end(), mission.figures.begin(), mission.figures.end());
    for (const ItemId item : mission.items) {
      if (!among(alike->items, item)) alike->items.push_back(item);
    }
  }

  void guard(Point place, int worth, int wanted = 0) {
    add({.duty = Duty::guard, .place = place, .worth = worth, .wanted = wanted});
  }

  void fight(FigureId enemy, int worth) {
    if (now_[enemy].berth || !now_.is_enemy_of(enemy, view_.side)) return;
    add({.duty = Duty::fight, .place = now_[enemy].at, .worth = worth, .wanted = 3});
  }

  void read(const Objective& objective) {
    if (objective.kind != ObjectiveKind::put_out || !now_.fixed.file.paid_for(view_.side, objective)) return;
    for (const FigureId id : view_.enemies_ashore) fight(id, objective.points * tenths);
  }

  void take_on(const planning::Errand& errand) {
    if (errand.leg == planning::Leg::wait) return;
    const bool follows =
        errand.duty == planning::Duty::carry && errand.leg == planning::Leg::walk && !errand.runners.empty();
    Mission mission{.duty = errand.leg == planning::Leg::embark ? Duty::embark : Duty::guard,
                    .place = follows ? now_[errand.runners.front()].at : errand.goal,
                    .worth = errand.worth * 6 * tenths / 100,
                    .wanted = many_figures,
                    .radius = errand.arrived && errand.area != nullptr ? charging_distance : 1.5_in,
                    .pays = true,
                    .only_for = errand.figures,
                    .urgent = errand.is_late};
    const auto enemy = view_.nearest(view_.enemies_ashore, mission.place);
    if (enemy && !mission.urgent && is_within(now_[*enemy].at, mission.place, charging_distance))
      mission.figures = {*enemy};
    missions_.push_back(std::move(mission));
  }

  void read(const FactionAim& aim) {
    const AimKind kind = aim.setup.kind;
    if (kind == AimKind::keep_peace || kind == AimKind::stay_unseen) return;
    if (kind == AimKind::sacrifice) {
      guard_the_ritual(aim);
      return;
    }
    const FigureIds figures = figures_of(now_, aim);
    const ItemIds items = items_of(now_, aim);
    int needed = static_cast<int>(figures.size() + items.size() + aim.buildings.size());
    if (kind == AimKind::take || kind == AimKind::put_aboard || kind == AimKind::defeat) {
      const AimProgress so_far = progress_of(now_, aim);
      if (so_far.count >= so_far.needed) return;
      needed = so_far.needed;
    }
    const int worth = aim.setup.points * tenths / std::max(needed, 1);
    for (const FigureId id : figures) consider(aim, id, worth);
    for (const ItemId id : items) consider(aim, id, worth);
    for (const BuildingId id : aim.buildings) consider(aim, id, worth);
    if (among(aim.setup.items, ItemKind::wood) && wants_wood(view_))
      cut_wood(worth * (needed - static_cast<int>(items.size())));
  }

  void guard_the_ritual(const FactionAim& aim) {
    const Sacrifice& sacrifice = now_.fixed.sacrifice.value();
    if (is_victim_ready(now_)) {
      guard(now_[sacrifice.victim].at, aim.setup.points * tenths * 2, many_figures);
    } else if (now_[sacrifice.victim].is_alive()) {
      win(aim, sacrifice.victim, aim.setup.late_points * tenths);
    }
  }

  void consider(const FactionAim& aim, FigureId id, int worth) {
    const Figure& figure = now_[id];
    if (!figure.is_alive()) return;
    const AimKind kind = aim.setup.kind;
    if (kind == AimKind::defeat || kind == AimKind::leave_none_alive) {
      fight(id, worth);
    } else if (figure.side == view_.side && !figure.hold) {
      if (kind != AimKind::protect && view_.vessel && !figure.berth) {
        add({.duty = Duty::embark, .place = view_.home(), .worth = worth / 2, .wanted = many_figures});
      }
    } else if (figure.berth) {
      return;
    } else if (figure.commander() == view_.side) {
      keep(aim, id, worth);
    } else if (kind == AimKind::protect && counts_for(now_, aim, id)) {
      guard(figure.at, worth);
    } else if (kind == AimKind::free && figure.hold && now_.allied(figure.hold->by, view_.side) &&
               !awaits_sacrifice(now_, id)) {
      if (view_.is_threatened(figure.at, guarded_ground)) guard(figure.at, worth);
    } else {
      win(aim, id, worth);
    }
  }

  /// For a subject that the faction holds already.
  void keep(const FactionAim& aim, FigureId id, int worth) {
    const Figure& figure = now_[id];
    if (!is_guarded(now_, id) && (figure.is_captive() || aim.setup.kind == AimKind::free)) {
      add({.duty = Duty::collect, .place = figure.at, .worth = worth, .figures = {id}});
    } else if (view_.is_threatened(figure.at, guarded_ground)) {
      guard(figure.at, worth);
    }
  }

  std::optional<ContactAction> contact_action_for(const FactionAim& aim, FigureId id) const {
    const bool by_force = aim.setup.kind == AimKind::take || aim.setup.kind == AimKind::sacrifice ||
                          includes(now_[id].taken_by, view_.side);
    for (const ContactAction action : by_force ? std::array{ContactAction::seize, ContactAction::catch_hold}
                                               : std::array{ContactAction::free, ContactAction::seize}) {
      if (is_target_for(now_, action, view_.side, id)) return action;
    }
    return std::nullopt;
  }

  /// For a subject that the faction must get hold of.
  void win(const FactionAim& aim, FigureId id, int worth) {
    const Figure& figure = now_[id];
    if (now_.is_armed(id)) return;
    const bool urgent = now_.fixed.sacrifice && awaits_sacrifice(now_, id) && view_.must_stop_the_ritual();
    const bool held_by_enemy = figure.hold && now_.at_war(figure.hold->by, view_.side);
    const auto action = contact_action_for(aim, id);
    Mission mission{.duty = Duty::fetch,
                    .place = figure.at,
                    .worth = urgent ? worth * 3 : worth,
                    .wanted = urgent ? rescue_party : 2,
                    .figures = {id},
                    .urgent = urgent};
    if (action) {
      const auto wronged = wronged_by(now_, *action, view_.side, id);
      // Only those who must be set free are worth a new enemy.
      if (wronged && (aim.setup.kind == AimKind::take || now_.allied(*wronged, view_.side))) return;
      if (figure.hold && aim.setup.kind == AimKind::take && !held_by_enemy) return;
      if (wronged) mission.worth /= 4;
      mission.action = *action;
      // One man can free a whole group, and freed captives can help to cut wood.
      if (*action == ContactAction::free && !urgent) {
        mission.wanted = 1;
        if (wants_wood(view_) && now_.unit(id).role == Role::captive) mission.worth *= 3;
      }
      add(std::move(mission));
    } else if (held_by_enemy) {
      mission.duty = Duty::fight;
      add(std::move(mission));
    } else if (figure.hold && aim.setup.kind == AimKind::return_alive && figure.returned_by != view_.side) {
      mission.action = ContactAction::betray;
      mission.worth /= 2;
      add(std::move(mission));
    }
  }

  void consider(const FactionAim& aim, ItemId id, int worth) {
    const Item& item = now_[id];
    const ItemId whole = item.set_in.value_or(id);
    const Item& load = now_[whole];
    if (now_.is_destroyed(id) || load.stowed) return;
    const bool to_keep = aim.setup.kind == AimKind::protect || aim.setup.kind == AimKind::keep_unspoiled;
    if (load.bearer && now_[*load.bearer].is_up()) {
      if (aim.setup.kind != AimKind::keep_unspoiled) fight(*load.bearer, worth);
    } else if (to_keep) {
      if (counts_for(now_, aim, id)) guard(now_.place_of(id), worth);
    } else if (load.lies_free()) {
      add({.duty = Duty::lift,
           .place = load.at,
           .worth = load.kind == ItemKind::wood ? worth * 2 : worth,
           .wanted = load.kind == ItemKind::wood ? 2 : 1,
           .items = {whole}});
    }
  }

  void consider(const FactionAim& aim, BuildingId id, int worth) {
    if (now_[id].ruined) return;
    const Point place = now_.plan(id).centre;
    if (aim.setup.kind == AimKind::take) {
      if (now_[id].fires == 0)
        add({.duty = Duty::burn, .place = place, .worth = worth * 3, .wanted = fire_party, .building = id});
    } else if (now_[id].fires > 0) {
      add({.duty = Duty::douse, .place = place, .worth = worth * 6, .wanted = fire_party, .building = id});
    } else {
      guard(place, worth);
    }
  }

  void cut_wood(int worth) {
    const auto woods = woods_near(now_, view_.home());
    if (woods)
      add({.duty = Duty::cut_wood, .place = *woods, .worth = worth, .wanted = now_.tables().tasks.cutters * 2});
  }

  /// A post that nobody threatens is worth little.
  void meet_threats() {
    for (Mission& mission : missions_) {
      if (mission.duty != Duty::guard) continue;
      const auto enemy = view_.nearest(view_.enemies_ashore, mission.place);
      mission.wanted = std::max(mission.wanted, fewest_guards);
      if (enemy && is_within(now_[*enemy].at, mission.place, guarded_ground)) {
        mission.figures = {*enemy};
        if (!is_within(now_[*enemy].at, mission.place, charging_distance)) mission.worth /= 2;
        // The points are lost only if the post falls, which is not certain.
        mission.worth = mission.worth * 2 / 3;
        mission.wanted = std::max(mission.wanted, view_.threat_at(mission.place, guarded_ground) / 3);
      } else {
        mission.worth /= view_.is_under_fire(mission.place) && mission.wanted == fewest_guards ? 16 : 6;
      }
    }
  }

  const FactionView& view_;
  const Situation& now_;
  std::vector<Mission> missions_;
};

}  // namespace

std::vector<Mission> missions_of(const FactionView& view, const std::vector<planning::Errand>& errands) {
  return MissionFinder{view}.missions(errands);
}

bool wants_wood(const FactionView& view) {
  return view.vessel && std::ranges::any_of(view.aims, [&](const FactionAim* aim) {
           return among(aim->setup.items, ItemKind::wood) && std::ssize(items_of(view.now, *aim)) < aim->setup.needed;
         });
}

}  // namespace grapeshot::morvalistan::tactics
