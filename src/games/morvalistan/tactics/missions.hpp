#pragma once

#include "games/morvalistan/measure/approach.hpp"
#include "games/morvalistan/tactics/outlook.hpp"

// A faction's aims, as things to be done at places.
namespace grapeshot::morvalistan::tactics {

/// `fetch` is to make contact with somebody, and `collect` goes to wards who have lost their escort.
enum class Duty : std::uint8_t { fight, guard, fetch, collect, lift, burn, douse, cut_wood, embark };

struct Mission {
  Duty duty = Duty::guard;
  Point place;
  int worth = 0;  ///< In tenths of a point.
  int hands = 1;  ///< How many it has use for.
  ContactAction contact_action = ContactAction::charge;
  FigureIds figures;
  ItemIds items;
  std::optional<BuildingId> building;
  Length leeway = 7_in;  ///< How far from its post a guard may stand.
  bool pays = false;     ///< T13: standing at the post is what scores.
  bool urgent = false;   ///< It will not wait for better odds.
};

/// Like things that lie together make one mission.
std::vector<Mission> missions_of(const Outlook& view);

/// Whether the side's aims call for more wood than has been cut.
bool wants_wood(const Outlook& view);

}  // namespace grapeshot::morvalistan::tactics
