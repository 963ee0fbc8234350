#include "games/riverbluff/show/show.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "rules/journal.hpp"
#include "rules/plural.hpp"

namespace grapeshot::riverbluff {
namespace {

std::string_view kind_of(Troops troops, bool mounted) { return mounted ? "mounted" : name_of(troops); }

/// A scenario's own troops are named in the plural, as the game's are.
std::string one_of(std::string_view kind) {
  const std::string word = wording().row_term("one_of", kind);
  return kind == "mounted" || enum_named<Troops>(kind) ? word : singular_of(word);
}

/// The numbers of a scenario's own weapons differ from run to run, and their names do not.
struct ByModelAndName {
  bool operator()(const std::vector<Weapon>& a, const std::vector<Weapon>& b) const {
    const auto key = [](Weapon weapon) { return std::pair{like(weapon), name_of(weapon)}; };
    return std::ranges::lexicographical_compare(a, b, {}, key, key);
  }
};

}  // namespace

const Wording& wording() {
  static const Wording words{"riverbluff"};
  return words;
}

std::string words_for(Weapon weapon) { return wording().row_term("weapon", name_of(weapon)); }
std::string words_for(GunKind gun) { return wording().row_term("gun", name_of(gun)); }
std::string words_for(Phase phase) { return wording().term("phase", name_of(phase)); }

std::vector<Modifier> labelled(const Modifiers<Reason>& modifiers) {
  return modifiers.labelled([](Reason reason) { return wording().term("reason", name_of(reason)); });
}

std::string generic_name(Troops troops, bool mounted) { return one_of(kind_of(troops, mounted)); }

std::string unit_words(const Profile& profile) {
  return profile.leader ? "leaders" : wording().row_term("many_of", kind_of(profile.troops, profile.mounted));
}

std::string words_for(Cause cause) {
  if (cause.small_arm) return words_for(*cause.small_arm);
  return std::string{cause.cannon ? "cannon" : by_hand_to_hand};
}

std::string figures_in_words(const Situation& now, const FigureIds& figures) {
  std::vector<std::string> names;
  std::map<std::string_view, int> counts;
  for (const FigureId id : figures) {
    const Profile& profile = now.profile(id);
    if (profile.leader) {
      names.push_back(now.name(id));
    } else {
      ++counts[kind_of(profile.troops, profile.mounted)];
    }
  }
  for (const auto& [kind, count] : counts) {
    names.push_back(count == 1 ? "a " + one_of(kind)
                               : fmt::format("{} {}", count, wording().row_term("many_of", kind)));
  }
  return listed(names);
}

std::string figures_by_arms(const Situation& now, const FigureIds& figures) {
  std::map<std::vector<Weapon>, std::vector<std::string>, ByModelAndName> names;
  for (const FigureId id : figures) names[now.profile(id).weapons].push_back(now.name(id));
  std::string text;
  for (const auto& [weapons, alike] : names) {
    std::vector<std::string> arms(weapons.size());
    std::ranges::transform(weapons, arms.begin(), [](Weapon weapon) { return words_for(weapon); });
    text += fmt::format("{}{} ({})", text.empty() ? "" : "; ", listed(alike), arms.empty() ? "unarmed" : listed(arms));
  }
  return text;
}

std::string place_in_words(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (figure.berth) return "aboard " + now.name(figure.berth->vessel);
  if (figure.serves) return "at " + now.name(*figure.serves);
  return figure.swimming ? "in the water" : "ashore";
}

std::string destination_of_load(const Situation& now, FigureId bearer) {
  const Objective* carry = now.fixed.file.carry_objective(now[bearer].side, now.load_of(bearer).value());
  return carry != nullptr ? destination_of(*carry) : "";
}

std::string weapon_of(const Situation& now, const Volley& volley, const Shot& shot) {
  return shot.gun ? words_for(now.build(*volley.from).guns[*shot.gun].kind) : words_for(shot.weapon);
}

}  // namespace grapeshot::riverbluff
