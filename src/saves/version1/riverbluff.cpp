// Riverbluff, as version 1 logged it.
#include <fmt/core.h>

#include "saves/version1/tracker.hpp"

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
      thing.deck_place = bearer.deck_place;
    });
    // Under simultaneous fire no event says whose shot it was, but the last position still does.
    on("killed", [this](Field facts) {
      for (const FigureId id : facts["figures"].figures())
        put_out(id, at_last("figures", id.index())["killed_by"].side());
    });
    follow_vessels();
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
    for (const char* kind : {"killed", "foundering", "fought", "round_begins", "game_over"})
      on(kind, [this](Field) { dismount_guns(); });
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
  }

  /// R12: a change of deck. Any other place is the land, the water or a battery.
  void follow_order() override {
    if (order().verb != Verb{"board"}) return;
    const int place = told_one("place").value_or(-1);
    const bool to_a_deck = place >= 0 && !element(vessels, static_cast<std::size_t>(place)).places_on_deck.empty();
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
  Point guns_at_;  ///< Of the last vessel to open fire.
  int newcomers_ = 0;
};

}  // namespace

std::unique_ptr<Tracker> track_riverbluff(const Scenario& scenario, const Record& record) {
  return std::make_unique<Riverbluff>(scenario, record);
}

}  // namespace grapeshot::version1
