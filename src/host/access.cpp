#include "host/access.hpp"

#include <algorithm>
#include <utility>

namespace grapeshot {
namespace {

constexpr std::size_t id_digits = 16;
constexpr std::size_t secret_digits = 32;

std::string branch_of(const MatchAccess& access) {
  return access.dropped_legs == 0 ? "" : " " + std::to_string(access.dropped_legs);
}

}  // namespace

void MatchAccess::drop_next_leg() {
  if (std::exchange(continued, false)) ++dropped_legs;
}

std::string* MatchAccess::token_of(Role role, std::optional<SideId> side) {
  if (role == Role::seat) return side && side->index() < seats.size() ? &seats[side->index()].token : nullptr;
  if (role == Role::host || side) return nullptr;
  return role == Role::referee ? &referee_token : &spectator_token;
}

std::vector<Invitation> MatchAccess::invitations() const {
  std::vector<Invitation> links;
  links.reserve(seats.size() + 2);
  for (const SeatAccess& seat : seats) {
    links.push_back({.role = Role::seat, .side = SideId{links.size()}, .token = seat.token});
  }
  links.push_back({.role = Role::spectator, .token = spectator_token});
  links.push_back({.role = Role::referee, .token = referee_token});
  return links;
}

std::optional<SignedIn> MatchAccess::admit(std::string_view token) const {
  for (const Invitation& link : invitations()) {
    if (!same_token(token, link.token)) continue;
    return SignedIn{.role = link.role, .match = match_named_by(token), .side = link.side};
  }
  return std::nullopt;
}

std::string new_match_id(const Crypto& crypto) { return crypto.random().substr(0, id_digits); }

bool is_match_id(std::string_view text) {
  return text.size() == id_digits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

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

MatchAccess new_access(const std::string& match, std::size_t sides, const Crypto& crypto) {
  MatchAccess access{.spectator_token = new_token(match, crypto), .referee_token = new_token(match, crypto)};
  while (access.seats.size() < sides) access.seats.push_back({.token = new_token(match, crypto)});
  return access;
}

std::string next_leg_of(const std::string& match, const MatchAccess& access) {
  return Digest{}.add(match + branch_of(access)).stored();
}

std::string token_for_next_leg(const std::string& token, const MatchAccess& access, const Crypto& crypto) {
  return next_leg_of(match_named_by(token), access) +
         crypto.hmac_sha256(token, "next leg" + branch_of(access)).substr(0, secret_digits);
}

FormerSides former_sides(const Board& played, const Board& next) {
  FormerSides former;
  for (const SideLook& side : next.sides) {
    const auto same = std::ranges::find(played.sides, side.name, &SideLook::name);
    former.push_back(same == played.sides.end() ? std::nullopt : std::optional{SideId{same - played.sides.begin()}});
  }
  // With no name in common, nobody would have a seat, so the players keep their places in the list.
  if (std::ranges::none_of(former, [](std::optional<SideId> side) { return side.has_value(); })) {
    for (std::size_t i = 0; i < std::min(former.size(), played.sides.size()); ++i) former[i] = SideId{i};
  }
  return former;
}

MatchAccess access_for_next_leg(const std::string& match, const MatchAccess& access, const FormerSides& former,
                                const Crypto& crypto) {
  MatchAccess next = new_access(next_leg_of(match, access), former.size(), crypto);
  next.spectator_token = token_for_next_leg(access.spectator_token, access, crypto);
  next.referee_token = token_for_next_leg(access.referee_token, access, crypto);
  for (std::size_t side = 0; side < access.seats.size(); ++side) {
    const SeatAccess& seat = access.seats[side];
    if (const auto place = std::ranges::find(former, SideId{side}); place == former.end()) {
      next.sitting_out.emplace_back(side);
    } else {
      next.seats[place - former.begin()] = {token_for_next_leg(seat.token, access, crypto), seat.away, seat.name};
    }
  }
  return next;
}

}  // namespace grapeshot
