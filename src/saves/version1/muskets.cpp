// Fast Play Muskets, as version 1 logged it.
#include <fmt/core.h>

#include <set>

#include "saves/version1/tracker.hpp"

namespace grapeshot::version1 {
namespace {

class Muskets final : public Tracker {
 public:
  Muskets(const Scenario& scenario, const Record& record) : Tracker{scenario, record} {
    on("first_turn", [this](Field facts) { turn_ = facts["side"].side(); });
    on("turn_changes", [this](Field facts) { turn_ = facts["side"].side(); });
    on("game_over", [this](Field) { turn_.reset(); });
    on("moved", [this](Field facts) { claim_boat(facts["figure"].figure()); });
    on("struck", [this](Field facts) {
      const FigureId id = facts["figure"].figure();
      if (facts["harm"].text() == "wounded") wounded_.insert(id);
      if (facts["harm"].text() == "suppressed") figure(id).holds_ground = false;
      if (facts["dies"].flag()) put_out(id, enemy_of(id));
    });
    on("rally_tried", [this](Field facts) {
      const FigureId id = facts["figure"].figure();
      figure(id).holds_ground = facts["result"].text() == "rallies";
      if (facts["result"].text() != "out") return;
      put_out(id, enemy_of(id));
      figure(id).alive = true;
    });
    on("overruled", [this](Field ruling) {
      if (ruling["kind"].text() != "heal") return;
      figure(ruling["figure"].figure()).holds_ground = true;
      wounded_.erase(ruling["figure"].figure());
    });
  }

 private:
  SideId enemy_of(FigureId id) const { return SideId{side_of(id) == SideId{0} ? 1 : 0}; }
  bool is_wounded(FigureId id) const { return wounded_.contains(id); }
  bool is_suppressed(FigureId id) const { return !figure(id).holds_ground; }

  void claim_boat(FigureId id) {
    if (const auto boat = figure(id).look.aboard) change_hands(element(vessels, boat->index()), side_of(id));
  }

  void follow_order() override {
    if (order().verb != Verb{"move"}) return;
    const FigureIds movers = standing([&](FigureId id) { return side_of(id) == order().side && !is_wounded(id); });
    const auto who = told_one("who");
    const FigureId id = who ? FigureId{*who} : element(movers, 0);
    const int boat = told_one("ends").value_or(-1);
    figure(id).look.aboard = boat < 0 ? std::nullopt : std::optional{VesselId{boat}};
    claim_boat(id);
  }

  void rule_move(FigureId id, Point to) override {
    move(id, to);
    claim_boat(id);
  }

  void rule_add(FigureId id, FigureId /*model*/) override {
    figure(id).look.name = figure(id).scored_as = fmt::format("Newcomer {}", ++newcomers_);
    claim_boat(id);
  }

  /// M15, M16: one who is both wounded and suppressed can do nothing, unless his side has a leader to rally.
  bool can_act(SideId side) const {
    const FigureIds all = standing([&](FigureId id) { return side_of(id) == side; });
    const auto is_able = [&](FigureId id) { return !is_wounded(id) || !is_suppressed(id) || figure(id).look.leader; };
    return std::ranges::any_of(all, is_able);
  }

  void complete(Scene& scene, std::optional<SideId> /*viewer*/) const override {
    scene.turn = turn_;
    const std::int64_t sixths = file["tables"]["beaten_sixths"].number();
    for (std::size_t side = 0; side < seats; ++side) {
      Score& score = scene.scores[side];
      score.beaten = score.lost >= ((score.figures + score.lost) * sixths + 5) / 6 || !can_act(SideId{side});
    }
  }

  std::set<FigureId> wounded_;
  std::optional<SideId> turn_;
  int newcomers_ = 0;
};

}  // namespace

std::unique_ptr<Tracker> track_muskets(const Scenario& scenario, const Record& record) {
  return std::make_unique<Muskets>(scenario, record);
}

}  // namespace grapeshot::version1
