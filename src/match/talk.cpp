#include "match/talk.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"

namespace grapeshot {
namespace {

bool starts_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

Result<> check_room(std::size_t talk_so_far) {
  if (talk_so_far < most_talk) return {};
  return refuse(fmt::format("this game's log is full: it holds {} lines of chat and free rolls", most_talk));
}

std::string told(const FreeRoll& rolled) {
  std::vector<std::string> faces;
  for (const int face : rolled.faces) faces.push_back(std::to_string(face));
  if (faces.size() == 1) return fmt::format("a D{}: {}", rolled.sides, faces.front());
  return fmt::format("{}D{}: {}, making {}", faces.size(), rolled.sides, listed(faces), total(rolled.faces));
}

template <class Talk>
Event event_of(const Talk& talk, std::string_view clause, const std::string& text) {
  return {
      .kind = tag_of<Talk>(), .clause = std::string{clause}, .side = talk.side, .facts = to_value(talk), .text = text};
}

}  // namespace

bool is_talk(const Act& act) { return std::holds_alternative<Say>(act) || std::holds_alternative<FreeRoll>(act); }

Result<> check_length(std::string_view text) {
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, starts_a_letter));
  if (letters <= most_letters) return {};
  return refuse(fmt::format("that is {} characters long; keep it to {}", letters, most_letters));
}

Result<> check_talk(const Say& speech, std::size_t talk_so_far) {
  if (speech.text.find_first_not_of(" \t\r\n") == std::string::npos) return refuse("type something to say first");
  return check_length(speech.text).and_then([&] { return check_room(talk_so_far); });
}

Result<> check_talk(const RollFreely& wanted, std::size_t talk_so_far) {
  if (wanted.count < 1 || wanted.count > most_free_dice) {
    return refuse(fmt::format("a free roll takes from 1 to {} dice, not {}", most_free_dice, wanted.count));
  }
  if (wanted.sides < 2 || wanted.sides > most_free_sides) {
    return refuse(fmt::format("a die has from 2 to {} sides, not {}", most_free_sides, wanted.sides));
  }
  return check_room(talk_so_far);
}

FreeRoll roll(const RollFreely& wanted, SeededDice& dice) {
  return {
      .side = *wanted.side, .sides = wanted.sides, .faces = dice.roll({.count = wanted.count, .sides = wanted.sides})};
}

std::optional<Event> talk_event(const Act& act, const Board& board, std::string_view clause) {
  if (const auto* speech = std::get_if<Say>(&act)) {
    return event_of(*speech, clause, fmt::format("{}: “{}”", board.sides[speech->side->index()].name, speech->text));
  }
  if (const auto* rolled = std::get_if<FreeRoll>(&act)) {
    const std::string& name = board.sides[rolled->side.index()].name;
    Event event = event_of(*rolled, clause, fmt::format("A free roll by {}, {}.", name, told(*rolled)));
    event.cues.emplace_back(DiceCue{.side = rolled->side, .faces = rolled->faces});
    return event;
  }
  return std::nullopt;
}

}  // namespace grapeshot
