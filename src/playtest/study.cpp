#include "playtest/study.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "match/match.hpp"

namespace grapeshot {
namespace {

/// A gun's crew are somewhere on its vessel.
constexpr Length round_a_gun = 8_in;

class Student {
 public:
  Student(const Batch& batch, std::int64_t index)
      : batch_{&batch}, match_{batch.scenario, batch.bots_of(index), batch.seed_of(index)}, study_{index} {}

  Study watch() && {
    while (match_.orders() < batch_->most_orders && match_.bot_to_play()) {
      if (match_.game().round() > study_.rounds) begin_round();
      if (!match_.play_bot({batch_->nodes})) break;
      for (const auto& events = match_.journal().events; read_ < events.size(); ++read_) note_fighters(events[read_]);
    }
    note_standing(match_.game().scene());
    return std::move(study_);
  }

 private:
  void note_standing(const Scene& scene) {
    std::vector<std::pair<int, int>> standing;
    standing.reserve(scene.scores.size());
    for (const Score& score : scene.scores) standing.emplace_back(score.points, score.lost);
    if (std::exchange(standing_, standing) != standing) study_.last_round_that_counted = study_.rounds;
  }

  void note_forces(const Scene& scene) {
    const std::vector<SideLook>& sides = match_.scenario().board().sides;
    for (const GroupLook& group : scene.groups) {
      if (group.side.index() < sides.size())
        names_.try_emplace(group.id, fmt::format("{} ({})", group.name, sides[group.side.index()].name));
    }
    for (const FigureLook& figure : scene.figures) {
      const auto named = names_.find(figure.group);
      if (named == names_.end() || figure.shape != FigureShape::person || figure.silhouette == Silhouette::unarmed)
        continue;
      forces_.try_emplace(figure.id, named->first);
      study_.has_fought.try_emplace(named->second, false);
    }
  }

  void begin_round() {
    const Scene scene = match_.game().scene();
    note_standing(scene);
    note_forces(scene);
    study_.rounds = match_.game().round();
    for (std::size_t seat = 0; seat < batch_->bots.size(); ++seat) {
      const SideId side{seat};
      for (const ObjectiveProspect& prospect : match_.game().as_seen_by(side)->prospects(side)) {
        Effort& effort =
            study_.efforts.try_emplace({side, prospect.label}, Effort{prospect.rounds_needed}).first->second;
        if (prospect.figures_sent == 0) continue;
        ++effort.rounds_sent;
        effort.enemies = std::max(effort.enemies, prospect.enemies);
      }
    }
  }

  void note_fought(GroupId force) {
    if (const auto named = names_.find(force); named != names_.end() && study_.has_fought.contains(named->second))
      study_.has_fought[named->second] = true;
  }

  void note_fought(FigureId id) {
    if (const auto force = forces_.find(id); force != forces_.end()) note_fought(force->second);
  }

  /// To be shot at counts too.
  void note_fighters(const Event& event) {
    for (const Cue& cue : event.cues) {
      const auto* shot = std::get_if<ShotCue>(&cue);
      const auto* clash = std::get_if<ClashCue>(&cue);
      if (shot == nullptr && clash == nullptr) continue;
      for (const FigureId id : clash != nullptr ? clash->figures : event.figures) note_fought(id);
      for (const GroupId force : event.groups) note_fought(force);
      if (shot == nullptr || std::ranges::all_of(study_.has_fought, [](const auto& force) { return force.second; }))
        continue;
      for (const FigureLook& figure : match_.game().scene().figures) {
        if (distance(figure.at, shot->from) <= (shot->heavy ? round_a_gun : figure.radius) && figure.side == event.side)
          note_fought(figure.id);
      }
    }
  }

  const Batch* batch_;
  Match match_;
  Study study_;
  std::size_t read_ = 0;
  std::vector<std::pair<int, int>> standing_;
  std::map<GroupId, std::string> names_;
  std::map<FigureId, GroupId> forces_;
};

}  // namespace

Study study_game(const Batch& batch, std::int64_t index) { return Student{batch, index}.watch(); }

}  // namespace grapeshot
