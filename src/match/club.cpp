#include "match/club.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

constexpr std::size_t id_digits = 16;
constexpr std::size_t secret_digits = 32;

}  // namespace

std::string* Club::token_of(Role role, std::optional<SideId> side) {
  if (role == Role::seat) return side && side->index() < berths.size() ? &berths[side->index()].token : nullptr;
  if (role == Role::host || side) return nullptr;
  return role == Role::referee ? &referee_token : &spectator_token;
}

std::vector<Invitation> Club::invitations() const {
  std::vector<Invitation> links;
  links.reserve(berths.size() + 2);
  for (const Berth& berth : berths) {
    links.push_back({.role = Role::seat, .side = SideId{links.size()}, .token = berth.token});
  }
  links.push_back({.role = Role::spectator, .token = spectator_token});
  links.push_back({.role = Role::referee, .token = referee_token});
  return links;
}

std::optional<SignedIn> Club::admit(std::string_view token) const {
  for (const Invitation& link : invitations()) {
    if (!same_token(token, link.token)) continue;
    return SignedIn{.role = link.role, .match = match_named_by(token), .side = link.side};
  }
  return std::nullopt;
}

std::string new_match_id(const Crypto& crypto) { return crypto.random().substr(0, id_digits); }

std::string new_host_token(const Crypto& crypto) { return crypto.random().substr(0, secret_digits); }

std::string new_token(const std::string& match, const Crypto& crypto) {
  return match + crypto.random().substr(0, secret_digits);
}

std::string match_named_by(std::string_view token) { return std::string{token.substr(0, id_digits)}; }

bool same_token(std::string_view given, std::string_view right) {
  if (right.empty() || given.size() != right.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < right.size(); ++i) difference |= static_cast<unsigned char>(given[i] ^ right[i]);
  return difference == 0;
}

Club new_club(const std::string& match, std::size_t sides, const Crypto& crypto) {
  Club club{.spectator_token = new_token(match, crypto), .referee_token = new_token(match, crypto)};
  while (club.berths.size() < sides) club.berths.push_back({.token = new_token(match, crypto)});
  return club;
}

std::string next_leg_of(const std::string& match) { return Digest{}.add(match).stored(); }

std::string token_for_next_leg(const std::string& token, const Crypto& crypto) {
  return next_leg_of(match_named_by(token)) + crypto.hmac_sha256(token, "next leg").substr(0, secret_digits);
}

FormerSides former_sides(const Board& played, const Board& next) {
  FormerSides former;
  for (const SideLook& side : next.sides) {
    const auto same = std::ranges::find(played.sides, side.name, &SideLook::name);
    former.push_back(same == played.sides.end() ? std::nullopt : std::optional{SideId{same - played.sides.begin()}});
  }
  return former;
}

Club club_for_next_leg(const std::string& match, const Club& club, const FormerSides& former, const Crypto& crypto) {
  Club next = new_club(next_leg_of(match), former.size(), crypto);
  next.spectator_token = token_for_next_leg(club.spectator_token, crypto);
  next.referee_token = token_for_next_leg(club.referee_token, crypto);
  for (std::size_t side = 0; side < club.berths.size(); ++side) {
    const Berth& berth = club.berths[side];
    if (const auto seat = std::ranges::find(former, SideId{side}); seat == former.end()) {
      next.sitting_out.emplace_back(side);
    } else {
      next.berths[seat - former.begin()] = {token_for_next_leg(berth.token, crypto), berth.away, berth.name};
    }
  }
  return next;
}

}  // namespace grapeshot
