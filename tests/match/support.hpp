#pragma once

#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {

/// Empty if it was not refused.
template <class T>
std::string refusal(const Result<T>& result) {
  return result ? "" : result.error().describe();
}

inline std::vector<std::string> texts(std::span<const Event> events) {
  std::vector<std::string> lines;
  lines.reserve(events.size());
  for (const Event& event : events) lines.push_back(event.text);
  return lines;
}

inline std::string save_of(const Match& match) { return write_save(match.record()).value(); }

/// As the program opens a file.
inline Result<Match> open_text(const std::string& save, const Crypto* crypto = nullptr) {
  return GameFile::parse(save).and_then([&](const GameFile& file) { return open_save(file, crypto); });
}

inline Match brawl(std::vector<Player> players, std::uint64_t seed = 1, History history = History::kept) {
  static const ScenarioPtr scenario = load_shipped_scenario("tavern-brawl").value();
  return {scenario, std::move(players), seed, history};
}

/// Until a person is waited for, the game is over, or it has so many orders.
inline void play_bots(Match& match, int orders = 100'000) {
  while (match.bot_to_play() && match.orders() < orders) ASSERT_EQ(refusal(match.play_bot()), "");
}

/// The `regular` bot's choice, for whoever is waited for.
inline Order sensible_order(const Match& match) { return match.game().regular_order(match.game().waiting_for().at(0)); }

}  // namespace grapeshot
