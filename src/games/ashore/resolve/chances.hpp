#pragma once

#include "games/ashore/resolve/bout.hpp"
#include "games/ashore/resolve/shot.hpp"
#include "odds/odds.hpp"

// The rules that roll, run over every way that their dice can fall: for odds questions, previews and the bot.
namespace grapeshot::ashore {

struct HeroHarm {
  int dogs_killed = 0;
  int chits = 0;
};
GRAPESHOT_FIELDS(HeroHarm, dogs_killed, chits)

Odds<Harm> shot_odds(const Tables& tables, const Shot& shot);
Odds<DuelResult> duel_odds(const FightingTable& table, const Fighter& a, const Fighter& b);
Odds<HeroHarm> hero_odds(const FightingTable& table, const Fighter& hero, const Fighters& dogs);
/// What `enemies` dogs take from these.
Odds<Blows> brawl_odds(const FightingTable& table, const Fighters& dogs, std::size_t enemies);
/// The same with the killed and the fled added together, which is far quicker to work out.
Odds<int> brawl_loss_odds(const FightingTable& table, const Fighters& dogs, std::size_t enemies);

/// So many nameless dogs with the same bonus.
Fighters alike(int count, int bonus);

}  // namespace grapeshot::ashore
