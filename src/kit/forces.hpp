#pragma once

#include <memory>

#include "kit/referee.hpp"
#include "scenario/stage.hpp"

// What ties a game to the scenario language.
namespace grapeshot {

/// The start of a `Situation`'s conversion. The game adds its waters and its loot.
template <class Situation, class Play>
Position position_of(const Situation& now, const Referee<Play>& referee) {
  const auto place_near = [now, &referee](FigureId id, Point to) {
    const auto ruling = referee.plan(now, {.kind = RulingKind::move, .figure = id, .to = to});
    return ruling ? ruling->to : std::nullopt;
  };
  return {now.fixed.file,
          now.state.progress,
          now.terrain(),
          census_of(now),
          [now](FigureId id) -> std::string { return now.name(id); },
          place_near};
}

/// The part of `Forces` that is the same in every game.
template <class Play>
class ForcesOf : public Forces {
 public:
  ForcesOf(Play& played, const Referee<Play>& referee) : play_{&played}, referee_{&referee} {}

  Position position() const override { return static_cast<const typename Play::Situation&>(*play_); }
  void then(ScenarioStep step) override { play_->then_scenario_step(std::move(step)); }
  void move(FigureId id, Point to) override { referee_->set_down(*play_, id, to); }

  void end_game() override {
    play_->pending.clear();
    announce(outcome_now(), play_->journal);
  }

 protected:
  Play& play() const { return *play_; }

 private:
  /// For a game that has its `ending`.
  virtual Outcome outcome_now() const {
    return outcome_of(play_->fixed.file, play_->state.progress, census_of(*play_));
  }

  Play* play_;
  const Referee<Play>* referee_;
};

/// A `Play`'s conversion.
template <class GameForces, class Play>
Stage stage_of(Play& play, const Referee<Play>& referee) {
  return {play.fixed.file, play.live.progress, play.dice, play.journal, std::make_shared<GameForces>(play, referee)};
}

}  // namespace grapeshot
