#include "report/story.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "report/highlights.hpp"

namespace grapeshot::report {
namespace {

constexpr std::size_t most_in_a_stage = 6;
constexpr std::size_t most_in_a_caption = 3;
constexpr int most_stages = 4;
constexpr int weight_of_a_stage = 220;
constexpr int least_kills_for_honours = 3;

class Paragraph {
 public:
  void add(std::string words) { sentences_.push_back(as_sentence(std::move(words))); }
  std::string text() const { return fmt::to_string(fmt::join(sentences_, " ")); }

 private:
  std::vector<std::string> sentences_;
};

struct TeamScore {
  SideId team;
  std::string name;
  std::int64_t points = 0;
};

/// The highest first. There are none while any score is secret.
std::vector<TeamScore> standings(const Board& board, const std::vector<Score>& scores) {
  if (scores.size() < board.sides.size() || std::ranges::any_of(scores, &Score::secret)) return {};
  const SideIds teams = teams_of(board.sides);
  std::vector<TeamScore> totals;
  for (std::size_t side = 0; side < teams.size(); ++side) {
    const SideLook& look = board.sides[side];
    auto total = std::ranges::find(totals, teams[side], &TeamScore::team);
    if (total == totals.end()) total = totals.insert(total, {teams[side], mid_sentence(look.team.value_or(look.name))});
    total->points += scores[side].points;
  }
  std::ranges::stable_sort(totals, std::greater{}, &TeamScore::points);
  return totals.size() < 2 ? std::vector<TeamScore>{} : totals;
}

Words score_words(const TeamScore& first, const TeamScore& second) {
  return {{"first", first.name},
          {"second", second.name},
          {"points", counted(first.points, "point")},
          {"other", std::to_string(second.points)}};
}

/// Cuts the rounds into stages of about equal weight.
std::vector<std::span<const Round>> stages_of(std::span<const Round> rounds, const Narrator& narrator) {
  std::vector<std::int64_t> weight_so_far;
  std::int64_t total = 0;
  for (const Round& round : rounds) {
    for (const Highlight& one : Selector{}.best_of(highlights_of({&round, 1}, narrator), most_in_a_stage))
      total += one.weight;
    weight_so_far.push_back(total);
  }
  const std::int64_t wanted = std::clamp<std::int64_t>(1 + (total / weight_of_a_stage), 1, most_stages);
  std::vector<std::span<const Round>> stages;
  std::size_t first = 0;
  for (std::size_t next = 1; next <= rounds.size(); ++next) {
    const std::int64_t due = total * (std::ssize(stages) + 1) / wanted;
    const bool is_full = next < rounds.size() && std::ssize(stages) + 1 < wanted &&
                         weight_so_far[next - 1] + weight_so_far[next] >= 2 * due;
    if (is_full || next == rounds.size()) {
      stages.push_back(rounds.subspan(first, next - first));
      first = next;
    }
  }
  return stages;
}

class Storyteller {
 public:
  Storyteller(const ReportSource& source, Narrator& narrator)
      : source_{source}, narrator_{narrator}, chronicle_{narrator.chronicle()}, board_{chronicle_.board} {}

  std::vector<std::string> tell() {
    std::vector<std::string> paragraphs;
    Paragraph paragraph;
    paragraph.add(meeting());
    const auto stages = stages_of(std::span{chronicle_.rounds}.subspan(1), narrator_);
    for (const auto& stage : stages) {
      tell_stage(paragraph, stage);
      if (&stage != &stages.back() || !source_.outcome) tell_standing(paragraph, stage.back());
      paragraphs.push_back(std::exchange(paragraph, {}).text());
    }
    if (source_.outcome) {
      tell_result(paragraph, *source_.outcome);
      tell_honours(paragraph);
      tell_luck(paragraph);
    } else {
      paragraph.add(narrator_.say("unfinished"));
    }
    paragraphs.push_back(paragraph.text());
    std::erase(paragraphs, "");
    return paragraphs;
  }

 private:
  std::string force_of(SideId side) {
    // The board's count leaves out secret reserves.
    const auto seen = std::ranges::count(chronicle_.figures, side, [](const auto& entry) { return entry.second.side; });
    const std::int64_t count = std::max<std::int64_t>(seen, board_.sides[side.index()].figures);
    if (count == 0) return narrator_.side_name(side);
    const Words words{{"side", narrator_.side_name(side)}, {"count", number_word(count)}};
    for (const auto& [id, figure] : chronicle_.figures) {
      if (figure.side != side || !figure.leader || !is_character(figure)) continue;
      Words led = words;
      led.emplace_back("leader", narrator_.figure_name(id));
      return narrator_.say("led_force", led);
    }
    return narrator_.say("force", words);
  }

  std::string meeting() {
    if (board_.sides.size() == 2) {
      return narrator_.say("two_sides", {{"first", force_of(SideId{0})}, {"second", force_of(SideId{1})}});
    }
    std::vector<std::string> names;
    names.reserve(board_.sides.size());
    for (const SideId side : ids_below<SideId>(board_.sides.size())) names.push_back(narrator_.side_name(side));
    return narrator_.say("many_sides", {{"count", number_word(std::ssize(names))}, {"sides", listed(names)}});
  }

  /// Says when each thing happened, but not in the same way twice running.
  void tell_stage(Paragraph& paragraph, std::span<const Round> stage) {
    std::pair<int, int> last_time;
    bool was_dated = false;
    narrator_.begin_paragraph();
    for (const Highlight& one : selector_.best_of(highlights_of(stage, narrator_), most_in_a_stage)) {
      const std::pair time{one.first_round, one.last_round};
      const Words words{{"from", std::to_string(time.first)}, {"to", std::to_string(time.second)}};
      std::string_view key = time.first == time.second ? "in_round" : "over_rounds";
      if (time.second == time.first + 1) key = "two_rounds";
      if (time.first == time.second && time.first == last_time.second + 1 && was_dated) key = "next_round";
      if (time.first == time.second && time.first > last_time.second + 1 && was_dated) key = "later";
      const bool is_at_once = time == last_time || (time.first == time.second && time.first <= last_time.second);
      const std::string sentence = is_at_once ? "" : narrator_.say(key, words) + " ";
      paragraph.add(sentence + narrator_.say(one.phrase));
      was_dated = !is_at_once && key != "next_round" && key != "later";
      if (!is_at_once) last_time = time;
    }
  }

  void tell_standing(Paragraph& paragraph, const Round& round) {
    const auto scores = standings(board_, round.scene.scores);
    if (scores.empty() || scores[0].points == 0) return;
    const auto leader = scores[0].points > scores[1].points ? std::optional{scores[0].team} : std::nullopt;
    std::string_view key = leader ? "leads" : "level";
    if (leader && leader_) key = leader == leader_ ? "still_leads" : "takes_the_lead";
    leader_ = leader;
    paragraph.add(narrator_.say(key, score_words(scores[0], scores[1])));
  }

  void tell_result(Paragraph& paragraph, const Outcome& outcome) {
    std::vector<TeamScore> scores = standings(board_, outcome.scores);
    const auto has_won = [&](const TeamScore& score) { return among(outcome.winners, score.team); };
    std::ranges::stable_partition(scores, has_won);
    if (scores.empty() || !has_won(scores[0])) {
      paragraph.add(outcome.winners.empty() ? narrator_.say("drawn") : outcome.reason);
      return;
    }
    bool all_beaten = true;
    bool all_conceded = true;
    for (const SideId side : ids_below<SideId>(board_.sides.size())) {
      if (among(outcome.winners, side)) continue;
      all_beaten = all_beaten && outcome.scores[side.index()].beaten;
      all_conceded = all_conceded && outcome.scores[side.index()].conceded;
    }
    const std::int64_t margin = scores[0].points - scores[1].points;
    std::string_view key = "won";
    if (2 * margin >= scores[0].points) key = "won_easily";
    if (5 * margin <= scores[0].points) key = "won_narrowly";
    if (margin <= 0) key = "won_otherwise";
    if (all_beaten) key = all_conceded ? "won_by_concession" : "won_the_field";
    paragraph.add(narrator_.say(key, score_words(scores[0], scores[1])));
    tell_comeback(paragraph, scores[0]);
  }

  void tell_comeback(Paragraph& paragraph, const TeamScore& winner) {
    const std::vector<Round>& rounds = chronicle_.rounds;
    for (std::size_t round = rounds.size() - 1; round-- > rounds.size() / 2;) {
      const auto then = standings(board_, rounds[round].scene.scores);
      const auto own = std::ranges::find(then, winner.team, &TeamScore::team);
      if (own == then.end() || own->points == then[0].points) continue;
      paragraph.add(narrator_.say("comeback", {{"first", winner.name}, {"number", std::to_string(round)}}));
      return;
    }
  }

  /// For the character who put out most, or failing that for the group, where a side has several.
  void tell_honours(Paragraph& paragraph) {
    std::map<std::string, int> by_character;
    std::map<std::string, int> by_group;
    for (const Round& round : chronicle_.rounds) {
      for (const Casualty& casualty : round.fallen) {
        if (!casualty.by || !casualty.by->group || casualty.by->side.index() >= board_.sides.size()) continue;
        const std::string group = narrator_.group_name(*casualty.by->group);
        if (group != narrator_.side_name(casualty.by->side)) ++by_group[group];
        const auto figure = casualty.by->figure;
        if (figure && is_character(chronicle_.figures.at(*figure))) ++by_character[narrator_.figure_name(*figure)];
      }
    }
    for (const auto* kills : {&by_character, &by_group}) {
      const auto best = std::ranges::max_element(*kills, {}, [](const auto& entry) { return entry.second; });
      if (best == kills->end() || best->second < least_kills_for_honours) continue;
      paragraph.add(narrator_.say("honours", {{"by", best->first}, {"count", number_word(best->second)}}));
      return;
    }
  }

  void tell_luck(Paragraph& paragraph) {
    std::vector<std::string> lucky;
    std::vector<std::string> unlucky;
    for (const SideId side : ids_below<SideId>(source_.luck.size())) {
      const Luck& luck = source_.luck[side.index()];
      if (luck.verdict.ends_with("lucky")) (luck.edge > 0 ? lucky : unlucky).push_back(narrator_.side_name(side));
    }
    if (lucky.empty() && unlucky.empty()) return;
    std::string_view key = "luck_both_ways";
    if (lucky.empty() || unlucky.empty()) key = lucky.empty() ? "bad_luck" : "good_luck";
    paragraph.add(narrator_.say(key, {{"lucky", listed(lucky)}, {"unlucky", listed(unlucky)}}));
  }

  const ReportSource& source_;
  Narrator& narrator_;
  const Chronicle& chronicle_;
  const Board& board_;
  Selector selector_;
  std::optional<SideId> leader_;  ///< The team that was last said to be ahead.
};

}  // namespace

std::vector<std::string> story_of(const ReportSource& source, Narrator& narrator) {
  return Storyteller{source, narrator}.tell();
}

std::string caption_of(const Round& round, Narrator& narrator) {
  Paragraph caption;
  narrator.begin_paragraph();
  const auto highlights = Selector{}.best_of(highlights_of({&round, 1}, narrator), most_in_a_caption);
  for (const Highlight& one : highlights) caption.add(narrator.say(one.phrase));
  if (highlights.size() < 2 && round.fallen.empty() && !(round.shots.empty() && round.clashes.empty())) {
    caption.add(narrator.say(round.clashes.empty() ? "harmless_fire" : "harmless_melee"));
  } else if (highlights.empty() && round.fallen.empty()) {
    caption.add(narrator.say(round.moves.empty() && round.voyages.empty() ? "quiet" : "manoeuvres"));
  } else if (highlights.empty()) {
    caption.add(narrator.say("losses", {{"count", number_word(std::ssize(round.fallen))}}));
  }
  return caption.text();
}

}  // namespace grapeshot::report
