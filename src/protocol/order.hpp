#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "protocol/blank.hpp"
#include "protocol/word.hpp"
#include "table/point.hpp"

namespace grapeshot {

using Verb = Word<struct VerbKind>;

/// The verbs of the rules that every game shares. A game declares its own beside them, in its `vocabulary.hpp`.
namespace table_verb {
constexpr Verb end{"end"};        ///< Finishes a turn or a form.
constexpr Verb hold{"hold"};      ///< T11: declines an interruption.
constexpr Verb take{"take"};      ///< T14
constexpr Verb drop{"drop"};      ///< T14
constexpr Verb give{"give"};      ///< T15
constexpr Verb move{"move"};      ///< T5
constexpr Verb deploy{"deploy"};  ///< T24
constexpr Verb stunt{"stunt"};    ///< T29
constexpr Verb leave{"leave"};    ///< T27: at a real table.
constexpr Verb report{"report"};  ///< T28: at a real table.
}  // namespace table_verb

/// One decision: an offer's verb and choice, with whatever that offer asks for.
struct Order {
  static constexpr std::array required{"prompt", "side", "verb"};

  int prompt = 0;  ///< The prompt that it answers, so that a resend applies once.
  SideId side;
  Verb verb = table_verb::end;
  std::string choice;
  FigureIds figures;  ///< Those of them that cannot take part are left out; it is refused if none can.
  std::optional<Point> to;
  std::optional<FigureId> target;
  std::string text;
  std::optional<VesselId> vessel;  ///< The one that acts.
  std::optional<VesselId> target_vessel;
  FigureIds without;          ///< Those of a preview's `helpers` that are to stay out of it.
  std::vector<Fact> facts;    ///< At a real table: for the `blanks` of its preview.
  std::optional<Points> via;  ///< T5: places to pass, in turn, on the way `to`.

  std::span<const Point> waypoints() const { return via ? std::span{*via} : std::span<const Point>{}; }
};
GRAPESHOT_FIELDS(Order, prompt, side, verb, choice, figures, to, target, text, vessel, target_vessel, without, facts,
                 via)

/// What an order points at: nothing, `to`, `target` or `target_vessel`.
GRAPESHOT_ENUM(Aim, none, ground, figure, vessel)

/// A kind of order that can be given now. With all its figures, it is accepted for any of its targets, or any place on
/// the table. Where several offers suit a click, the first is the natural one.
struct Offer {
  Verb verb = table_verb::end;
  std::string choice;
  std::string label;
  std::string hint;
  std::string clause;
  Aim aim = Aim::none;
  FigureIds figures;  ///< Who may take part. If there are none, the order names none.
  FigureIds targets;
  std::optional<std::string> asks_text;  ///< The order takes free text, which may be empty; this is its field's label.
  bool main = false;                     ///< The one main button. It aims at nothing.
  /// The vessel that acts. Each vessel has offers of its own, since each has its own targets.
  std::optional<VesselId> vessel;
  VesselIds target_vessels;
  /// The order names just one of the figures. Each can do it, though not to every target.
  bool singly = false;
  std::optional<double> chance;  ///< That it succeeds, from 0 to 1, where one roll settles that.
  std::optional<Point> at;       ///< What it is done to, so that its button can stand there.
  std::string warning;           ///< A risk to be told of first.
  std::optional<GroupId> group;  ///< Whose it is. With `figures`, they act as a whole, one group at a time.
  std::string menu;              ///< A rare order is put away in the menu with this title.
  bool has_blanks = false;       ///< At a real table: the order takes `facts`, which its preview asks for.
  bool takes_via = false;        ///< The order may name waypoints.
  bool for_umpire = false;       ///< Its blanks would give a secret away, so only a referee may see or fill them.
};
GRAPESHOT_FIELDS(Offer, verb, choice, label, hint, clause, aim, figures, targets, asks_text, main, vessel,
                 target_vessels, singly, chance, at, warning, group, menu, has_blanks, takes_via, for_umpire)

struct Prompt {
  int id = 0;
  SideId side;
  std::string text;      ///< One sentence on what can be done.
  std::string question;  ///< The standing order that could have answered it, if any.
  std::vector<Offer> offers;
};
GRAPESHOT_FIELDS(Prompt, id, side, text, question, offers)

// T11
GRAPESHOT_ENUM(Standing, ask, always, never)

struct StandingOrder {
  std::string question;
  std::string label;
  Standing answer = Standing::ask;
  /// What to call the answers, in their order, if not "ask", "always" and "never". An empty word is not offered.
  std::vector<std::string> words;
  bool secret = false;  ///< Other seats cannot see its answer.
};
GRAPESHOT_FIELDS(StandingOrder, question, label, answer, words, secret)

}  // namespace grapeshot
