#include "games/riverbluff/sea.hpp"

#include <fmt/core.h>

#include "table/vessel.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr int rounds = 8;

std::string pair_of(Point at) { return fmt::format("[{}, {}]", at.x.stored(), at.y.stored()); }

}  // namespace

std::string vessel(const std::string& name, const std::string& side, const std::string& kind, Point at, int heading,
                   const std::string& guns) {
  return fmt::format("[[vessels]]\nname = '{}'\nside = '{}'\nkind = '{}'\nat = {}\nheading = {}\nguns = [{}]\n", name,
                     side, kind, pair_of(at), heading, guns);
}

std::string crew(const std::string& side, const std::string& place, const std::string& rows,
                 const std::string& troops) {
  return fmt::format("[[crews]]\nname = 'a crew'\nside = '{}'\ntroops = '{}'\n{}\nfigures = [{}]\n", side, troops,
                     place, rows);
}

std::string on(const std::string& vessel) { return "vessel = '" + vessel + "'"; }
std::string ashore(Point at) { return "at = " + pair_of(at); }

std::string men(int count, const std::string& weapon, const std::string& second) {
  return fmt::format("{{ count = {}, weapons = ['{}'{}] }},", count, weapon,
                     second.empty() ? "" : ", '" + second + "'");
}

std::string leader(const std::string& name, const std::string& weapon) {
  return fmt::format("{{ leader = '{}', weapons = ['{}'] }},", name, weapon);
}

std::string two_ships(double apart, const std::string& red_rows, const std::string& blue_rows,
                      const std::string& guns) {
  return vessel("Hag", "Red", "medium", at(20, 10), 0, guns) +
         vessel("Kite", "Blue", "medium", at(20, 14 + apart), 0, guns) + crew("Red", on("Hag"), red_rows) +
         crew("Blue", on("Kite"), blue_rows);
}

std::string lookout() { return crew("Red", ashore(at(78, 2)), men(1)); }

std::string sea_with(const std::string& forces) {
  return fmt::format("name = 'sea'\ngame = 'riverbluff'\nrounds = {}\n", rounds) + R"(
sides = [{ name = "Red" }, { name = "Blue" }]
[table]
width = 80
depth = 48
ground = "deep_water"
[[table.features]]
kind = "shallows"
points = [[45, 0], [80, 0], [80, 48], [45, 48]]
[[table.features]]
kind = "open"
points = [[48, 0], [80, 0], [80, 48], [48, 48]]
[[table.features]]
kind = "rough"
points = [[48, 40], [80, 40], [80, 48], [48, 48]]
[[table.features]]
kind = "wall"
points = [[70, 20], [70, 30]]
)" + forces;
}

Sea::Sea(const std::string& forces, const std::vector<std::string>& settings, const std::vector<int>& initiative)
    : GameTable{sea_with(forces), settings}, initiative_dice_{static_cast<int>(initiative.size()) + (2 * rounds)} {
  dice.script("initiative", initiative);
  for (int round = 0; round < rounds; ++round) dice.script("initiative", {6, 1});
  begin();
}

Sea::~Sea() { dice.roll({.purpose = "initiative", .count = initiative_dice_ - (2 * times_said("Initiative:"))}); }

void Sea::skip_to(const std::string& phase, SideId side) {
  while (scene().phase != phase || waiting_for() != SideIds{side}) order({.verb = verbs::end});
}

void Sea::end_turn() {
  for (const int round = scene().round; scene().round == round && !outcome();) order({.verb = verbs::end});
}

VesselLook Sea::look(VesselId id) const {
  const auto vessels = scene().vessels;
  return vessels.at(static_cast<std::size_t>(std::ranges::find(vessels, id, &VesselLook::id) - vessels.begin()));
}

FigureIds Sea::aboard(VesselId id, SideId side) const {
  FigureIds figures;
  for (const FigureLook& figure : scene().figures) {
    if (figure.aboard == id && figure.side == side) figures.push_back(figure.id);
  }
  return figures;
}

Length Sea::gap_between(VesselId one, VesselId other) const {
  const auto hull = [](const VesselLook& it) { return Hull{it.pose.at, it.pose.heading, it.length, it.beam}; };
  return gap(hull(look(one)), hull(look(other)));
}

Length Sea::stride(FigureId id, Point to, const std::string& choice) const {
  return distance(at(id), preview(move({id}, to, choice)).ghosts.at(0).path.back());
}

void Sea::come_alongside() {
  skip_to("Grapple");
  dice.script("grapple", {3});
  order(grapple(hag, kite));
  skip_to("Move figures");
}

Order sail(VesselId id, Point to, const std::string& choice) {
  return {.verb = verbs::sail, .choice = choice, .to = to, .vessel = id};
}
Order grapple(VesselId id, VesselId target) { return {.verb = verbs::grapple, .vessel = id, .target_vessel = target}; }
Order ungrapple(VesselId id) { return {.verb = verbs::ungrapple, .vessel = id}; }
Order fire(VesselId id, VesselId target, const std::string& elevation) {
  return {.verb = verbs::fire, .choice = elevation, .vessel = id, .target_vessel = target};
}
Order move(FigureIds figures, Point to, const std::string& choice) {
  return {.verb = verbs::move, .choice = choice, .figures = std::move(figures), .to = to};
}
Order charge(FigureIds figures, FigureId target) {
  return {.verb = verbs::charge, .figures = std::move(figures), .target = target};
}
Order shoot(FigureIds figures, FigureId target) {
  return {.verb = verbs::shoot, .figures = std::move(figures), .target = target};
}
Order board(FigureIds figures, VesselId target) {
  return {.verb = verbs::board, .figures = std::move(figures), .target_vessel = target};
}

}  // namespace grapeshot::riverbluff
