// Riverbluff, as version 1 logged it.
#include <fmt/core.h>

#include "match/version1/tracker.hpp"

namespace grapeshot::version1 {
namespace {

class Riverbluff final : public Tracker {
 public:
  Riverbluff(const Scenario& scenario, const Record& record) : Tracker{scenario, record} {
    std::size_t next = 0;
    for (const Field crew : file["crews"].list()) {
      for (const Field row : crew["figures"].list()) {
        for (int i = 0; i < row["count"].number(); ++i) element(figures, next++).scored_as = row["leader"].text();
      }
    }
    on("moved", [this](Field facts) { note_swimmers(facts["figures"].figures()); });
    on("pushed_aside", [this](Field facts) { note_swimmers(facts["figures"].figures()); });
    on("dropped", [this](Field facts) {
      const Figure& bearer = figure(facts["figure"].figure());
      if (bearer.present) return;
      Thing& thing = thing_named(facts["thing"].text());
      thing.look.aboard = bearer.look.aboard;
      thing.berth = bearer.berth;
    });
    follow_vessels();
    follow_kills();
  }

 private:
  static bool lines_work(Field facts) {
    return facts["result"].text() == "friendly" || facts["result"].text() == "succeeds";
  }

  void note_swimmers(const FigureIds& moved) {
    for (const FigureId id : moved) {
      figure(id).holds_ground = figure(id).look.aboard || terrain.can_stand(figure(id).base());
    }
  }

  void cut_lines(VesselId id) {
    std::erase_if(grapples_, [&](const auto& pair) { return among(pair, id); });
  }

  void follow_vessels() {
    on("grappled", [this](Field facts) {
      const std::array pair{vessel_named(facts["vessel"].text()).look.id, vessel_named(facts["target"].text()).look.id};
      if (lines_work(facts) && !among(grapples_, pair)) grapples_.push_back(pair);
    });
    on("ungrappled", [this](Field facts) {
      if (lines_work(facts)) cut_lines(vessel_named(facts["vessel"].text()).look.id);
    });
    on("taken", [this](Field facts) { change_hands(vessel_named(facts["vessel"].text()), facts["side"].side()); });
    on("opens_fire", [this](Field facts) { guns_at_ = vessel_named(facts["vessel"].text()).look.pose.at; });
    on("damaged", [this](Field facts) { damage(vessel_named(facts["vessel"].text()), facts); });
    for (const char* kind : {"round_begins", "game_over"}) on(kind, [this](Field) { dismount_guns(); });
    on("foundering", [this](Field facts) { vessel_named(facts["vessel"].text()).look.sinking = true; });
    on("sank", [this](Field facts) {
      Vessel& vessel = vessel_named(facts["vessel"].text());
      vessel.sunk = true;
      cut_lines(vessel.look.id);
      for (const FigureId id : facts["swimmers"].figures()) figure(id).look.aboard.reset();
      note_swimmers(facts["swimmers"].figures());
      for (Thing& thing : things) {
        if (thing.look.aboard == vessel.look.id) thing.look.aboard.reset();
      }
    });
  }

  /// R2: under simultaneous fire a gun that is hit stays until all have fired. No other is shown as unready.
  void dismount_guns() {
    for (Vessel& vessel : vessels) {
      for (GunLook& gun : vessel.look.guns) gun.lost = !gun.ready;
    }
  }

  // R16, R17
  void damage(Vessel& vessel, Field facts) {
    VesselLook& look = vessel.look;
    look.hull = facts["hull_left"].number();
    if (look.hull == 0 && look.side == vessel.first_side) vessel.taken_by = facts["side"].side();
    int halves = facts["half_sails"].number();
    for (SailLook& sail : look.sails) {
      for (; halves > 0 && sail != SailLook::gone; --halves) {
        sail = sail == SailLook::whole ? SailLook::torn : SailLook::gone;
      }
    }
    const auto exposure = [&, near = told_one("near_guns")](const GunLook& gun) {
      const Point at = on_table(vessel.hull(), {gun.at.x, gun.at.y});
      return std::tuple{!gun.ready, gun.facing != near, squared_distance(at, guns_at_)};
    };
    for (int i = 0; i < std::min<std::int64_t>(facts["guns"].number(), std::ssize(look.guns)); ++i) {
      std::ranges::min_element(look.guns, {}, exposure)->ready = false;
    }
    if (!file["options"]["simultaneous_fire"].flag()) dismount_guns();
    const FigureIds crew = standing([&](FigureId id) { return figure(id).look.aboard == look.id; });
    mark_hit(crew, facts["crew"].number(), facts["side"].side(), guns_at_, true);
  }

  void follow_kills() {
    on("shot_fired", [this](Field facts) {
      const SideId side = facts["side"].side();
      const int hits = facts["hits"].number();
      if (hits == 0) return;
      if (killers_[0] != side) killers_ = {side, killers_[0]};
      if (event().clause == "R15" || !file["options"]["simultaneous_fire"].flag()) return;
      const Base target{cue<ShotCue>().to};
      const Length spread = file["tables"]["firing"]["spread"].length();
      const auto is_near = [&](FigureId id) { return within(figure(id).base(), target, spread); };
      if (!real_table) mark_hit(standing(is_near), hits, side, target.centre, false);
    });
    on("fought", [this](Field facts) { killers_ = {facts["many_side"].side(), facts["one_side"].side()}; });
    on("killed", [this](Field facts) {
      for (const FigureId id : facts["figures"].figures()) {
        const auto marked = event().clause == "R2" ? figure(id).put_out_by : std::nullopt;
        put_out(id, marked ? marked : killers_[killers_[0] == side_of(id) ? 1 : 0]);
      }
    });
    on("round_begins", [this](Field) {
      for (Figure& it : figures) {
        if (it.present) it.put_out_by.reset();
      }
    });
    on("overruled", [this](Field ruling) {
      if (ruling["kind"].text() == "heal") figure(ruling["figure"].figure()).put_out_by.reset();
    });
  }

  /// R2: under simultaneous fire the killed are logged only when all have fired, so note whom each hit must have found.
  void mark_hit(FigureIds exposed, int hits, SideId by, Point from, bool leaders_last) {
    std::erase_if(exposed, [&](FigureId id) { return side_of(id) == by || figure(id).put_out_by; });
    std::ranges::stable_sort(exposed, {}, [&](FigureId id) {
      return std::pair{leaders_last && figure(id).look.leader, squared_distance(place_of(id), from)};
    });
    for (const FigureId id : exposed) {
      if (hits-- > 0) figure(id).put_out_by = by;
    }
  }

  /// R12: a change of deck. Any other place is the land, the water or a battery.
  void follow_order() override {
    if (order().verb != Verb::board) return;
    const int place = told_one("place").value_or(-1);
    const bool to_a_deck = place >= 0 && !element(vessels, static_cast<std::size_t>(place)).berths.empty();
    for (const FigureId id : told_figures("who")) {
      figure(id).look.aboard = to_a_deck ? std::optional{VesselId{place}} : std::nullopt;
    }
  }

  void rule_move(FigureId id, Point to) override {
    move(id, to);
    note_swimmers({id});
  }

  void rule_add(FigureId id, FigureId /*model*/) override {
    ++newcomers_;
    if (figure(id).look.leader) figure(id).look.name = fmt::format("New leader {}", newcomers_);
    note_swimmers({id});
  }

  void complete(Scene& scene, std::optional<SideId> /*viewer*/) const override {
    scene.grapples = grapples_;
    if (const Order* next = next_order(); next != nullptr && !real_table) scene.turn = next->side;
  }

  std::vector<std::array<VesselId, 2>> grapples_;
  std::array<std::optional<SideId>, 2> killers_;  ///< The last two sides to score a hit, or those in the last bout.
  Point guns_at_;                                 ///< Of the last vessel to open fire.
  int newcomers_ = 0;
};

}  // namespace

std::unique_ptr<Tracker> track_riverbluff(const Scenario& scenario, const Record& record) {
  return std::make_unique<Riverbluff>(scenario, record);
}

}  // namespace grapeshot::version1
