#pragma once

#include <variant>

#include "protocol/choices.hpp"
#include "protocol/event.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"

// What the client and its host say to each other. Each request gets one reply with its id; changes to the open game
// arrive as replies with id 0, before the reply to the request that caused them.
namespace grapeshot {

struct ScenarioCard {
  Board board;
  Scene scene;  ///< As it is set up.
  std::vector<OptionLook> options;
  std::vector<TableLook> tables;
};
GRAPESHOT_FIELDS(ScenarioCard, board, scene, options, tables)

struct GameCard {
  std::string name;
  std::string title;
  std::string blurb;
  std::string credit;
  std::vector<ScenarioCard> scenarios;  ///< The one to start with comes first.
  std::vector<Campaign> campaigns;
};
GRAPESHOT_FIELDS(GameCard, name, title, blurb, credit, scenarios, campaigns)

struct StoredMatch {
  std::string match;
  std::string title;
  std::vector<Player> players;
  int round = 0;
  int rounds = 0;
  bool finished = false;
  std::int64_t last_played = 0;  ///< Seconds since 1970.
};
GRAPESHOT_FIELDS(StoredMatch, match, title, players, round, rounds, finished, last_played)

/// How a side's dice fell, over the rolls where it hoped for high or low faces.
struct Luck {
  int dice = 0;
  double edge = 0;  ///< Pips a die in its favour.
  std::string verdict;
};
GRAPESHOT_FIELDS(Luck, dice, edge, verdict)

/// A game as one seat may know it. Where several people share a screen, the seat is whichever of theirs is asked.
struct View {
  std::optional<SideId> seat;
  Scene scene;
  std::optional<Prompt> prompt;
  SideIds waiting_for;
  std::vector<StandingOrder> standing_orders;
  bool can_undo = false;
  int orders = 0;
  std::optional<Outcome> outcome;
  std::vector<Luck> luck;  ///< By side, once it is over.
};
GRAPESHOT_FIELDS(View, seat, scene, prompt, waiting_for, standing_orders, can_undo, orders, outcome, luck)

// Replies.

struct Done {};
GRAPESHOT_FIELDS(Done)

struct Refused {
  Problem problem;
};
GRAPESHOT_FIELDS(Refused, problem)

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
};
GRAPESHOT_FIELDS(Created, match)

struct Opened {
  Board board;
  std::vector<Player> players;
  std::vector<std::string> settings;
  View view;
  std::vector<Event> log;
};
GRAPESHOT_FIELDS(Opened, board, players, settings, view, log)

/// The log is now its first `kept` events and then `events`, which lead to `view`.
struct Update {
  int kept = 0;
  std::vector<Event> events;
  View view;
};
GRAPESHOT_FIELDS(Update, kept, events, view)

struct Previewed {
  Preview preview;
};
GRAPESHOT_FIELDS(Previewed, preview)

struct Reached {
  std::vector<Reach> reaches;  ///< The widest first.
};
GRAPESHOT_FIELDS(Reached, reaches)

struct Measured {
  Length length;
  std::string text;
  bool clear = true;  ///< Whether there is sight along it.
};
GRAPESHOT_FIELDS(Measured, length, text, clear)

/// The table after some of the game's orders, with the events of the last of them.
struct Frame {
  Scene scene;
  std::vector<Event> events;
};
GRAPESHOT_FIELDS(Frame, scene, events)

using Answer =
    std::variant<Done, Refused, FrontPage, Rulebooks, Created, Opened, Update, Previewed, Reached, Measured, Frame>;

struct Reply {
  int id = 0;
  Answer answer;
};
GRAPESHOT_FIELDS(Reply, id, answer)

// Requests.

struct GetFrontPage {};
GRAPESHOT_FIELDS(GetFrontPage)

struct GetRulebooks {
  std::string game;
};
GRAPESHOT_FIELDS(GetRulebooks, game)

struct CreateMatch {
  std::string scenario;  ///< A shipped name.
  std::vector<Player> players;
  std::vector<std::string> settings;  ///< Each `NAME=VALUE`.
};
GRAPESHOT_FIELDS(CreateMatch, scenario, players, settings)

struct DeleteMatch {
  std::string match;
};
GRAPESHOT_FIELDS(DeleteMatch, match)

/// The requests below this one are about the game that was opened last.
struct OpenMatch {
  std::string match;
};
GRAPESHOT_FIELDS(OpenMatch, match)

struct GiveOrder {
  Order order;
};
GRAPESHOT_FIELDS(GiveOrder, order)

struct GetPreview {
  Order order;
};
GRAPESHOT_FIELDS(GetPreview, order)

/// The order needs no `to` or `target`.
struct GetReach {
  Order order;
};
GRAPESHOT_FIELDS(GetReach, order)

/// The ruler. An end that lies on a base is measured from that base's edge.
struct Measure {
  Point from, to;
};
GRAPESHOT_FIELDS(Measure, from, to)

struct Undo {};
GRAPESHOT_FIELDS(Undo)

struct SetStanding {
  SideId side;
  std::string question;
  Standing answer = Standing::ask;
};
GRAPESHOT_FIELDS(SetStanding, side, question, answer)

struct Say {
  SideId side;
  std::string text;
};
GRAPESHOT_FIELDS(Say, side, text)

struct RollFreely {
  SideId side;
  int count = 1;
  int sides = 6;
};
GRAPESHOT_FIELDS(RollFreely, side, count, sides)

/// From 0, as the first prompt came, to the view's `orders`.
struct GetFrame {
  int orders = 0;
};
GRAPESHOT_FIELDS(GetFrame, orders)

using Ask = std::variant<GetFrontPage, GetRulebooks, CreateMatch, DeleteMatch, OpenMatch, GiveOrder, GetPreview,
                         GetReach, Measure, Undo, SetStanding, Say, RollFreely, GetFrame>;

struct Request {
  static constexpr std::array required{"id", "ask"};

  int id = 0;
  Ask ask;
};
GRAPESHOT_FIELDS(Request, id, ask)

}  // namespace grapeshot
