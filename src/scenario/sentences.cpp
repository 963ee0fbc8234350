#include "scenario/sentences.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/text.hpp"
#include "rules/plural.hpp"

namespace grapeshot {
namespace {

std::string usual_label_of(const Objective& objective) {
  switch (objective.kind) {
    case ObjectiveKind::hold:
      return fmt::format("Hold {}", objective.area.value_or(""));
    case ObjectiveKind::carry:
      return fmt::format("Carry {} to {}", objective.thing.value_or(""), destination_of(objective));
    case ObjectiveKind::keep_alive:
      return fmt::format("Keep {} alive", objective.figure.value_or(""));
    case ObjectiveKind::take_vessel:
      return fmt::format("Take or sink {}", objective.vessel.value_or(""));
    case ObjectiveKind::exit:
      return fmt::format("Leave by {}", destination_of(objective));
    case ObjectiveKind::put_out:
      break;
  }
  return fmt::format("Put {} out", objective.figure.value_or("enemies"));
}

std::vector<std::string> positions_in(const Trigger& when) {
  std::vector<std::string> parts;
  if (when.enters) {
    parts.push_back(fmt::format("{} is in {}", when.side ? "a figure of " + *when.side : "anybody", *when.enters));
  }
  if (when.holds) parts.push_back(fmt::format("{} is held by {}", *when.holds, when.side.value_or("a side")));
  return parts;
}

std::string words_for(const EventSetup& event) {
  const Trigger& when = event.when;
  std::vector<std::string> parts = positions_in(when);
  if (when.taken) parts.push_back(fmt::format("{} is taken{}", *when.taken, when.side ? " by " + *when.side : ""));
  if (when.lost) parts.push_back(*when.lost + " is lost");
  if (when.losses)
    parts.push_back(fmt::format("the losses of {} reach {}", when.side.value_or("a side"), *when.losses));
  std::vector<std::string> phrases;
  if (when.after) {
    const std::string later = when.rounds > 0 ? counted(*when.rounds, "round") + " " : "";
    phrases.push_back(fmt::format("{}after “{}”", later, *when.after));
  }
  if (when.round) {
    const bool is_alone = parts.empty() && !when.after && !event.repeats;
    phrases.push_back(fmt::format(fmt::runtime(is_alone ? "when round {} begins" : "from round {}"), *when.round));
  }
  if (!parts.empty()) phrases.push_back("when " + listed(parts));
  if (event.repeats || phrases.empty()) phrases.emplace_back("each round");
  if (when.roll) phrases.push_back(fmt::format("on a {}+", *when.roll));
  if (when.at_latest) {
    phrases.push_back(when.after ? fmt::format("or at the latest {} after it", counted(*when.at_latest, "round"))
                                 : fmt::format("or at the latest when round {} begins", *when.at_latest));
  }
  return capitalised(fmt::format("{}", fmt::join(phrases, ", ")));
}

std::string words_for_score(const Effect& effect) {
  const int points = effect.score.value_or(0);
  return fmt::format("{} {} {}", counted(std::abs(points), "point"), points < 0 ? "from" : "to",
                     effect.side.value_or("the figure’s side"));
}

std::string words_for(const Effect& effect) {
  if (effect.say) return fmt::format("“{}” is read to {}", *effect.say, effect.to.value_or("everybody"));
  if (effect.arrive) {
    const std::string force = effect.arrive->empty() ? "a reserve" : *effect.arrive;
    return fmt::format("{} {}{}", force, agreeing(force, "arrives", "arrive"),
                       effect.area ? " at " + *effect.area : "");
  }
  if (effect.score) return words_for_score(effect);
  if (effect.terrain) {
    return fmt::format("{} {} {}", *effect.terrain, agreeing(*effect.terrain, "becomes", "become"),
                       with_spaces(name_of(effect.becomes.value_or(TerrainKind::open))));
  }
  if (effect.hit) {
    return fmt::format("{} takes one {} hit", effect.area ? "each figure in " + *effect.area : "the figure",
                       with_spaces(*effect.hit));
  }
  if (effect.place)
    return fmt::format("{} appears{}", *effect.place, effect.at ? " " + words_for_place(*effect.at) : "");
  if (effect.end) return "the game ends" + (effect.winner ? ", won by " + *effect.winner : "");
  if (effect.move) return fmt::format("the figure goes up to {}, over any ground", to_words(*effect.move));
  if (effect.bonus) return fmt::format("the figure has {:+} in its next fight or attack", *effect.bonus);
  return "nothing";
}

std::string words_for(const Effects& effects) {
  std::vector<std::string> parts;
  parts.reserve(effects.size());
  for (const Effect& effect : effects) parts.push_back(words_for(effect));
  return fmt::format("{}", fmt::join(parts, "; "));
}

Effects unspoken(Effects effects) {
  std::erase_if(effects, [](const Effect& effect) { return effect.say.has_value(); });
  return effects;
}

/// `opening: effects.`, with one full stop even if the last effect is a speech.
std::string with_effects(const std::string& opening, const Effects& effects) {
  const std::string text = effects.empty() ? opening : opening + ": " + words_for(effects);
  const bool is_closed = text.ends_with(".”") || text.ends_with("!”") || text.ends_with("?”");
  return is_closed ? text : text + ".";
}

}  // namespace

std::string destination_of(const Objective& objective) {
  const TableEdge edge = objective.edge.value_or(TableEdge::any);
  return objective.area.value_or(edge == TableEdge::any ? "any edge" : fmt::format("the {} edge", name_of(edge)));
}

std::string label_of(const Objective& objective) {
  return objective.label ? *objective.label : usual_label_of(objective);
}

std::string aim_of(const Objective& objective) {
  std::string aim = usual_label_of(objective);
  if (objective.label) aim = fmt::format("{} ({})", *objective.label, aim);
  aim += ": " + counted(objective.points, "point");
  if (objective.kind == ObjectiveKind::put_out && !objective.figure) aim += " each";
  if (objective.kind == ObjectiveKind::exit) aim += " for each figure";
  if (objective.leader_points) aim += fmt::format(", {} for a leader", *objective.leader_points);
  if (objective.kind == ObjectiveKind::hold) {
    aim += objective.each_round == true ? " as each round ends" : " at the end";
    aim += ", for having the most figures there";
  }
  if (objective.ends_game == true) aim += ", and the game ends";
  return aim + ".";
}

std::string sentence_of(const EventSetup& event) { return with_effects(words_for(event), event.then); }

std::string sentence_of(const StuntSetup& stunt) {
  std::string text =
      fmt::format("{} in {} may try it", stunt.side ? "A figure of " + *stunt.side : "Anybody", stunt.area);
  if (stunt.once) text += ", until it has been done";
  text += stunt.needs ? fmt::format(". It works on a {}+", *stunt.needs) : ". It always works";
  text = with_effects(text, stunt.then);
  return stunt.needs && !stunt.otherwise.empty() ? text + " " + with_effects("Otherwise", stunt.otherwise) : text;
}

std::string forecast_of(const EventSetup& event) {
  return capitalised(event.name) + ". " + with_effects(words_for(event), unspoken(event.then));
}

std::string forecast_of(const StuntSetup& stunt) {
  StuntSetup told = stunt;
  told.then = unspoken(stunt.then);
  told.otherwise = unspoken(stunt.otherwise);
  return sentence_of(told);
}

std::string forecast_of(const Effects& effects) { return words_for(unspoken(effects)); }

std::string question_of(const Trigger& when) { return capitalised(listed(positions_in(when))); }

std::string words_for_place(Point at) {
  return fmt::format("{} from the west edge and {} from the north", to_words(at.x), to_words(at.y));
}

}  // namespace grapeshot
