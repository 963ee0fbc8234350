#include "conformance/soundness.hpp"

#include <algorithm>

#include <set>

#include "base/embedded.hpp"
#include "base/lists.hpp"
#include "support/words.hpp"

namespace grapeshot::conformance {
namespace {

/// T10 and T23, worked out again from the scores.
SideIds rightful_winners(const std::vector<Score>& scores, const SideIds& teams) {
  const bool all_beaten = std::ranges::all_of(scores, &Score::beaten);
  std::map<int, std::vector<SideIds>> by_points;
  for (const SideId team : std::set(teams.begin(), teams.end())) {
    SideIds members;
    int points = 0;
    bool stands = all_beaten;
    for (std::size_t side = 0; side < scores.size(); ++side) {
      if (teams[side] != team) continue;
      points += scores[side].points;
      stands = stands || !scores[side].beaten;
      if (!scores[side].conceded) members.emplace_back(side);
    }
    if (stands && !members.empty()) by_points[points].push_back(members);
  }
  const std::vector<SideIds>& best = by_points.rbegin()->second;
  return best.size() == 1 ? best.front() : SideIds{};
}

/// T28: whether an event that names a winner has happened.
bool is_won_by_an_event(const Walk& walk) {
  const std::vector<EventLook> events = walk.scenario().events();
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (walk.game().happened()[i] && events[i].text.find("the game ends, won by") != std::string::npos) return true;
  }
  return false;
}

bool has_several_answers(const Prompt& prompt) {
  if (prompt.offers.size() != 1) return !prompt.offers.empty();
  const Offer& only = prompt.offers.front();
  return only.aim == Aim::ground || only.targets.size() > 1 || only.target_vessels.size() > 1 ||
         only.figures.size() > 1;
}

/// While a figure is hidden, a seat is asked to pass even when it can do nothing else.
bool keeps_a_secret(const Game& game, const Prompt& prompt) {
  return prompt.offers.size() == 1 && prompt.offers.front().verb == verbs::end &&
         game.as_seen_by(std::nullopt)->scene().figures.size() < game.scene().figures.size();
}

}  // namespace

void expect_rightful_end(const Walk& walk) {
  const auto outcome = walk.game().outcome();
  ASSERT_TRUE(outcome) << "nobody is waited for, but the game is not over";
  ASSERT_EQ(outcome->scores.size(), walk.scenario().board().sides.size());
  const SideIds best = rightful_winners(outcome->scores, teams_of(walk.scenario().board().sides));
  EXPECT_TRUE(outcome->winners == best || is_won_by_an_event(walk)) << to_json(*outcome);
  EXPECT_LE(outcome->rounds, walk.game().scene().rounds);
  EXPECT_NE(outcome->reason, "");
}

void expect_real_questions(const Game& game) {
  for (const Prompt& prompt : prompts_of(game)) {
    EXPECT_TRUE(has_several_answers(prompt) || keeps_a_secret(game, prompt)) << to_json(prompt);
    for (const StandingOrder& standing : game.seats()[prompt.side.index()].standing_orders) {
      EXPECT_TRUE(standing.question != prompt.question || standing.answer == Standing::ask) << to_json(prompt);
    }
  }
}

void expect_words_declared(const Game& game) {
  static const Value symbols = parse_json(data_files().at("symbols.json")).value();
  for (const Prompt& prompt : prompts_of(game)) {
    for (const Offer& offer : prompt.offers) EXPECT_TRUE(among(game.verbs(), offer.verb)) << to_json(offer);
  }
  const auto expect_drawn = [&](const std::vector<Badge>& badges) {
    for (const Badge& badge : badges) {
      const std::string name = name_of(badge.icon);
      EXPECT_TRUE(symbols.find("badges")->find(name) && symbols.find("badge_colours")->find(name)) << name;
    }
  };
  const Scene scene = game.scene();
  for (const FigureLook& figure : scene.figures) expect_drawn(figure.badges);
  for (const GroupLook& group : scene.groups) expect_drawn(group.badges);
}

void expect_losses_counted(const Walk& walk) {
  const Board& board = walk.scenario().board();
  const std::vector<Loss>& losses = walk.journal().losses;
  const std::vector<Score> scores = walk.game().scene().scores;
  for (std::size_t side = 0; side < board.sides.size(); ++side) {
    EXPECT_EQ(std::ranges::count(losses, SideId{side}, &Loss::side), scores.at(side).lost) << "side " << side;
  }
  for (const auto& [side, unit, cause, at] : losses) {
    EXPECT_LT(side.index(), board.sides.size() + board.others.size());
    EXPECT_TRUE(!unit.empty() && !cause.empty()) << unit << " lost to " << cause;
    EXPECT_GE(std::min({at.x, at.y, board.table.width - at.x, board.table.depth - at.y}).thou(), 0) << to_json(at);
  }
}

void expect_events_told(const Journal& journal) {
  EXPECT_FALSE(journal.events.empty());
  for (const Event& event : journal.events) {
    ASSERT_TRUE(!event.text.empty() && event.text.find_first_of("{}") == std::string::npos) << to_json(event);
    ASSERT_NE(event.clause, "") << to_json(event);
    for (const Cue& cue : event.cues) {
      const auto* dice = std::get_if<DiceCue>(&cue);
      if (dice == nullptr) continue;
      for (const int face : dice->faces) ASSERT_LE(face, dice->sides.value_or(6)) << to_json(event);
    }
  }
}

}  // namespace grapeshot::conformance
