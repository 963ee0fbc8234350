// How the router leads from one game of a campaign to the next.
#include <algorithm>

#include "catalog/campaigns.hpp"
#include "host/permissions.hpp"
#include "host/router.hpp"
#include "host/session.hpp"
#include "services/own_campaigns.hpp"

namespace grapeshot {

Result<Answer> RequestRouter::answer(Client& client, const ContinueCampaign& ask) {
  if (client.identity->role == Role::host) {
    auto created = create_next_leg(ask.match);
    run_bot_or_close(ask.match);
    return created;
  }
  const auto played = platform_.store->access(ask.match);
  if (!played) return refuse(played.error());
  if (!*played) return refuse(signed_out());
  const std::string next = next_leg_of(ask.match, **played);
  const auto access = platform_.store->access(next);
  if (!access) return refuse(access.error());
  if (!*access) return refuse("only the host may start the next scenario");
  std::string token = token_for_next_leg(client.token, **played, *platform_.crypto);
  if ((*access)->admit(token)) return Created{.match = next, .token = std::move(token)};
  const auto& watchers = (*access)->sitting_out;
  if (!client.identity->side || std::ranges::count(watchers, *client.identity->side) == 0) {
    return refuse("the next scenario has new links; ask the host for yours");
  }
  return Created{.match = next, .token = (*access)->spectator_token};
}

Result<Answer> RequestRouter::create_next_leg(const std::string& id) {
  const auto opened = open(id);
  if (!opened) return refuse(opened.error());
  MatchSession& played = **opened;
  const std::string next = next_leg_of(id, played.access());
  const auto existing = platform_.store->access(next);
  if (!existing) return refuse(existing.error());
  if (!*existing) {
    const auto outcome = played.match().outcome();
    if (!outcome) return refuse("finish this scenario before going on to the next");
    const Match& last = played.match();
    const auto scenario = platform_.store->scenarios().and_then([&](const std::vector<OwnScenario>& stored) {
      const LinkableScenarios own{stored};
      return load_next_leg(last.scenario(), *outcome, played.settings(), own.finder(last.scenario().board().game));
    });
    if (!scenario) return refuse(scenario.error());
    const FormerSides former = former_sides(last.scenario().board(), (*scenario)->board());
    ByHand by_hand{.real_table = last.at_real_table()};
    std::vector<Player> players(former.size(), by_hand.real_table ? Player::person : Player::regular);
    for (std::size_t side = 0; side < former.size(); ++side) {
      if (!former[side]) continue;
      players[side] = last.players()[former[side]->index()];
      if (std::ranges::count(last.typists(), *former[side]) > 0) by_hand.typists.emplace_back(side);
    }
    const Crypto& crypto = *platform_.crypto;
    auto stored = store_new_match(next, Match::live(*scenario, players, crypto, by_hand), played.settings(),
                                  access_for_next_leg(id, played.access(), former, crypto));
    if (!stored) return stored;
  }
  return played.note_continued().map([&](const Answer& /*done*/) -> Answer { return Created{next}; });
}

Result<> RequestRouter::part_from_last_leg(const std::string& id) {
  const auto matches = platform_.store->list();
  if (!matches) return refuse(matches.error());
  for (const StoredMatch& stored : *matches) {
    if (!stored.campaign || !stored.campaign->continued) continue;
    const auto access = platform_.store->access(stored.match);
    if (!access || !*access || next_leg_of(stored.match, **access) != id) continue;
    const auto dropped = open(stored.match).and_then([](MatchSession* last) { return last->drop_next_leg(); });
    run_bot_or_close(stored.match);
    if (!dropped) return refuse(dropped.error());
  }
  return {};
}

}  // namespace grapeshot
