#pragma once

#include "protocol/campaign.hpp"
#include "protocol/choices.hpp"
#include "protocol/scene.hpp"

// The games on offer and the stored ones, and the requests that begin or delete one.
namespace grapeshot {

struct ScenarioCard {
  Board board;
  Scene scene;  ///< The table as it is set up.
  std::vector<OptionLook> options;
  std::vector<TableLook> tables;
};
GRAPESHOT_FIELDS(ScenarioCard, board, scene, options, tables)

/// A game's guided first battle.
struct LessonCard {
  std::string scenario;
  std::string title;
  std::string blurb;
  std::vector<Player> players;
};
GRAPESHOT_FIELDS(LessonCard, scenario, title, blurb, players)

struct GameCard {
  std::string name;
  std::string title;
  std::string blurb;
  std::string credit;
  std::vector<ScenarioCard> scenarios;  ///< The one to start with comes first.
  std::vector<CampaignCard> campaigns;
  std::optional<LessonCard> lesson;
};
GRAPESHOT_FIELDS(GameCard, name, title, blurb, credit, scenarios, campaigns, lesson)

struct CampaignStage {
  std::string title;
  int leg = 1;
  int legs = 1;            ///< 0 while that depends on who wins.
  bool continued = false;  ///< The next leg has been created.
};
GRAPESHOT_FIELDS(CampaignStage, title, leg, legs, continued)

struct StoredMatch {
  std::string match;
  std::string title;
  std::vector<Player> players;
  int round = 0;
  int rounds = 0;
  bool finished = false;
  std::int64_t last_played = 0;  ///< Seconds since 1970.
  std::optional<CampaignStage> campaign;
  SideIds waiting_for;
  bool real_table = false;
  std::string round_word = "round";
  std::string result;  ///< Who won, once it is finished.
  std::string scenario;
};
GRAPESHOT_FIELDS(StoredMatch, match, title, players, round, rounds, finished, last_played, campaign, waiting_for,
                 real_table, round_word, result, scenario)

// Replies.

struct FrontPage {
  std::vector<GameCard> games;
  std::vector<StoredMatch> matches;  ///< The latest first.
};
GRAPESHOT_FIELDS(FrontPage, games, matches)

/// Markdown: the game's own book, then the table's.
struct Rulebooks {
  std::vector<std::string> books;
};
GRAPESHOT_FIELDS(Rulebooks, books)

struct Created {
  std::string match;
  std::optional<std::string> token;  ///< For a guest who follows a campaign: their token for its next leg.
};
GRAPESHOT_FIELDS(Created, match, token)

// Requests.

struct GetFrontPage {
  std::optional<bool> only_matches;  ///< Leave out the games, which never change, because the client has them already.
};
GRAPESHOT_FIELDS(GetFrontPage, only_matches)

struct GetRulebooks {
  std::string game;
};
GRAPESHOT_FIELDS(GetRulebooks, game)

struct GetScenario {
  std::string scenario;
  std::vector<std::string> settings;
};
GRAPESHOT_FIELDS(GetScenario, scenario, settings)

struct CreateMatch {
  std::string scenario;  ///< A shipped name, or that of an own scenario.
  std::vector<Player> players;
  std::vector<std::string> settings;  ///< Each `NAME=VALUE`.
  std::optional<SideIds> away;        ///< The seats to be played from their own links.
  std::optional<SideIds> typists;     ///< The seats that roll real dice.
  std::optional<bool> real_table;     ///< The figures stand on a real table, and all its players share one screen.
  /// A stored game whose scenario is used if it is a leg of a campaign, or if `scenario` no longer exists.
  std::optional<std::string> again;
};
GRAPESHOT_FIELDS(CreateMatch, scenario, players, settings, away, typists, real_table, again)

struct ContinueCampaign {
  std::string match;
};
GRAPESHOT_FIELDS(ContinueCampaign, match)

/// A download, or a save from the command line.
struct OpenFile {
  std::string text;
};
GRAPESHOT_FIELDS(OpenFile, text)

struct DeleteMatch {
  std::string match;
};
GRAPESHOT_FIELDS(DeleteMatch, match)

}  // namespace grapeshot
