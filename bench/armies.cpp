#include "armies.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grapeshot {
namespace {

constexpr int crew_spacing = 15;
constexpr int between_the_lines = 20;
/// How many crews fit along the deepest table. The rest stand behind them.
constexpr int longest_line = 31;

/// A crew's TOML for this game, with {0} standing for its number.
std::string_view crew_in(std::string_view game) {
  if (game == "ashore") {
    return R"([[crews]]
character = {{ name = "Captain {0}" }}
dogs = [{{ role = "musketman", count = 24 }}, {{ role = "sailor", count = 25 }}])";
  }
  if (game == "riverbluff") {
    return R"([[crews]]
name = "crew {0}"
figures = [{{ leader = "Captain {0}", weapons = ["sword", "pistol"] }}, {{ count = 49, weapons = ["musket"] }}])";
  }
  if (game == "muskets") {
    return R"([[squads]]
name = "squad {0}"
figures = [{{ name = "Captain {0}", leader = true }}, {{ name = "Musketeer", count = 49 }}])";
  }
  return R"([[forces]]
name = "force {0}"
roster = "constabulary"
rows = [{{ name = "Havildar" }}, {{ name = "Sepoy", count = 49 }}])";
}

}  // namespace

std::string armies(std::string_view game, int figures) {
  const int crews_a_side = figures / 100;
  const int line = std::min(crews_a_side, longest_line);
  const int width = (2 * crew_spacing * ((crews_a_side + line - 1) / line)) + between_the_lines;
  std::string text = fmt::format(R"(name = "armies"
game = "{}"
rounds = 6
table = {{ width = {}, depth = {} }}
sides = [{{ name = "West" }}, {{ name = "East" }}]
objectives = [{{ kind = "put_out", points = 1 }}]
)",
                                 game, width, crew_spacing * line);
  for (int crew = 0; crew < 2 * crews_a_side; ++crew) {
    const bool east = crew >= crews_a_side;
    const int rank = crew % crews_a_side / line;
    const int file = crew % crews_a_side % line;
    const double x = (rank + 0.5) * crew_spacing;
    text += fmt::format(fmt::runtime(crew_in(game)), crew);
    text += fmt::format("\nside = \"{}\"\nat = [{}, {}]\n", east ? "East" : "West", east ? width - x : x,
                        (file + 0.5) * crew_spacing);
  }
  return text;
}

}  // namespace grapeshot
