#pragma once

#include "protocol/attendance.hpp"
#include "protocol/choices.hpp"
#include "protocol/event.hpp"
#include "protocol/order.hpp"
#include "protocol/preview.hpp"
#include "protocol/real_dice.hpp"
#include "protocol/ruling.hpp"

// The messages about the open game.
namespace grapeshot {

/// How a side's dice fell, over the rolls where it hoped for high or low faces.
struct Luck {
  int dice = 0;
  double edge = 0;  ///< The average pips a die in the side's favour.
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
  bool can_undo = false;          ///< Whether `undo` needs nobody's consent, as nothing has been rolled or revealed.
  std::optional<int> last_order;  ///< What `undo` calls the last order from this screen, if there is one.
  int orders = 0;                 ///< The referee's rulings count too.
  std::optional<Outcome> outcome;
  std::vector<Luck> luck;          ///< By side, once it is over.
  std::vector<Seal> seals;         ///< The last one is for the seed now in use.
  SideIds typists;                 ///< The seats that roll real dice.
  std::optional<Rolling> rolling;  ///< The roll that is awaited. While there is one, there is no prompt.
  int recent = 0;  ///< At a real table: so many lines at the end of the log have come since the last order was given.
};
GRAPESHOT_FIELDS(View, seat, scene, prompt, waiting_for, standing_orders, can_undo, last_order, orders, outcome, luck,
                 seals, typists, rolling, recent)

// Replies.

struct Invitations {
  std::vector<Invitation> links;     ///< Each seat's, then the spectators', then the referee's.
  std::vector<std::string> bases;    ///< The addresses that links can begin with, the likeliest first.
  bool lan = false;                  ///< Whether any other device can reach the server.
  std::optional<std::string> proxy;  ///< Which of the `bases` is a reverse proxy's. That one needs no shared network.
};
GRAPESHOT_FIELDS(Invitations, links, bases, lan, proxy)

struct Pinged {
  Point at;
  std::optional<SideId> side;  ///< None for the referee.
};
GRAPESHOT_FIELDS(Pinged, at, side)

struct Opened {
  Board board;
  std::vector<Player> players;
  std::vector<std::string> settings;
  View view;
  std::vector<Event> log;
  int seen = 0;  ///< How much of the log this seat had been sent before. The rest happened while it was away.
  Attendance company;
  bool recording = false;  ///< It is one seat's download of an unfinished game, which can only be stepped through.
  bool real_table = false;
};
GRAPESHOT_FIELDS(Opened, board, players, settings, view, log, seen, company, recording, real_table)

/// The log is now its first `kept` events and then `events`, which lead to `view`.
struct Update {
  int kept = 0;
  std::vector<Event> events;
  View view;
  int retold = 0;  ///< How many of `events`, from the start, are old ones that are being sent again for another seat.
  /// With `only_changes`: every figure on the table, in order. The scene then has only those that are not as last sent.
  std::optional<FigureIds> figures;
};
GRAPESHOT_FIELDS(Update, kept, events, view, retold, figures)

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
  int logged = 0;  ///< The length of this screen's log by then.
};
GRAPESHOT_FIELDS(Frame, scene, events, logged)

struct Events {
  std::vector<EventLook> events;
};
GRAPESHOT_FIELDS(Events, events)

// Requests.

/// The requests below this one are about the game that was opened last.
struct OpenMatch {
  std::string match;
  std::optional<bool> only_changes;  ///< See `Update::figures`.
  /// The log has the secrets of all the seats at this screen, so that it need not be told again whenever the screen
  /// turns to another. The client must show only those of the view's seat.
  std::optional<bool> all_seats;
  std::optional<bool> hints;  ///< A seat's scenes have `hints`, on the rules that matter to it just then.
};
GRAPESHOT_FIELDS(OpenMatch, match, only_changes, all_seats, hints)

struct GiveOrder {
  Order order;
};
GRAPESHOT_FIELDS(GiveOrder, order)

struct GetPreview {
  Order order;
};
GRAPESHOT_FIELDS(GetPreview, order)

/// Asks how far an order could reach. The order needs no `to` or `target`.
struct GetReach {
  Order order;
};
GRAPESHOT_FIELDS(GetReach, order)

/// Asks for all the ground that a figure can see, and then for what of it each of its ranges covers.
struct GetSight {
  static constexpr std::array required{"figure"};

  FigureId figure;
};
GRAPESHOT_FIELDS(GetSight, figure)

/// The ruler. An end that lies on a base is measured from that base's edge.
struct Measure {
  Point from, to;
};
GRAPESHOT_FIELDS(Measure, from, to)

/// Takes back the last order. If that needs the others' consent, it becomes the `proposal` in the `company` message.
struct Undo {
  std::optional<int> order;  ///< The view's `last_order`, so that a resend undoes once.
};
GRAPESHOT_FIELDS(Undo, order)

/// Answers for every seat at this screen. Whoever made the proposal withdraws it by declining.
struct AnswerProposal {
  int number = 0;
  bool agree = false;
};
GRAPESHOT_FIELDS(AnswerProposal, number, agree)

struct SetStanding {
  SideId side;
  std::string question;
  Standing answer = Standing::ask;
};
GRAPESHOT_FIELDS(SetStanding, side, question, answer)

struct Say {
  std::optional<SideId> side;  ///< None for the referee.
  std::string text;
  std::optional<SideId> to;        ///< It is whispered to this seat.
  std::optional<bool> to_referee;  ///< It is whispered to the referee, and so to the host too.

  bool is_whispered() const { return to || to_referee == true; }
};
GRAPESHOT_FIELDS(Say, side, text, to, to_referee)

struct Ping {
  Point at;
};
GRAPESHOT_FIELDS(Ping, at)

struct RollFreely {
  std::optional<SideId> side;  ///< None for the referee.
  int count = 1;
  int sides = 6;
};
GRAPESHOT_FIELDS(RollFreely, side, count, sides)

/// Asks for the table after so many orders: from 0, at the first prompt, up to the view's `orders`.
struct GetFrame {
  int orders = 0;
};
GRAPESHOT_FIELDS(GetFrame, orders)

struct Download {};
GRAPESHOT_FIELDS(Download)

/// Turns a shared screen to another of its seats.
struct ShowSeat {
  SideId side;
};
GRAPESHOT_FIELDS(ShowSeat, side)

struct SetName {
  SideId side;
  std::string name;
};
GRAPESHOT_FIELDS(SetName, side, name)

// The referee's requests.

struct Overrule {
  Ruling ruling;
};
GRAPESHOT_FIELDS(Overrule, ruling)

/// Asks for all of the scenario's events, the secret ones too.
struct GetEvents {};
GRAPESHOT_FIELDS(GetEvents)

/// Takes the game back to the frame after so many orders.
struct GoBack {
  static constexpr std::array required{"orders"};

  int orders = 0;
};
GRAPESHOT_FIELDS(GoBack, orders)

// The host's requests.

struct GetLinks {
  std::optional<std::string> base;  ///< One of the reply's `bases`, if not the first.
};
GRAPESHOT_FIELDS(GetLinks, base)

/// The old link stops working, and whoever is connected by it is signed out.
struct RenewLink {
  static constexpr std::array required{"role"};

  Role role = Role::seat;
  std::optional<SideId> side;
};
GRAPESHOT_FIELDS(RenewLink, role, side)

struct SetSeat {
  static constexpr std::array required{"side", "player", "away"};

  SideId side;
  Player player = Player::person;
  bool away = false;
};
GRAPESHOT_FIELDS(SetSeat, side, player, away)

}  // namespace grapeshot
