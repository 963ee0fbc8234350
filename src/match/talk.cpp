#include "match/talk.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grapeshot {
namespace {

bool starts_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

Result<> check_room(std::size_t talk_so_far) {
  if (talk_so_far < most_talk) return {};
  return refuse(fmt::format("this game's log is full: it holds {} lines of chat and free rolls", most_talk));
}

}  // namespace

bool is_talk(const Act& act) { return std::holds_alternative<Say>(act) || std::holds_alternative<FreeRoll>(act); }

Result<> check_length(std::string_view text, std::size_t most) {
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, starts_a_letter));
  if (letters <= most) return {};
  return refuse(fmt::format("that is {} characters long; keep it to {}", letters, most));
}

Result<> check_talk(const Say& speech, std::size_t talk_so_far) {
  if (speech.text.find_first_not_of(" \t\r\n") == std::string::npos) return refuse("type something to say first");
  if (speech.is_whispered() && speech.to == speech.side) return refuse("whisper to somebody else");
  if (speech.to && speech.to_referee == true) return refuse("whisper to a seat or to the referee, not to both");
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

FreeRoll roll(const RollFreely& wanted, Dice& dice) {
  return {
      .side = wanted.side, .sides = wanted.sides, .faces = dice.roll({.count = wanted.count, .sides = wanted.sides})};
}

}  // namespace grapeshot
