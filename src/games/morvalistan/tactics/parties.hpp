#pragma once

#include "bots/planning/errands.hpp"
#include "games/morvalistan/measure/approach.hpp"
#include "games/morvalistan/tactics/faction_view.hpp"

// Who does what this turn: a faction's aims become missions at places, and its figures parties that take them on.
// Nothing here looks at the figures' present tasks, or giving an order could change the plan and undo that order.
namespace grapeshot::morvalistan::tactics {

/// `fetch` is to make contact with somebody, and `collect` goes to captives or guests who have lost their escort.
enum class Duty : std::uint8_t { fight, guard, fetch, collect, lift, burn, douse, cut_wood, embark };

struct Mission {
  Duty duty = Duty::guard;
  Point place;
  int worth = 0;   ///< In tenths of a point.
  int wanted = 1;  ///< How many figures it has a use for.
  ContactAction action = ContactAction::charge;
  FigureIds figures;
  ItemIds items;
  std::optional<BuildingId> building;
  Length radius = 7_in;  ///< How far from its post a guard may stand.
  bool pays = false;     ///< T13: standing at the post is what scores.
  FigureIds only_for;    ///< Those whose errand it is, if it is one.
  bool urgent = false;   ///< It will not wait for better odds.
};

/// Like things that lie together make one mission.
std::vector<Mission> missions_of(const FactionView& view, const std::vector<planning::Errand>& errands);

/// Whether the side's aims call for more wood than has been cut.
bool wants_wood(const FactionView& view);

/// Fighters of one force who stand together.
struct Squad {
  FigureIds figures;
  Point at;
  int power = 0;
  Length range;  ///< How far most of them shoot. Nothing for those who fight hand to hand.
  std::optional<VesselId> aboard;
  std::optional<Mission> mission;
};

constexpr Length convoy_spread = 7_in;

/// Captives or guests with their escorts, or bearers, on their way home.
struct Convoy {
  FigureIds figures;
  Point at;
};

struct Parties {
  std::optional<FigureId> priest;
  FigureIds crew;    ///< They work the vessel and its gun, though some may be ashore yet.
  FigureIds hiding;  ///< C35: those who must stay unseen, and are near the watcher.
  std::vector<Convoy> convoys;
  std::vector<Squad> squads;  ///< Those with the best missions first.
};

Parties parties_of(const FactionView& view, const std::vector<planning::Errand>& errands);

}  // namespace grapeshot::morvalistan::tactics
