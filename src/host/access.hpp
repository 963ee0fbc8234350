#pragma once

#include "base/digest.hpp"
#include "match/crypto.hpp"
#include "protocol/messages.hpp"

// What a host keeps about a match besides the game. None of it goes into a save file.
namespace grapeshot {

struct SeatAccess {
  std::string token;
  bool away = false;
  std::string name;
  std::uint32_t seen = 0;  ///< How many of the match's events had happened when it was last connected.
};
GRAPESHOT_FIELDS(SeatAccess, token, away, name, seen)

struct UndoRequest {
  SideId side;
  int orders = 0;  ///< How many orders the undo would keep.
  SideIds agreed;
};
GRAPESHOT_FIELDS(UndoRequest, side, orders, agreed)

struct MatchAccess {
  std::vector<SeatAccess> seats;  ///< By side.
  std::string spectator_token;
  std::string referee_token;
  std::optional<UndoRequest> undo_request;
  int undo_requests = 0;
  /// Digests of the latest requests' `once` keys, so that a resent request is not done twice.
  std::vector<Digest> done_once;
  bool continued = false;  ///< Its campaign's next leg has been created.
  int dropped_legs = 0;    ///< How many next legs it has been parted from. Each new one has an id of its own.
  SideIds sitting_out;     ///< The last leg's sides that are not in this one. Their players may watch it.

  /// For when the next leg is deleted, or no longer follows from this one.
  void drop_next_leg();
  /// Null if the match has no such link.
  std::string* token_of(Role role, std::optional<SideId> side);
  /// Each seat's, then the spectators', then the referee's, with no addresses.
  std::vector<Invitation> invitations() const;
  std::optional<SignedIn> admit(std::string_view token) const;
};
GRAPESHOT_FIELDS(MatchAccess, seats, spectator_token, referee_token, undo_request, undo_requests, done_once, continued,
                 sitting_out, dropped_legs)

std::string new_match_id(const Crypto& crypto);
bool is_match_id(std::string_view text);
std::string new_host_token(const Crypto& crypto);
/// A guest's token is its match's id and then 128 secret bits.
std::string new_token(const std::string& match, const Crypto& crypto);
std::string match_named_by(std::string_view token);
/// Compares in constant time, so that timing reveals nothing of the right token.
bool same_token(std::string_view given, std::string_view right);

MatchAccess new_access(const std::string& match, std::size_t sides, const Crypto& crypto);

std::string next_leg_of(const std::string& match, const MatchAccess& access);
/// Derives a guest's token for a campaign's next leg from their token for this one.
std::string token_for_next_leg(const std::string& token, const MatchAccess& access, const Crypto& crypto);
/// For each side of a leg, the side of the same name in the leg before, if there was one.
using FormerSides = std::vector<std::optional<SideId>>;
FormerSides former_sides(const Board& played, const Board& next);
MatchAccess access_for_next_leg(const std::string& match, const MatchAccess& access, const FormerSides& former,
                                const Crypto& crypto);

}  // namespace grapeshot
