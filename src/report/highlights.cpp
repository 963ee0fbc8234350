#include "report/highlights.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.hpp"

namespace grapeshot::report {
namespace {

constexpr int weight_of_a_march = 12;
constexpr int least_worth = 14;
constexpr int weight_of_a_fight = 12;
constexpr int weight_of_a_loss = 9;
constexpr int weight_of_first_blood = 60;
constexpr int weight_of_a_character = 75;

/// The group or the gun that brought a figure down.
std::string attacker_name(const Casualty& casualty, const Narrator& narrator) {
  const Attacker& by = casualty.by.value();
  if (!by.gun.empty()) return mid_sentence(by.gun);
  return (casualty.means == Means::gun ? "the guns of " : "") +
         (by.group ? narrator.group_name(*by.group) : narrator.side_name(by.side));
}

/// The same, unless a character did it alone.
std::string killer_name(const Casualty& casualty, const Narrator& narrator) {
  const auto figure = casualty.by.value().figure;
  const bool is_somebody =
      casualty.means != Means::gun && figure && is_character(narrator.chronicle().figures.at(*figure));
  return is_somebody ? narrator.figure_name(*figure) : attacker_name(casualty, narrator);
}

const Casualty* first_casualty(const Chronicle& chronicle) {
  const auto bloody = std::ranges::find_if(chronicle.rounds, [](const Round& round) { return !round.fallen.empty(); });
  return bloody == chronicle.rounds.end() ? nullptr : &bloody->fallen.front();
}

/// A character's death, or the first of the battle, has a sentence of its own.
std::optional<Highlight> single_out(const Casualty& casualty, int round, const Narrator& narrator) {
  Words words{{"figure", narrator.figure_name(casualty.figure.id)}, {"place", narrator.place(casualty.where)}};
  if (casualty.by) words.emplace_back("by", killer_name(casualty, narrator));
  const auto told_as = [&](std::string_view key, int weight) {
    return Highlight{narrator.phrase(key, words), weight, casualty.line, round, round};
  };
  if (is_character(casualty.figure)) {
    if (!casualty.by) return told_as("character_fell", weight_of_a_character);
    return told_as(casualty.means == Means::melee ? "character_cut_down" : "character_shot", weight_of_a_character);
  }
  if (!casualty.by || &casualty != first_casualty(narrator.chronicle())) return std::nullopt;
  return told_as("first_blood", weight_of_first_blood);
}

/// The losses between two groups by one means.
struct Fight {
  std::array<int, 2> lost{};
  int untold = 0;  ///< Those of them that have no sentence of their own.
  bool follows_one_told = false;
  std::vector<std::string> places;
  Highlight when;

  void note_loss(int round, std::size_t line, bool is_told_alone) {
    if (places.empty()) when.first_round = round;
    when.last_round = round;
    if (is_told_alone && untold == 0) follows_one_told = true;
    if (!is_told_alone && untold++ == 0) when.line = line;
  }
};
using Parties = std::tuple<std::string, std::string, Means>;

Highlight tell_fight(const Parties& parties, Fight fight, const Narrator& narrator) {
  auto [victims, by, means] = parties;
  auto [count, own] = fight.lost;
  if (count < own) {
    std::swap(victims, by);
    std::swap(count, own);
  }
  // Losses that are compared must all be counted.
  if (own == 0) count = fight.untold;
  const bool is_melee = means == Means::melee;
  std::string key = is_melee ? "melee" : "shooting";
  if (own > 0) key += count == own ? "_level" : "_won";
  if (means == Means::gun && own == 0) key = "guns";
  const std::string& place = fight.places.front();
  const bool is_mostly_there = 2 * std::ranges::count(fight.places, place) > std::ssize(fight.places);
  fight.when.phrase =
      narrator.phrase(key, {{"victims", victims},
                            {"by", by},
                            {"count", number_word(count) + (own == 0 && fight.follows_one_told ? " more" : "")},
                            {"own", number_word(own)},
                            {"place", is_mostly_there ? place : ""}});
  fight.when.weight = weight_of_a_fight + (weight_of_a_loss * (count + own));
  fight.when.is_bloody = true;
  return fight.when;
}

void add_losses(std::vector<Highlight>& highlights, std::span<const Round> rounds, const Narrator& narrator) {
  std::map<Parties, Fight> fights;
  for (const Round& round : rounds) {
    for (const Casualty& casualty : round.fallen) {
      const auto alone = single_out(casualty, round.number, narrator);
      if (alone) highlights.push_back(*alone);
      if (!casualty.by) continue;
      Parties parties{narrator.group_name(casualty.figure.group), attacker_name(casualty, narrator), casualty.means};
      const bool is_turned = get<1>(parties) < get<0>(parties);
      if (is_turned) std::swap(get<0>(parties), get<1>(parties));
      Fight& fight = fights[parties];
      fight.note_loss(round.number, casualty.line, alone.has_value());
      ++fight.lost.at(is_turned ? 1 : 0);
      fight.places.push_back(narrator.place(casualty.where));
    }
  }
  for (const auto& [parties, fight] : fights) {
    if (fight.untold > 0) highlights.push_back(tell_fight(parties, fight, narrator));
  }
}

/// Groups that came to a landmark from somewhere else. Those that came to the same one share a sentence.
void add_marches(std::vector<Highlight>& highlights, const Round& round, const Narrator& narrator) {
  std::map<GroupId, std::array<Points, 2>> marches;
  for (const auto& [figure, move] : round.moves) {
    marches[move.group][0].push_back(move.from);
    marches[move.group][1].push_back(move.to);
  }
  std::map<std::string, std::vector<std::string>> arrivals;
  for (const auto& [group, ends] : marches) {
    const auto is_in_it = [id = group](const FigureLook& figure) { return figure.group == id; };
    if (2 * std::ssize(ends[0]) < std::ranges::count_if(round.scene.figures, is_in_it)) continue;
    const std::string goal = narrator.landmark(middle(ends[1]));
    if (goal.empty() || goal == narrator.landmark(middle(ends[0]))) continue;
    arrivals[goal].push_back(narrator.group_name(group));
  }
  const std::size_t line = round.incidents.empty() ? 0 : round.incidents.front().line;
  for (const auto& [goal, groups] : arrivals) {
    highlights.push_back({narrator.phrase("march", {{"groups", listed(groups)}, {"goal", goal}}),
                          weight_of_a_march + static_cast<int>(groups.size()), line, round.number, round.number});
  }
}

}  // namespace

std::vector<Highlight> highlights_of(std::span<const Round> rounds, const Narrator& narrator) {
  std::vector<Highlight> highlights;
  add_losses(highlights, rounds, narrator);
  std::set<std::string> told;
  for (const Round& round : rounds) {
    add_marches(highlights, round, narrator);
    for (const Incident& incident : round.incidents) {
      auto found = narrator.phrase_for(incident);
      if (!found || found->second == 0 || !told.insert(narrator.gist(found->first)).second) continue;
      highlights.push_back({std::move(found->first), found->second, incident.line, round.number, round.number});
    }
  }
  return highlights;
}

std::vector<Highlight> Selector::best_of(std::vector<Highlight> highlights, std::size_t most) {
  const auto worth = [&](const Highlight& one) {
    const int times = times_chosen_[one.phrase.patterns.data()];
    return one.is_bloody || one.weight >= weight_of_a_character ? 4 * one.weight / (4 + times)
                                                                : one.weight / (1 + times);
  };
  std::vector<Highlight> chosen;
  while (chosen.size() < most && !highlights.empty()) {
    const auto best = std::ranges::max_element(highlights, {}, worth);
    if (chosen.size() >= 2 && worth(*best) < least_worth) break;
    ++times_chosen_[best->phrase.patterns.data()];
    chosen.push_back(std::move(*best));
    highlights.erase(best);
  }
  std::ranges::stable_sort(chosen, {},
                           [](const Highlight& one) { return std::tuple{one.first_round, one.line, one.is_bloody}; });
  return chosen;
}

}  // namespace grapeshot::report
