#include "kit/dress.hpp"

#include <array>
#include <map>
#include <string>

#include "base/text.hpp"

namespace grapeshot {
namespace {

// docs/figures-and-sound.md lists these for scenario writers.
constexpr auto dress_words = std::to_array<std::pair<Dress, std::string_view>>({
    {Dress::pirate, "pirate buccaneer corsair freebooter smuggler brethren"},
    {Dress::sailor, "sailor seaman seamen navy privateer"},
    {Dress::soldier, "soldier regular fusilier marine garrison"},
    {Dress::grenadier, "grenadier"},
    {Dress::militia, "militia volunteer ranger minuteman minutemen watch planter settler horseman horsemen"},
    {Dress::civilian, "civilian townsfolk townsman townsmen mob peasant"},
    {Dress::local, "local native tribe warrior"},
    {Dress::askari, "askari sepoy constabulary publique"},
});

std::optional<Dress> dress_of_word(std::string_view word) {
  static const auto dresses = [] {
    std::map<std::string_view, Dress> all;
    for (const auto& [dress, words] : dress_words) {
      for (const std::string_view each : split(words, ' ')) all.emplace(each, dress);
    }
    return all;
  }();
  for (const std::string_view ending : {"", "s", "man", "men", "sman", "smen"}) {
    if (!word.ends_with(ending)) continue;
    const auto found = dresses.find(word.substr(0, word.size() - ending.size()));
    if (found != dresses.end()) return found->second;
  }
  return std::nullopt;
}

/// In small letters, with a space for all that is not a letter.
std::string bare_words(std::string_view name) {
  std::string words{name};
  for (char& letter : words) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter < 'a' || letter > 'z') letter = ' ';
  }
  return words;
}

}  // namespace

std::optional<Dress> dress_named(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const std::string words = bare_words(name);
    for (const std::string_view word : split(words, ' ')) {
      if (const auto dress = dress_of_word(word)) return dress;
    }
  }
  return std::nullopt;
}

}  // namespace grapeshot
