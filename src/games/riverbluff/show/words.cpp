#include "games/riverbluff/show/show.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "rules/journal.hpp"

namespace grapeshot::riverbluff {
namespace {

std::string_view kind_of(Troops troops, bool mounted) { return mounted ? "mounted" : name_of(troops); }

}  // namespace

const Wording& wording() {
  static const Wording words{"riverbluff"};
  return words;
}

std::string words_for(Weapon weapon) { return wording().term("weapon", name_of(weapon)); }
std::string words_for(GunKind gun) { return wording().term("gun", name_of(gun)); }
std::string words_for(Phase phase) { return wording().term("phase", name_of(phase)); }

std::vector<Modifier> labelled(const Modifiers<Reason>& modifiers) {
  return modifiers.labelled([](Reason reason) { return wording().term("reason", name_of(reason)); });
}

std::string generic_name(Troops troops, bool mounted) { return wording().term("one_of", kind_of(troops, mounted)); }

std::string unit_words(const Profile& profile) {
  return profile.leader ? "leaders" : wording().term("many_of", kind_of(profile.troops, profile.mounted));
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
      names.push_back(profile.name);
    } else {
      ++counts[kind_of(profile.troops, profile.mounted)];
    }
  }
  for (const auto& [kind, count] : counts) {
    names.push_back(count == 1 ? wording().term("one_of", kind)
                               : fmt::format("{} {}", count, wording().term("many_of", kind)));
  }
  return listed(names);
}

std::string weapon_of(const Situation& now, const Volley& volley, const Shot& shot) {
  return shot.gun ? words_for(now.build(*volley.from).guns[*shot.gun].kind) : words_for(shot.weapon);
}

}  // namespace grapeshot::riverbluff
