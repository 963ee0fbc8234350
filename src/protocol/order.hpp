#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "table/point.hpp"

namespace grapeshot {

GRAPESHOT_ENUM(Verb, move, shoot, charge, speak, fight, vote, halt, hold, end)

/// One decision: an offer's verb and choice, with whatever that offer asks for.
struct Order {
  static constexpr std::array required{"prompt", "side", "verb"};

  int prompt = 0;  ///< The prompt that it answers, so that a resend applies once.
  SideId side;
  Verb verb = Verb::end;
  std::string choice;
  FigureIds figures;  ///< Those of them that cannot take part are left out; it is refused if none can.
  std::optional<Point> to;
  std::optional<FigureId> target;
  std::string text;
};
GRAPESHOT_FIELDS(Order, prompt, side, verb, choice, figures, to, target, text)

/// What an order points at: nothing, `to` or `target`.
GRAPESHOT_ENUM(Aim, none, ground, figure)

/// A kind of order that can be given now. With all its figures, it is accepted for any of its targets, or any place on
/// the table. Where several offers suit a click, the first is the natural one.
struct Offer {
  Verb verb = Verb::end;
  std::string choice;
  std::string label;
  std::string hint;
  std::string clause;
  Aim aim = Aim::none;
  FigureIds figures;  ///< Who may take part. If there are none, the order names none.
  FigureIds targets;
  std::optional<std::string> asks_text;  ///< The order takes free text, which may be empty; this is its field's label.
  bool main = false;                     ///< The one main button. It aims at nothing.
};
GRAPESHOT_FIELDS(Offer, verb, choice, label, hint, clause, aim, figures, targets, asks_text, main)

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
};
GRAPESHOT_FIELDS(StandingOrder, question, label, answer)

}  // namespace grapeshot
