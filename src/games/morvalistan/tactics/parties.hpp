#pragma once

#include "games/morvalistan/tactics/missions.hpp"

// Who does what this turn. Nothing here looks at tasks, or setting one could be the reason to end it.
namespace grapeshot::morvalistan::tactics {

/// Fighters of one force who stand together.
struct Squad {
  FigureIds figures;
  Point at;
  int might = 0;
  Length carry;  ///< How far most of them shoot. Nothing for those who fight hand to hand.
  std::optional<VesselId> aboard;
  std::optional<Mission> mission;
};

constexpr Length convoy_spread = 7_in;

/// Wards, their escorts and bearers, who are making for the haven.
struct Convoy {
  FigureIds figures;
  Point at;
};

struct Parties {
  std::optional<FigureId> priest;
  FigureIds keepers;  ///< Of the vessel and its gun, though some may be ashore yet.
  FigureIds hiding;   ///< C34: those that the watcher is near.
  std::vector<Convoy> convoys;
  std::vector<Squad> squads;  ///< Those with the best missions first.
};

Parties parties_of(const Outlook& view);

/// In assignment.cpp. Gives each squad the mission where it would earn most, and puts the best first.
void assign_missions(const Outlook& view, std::vector<Squad>& squads);

}  // namespace grapeshot::morvalistan::tactics
