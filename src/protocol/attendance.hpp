#pragma once

#include "base/ids.hpp"
#include "base/json_writer.hpp"
#include "protocol/campaign.hpp"
#include "protocol/choices.hpp"

// Who is at a game, and by what right.
namespace grapeshot {

/// The role that a token gives its holder. Every role but the host's belongs to one match.
GRAPESHOT_ENUM(Role, host, referee, seat, spectator)

/// One of a match's secret links.
struct Invitation {
  Role role = Role::spectator;
  std::optional<SideId> side;
  std::string token;
  std::string address;          ///< The whole link.
  std::vector<std::string> qr;  ///< Its QR code, a row at a time and with no margin: 1 is dark and 0 light.
};
GRAPESHOT_FIELDS(Invitation, role, side, token, address, qr)

/// Who plays a seat, and whether they are connected.
struct SeatStatus {
  Player player = Player::person;
  bool away = false;  ///< It is played from its own link, and not at the host's screen.
  std::string name;   ///< What its player has asked to be called, if anything.
  bool connected = false;
};
GRAPESHOT_FIELDS(SeatStatus, player, away, name, connected)

/// A seat has asked to take back its last order, and all that has happened since.
struct Proposal {
  int number = 0;
  SideId side;
  std::string text;  ///< The question, with what would be taken back.
  SideIds awaited;   ///< Those who have yet to agree.
};
GRAPESHOT_FIELDS(Proposal, number, side, text, awaited)

/// Who is connected to a match, and which seats and rights this connection has.
struct Attendance {
  std::vector<SeatStatus> chairs;  ///< By side.
  int spectators = 0;
  bool referee_connected = false;  ///< Whether anybody is connected by the referee's link.
  std::optional<Proposal> proposal;
  bool continued = false;        ///< Its campaign's next leg has been created.
  SideIds holds;                 ///< The seats at this screen. It gives the orders of those that no bot plays.
  bool referee = false;          ///< Whether this connection may act as the referee.
  std::optional<Sequel> sequel;  ///< What follows in its campaign, once it is finished.
};
GRAPESHOT_FIELDS(Attendance, chairs, spectators, referee_connected, proposal, continued, holds, referee, sequel)

/// The protocol calls this message `company`.
template <>
inline const std::string& tag_of<Attendance>() {
  static const std::string tag = "company";
  return tag;
}

/// The host's commitment to the dice: a hash of the seed is shown before play, and the seed after it.
struct Seal {
  std::string hash;                 ///< SHA-256 of the seed, in hex.
  std::optional<std::string> seed;  ///< Given once the game is over.
};
GRAPESHOT_FIELDS(Seal, hash, seed)

}  // namespace grapeshot
