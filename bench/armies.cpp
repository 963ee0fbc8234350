#include "armies.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grapeshot {
namespace {

constexpr double crew_spacing = 9.5;
constexpr int between_the_lines = 35;

/// A crew's TOML for this game, with {0} standing for its number, {1} for its rank and file, and {2} and {3} for
/// their halves.
std::string_view crew_in(std::string_view game) {
  if (game == "ashore") {
    return R"([[crews]]
character = {{ name = "Captain {0}" }}
dogs = [{{ role = "musketman", count = {2} }}, {{ role = "sailor", count = {3} }}])";
  }
  if (game == "riverbluff") {
    return R"([[crews]]
name = "crew {0}"
figures = [{{ leader = "Captain {0}", weapons = ["sword", "pistol"] }}, {{ count = {1}, weapons = ["musket"] }}])";
  }
  if (game == "muskets") {
    return R"([[squads]]
name = "squad {0}"
figures = [{{ name = "Captain {0}", leader = true }}, {{ name = "Musketeer", count = {1} }}])";
  }
  return R"([[forces]]
name = "force {0}"
roster = "constabulary"
rows = [{{ name = "Havildar" }}, {{ name = "Sepoy", count = {1} }}])";
}

}  // namespace

std::string armies(std::string_view game, int figures, int crew_size) {
  const int crews_a_side = figures / crew_size / 2;
  std::string text = fmt::format(R"(name = "armies"
game = "{}"
rounds = 6
table = {{ width = 50, depth = {} }}
sides = [{{ name = "West" }}, {{ name = "East" }}]
objectives = [{{ kind = "put_out", points = 1 }}]
)",
                                 game, std::max(12.0, crew_spacing * crews_a_side));
  for (int crew = 0; crew < 2 * crews_a_side; ++crew) {
    const bool east = crew >= crews_a_side;
    text += fmt::format(fmt::runtime(crew_in(game)), crew, crew_size - 1, (crew_size - 1) / 2, crew_size / 2);
    text += fmt::format("\nside = \"{}\"\nat = [{}, {}]\n", east ? "East" : "West",
                        7.5 + (east ? between_the_lines : 0), ((crew % crews_a_side) + 0.5) * crew_spacing);
  }
  return text;
}

std::string islanders(int sides, int units) {
  std::string text = fmt::format(R"(name = "islanders"
game = "treasure"
rounds = 6
options = {{ players = {} }}
tables = {{ unit_models = 8 }}
table = {{ width = {}, depth = {} }}
things = [{{ name = "marker", at = [12, 12] }}]
)",
                                 sides, 24 + (2 * sides * units), 24 + (2 * sides * units));
  for (int side = 0; side < sides; ++side) text += fmt::format("[[sides]]\nname = \"crew {}\"\n", side);
  for (int unit = 0; unit < sides * units; ++unit)
    text += fmt::format("[[units]]\nside = \"crew {}\"\nprofile = \"corsarios\"\n", unit / units);
  return text;
}

}  // namespace grapeshot
