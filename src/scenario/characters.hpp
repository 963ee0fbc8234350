#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "scenario/census.hpp"
#include "scenario/setup.hpp"

// T31: the named, whom a campaign carries from one scenario to the next. A game lists its `Lineup::cast`, and takes
// the dead out of its forces as it reads a file. A saved game's file is read again, so that must change nothing more.
namespace grapeshot {

class NameChecks;

/// The member's own record. He may have changed sides, or his side its name, so failing that it is a namesake's,
/// unless that one `is_fielded` too. Null if there is none.
const NamedCharacter* record_of(std::span<const NamedCharacter> records, const CastMember& member,
                                const std::function<bool(const NamedCharacter&)>& is_fielded);

/// Whether an earlier scenario of the campaign was the end of him.
bool is_dead(const Setup& setup, const CastMember& member);

/// Takes the place of one who is dead, where his force cannot do without him.
struct Successor {
  std::string name;
  int in_line = 1;  ///< More than 1 if earlier successors have died too.
};
Successor successor_to(const Setup& setup, const CastMember& dead);

/// Drops the objectives that name those whom the game has left out, and the effects that would bring them on.
void forget_the_dead(Setup& setup);

/// The cast as a game leaves them. Nothing outside a campaign.
std::vector<NamedCharacter> characters_in(const Setup& setup, const Census& census);

void check_campaign(NameChecks& checks, const Campaign& campaign);

}  // namespace grapeshot
