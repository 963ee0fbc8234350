#include "games/muskets/field.hpp"

#include <fmt/core.h>

namespace grapeshot::muskets {
namespace {

const char* name_of(SideId side) { return side == red ? "Red" : "Blue"; }

}  // namespace

FigureId Field::add(SideId side, const std::string& name, double x, double y, const std::string& keys) {
  text_ += fmt::format("[[squads]]\nname = '{0}'\nside = '{1}'\nat = [{2}, {3}]\nfigures = [{{name = '{0}'{4}{5}}}]\n",
                       name, name_of(side), x, y, keys.empty() ? "" : ", ", keys);
  return FigureId{figures_++};
}

FigureId Field::add_boat(SideId side, double x, double y, int crew) {
  text_ += fmt::format("[[boats]]\nname = 'boat {}'\nside = '{}'\nat = [{}, {}]\n", ++boats_, name_of(side), x, y);
  if (crew > 0) {
    text_ += fmt::format(
        "[[squads]]\nname = 'crew {0}'\nside = '{1}'\nboat = 'boat {0}'\nfigures = [{{name = 'Oar', count = {2}}}]\n",
        boats_, name_of(side), crew);
  }
  figures_ += crew;
  return FigureId{figures_ - crew};
}

std::string Field::toml() const {
  Field whole = *this;
  whole.add(red, "Red reserve", 2, 38, "count = 3");
  whole.add(blue, "Blue reserve", 58, 38, "count = 3");
  return whole.toml_without_reserves();
}

std::string Field::toml_without_reserves() const {
  return "name = 'test'\ngame = 'muskets'\nrounds = 9\nsides = [{name = 'Red'}, {name = 'Blue'}]\n"
         "table = {width = 60, depth = 40, features = [" +
         features_ + "]}\n" + text_;
}

MusketsTable::MusketsTable(const std::string& toml, const std::vector<std::string>& settings)
    : GameTable{toml, settings} {
  dice.script("first_side", {1});
  begin();
}

void MusketsTable::calmly(const Order& action) {
  dice.script("turn", {1, 2});
  order(action);
}

void MusketsTable::script_hit(int result) {
  dice.script("to_hit", {5, 6});
  dice.script("result", {result});
}

void MusketsTable::script_misses(int count) {
  for (int i = 0; i < count; ++i) dice.script("to_hit", {1, 2});
}

Order move(FigureId figure, double x, double y) { return {.verb = verbs::move, .figures = {figure}, .to = at(x, y)}; }

Order attack(FigureId figure, FigureId target, const FigureIds& without) {
  return {.verb = verbs::attack, .figures = {figure}, .target = target, .without = without};
}

Order rally(FigureId figure) { return {.verb = verbs::rally, .figures = {figure}}; }
Order row(double x, double y) { return {.verb = verbs::sail, .to = at(x, y), .vessel = VesselId{0}}; }
Order board(FigureId figure) { return {.verb = verbs::board, .figures = {figure}, .target_vessel = VesselId{0}}; }
Order pass() { return {.verb = verbs::end}; }

testing::AssertionResult has(const std::string& text, const std::string& words) {
  if (text.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" lacks \"" << words << '"';
}

}  // namespace grapeshot::muskets
