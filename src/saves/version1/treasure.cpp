// Treasure Island, as version 1 logged it. Its `things` are the markers.
#include <fmt/core.h>

#include "saves/version1/tracker.hpp"
#include "table/crowd.hpp"

namespace grapeshot::version1 {
namespace {

class Treasure final : public Tracker {
 public:
  Treasure(const Scenario& scenario, const Record& record) : Tracker{scenario, record}, hauls_(seats + 1) {
    muster();
    for (const Thing& thing : std::exchange(things, {})) markers_.push_back({thing.look.at});
    on("card_up", [this](Field facts) {
      card_ = facts["lapses"].flag() ? std::nullopt : std::optional{cue<CardCue>().card};
      acting_.reset();
    });
    on("activated", [this](Field facts) { acting_ = facts["unit"].group(); });
    on("round_begins", [this](Field) { card_.reset(); });
    on("strained", [this](Field facts) {
      if (facts["strain"].text() == "pushing") card_.reset();
    });
    on("returned", [this](Field facts) { set_down(facts["unit"].group(), facts["places"].points()); });
    on("ambushed", [this](Field facts) { set_down(facts["unit"].group(), facts["places"].points()); });
    on("attacked", [this](Field facts) { attacker_ = facts["side"].side(); });
    on("saved", [this](Field facts) {
      element(hauls_, attacker_.index()).models += std::ssize(facts["fallen"].list());
      remove(facts["unit"].group(), facts["fallen"].figures());
    });
    on("drowned", [this](Field facts) { remove(facts["unit"].group(), facts["models"].figures()); });
    on("marched", [this](Field facts) {
      if (facts["going"].text() != "boards" && !facts["moves"].list().empty()) land(facts["unit"].group());
    });
    follow_treasure();
    follow_real_table();
  }

 private:
  struct Unit {
    std::string_view model_name;
    FigureIds all;     ///< On the table or not.
    FigureIds models;  ///< On the table.
    Point fell_at;     ///< Its middle, before its last losses.
  };

  /// In the order in which a unit prefers them.
  enum class Find : std::uint8_t { buried, small, large };

  struct Marker {
    Point at;
    Find find = Find::buried;
    std::optional<GroupId> carrier;
    bool brought_off = false;
  };

  struct Haul {
    std::int64_t models = 0;
    std::int64_t piles = 0;
    std::int64_t points = 0;  ///< For the piles.
    int lost = 0;
  };

  Unit& unit(GroupId id) { return element(units_, id.index()); }
  const Unit& unit(GroupId id) const { return element(units_, id.index()); }
  std::size_t whole_unit() const { return static_cast<std::size_t>(file["tables"]["unit_models"].number()); }
  bool is_aboard(GroupId id) const { return figure(element(unit(id).models, 0)).look.aboard.has_value(); }

  Points places_of(GroupId id) const {
    Points places;
    for (const FigureId model : unit(id).models) places.push_back(place_of(model));
    return places;
  }

  /// Every unit has ids for all its models from the start, and the two bands of locals come last.
  void muster() {
    const std::vector<Figure> start = std::exchange(figures, {});
    for (const Field setup : file["units"].list()) {
      const SideId side = side_named(setup["side"].text());
      if (side.index() < seats) enlist(side, setup["profile"].text());
    }
    for (const char* band : {"The locals", "The other locals"}) {
      groups[GroupId{units_.size()}] = {GroupId{units_.size()}, SideId{seats}, band};
      enlist(SideId{seats}, "milicianos_indios");
    }
    for (const Figure& it : start) {
      if (it.present) put_on_table(it.look.id, it.look.at);
    }
  }

  void enlist(SideId side, std::string_view profile) {
    static const std::map<std::string_view, std::string_view> model_names{
        {"corsarios", "Corsario"},         {"marineros", "Marinero"},     {"freebooters", "Freebooter"},
        {"sea_dogs", "Sea dog"},           {"flibustiers", "Flibustier"}, {"marins", "Marin"},
        {"milicianos_indios", "Miliciano"}};
    const auto weapon = enum_named<Silhouette>(file["tables"]["profiles"][profile]["weapon"].text());
    if (!weapon || !model_names.contains(profile)) misfit("a profile that version 1 did not have");
    const GroupId id{units_.size()};
    units_.push_back({model_names.at(profile)});
    while (unit(id).all.size() < whole_unit()) {
      join_unit(add_figure({.side = side, .group = id, .radius = Base{}.radius, .silhouette = *weapon}));
      figures.back().present = false;
    }
  }

  void join_unit(FigureId id) {
    Unit& its = unit(figure(id).look.group);
    its.all.push_back(id);
    figure(id).look.name = fmt::format("{} {}", its.model_name, its.all.size());
  }

  void put_on_table(FigureId id, Point at) {
    Figure& model = figure(id);
    model.present = true;
    model.look.at = on_the_table(at);
    model.look.aboard.reset();
    unit(model.look.group).models.push_back(id);
  }

  void set_down(GroupId id, const Points& places) {
    unit(id).models.clear();
    for (std::size_t i = 0; i < places.size(); ++i) put_on_table(element(unit(id).all, i), places[i]);
  }

  void land(GroupId id) {
    for (const FigureId model : unit(id).models) figure(model).look.aboard.reset();
  }

  void remove(GroupId id, const FigureIds& models) {
    if (!unit(id).models.empty()) unit(id).fell_at = middle(places_of(id));
    for (const FigureId model : models) {
      if (std::erase(unit(id).models, model) == 0) misfit("the loss of a model that was not on the table");
      figure(model).present = false;
      ++element(hauls_, side_of(model).index()).lost;
    }
  }

  // I17, I18, I22
  void follow_treasure() {
    on("dug", [this](Field facts) {
      if (facts["find"].text() == "locals") return;
      Marker& marker = marker_at_hand(facts["unit"].group(), Find::buried);
      marker.find = pile_named(facts["find"]);
      marker.carrier = facts["unit"].group();
    });
    on("pile_handled", [this](Field facts) {
      const GroupId id = facts["unit"].group();
      if (!facts["lifted"].flag()) {
        Marker& load = load_of(id);
        load = {unit(id).models.empty() ? unit(id).fell_at : middle(places_of(id)), load.find};
      } else if (const auto pile = told_one("pile")) {
        element(markers_, static_cast<std::size_t>(*pile)).carrier = id;
      } else {
        marker_at_hand(id, pile_named(facts["pile"])).carrier = id;
      }
    });
    on("brought_off", [this](Field facts) {
      load_of(facts["unit"].group()) = {.brought_off = true};
      Haul& haul = element(hauls_, facts["side"].side().index());
      ++haul.piles;
      haul.points += facts["points"].number();
    });
  }

  static Find pile_named(Field name) { return name.text() == "large" ? Find::large : Find::small; }

  /// The first that the unit or its longboat touches, or failing that the nearest.
  Marker& marker_at_hand(GroupId id, Find find) {
    const auto doubt = [&](const Marker& marker) {
      Length apart = gap(figure(element(unit(id).models, 0)).base(), {marker.at});
      for (const Point at : places_of(id)) apart = std::min(apart, gap(Base{at}, {marker.at}));
      if (is_aboard(id)) apart = gap(element(vessels, 0).hull(), Base{marker.at});
      return std::pair{marker.carrier || marker.brought_off || marker.find != find,
                       real_table ? 0_in : std::max(apart, contact_gap)};
    };
    return element(markers_,
                   static_cast<std::size_t>(std::ranges::min_element(markers_, {}, doubt) - markers_.begin()));
  }

  Marker& load_of(GroupId id) {
    const auto load = std::ranges::find(markers_, std::optional{id}, &Marker::carrier);
    if (load == markers_.end()) misfit("treasure put down by a unit that had none");
    return *load;
  }

  /// Where the players move the models, the log has only an instruction to them.
  void follow_real_table() {
    on("instructed", [this](Field facts) {
      if (event().clause == "I19") {
        const GroupId first{units_.size() - 2};
        set_down(unit(first).models.empty() ? first : GroupId{units_.size() - 1}, Points(whole_unit()));
      } else if (acting_ && event().clause == "I7") {
        land(*acting_);
      } else if (acting_ && facts["text"].text().ends_with("get into the longboat.")) {
        for (const FigureId model : unit(*acting_).models) figure(model).look.aboard = VesselId{0};
      }
    });
    on("charge_begun", [this](Field facts) { charger_ = facts["unit"].group(); });
    on("attacked", [this](Field facts) {
      if (real_table && facts["arms"].text() == "cutlass" && charger_ == facts["unit"].group()) land(*charger_);
    });
    on("card_up", [this](Field) { charger_.reset(); });
  }

  void follow_order() override {
    if (charger_ && told_one("reaches") == 0) land(*charger_);
  }

  void rule_add(FigureId id, FigureId model) override {
    join_unit(id);
    unit(figure(id).look.group).models.push_back(id);
    figure(id).look.aboard = figure(model).look.aboard;
  }

  void rule_remove(FigureId id) override { remove(figure(id).look.group, {id}); }

  /// I31: his unit stays where it is if it is still together. Otherwise it gathers round him, which was not logged.
  void rule_move(FigureId id, Point to) override {
    const GroupId its = figure(id).look.group;
    const FigureIds& models = unit(its).models;
    const auto nth = static_cast<std::size_t>(std::ranges::find(models, id) - models.begin());
    Points places = places_of(its);
    element(places, nth) = to;
    if (is_aboard(its) || !std::ranges::all_of(places, [&](Point at) { return is_together(at, places); })) {
      places = gathered_round(its, side_of(id), to);
      std::swap(places.front(), element(places, nth));
    }
    for (std::size_t i = 0; i < places.size(); ++i) figure(models[i]).look.at = places[i];
    land(its);
  }

  bool is_together(Point at, const Points& others) const {
    const Length together = file["tables"]["distances"]["together"].length();
    return std::ranges::all_of(others, [&](Point other) { return within({at}, {other}, together); });
  }

  /// All that a unit must keep clear of: other models, and the longboat's berths whether taken or not.
  Crowd crowd_round(GroupId id, SideId side) const {
    Crowd crowd{terrain, {}};
    for (const Figure& it : figures) {
      if (it.present && (it.look.group != id || it.look.aboard)) crowd.add({FigureId{0}, it.look.side, it.base()});
    }
    for (const Vessel& boat : vessels) {
      const auto places = static_cast<std::size_t>(file["tables"]["boat_places"].number());
      for (const DeckPlace deck_place :
           std::span{boat.places_on_deck}.last(std::min(places, boat.places_on_deck.size()))) {
        crowd.add({FigureId{0}, side, {on_table(boat.hull(), deck_place)}});
      }
    }
    return crowd;
  }

  /// The nearest free places of a square grid round the centre, which is the first of them.
  Points gathered_round(GroupId id, SideId side, Point centre) const {
    constexpr Length spacing = 1.2_in;
    Points grid;
    for (int rank = -7; rank <= 7; rank += 2) {
      for (int column = -7; column <= 7; column += 2) grid.push_back({spacing * column / 2, spacing * rank / 2});
    }
    std::ranges::stable_sort(grid, {}, [](Point offset) { return dot(offset, offset); });
    const Crowd crowd = crowd_round(id, side);
    Points places{centre};
    for (const Point offset : grid) {
      const Base base{centre + offset};
      const auto overlaps = [&](Point other) { return overlap(base, {other}); };
      if (places.size() < unit(id).models.size() && base.centre == on_the_table(base.centre) &&
          std::ranges::none_of(places, overlaps) && is_together(base.centre, places) && terrain.can_stand(base) &&
          crowd.is_free({FigureId{1}, side, base})) {
        places.push_back(base.centre);
      }
    }
    places.resize(unit(id).models.size(), centre);
    return places;
  }

  ThingLook look_of(const Marker& marker) const {
    if (marker.find == Find::buried) return {.name = "Buried treasure", .at = marker.at, .shape = ThingShape::marker};
    const bool large = marker.find == Find::large;
    ThingLook look{.name = large ? "A large pile" : "A small pile",
                   .at = marker.at,
                   .shape = large ? ThingShape::large_pile : ThingShape::small_pile};
    if (!marker.carrier) return look;
    const FigureLook& bearer = figure(element(unit(*marker.carrier).models, 0)).look;
    look.bearer = bearer.id;
    look.at = bearer.at;
    look.aboard = bearer.aboard;
    return look;
  }

  /// I22. The scenario's objectives are not scored, but the referee's points are.
  Score score_of(SideId side, const Score& shared) const {
    const Haul& haul = hauls_[side.index()];
    Score score{.lines = {{"Treasure brought off", as_points(haul.points), {}, counted(haul.piles, "pile")},
                          {"Enemies removed",
                           as_points(haul.models * file["tables"]["points"]["model"].number()),
                           {},
                           counted(haul.models, "model")}},
                .figures = static_cast<int>(standing([&](FigureId id) { return side_of(id) == side; }).size()),
                .lost = haul.lost};
    if (!shared.lines.empty() && shared.lines.back().label == referees_line) score.lines.push_back(shared.lines.back());
    for (const ScoreLine& line : score.lines) score.points = as_points(std::int64_t{score.points} + line.points);
    return score;
  }

  void complete(Scene& scene, std::optional<SideId> /*viewer*/) const override {
    std::ranges::stable_sort(scene.figures, {}, &FigureLook::group);
    for (std::size_t side = 0; side < seats; ++side) scene.scores[side] = score_of(SideId{side}, scene.scores[side]);
    for (const Marker& marker : markers_) {
      if (!marker.brought_off) scene.things.push_back(look_of(marker));
    }
    const auto crew = std::ranges::find_if(scene.figures, [](const FigureLook& it) { return it.aboard.has_value(); });
    for (VesselLook& boat : scene.vessels) {
      boat.side = crew != scene.figures.end() ? std::optional{crew->side} : std::nullopt;
    }
    // No event ends a card, but it is over if the next order chooses another.
    if (const Order* next = next_order(); card_ && next != nullptr && next->verb != Verb{"play"}) {
      scene.card = card_;
      scene.turn = card_->side;
      scene.acting = acting_;
    }
  }

  std::vector<Unit> units_;
  std::vector<Marker> markers_;
  std::vector<Haul> hauls_;  ///< By side, and last the locals'.
  std::optional<CardFace> card_;
  std::optional<GroupId> acting_, charger_;
  SideId attacker_;
};

}  // namespace

std::unique_ptr<Tracker> track_treasure(const Scenario& scenario, const Record& record) {
  return std::make_unique<Treasure>(scenario, record);
}

}  // namespace grapeshot::version1
