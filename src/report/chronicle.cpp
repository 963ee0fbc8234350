#include "report/chronicle.hpp"

#include <algorithm>
#include <set>

#include "base/documents.hpp"
#include "base/lists.hpp"
#include "match/damage.hpp"

namespace grapeshot::report {
namespace {

/// After one of these, whoever falls was not brought down by the last attack.
constexpr auto other_causes = std::to_array<std::string_view>(
    {"round_begins", "mortal_wound_rolled", "wound_examined", "backfired", "rally_tried", "drowned", "sank", "sunk",
     "ruined", "ritual_stands", "stunt_tried", "event_happened", "hits_fall", "overruled"});

template <class Kind>
const Kind* cue_in(const Event& event) {
  const auto found = std::ranges::find_if(event.cues, [](const Cue& cue) { return std::holds_alternative<Kind>(cue); });
  return found == event.cues.end() ? nullptr : &std::get<Kind>(*found);
}

Layout with_changes(Layout table, const std::vector<ChangedFeature>& changes) {
  std::vector<Feature> features;
  for (int place = 0; place < std::ssize(table.features); ++place) {
    const auto change = std::ranges::find(changes, place, &ChangedFeature::feature);
    if (change == changes.end()) {
      features.push_back(std::move(table.features[place]));
    } else if (change->becomes) {
      features.push_back(*change->becomes);
    }
  }
  table.features = std::move(features);
  return table;
}

/// Scenes are stored only after each order, and a round may end in the middle of one. So the figures are moved by the
/// events' cues, and set right by the next scene.
class Chronicler {
 public:
  explicit Chronicler(const Recording& recording)
      : chronicle_{.board = recording.board, .real_table = recording.real_table, .rounds = {Round{}}} {}

  void follow(std::span<const Event> log, std::size_t first_line, const Scene& after) {
    for (const FigureLook& figure : after.figures) chronicle_.figures.try_emplace(figure.id, figure);
    for (const GroupLook& group : after.groups) chronicle_.groups.try_emplace(group.id, group);
    for (const VesselLook& vessel : after.vessels) chronicle_.vessels.try_emplace(vessel.id, vessel);
    if (first_line == 0) catch_up_with(after);
    for (std::size_t line = first_line; line < log.size(); ++line) {
      if (log[line].only_for) continue;
      if (log[line].kind == "round_begins") begin_round(after);
      note(log[line], line);
    }
    catch_up_with(after);
  }

  Chronicle finish(const Scene& last) && {
    end_round(last);
    return std::move(chronicle_);
  }

 private:
  Round& round() { return chronicle_.rounds.back(); }

  FigureLook* on_table(FigureId id) {
    const auto found = figures_.find(id);
    return found == figures_.end() ? nullptr : &found->second;
  }

  void catch_up_with(const Scene& scene) {
    figures_.clear();
    for (const FigureLook& figure : scene.figures) figures_.emplace(figure.id, figure);
    for (const VesselLook& vessel : scene.vessels) sail(vessel.id, vessel.pose.at);
  }

  void sail(VesselId id, Point to) {
    const auto vessel = chronicle_.vessels.find(id);
    if (vessel == chronicle_.vessels.end()) return;
    const Point from = std::exchange(berths_.try_emplace(id, to).first->second, to);
    if (from == to || round().number == 0) return;
    round().voyages.try_emplace(id, Voyage{vessel->second.side, {from}}).first->second.course.push_back(to);
  }

  void begin_round(const Scene& after) {
    // No cue says where those aboard a vessel have been carried to, or who has been set out.
    for (const FigureLook& figure : after.figures) {
      if (figure.aboard || round().number == 0) figures_.insert_or_assign(figure.id, figure);
    }
    for (const VesselLook& vessel : after.vessels) sail(vessel.id, vessel.pose.at);
    end_round(after);
    chronicle_.rounds.push_back({.number = round().number + 1});
  }

  void end_round(const Scene& after) {
    round().scene = after;
    round().scene.figures.clear();
    for (const auto& [id, figure] : figures_) round().scene.figures.push_back(figure);
    round().table = with_changes(chronicle_.board.table, after.terrain);
    for (const FigureId id : std::exchange(began_aboard_, {})) {
      if (on_table(id) == nullptr || on_table(id)->aboard) round().moves.erase(id);
    }
  }

  Whereabouts whereabouts_of(const FigureLook& figure) const {
    if (chronicle_.real_table) return {};
    const auto vessel = figure.aboard ? chronicle_.vessels.find(*figure.aboard) : chronicle_.vessels.end();
    const bool is_afloat = vessel != chronicle_.vessels.end() && vessel->second.shape != VesselShape::battery;
    return {figure.at, is_afloat ? vessel->second.name : ""};
  }

  Whereabouts whereabouts_of(const Event& event) {
    if (const FigureLook* figure = event.figures.empty() ? nullptr : on_table(event.figures.front())) {
      return whereabouts_of(*figure);
    }
    if (event.groups.empty()) return {};
    for (const auto& [id, figure] : figures_) {
      if (figure.group == event.groups.front()) return whereabouts_of(figure);
    }
    return {};
  }

  void note(const Event& event, std::size_t line) {
    round().incidents.push_back({&event, whereabouts_of(event), line});
    if (among(other_causes, event.kind)) attackers_.clear();
    if (const auto* shot = cue_in<ShotCue>(event); shot != nullptr && event.side) note_shot(event, *shot);
    if (const auto* clash = cue_in<ClashCue>(event)) note_clash(event, *clash);
    for (const Cue& cue : event.cues) {
      if (const auto* slide = std::get_if<SlideCue>(&cue)) note_slide(*slide, event.kind != "deployed");
      if (const auto* voyage = std::get_if<SailCue>(&cue)) {
        for (const Pose& pose : voyage->course) sail(voyage->vessel, pose.at);
      }
      if (const auto* exit = std::get_if<ExitCue>(&cue)) {
        if (exit->hurt) note_casualty(exit->figure, line);
        if (auto gone = figures_.extract(exit->figure); gone && !exit->hurt) withdrawn_.insert(std::move(gone));
      }
    }
    // A named character's body stays on the table, so no cue takes it off.
    const bool may_leave_a_body = event.kind == "hurt" && cue_in<ExitCue>(event) == nullptr && !event.figures.empty();
    if (may_leave_a_body && text_in(event.facts.stored(), "left") == "dead") note_casualty(event.figures.front(), line);
  }

  void note_slide(const SlideCue& slide, bool is_a_move) {
    FigureLook* figure = on_table(slide.figure);
    if (figure == nullptr || slide.path.empty()) return;
    const Point from = std::exchange(figure->at, slide.path.back());
    if (!is_a_move) return;
    const auto [move, is_first] = round().moves.try_emplace(figure->id, Move{figure->side, figure->group, from});
    move->second.to = figure->at;
    if (is_first && figure->aboard) began_aboard_.insert(figure->id);
  }

  /// The groups and figures that an attack names, on either side.
  void list_attackers(const Event& event, const FigureIds& also) {
    attackers_.clear();
    for (const FigureIds* ids : {&event.figures, &also}) {
      for (const FigureId id : *ids) {
        if (const FigureLook* figure = on_table(id)) attackers_.push_back({figure->side, figure->group, id});
      }
    }
    for (const GroupId id : event.groups) {
      const auto group = chronicle_.groups.find(id);
      if (group != chronicle_.groups.end()) attackers_.push_back({group->second.side, id});
    }
  }

  std::string gun_of(const Event& event, const Attacker& firer) {
    const Value facts = event.facts.stored();
    for (const std::string_view key : {"gun", "from"}) {
      if (!text_in(facts, key).empty()) return std::string{text_in(facts, key)};
    }
    const FigureLook* gunner = firer.figure ? on_table(*firer.figure) : nullptr;
    const auto vessel =
        gunner != nullptr && gunner->aboard ? chronicle_.vessels.find(*gunner->aboard) : chronicle_.vessels.end();
    return vessel == chronicle_.vessels.end() ? "" : vessel->second.name + "’s guns";
  }

  void note_shot(const Event& event, const ShotCue& shot) {
    list_attackers(event, {});
    std::erase_if(attackers_, [&](const Attacker& attacker) { return attacker.side != event.side; });
    if (attackers_.empty()) attackers_.push_back({*event.side});
    Attacker& firer = attackers_.front();
    if (shot.heavy || !firer.group) firer.gun = gun_of(event, firer);
    means_ = shot.heavy || !firer.gun.empty() ? Means::gun : Means::shot;
    round().shots.push_back({*event.side, attackers_.front().group.value_or(GroupId{}), shot.from, shot.to});
  }

  void note_clash(const Event& event, const ClashCue& clash) {
    list_attackers(event, clash.figures);
    means_ = Means::melee;
    Points places;
    for (const FigureId id : clash.figures) {
      if (const FigureLook* figure = on_table(id)) places.push_back(figure->at);
    }
    if (!places.empty()) round().clashes.push_back(middle(places));
  }

  void note_casualty(FigureId id, std::size_t line) {
    const auto withdrawn = withdrawn_.extract(id);
    const FigureLook* figure = on_table(id) == nullptr && withdrawn ? &withdrawn.mapped() : on_table(id);
    if (figure == nullptr) return;
    Casualty casualty{.figure = *figure, .where = whereabouts_of(*figure), .means = means_, .line = line};
    for (const Attacker& attacker : attackers_) {
      if (attacker.side == figure->side) continue;
      if (!casualty.by) casualty.by = attacker;
      if (attacker.figure && attacker.figure != casualty.by->figure) casualty.by->figure.reset();
    }
    round().fallen.push_back(std::move(casualty));
  }

  Chronicle chronicle_;
  std::map<FigureId, FigureLook> figures_;  ///< Those on the table just now.
  std::map<VesselId, Point> berths_;        ///< Where each vessel is just now.
  std::set<FigureId> began_aboard_;
  /// Those who left unhurt. One may yet die of a wound, or come back and fall before the next scene.
  std::map<FigureId, FigureLook> withdrawn_;
  std::vector<Attacker> attackers_;  ///< In the last attack.
  Means means_ = Means::shot;
};

Result<> check_can_be_drawn(const Chronicle& chronicle) {
  const auto has_no_outline = [](const auto& shape) { return shape.points.empty(); };
  const auto is_unsound = [&](const Round& round) {
    return round.table.width <= Length{} || round.table.depth <= Length{} ||
           std::ranges::any_of(round.table.features, has_no_outline);
  };
  if (chronicle.board.sides.empty()) return refuse_as_damaged("it has no sides");
  if (std::ranges::any_of(chronicle.board.areas, has_no_outline) || std::ranges::any_of(chronicle.rounds, is_unsound)) {
    return refuse_as_damaged("its table cannot be drawn");
  }
  return {};
}

}  // namespace

const SideLook* Chronicle::side(SideId id) const {
  if (id.index() < board.sides.size()) return &board.sides[id.index()];
  const std::size_t other = id.index() - board.sides.size();
  return other < board.others.size() ? &board.others[other] : nullptr;
}

Result<Chronicle> read_chronicle(const Recording& recording) {
  Chronicler chronicler{recording};
  SceneSeeker seeker;
  Result<Scene> scene;
  std::size_t logged = 0;
  for (const FrameEnd& frame : recording.frames) {
    scene = seeker.seek(std::span{recording.patches}.first(frame.patches));
    if (!scene) return refuse(as_damage(scene.error()));
    chronicler.follow(std::span{recording.log}.first(frame.logged), std::exchange(logged, frame.logged), *scene);
  }
  Chronicle chronicle = std::move(chronicler).finish(*scene);
  if (auto sound = check_can_be_drawn(chronicle); !sound) return refuse(sound.error());
  return chronicle;
}

}  // namespace grapeshot::report
