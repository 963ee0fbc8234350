#include "scenario/characters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scenario/name_checks.hpp"

namespace grapeshot {
namespace {

constexpr int most_sequels = 12;
constexpr int most_legs = 10'000;

void check_sequel(NameChecks& checks, const std::vector<Sequel>& sequels, std::size_t index) {
  const Sequel& sequel = sequels[index];
  const std::string field = fmt::format("campaign.next[{}]", index);
  checks.side(field + ".winner", sequel.winner);
  checks.that(sequel.scenario != "", field + ".scenario", "a name cannot be empty");
  checks.that(&*std::ranges::find(sequels, sequel.winner, &Sequel::winner) == &sequel, field + ".winner",
              "an earlier sequel is for the same result; choose another winner, or remove one of them");
}

}  // namespace

const NamedCharacter* record_of(std::span<const NamedCharacter> records, const CastMember& member,
                                const std::function<bool(const NamedCharacter&)>& is_fielded) {
  const NamedCharacter* namesake = nullptr;
  for (const NamedCharacter& record : records) {
    if (record.name != member.name) continue;
    if (record.side == member.side) return &record;
    if (namesake == nullptr && !is_fielded(record)) namesake = &record;
  }
  return namesake;
}

bool is_dead(const Setup& setup, const CastMember& member) {
  return setup.campaign && std::ranges::any_of(setup.campaign->characters, [&](const NamedCharacter& record) {
           return !record.alive && record.name == member.name && record.side == member.side;
         });
}

Successor successor_to(const Setup& setup, const CastMember& dead) {
  Successor next{"Successor to " + dead.name};
  while (is_dead(setup, {next.name, dead.side})) {
    ++next.in_line;
    next.name = next.in_line == 2 ? "Second successor to " + dead.name
                                  : fmt::format("Successor {} to {}", next.in_line, dead.name);
  }
  return next;
}

void forget_the_dead(Setup& setup) {
  if (!setup.campaign) return;
  for (const NamedCharacter& record : setup.campaign->characters) {
    if (record.alive || among(setup.lineup.figures, record.name)) continue;
    std::erase_if(setup.objectives, [&](const Objective& objective) { return objective.figure == record.name; });
    if (among(names_of(setup.lineup.forces), record.name)) continue;
    const auto brings_on = [&](const Effect& effect) { return effect.arrive == record.name; };
    for (EventSetup& event : setup.events) std::erase_if(event.then, brings_on);
    for (StuntSetup& stunt : setup.stunts) {
      std::erase_if(stunt.then, brings_on);
      std::erase_if(stunt.otherwise, brings_on);
    }
  }
}

std::vector<NamedCharacter> characters_in(const Setup& setup, const Census& census) {
  std::vector<NamedCharacter> characters;
  if (!setup.campaign) return characters;
  const std::vector<CastMember>& cast = setup.lineup.cast;
  for (const CastMember& member : cast) {
    const auto side = setup.playing(member.side);
    // Namesakes of one side cannot be told apart in the next scenario, so they are one character.
    if (!side || &*std::ranges::find(cast, member) != &member) continue;
    const bool alive = std::ranges::any_of(census.figures, [&](const CountedFigure& figure) {
      return figure.alive && figure.name == member.name && figure.side == side;
    });
    characters.push_back({.name = member.name, .side = member.side, .alive = alive});
  }
  return characters;
}

void check_campaign(NameChecks& checks, const Campaign& campaign) {
  checks.between("campaign.leg", campaign.leg, 1,
                 campaign.scenarios.empty() ? most_legs : std::ssize(campaign.scenarios));
  checks.at_most("campaign.next", std::ssize(campaign.next), most_sequels, "sequels");
  if (!checks.passed("campaign.next")) return;
  for (std::size_t i = 0; i < campaign.next.size(); ++i) check_sequel(checks, campaign.next, i);
}

}  // namespace grapeshot
