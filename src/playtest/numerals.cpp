#include "playtest/numerals.hpp"

#include <fmt/core.h>

namespace grapeshot {

std::string percent(double share) {
  constexpr double tenth = 0.001;
  if (share > 0 && share < tenth) return "<0.1%";
  if (share < 1 && share > 1 - tenth) return ">99.9%";
  return fmt::format("{:.1f}%", 100 * share);
}

std::string with_commas(std::int64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", with_commas(count / 1000), count % 1000);
}

std::string games_in_words(std::int64_t games) { return with_commas(games) + (games == 1 ? " game" : " games"); }

}  // namespace grapeshot
