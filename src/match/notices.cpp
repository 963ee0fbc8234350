#include "match/notices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/codec.hpp"
#include "catalog/form.hpp"

namespace grapeshot {
namespace {

constexpr std::string_view referees_clause = "T19";
constexpr std::string_view whisper_kind = "whisper";
constexpr std::string_view to_referee_kind = "whisper_to_referee";
constexpr std::string_view typed_kind = "typed_roll";
constexpr std::string_view house_rules_kind = "house_rules";
constexpr std::string_view scenarios_clause = "T10";

std::string told(const FreeRoll& rolled) {
  std::vector<std::string> faces;
  for (const int face : rolled.faces) faces.push_back(std::to_string(face));
  if (faces.size() == 1) return fmt::format("a D{}: {}", rolled.sides, faces.front());
  return fmt::format("{}D{}: {}, making {}", faces.size(), rolled.sides, listed(faces), total(rolled.faces));
}

template <class Facts>
Event event_of(const Facts& facts, std::optional<SideId> side, std::string_view clause, const std::string& text) {
  return {
      .kind = tag_of<Facts>(), .clause = std::string{clause}, .side = side, .facts = {to_json(facts)}, .text = text};
}

struct NoticeWriter {
  const Board* board;
  std::string_view talk_clause;

  std::string name(std::optional<SideId> side) const { return side ? board->sides[side->index()].name : "the referee"; }
  std::string subject(std::optional<SideId> side) const { return capitalised(name(side)); }

  std::vector<Event> operator()(const Say& speech) const {
    const std::string aside = speech.is_whispered() ? ", whispering to " + name(speech.to) : "";
    Event event =
        event_of(speech, speech.side, talk_clause, fmt::format("{}{}: “{}”", subject(speech.side), aside, speech.text));
    if (!speech.is_whispered()) return {event};
    event.kind = speech.to ? whisper_kind : to_referee_kind;
    std::vector<Event> copies;
    for (const auto party : {speech.to, speech.side}) {
      if (party) copies.emplace_back(event).only_for = party;
    }
    return copies;
  }

  std::vector<Event> operator()(const FreeRoll& rolled) const {
    Event event = event_of(rolled, rolled.side, talk_clause,
                           fmt::format("A free roll by {}, {}.", name(rolled.side), told(rolled)));
    event.cues.emplace_back(DiceCue{.side = rolled.side, .faces = rolled.faces, .sides = rolled.sides});
    return {event};
  }

  std::vector<Event> operator()(const SetPlayer& change) const {
    const std::string who =
        change.player == Player::person ? "A person" : fmt::format("The computer ({})", name_of(change.player));
    return {event_of(change, change.side, referees_clause, fmt::format("{} now plays {}.", who, name(change.side)))};
  }

  std::vector<Event> operator()(const WentBack& step) const {
    const std::string how =
        step.side ? fmt::format("At the request of {}, the game goes", name(step.side)) : "The referee takes the game";
    const std::string where = step.to == 0 ? "the start" : fmt::format("order {}", step.to);
    Event event =
        event_of(step, step.side, referees_clause,
                 fmt::format("{} back to {}, undoing {}. The dice will fall afresh.", how, where, what_is_lost(step)));
    event.cues.emplace_back(BannerCue{});
    return {event};
  }

  std::vector<Event> operator()(const UndoDeclined& answer) const {
    const std::string_view what = answer.own ? "withdrawn" : "declined";
    return {
        event_of(answer, answer.side, referees_clause, fmt::format("The undo is {} by {}.", what, name(answer.side)))};
  }

  std::vector<Event> operator()(const SealedSeed& sealed) const {
    return {event_of(Seal{.hash = sealed.hash}, std::nullopt, referees_clause,
                     fmt::format("The dice have a new seed, whose hash is {}.", sealed.hash))};
  }

  std::vector<Event> operator()(const SetDice& change) const {
    std::vector<std::string> names;
    for (const SideId side : change.sides) names.push_back(name(side));
    const std::string who = names.size() == board->sides.size() ? "every side" : listed(names);
    const std::string text = change.typed ? fmt::format("Real dice are now typed in for {}.", who)
                                          : fmt::format("The program now rolls for {}.", who);
    return {event_of(change, names.size() == 1 ? std::optional{change.sides.front()} : std::nullopt, "", text)};
  }

  std::vector<Event> operator()(const auto& /*reported_by_the_rules*/) const { return {}; }
};

}  // namespace

std::vector<Event> notices_of(const Act& act, const Board& board, std::string_view talk_clause) {
  return std::visit(NoticeWriter{&board, talk_clause}, act);
}

std::optional<Event> notice_of_house_rules(const Value& scenario, const Value& usual) {
  // Most games have none, and the editor's forms, which have the words, are slow to read.
  const Value* tables = scenario.find("tables");
  const Value* usual_tables = usual.find("tables");
  if (tables == nullptr || (usual_tables != nullptr && print_json(*tables) == print_json(*usual_tables)))
    return std::nullopt;
  std::string text;
  for (const HouseRule& rule : house_rules_of(scenario)) {
    if (!rule.field.starts_with("tables.")) continue;
    text += fmt::format("{}{}: {}", text.empty() ? "House rules. " : "; ", rule.label, rule.value);
    if (!rule.usual.empty()) text += " in place of " + rule.usual;
  }
  if (text.empty()) return std::nullopt;
  return Event{.kind = std::string{house_rules_kind},
               .clause = std::string{scenarios_clause},
               .facts = {"{}"},
               .text = text + "."};
}

Event notice_of_typed(std::span<const RollLook> rolls, const Board& board) {
  std::string text = "Typed in.";
  if (const auto side = rolls.front().side) {
    const std::size_t seats = board.sides.size();
    const SideLook& look = side->index() < seats ? board.sides[side->index()] : board.others.at(side->index() - seats);
    text = fmt::format("Typed in for {}.", look.name);
  }
  for (const RollLook& roll : rolls) text += fmt::format(" {}: {}.", roll.title, fmt::join(roll.faces, ", "));
  return {.kind = std::string{typed_kind},
          .clause = rolls.front().clause,
          .side = rolls.front().side,
          .facts = {"{}"},
          .text = std::move(text)};
}

bool is_notice(const Event& event) {
  const std::array<std::string_view, 11> kinds{tag_of<Say>(),          whisper_kind,       tag_of<FreeRoll>(),
                                               tag_of<SetPlayer>(),    tag_of<WentBack>(), tag_of<Seal>(),
                                               tag_of<UndoDeclined>(), tag_of<SetDice>(),  typed_kind,
                                               house_rules_kind,       to_referee_kind};
  return std::ranges::find(kinds, event.kind) != kinds.end();
}

bool is_referees_whisper(const Event& event) {
  return event.kind == to_referee_kind || (!event.side && event.kind == whisper_kind);
}

std::string what_is_lost(const WentBack& step) {
  std::vector<std::string> parts;
  for (const auto& [count, thing] : {std::pair{step.orders, "order"}, std::pair{step.rulings, "ruling"},
                                     std::pair{step.rolls, "roll"}, std::pair{step.draws, "draw"}}) {
    if (count > 0) parts.push_back(counted(count, thing));
  }
  return listed(parts);
}

}  // namespace grapeshot
