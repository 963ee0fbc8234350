#pragma once

#include "report/chronicle.hpp"

namespace grapeshot::report {

/// Something to be said: a list of patterns from a story.toml, and the facts that go into whichever is chosen.
struct Phrase {
  std::span<const Value> patterns;
  Value facts;
};

/// The facts for a phrase, each already in words.
using Words = std::vector<std::pair<std::string_view, std::string>>;

/// Knows what to call things, and puts phrases into words. Its words are as they stand in the middle of a sentence.
class Narrator {
 public:
  explicit Narrator(const Chronicle& chronicle);

  const Chronicle& chronicle() const { return *chronicle_; }

  /// One of the `[phrases]`.
  Phrase phrase(std::string_view key, const Words& words = {}) const;
  /// The first of the `[[incidents]]` that fits the event, with its weight.
  std::optional<std::pair<Phrase, int>> phrase_for(const Incident& incident) const;
  /// A phrase's patterns are used in turn, and a place is not named twice running.
  std::string say(const Phrase& phrase);
  std::string say(std::string_view key, const Words& words = {}) { return say(phrase(key, words)); }
  /// The same for two phrases that say the same thing.
  std::string gist(Phrase phrase) const;
  void begin_paragraph() { last_place_.clear(); }

  std::string side_name(SideId id) const;
  /// A side's only group goes by the side's name.
  std::string group_name(GroupId id) const;
  /// A character's own name, or else "one of" its group.
  std::string figure_name(FigureId id) const;
  /// The named ground that a point is on or near, or nothing.
  std::string landmark(Point point) const;
  /// Such as " near the ford", or nothing.
  std::string place(const Whereabouts& where) const;

 private:
  /// Nothing if a fact is missing, as it may be from an old game.
  std::optional<std::string> fill(std::string_view pattern, const Value& facts) const;
  std::string put(const Value& fact, std::string_view form) const;

  const Chronicle* chronicle_;
  std::vector<Value> files_;  ///< The game's words, if it has any, and then those for all games.
  std::map<const Value*, std::size_t> times_said_;
  std::string last_place_;
};

/// Whether a figure is somebody, and not just one of a number.
bool is_character(const FigureLook& figure);

/// "The Kestrel" becomes "the Kestrel".
std::string mid_sentence(std::string name);
std::string as_sentence(std::string words);
/// In words up to twelve, and then in figures.
std::string number_word(std::int64_t number);

}  // namespace grapeshot::report
