// Single orders, sound and unsound, each tried on a copy of the game.
#include "conformance/orders.hpp"

#include <algorithm>

#include "conformance/bases.hpp"

namespace grapeshot::conformance {
namespace {

void expect_nothing_changed(const Trial& trial, const std::string& snapshot_before) {
  EXPECT_NE(trial.result.error().message, "");
  EXPECT_TRUE(print_json(trial.game->snapshot()) == snapshot_before);
  EXPECT_TRUE(trial.journal.digest == Digest{} && trial.journal.events.empty() && trial.journal.citations.empty());
  EXPECT_TRUE(trial.rolled.empty());
}

std::optional<Points> first_slide(const Journal& journal, FigureId figure) {
  for (const Event& event : journal.events) {
    for (const Cue& cue : event.cues) {
      const auto* slide = std::get_if<SlideCue>(&cue);
      if (slide != nullptr && slide->figure == figure) return slide->path;
    }
  }
  return std::nullopt;
}

/// Where the cues leave each figure that they move and do not take away.
std::map<FigureId, Point> ends_of_slides(const Journal& journal, const Scene& scene) {
  std::map<FigureId, Point> ends;
  for (const Event& event : journal.events) {
    for (const Cue& cue : event.cues) {
      if (const auto* slide = std::get_if<SlideCue>(&cue)) ends[slide->figure] = slide->path.back();
      if (const auto* exit = std::get_if<ExitCue>(&cue)) ends.erase(exit->figure);
      const auto* sail = std::get_if<SailCue>(&cue);
      for (const FigureLook& figure : scene.figures) {
        if (sail != nullptr && figure.aboard == sail->vessel) ends.erase(figure.id);
      }
    }
  }
  return ends;
}

// A figure may be driven on from where its move ended, so the ghost is its first slide, and its last is where it is.
void expect_figures_follow_ghosts(const Preview& preview, const Trial& trial) {
  for (const Ghost& ghost : preview.ghosts) {
    if (ghost.cost == 0_in) continue;
    EXPECT_EQ(to_json(first_slide(trial.journal, ghost.figure)), to_json(ghost.path)) << to_json(ghost.figure);
  }
  const Scene scene = trial.game->scene();
  const auto ends = ends_of_slides(trial.journal, scene);
  for (const FigureLook& figure : scene.figures) {
    const auto end = ends.find(figure.id);
    EXPECT_TRUE(end == ends.end() || end->second == figure.at) << to_json(figure);
  }
}

TEST_P(Conformance, NoOfferedOrderIsRefused) {
  at_sampled_prompts(1, [](const Walk& walk) {
    for (const Order& order : offered_orders(walk)) {
      SCOPED_TRACE(to_json(order));
      const Trial trial{walk.game(), order};
      ASSERT_TRUE(trial.result) << trial.result.error().describe();
      expect_sound_bases(*trial.game);
    }
  });
}

TEST_P(Conformance, AnImpossibleOrderIsRefusedAndChangesNothing) {
  at_sampled_prompts(7, [](const Walk& walk) {
    const std::string before = print_json(walk.game().snapshot());
    for (const Order& order : impossible_orders(walk)) {
      SCOPED_TRACE(to_json(order));
      const Trial trial{walk.game(), order};
      ASSERT_FALSE(trial.result);
      expect_nothing_changed(trial, before);
      EXPECT_EQ(to_json(walk.game().preview(order).refusal), to_json(trial.result.error()));
    }
  });
}

TEST_P(Conformance, ADoubtfulOrderIsPlayedSoundlyOrChangesNothing) {
  at_sampled_prompts(5, [](const Walk& walk) {
    const std::string before = print_json(walk.game().snapshot());
    for (const Order& order : doubtful_orders(walk)) {
      SCOPED_TRACE(to_json(order));
      const Trial trial{walk.game(), order};
      if (trial.result) {
        expect_sound_bases(*trial.game);
      } else {
        expect_nothing_changed(trial, before);
      }
      for (const Reach& reach : walk.game().reach(order)) EXPECT_NE(reach.label, "");
    }
  });
}

TEST_P(Conformance, AFigureNamedTwiceActsOnce) {
  at_sampled_prompts(3, [](const Walk& walk) {
    const Order once = walk.next_order();
    Order twice = once;
    twice.figures.insert(twice.figures.end(), once.figures.begin(), once.figures.end());
    const Trial trial{walk.game(), twice};
    EXPECT_TRUE(!trial.result || trial.journal.digest == Trial(walk.game(), once).journal.digest) << to_json(twice);
  });
}

TEST_P(Conformance, AResentOrderAppliesOnce) {
  at_sampled_prompts(1, [](const Walk& walk) {
    const Order order = walk.next_order();
    EXPECT_FALSE(Trial(*Trial(walk.game(), order).game, order).result) << to_json(order);
  });
}

TEST_P(Conformance, APreviewRefusesAsTheOrderDoesAndShowsWhereFiguresGo) {
  std::size_t ghosts = 0;
  at_sampled_prompts(5, [&](const Walk& walk) {
    std::vector<Order> orders = offered_orders(walk);
    std::ranges::move(doubtful_orders(walk), std::back_inserter(orders));
    for (const Order& order : orders) {
      SCOPED_TRACE(to_json(order));
      const Preview preview = walk.game().as_seen_by(order.side)->preview(order);
      const Trial trial{walk.game(), order};
      ASSERT_EQ(to_json(preview.refusal), trial.result ? "null" : to_json(trial.result.error()));
      if (trial.result) expect_figures_follow_ghosts(preview, trial);
      ghosts += preview.ghosts.size();
    }
  });
  EXPECT_GT(ghosts, 0U);
}

}  // namespace
}  // namespace grapeshot::conformance
