// T19: whatever the referee does, and whenever, the game goes on by its rules.
#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "conformance/bases.hpp"
#include "conformance/orders.hpp"
#include "conformance/soundness.hpp"

namespace grapeshot::conformance {
namespace {

constexpr std::size_t styles_refereed_in_a_battle = 2;
/// How many rulings are made in a skirmish, after which the game runs to its end.
constexpr int rulings_in_a_game = 240;
constexpr int latest_emptying = 60;

bool one_in(std::size_t chances, SeededDice& dice) { return dice.below(chances) == 0; }

/// Somebody is being asked out of turn, so other steps are waiting underneath.
bool is_interrupted(const Game& game) {
  const auto turn = game.scene().turn;
  return !turn || game.waiting_for() != SideIds{*turn};
}

/// Prefers the figures on which a ruling is likeliest to break a game: those being asked about, leaders, bearers and
/// the hurt.
FigureId figure_to_rule_on(const Game& game, const Scene& scene, SeededDice& dice) {
  std::array<FigureIds, 5> kinds;
  auto& [anybody, offered, acting, leaders, marked] = kinds;
  for (const FigureLook& figure : scene.figures) {
    anybody.push_back(figure.id);
    if (figure.group == scene.acting) acting.push_back(figure.id);
    if (figure.leader) leaders.push_back(figure.id);
    if (!figure.badges.empty()) marked.push_back(figure.id);
  }
  for (const Prompt& prompt : prompts_of(game)) {
    for (const Offer& offer : prompt.offers) {
      offered.insert(offered.end(), offer.figures.begin(), offer.figures.end());
      offered.insert(offered.end(), offer.targets.begin(), offer.targets.end());
    }
  }
  const FigureIds& kind = kinds.at(dice.below(kinds.size()));
  if (!kind.empty()) return pick(kind, dice);
  return anybody.empty() ? FigureId{} : pick(anybody, dice);
}

/// Anywhere, or on top of a figure, a vessel or a thing.
Point place_to_rule_on(const Layout& table, const Scene& scene, SeededDice& dice) {
  Points places{any_place(table, dice), any_place(table, dice)};
  if (!scene.figures.empty()) places.push_back(pick(scene.figures, dice).at);
  if (!scene.vessels.empty()) places.push_back(pick(scene.vessels, dice).pose.at);
  if (!scene.things.empty()) places.push_back(pick(scene.things, dice).at);
  if (one_in(4, dice)) places.push_back({table.width, any_place(table, dice).y});
  return pick(places, dice);
}

/// Well formed, though the game may have no use for it.
Ruling any_ruling(const Walk& walk, SeededDice& dice) {
  using enum RulingKind;
  const Scene scene = walk.game().scene();
  Ruling ruling{.kind = pick(std::array{move, move, move, add, add, remove, heal, reload, score, skip}, dice)};
  if (ruling.kind == score || ruling.kind == skip) {
    ruling.side = SideId{dice.below(walk.game().seats().size())};
  } else {
    ruling.figure = figure_to_rule_on(walk.game(), scene, dice);
  }
  if (ruling.kind == score) ruling.points = pick(std::array{-7, -1, 1, 4}, dice);
  if (ruling.kind == move || ruling.kind == add)
    ruling.to = place_to_rule_on(walk.scenario().board().table, scene, dice);
  return ruling;
}

/// With one thing wrong that no game could forgive.
Ruling spoilt(const Ruling& ruling, SeededDice& dice) {
  std::vector<Ruling> faults;
  faults.emplace_back(ruling).figure = FigureId{no_such_id};
  faults.emplace_back(ruling).side = SideId{no_such_id};
  faults.emplace_back(ruling).to = Point{-0.001_in, 1_in};
  faults.emplace_back(ruling).points = std::numeric_limits<int>::min();
  faults.push_back({.kind = ruling.kind});
  return pick(faults, dice);
}

const FigureLook* look_in(const Scene& scene, std::optional<FigureId> id) {
  const auto found = std::ranges::find_if(scene.figures, [&](const FigureLook& figure) { return figure.id == id; });
  return found == scene.figures.end() ? nullptr : &*found;
}

/// For a ruling, as it was logged, after which nothing else has happened.
void expect_carried_out(const Ruling& ruling, const Scene& before, const Scene& after) {
  const FigureLook* figure = look_in(after, ruling.figure);
  if (ruling.kind == RulingKind::remove) {
    EXPECT_EQ(figure, nullptr);
  } else if (ruling.kind == RulingKind::move) {
    EXPECT_TRUE(figure != nullptr && figure->at == ruling.to);
  } else if (ruling.kind == RulingKind::add) {
    const auto added = those(after.figures, [&](const FigureLook& it) { return look_in(before, it.id) == nullptr; });
    ASSERT_TRUE(figure != nullptr && added.size() == 1);
    const FigureLook& newcomer = added.front();
    EXPECT_TRUE(newcomer.at == ruling.to && newcomer.side == figure->side && newcomer.group == figure->group &&
                !newcomer.name.empty())
        << to_json(newcomer);
  } else if (ruling.kind == RulingKind::score && !after.scores[ruling.side->index()].secret) {
    EXPECT_EQ(after.scores[ruling.side->index()].points, before.scores[ruling.side->index()].points + ruling.points);
  }
}

void expect_sound(const Walk& walk) {
  expect_sound_bases(walk.game());
  expect_real_questions(walk.game());
  expect_losses_counted(walk);
}

/// Returns whether the ruling was accepted.
bool try_ruling(Walk& walk, const Ruling& ruling) {
  SCOPED_TRACE(to_json(ruling) + " after " + std::to_string(walk.orders()) + " orders");
  const Scene before = walk.game().scene();
  const std::string snapshot = print_json(walk.game().snapshot());
  const Digest digest = walk.journal().digest;
  const std::size_t logged = walk.journal().events.size();
  const Scene in_the_open = walk.game().as_seen_by(std::nullopt)->scene();
  const bool is_on_the_hidden = ruling.figure && look_in(in_the_open, ruling.figure) == nullptr;
  if (const auto done = walk.overrule(ruling); !done) {
    EXPECT_NE(done.error().message, "");
    EXPECT_TRUE(print_json(walk.game().snapshot()) == snapshot && walk.journal().digest == digest);
    return false;
  }
  const Event& event = walk.journal().events.at(logged);
  EXPECT_TRUE(event.clause == "T19" && event.only_for.has_value() == is_on_the_hidden) << to_json(event);
  if (walk.journal().events.size() == logged + 1) {
    expect_carried_out(from_json<Ruling>(event.facts.json).value(), before, walk.game().scene());
  }
  expect_sound(walk);
  return true;
}

void expect_offers_stand(const Walk& walk) {
  for (const Order& order : offered_orders(walk)) {
    const Trial trial{walk.game(), order};
    ASSERT_TRUE(trial.result) << to_json(order) << ": " << trial.result.error().describe();
    expect_sound_bases(*trial.game);
  }
}

void play_to_the_end(Walk& walk) {
  while (!testing::Test::HasFailure() && walk.step()) expect_sound_bases(walk.game());
  if (testing::Test::HasFailure()) return;
  expect_rightful_end(walk);
  expect_losses_counted(walk);
  expect_events_told(walk.journal());
}

/// Plays each style through `referee`, which is given dice of its own, and then to its end.
void referee_each_style(std::string_view scenario, const std::function<void(Walk&, SeededDice&)>& referee) {
  std::vector<Style> styles = styles_of(scenario);
  if (is_battle(*scenario_of(styles.front()))) styles.resize(most_games_for_a_check(styles_refereed_in_a_battle));
  for (const Style& style : styles) {
    SCOPED_TRACE(to_json(style));
    Walk walk{style};
    SeededDice dice = walk.spare_dice();
    referee(walk, dice);
    play_to_the_end(walk);
    if (testing::Test::HasFailure()) return;
  }
}

bool goes_on(const Walk& walk) { return !walk.game().waiting_for().empty() && !testing::Test::HasFailure(); }

TEST_P(Conformance, T19_ARulingChangesNothingOrLeavesASoundGameThatPlaysToItsEnd) {
  std::map<RulingKind, int> accepted;
  referee_each_style(GetParam(), [&](Walk& walk, SeededDice& dice) {
    const int stride = stride_for(walk.scenario());
    for (int left = rulings_in_a_game / stride; left > 0 && goes_on(walk);) {
      if (one_in(is_interrupted(walk.game()) ? 3 : 2, dice)) {
        walk.step();
        continue;
      }
      --left;
      const Ruling ruling = any_ruling(walk, dice);
      if (one_in(8, dice)) {
        EXPECT_FALSE(try_ruling(walk, spoilt(ruling, dice)));
      } else if (try_ruling(walk, ruling)) {
        ++accepted[ruling.kind];
        walk.save_and_reload();
        if (one_in(6, dice)) expect_offers_stand(walk);
      }
    }
  });
  for (const RulingKind kind : {RulingKind::move, RulingKind::add}) EXPECT_GT(accepted[kind], 0) << name_of(kind);
}

TEST_P(Conformance, T19_ASideThatTheRefereeEmptiesIsBeatenOrIsBackInTheNextRound) {
  int emptied = 0;
  referee_each_style(GetParam(), [&](Walk& walk, SeededDice& dice) {
    const auto earliest = static_cast<int>(dice.below(latest_emptying / 2));
    while (goes_on(walk) && walk.orders() < (is_interrupted(walk.game()) ? earliest : earliest * 2)) walk.step();
    if (!goes_on(walk)) return;

    const SideId side{dice.below(walk.game().seats().size())};
    while (goes_on(walk)) {
      const Scene scene = walk.game().scene();
      const auto next = std::ranges::find(scene.figures, side, &FigureLook::side);
      if (next == scene.figures.end()) break;
      const auto removed = walk.overrule({.kind = RulingKind::remove, .figure = next->id});
      ASSERT_TRUE(removed) << removed.error().describe();
    }
    expect_sound(walk);
    // A game may end before the side's last figure has gone, and a figure may be in play though off the table.
    const auto score = [&] { return walk.game().scene().scores[side.index()]; };
    emptied += score().beaten || score().figures == 0 ? 1 : 0;
    if (score().beaten) return;
    const int round = walk.game().scene().round;
    while (score().figures == 0 && goes_on(walk) && walk.game().scene().round <= round + 1) walk.step();
    const Scene scene = walk.game().scene();
    const bool was_the_last = round == scene.rounds;
    EXPECT_TRUE((score().figures > 0 && scene.round <= round + 1) || was_the_last) << to_json(score());
  });
  EXPECT_GT(emptied, 0);
}

TEST_P(Conformance, T21_ASideMayConcedeAtAnyMomentAndThenDoesNotWin) {
  referee_each_style(GetParam(), [&](Walk& walk, SeededDice& dice) {
    for (auto left = dice.below(latest_emptying); left > 0 && goes_on(walk); --left) walk.step();
    const SideId side{dice.below(walk.game().seats().size())};
    if (!goes_on(walk) || walk.game().scene().scores[side.index()].beaten) return;
    ASSERT_TRUE(walk.overrule({.kind = RulingKind::concede, .side = side}));
    EXPECT_FALSE(walk.overrule({.kind = RulingKind::concede, .side = side}));
    walk.save_and_reload();
    EXPECT_EQ(goes_on(walk), std::ranges::count(walk.game().scene().scores, false, &Score::beaten) > 1);
    while (goes_on(walk)) walk.step();
    EXPECT_NE(walk.game().outcome().value().winners, SideIds{side});
  });
}

}  // namespace
}  // namespace grapeshot::conformance
