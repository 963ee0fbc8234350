#pragma once

#include "protocol/form.hpp"
#include "protocol/scene.hpp"

// The editor's messages. All are the host's. A `document` is a scenario's TOML as JSON, and `bytes` are in hexadecimal.
// A document has no comments. Wherever one is written as TOML it is given those of `comments_from`, the text that it
// was edited from, or else those of the stored scenario.
namespace grapeshot {

// Replies.

struct OwnScenarioCard {
  std::string scenario;
  std::string game_title;
  std::string title;
  std::string blurb;
  std::int64_t changed = 0;  ///< Seconds since 1970.
  bool begins_campaign = false;
  std::vector<std::string> follows;  ///< The titles of the own scenarios that lead to it.
};
GRAPESHOT_FIELDS(OwnScenarioCard, scenario, game_title, title, blurb, changed, begins_campaign, follows)

struct OwnScenarios {
  std::vector<OwnScenarioCard> scenarios;  ///< The latest first.
};
GRAPESHOT_FIELDS(OwnScenarios, scenarios)

struct Drafted {
  std::string scenario;
};
GRAPESHOT_FIELDS(Drafted, scenario)

struct Draft {
  int edition = 0;
  Value document;
  ScenarioForm form;
  std::string sample_roster;
  std::string text;  ///< The TOML that is stored.
};
GRAPESHOT_FIELDS(Draft, edition, document, form, sample_roster, text)

/// One thing that is wrong with a scenario. Its `field` is a path into the document, such as `crews[1].at`.
struct Flaw : Problem {
  std::optional<Point> at;  ///< Where it is on the table, if it is anywhere.
  bool stops_play = true;   ///< False for a warning, such as an objective that nobody can reach.
};
GRAPESHOT_FIELDS_AFTER(Problem, Flaw, at, stops_play)

/// As much of a scenario as can be set up.
struct Sketch {
  Board board;
  Scene scene;
};
GRAPESHOT_FIELDS(Sketch, board, scene)

/// An objective, an event, a stunt or a sequel, as it reads.
struct Sentence {
  std::string field;  ///< Such as `events[0]`.
  std::string text;
};
GRAPESHOT_FIELDS(Sentence, field, text)

struct Reviewed {
  std::vector<Flaw> problems;
  std::optional<Sketch> sketch;
  std::vector<HouseRule> house_rules;
  std::vector<Sentence> sentences;
  std::optional<CampaignCard> campaign;  ///< If it begins one.
  std::vector<FormChoice> linkable;      ///< The scenarios that it could lead to, if it has any sequel.
};
GRAPESHOT_FIELDS(Reviewed, problems, sketch, house_rules, sentences, campaign, linkable)

/// A file or a roster that was not taken in, with all that is wrong with it.
struct Unread {
  std::vector<Problem> problems;
};
GRAPESHOT_FIELDS(Unread, problems)

struct RosterAdded {
  Value document;
  std::vector<std::string> rows;  ///< Such as `4 × Sepoy`.
  int figures = 0;
  std::vector<Problem> notices;
};
GRAPESHOT_FIELDS(RosterAdded, document, rows, figures, notices)

// Requests.

struct ListScenarios {};
GRAPESHOT_FIELDS(ListScenarios)

/// Creates a scenario from one of these: a game's blank table, another scenario, a file, or a document.
struct CreateScenario {
  std::optional<std::string> game;
  std::optional<std::string> like;
  std::optional<std::string> bytes;
  std::optional<Value> document;
  std::optional<std::string> comments_from;
  std::optional<bool> sequel;  ///< With `like`: the copy is to follow that scenario, so it has none of its links.
};
GRAPESHOT_FIELDS(CreateScenario, game, like, bytes, document, comments_from, sequel)

GRAPESHOT_ENUM(BattleSize, small, medium, large)

/// Invents a scenario, and evens its sides by a play-test. Nothing is stored: the reply is its file.
struct GenerateScenario {
  static constexpr std::array required{"game"};

  std::string game;
  std::int64_t seed = 1;
  BattleSize size = BattleSize::small;
  int sides = 2;
};
GRAPESHOT_FIELDS(GenerateScenario, game, seed, size, sides)

/// Stores an own scenario with one value changed. A shipped one is copied first.
struct ApplySetting {
  static constexpr std::array required{"scenario", "setting"};

  std::string scenario;
  std::string setting;  ///< `NAME=VALUE`
};
GRAPESHOT_FIELDS(ApplySetting, scenario, setting)

struct OpenScenario {
  std::string scenario;
};
GRAPESHOT_FIELDS(OpenScenario, scenario)

/// Stores the document as the edition after `edition`.
struct SaveScenario {
  static constexpr std::array required{"scenario", "edition", "document"};

  std::string scenario;
  int edition = 0;
  Value document;
  std::optional<std::string> comments_from;
};
GRAPESHOT_FIELDS(SaveScenario, scenario, edition, document, comments_from)

struct DeleteScenario {
  std::string scenario;
};
GRAPESHOT_FIELDS(DeleteScenario, scenario)

/// Checks the document if one is given, and otherwise the stored scenario.
struct ReviewScenario {
  std::string scenario;
  std::optional<Value> document;
};
GRAPESHOT_FIELDS(ReviewScenario, scenario, document)

struct DownloadScenario {
  Value document;
  std::optional<std::string> comments_from;
  bool with_sequels = false;
};
GRAPESHOT_FIELDS(DownloadScenario, document, comments_from, with_sequels)

struct ScenarioBytes {
  std::string name;   ///< The file's, with no folder. It may be empty.
  std::string bytes;  ///< In hexadecimal.
};
GRAPESHOT_FIELDS(ScenarioBytes, name, bytes)

/// Stores a campaign's files, linked to one another. If any cannot be read or stored, none is.
struct ImportScenarioFiles {
  std::vector<ScenarioBytes> files;
};
GRAPESHOT_FIELDS(ImportScenarioFiles, files)

/// Nothing is stored: the reply has the document with the roster in it.
struct AddRoster {
  Value document;
  std::string bytes;
  std::string side;
  Point at;
};
GRAPESHOT_FIELDS(AddRoster, document, bytes, side, at)

}  // namespace grapeshot
