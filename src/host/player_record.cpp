// The router's answers about the player's record and the battle of the day.
#include <map>

#include "host/results.hpp"
#include "host/router.hpp"

namespace grapeshot {

Result<Answer> RequestRouter::answer(Client& /*client*/, const GetPlayerRecord& ask) const {
  return read_date(ask.date).and_then([&](Day today) {
    return platform_.store->results().map(
        [&](std::vector<GameResult> results) -> Answer { return player_record(std::move(results), today); });
  });
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const ExportResults& /*ask*/) const {
  return platform_.store->results().map(
      [](std::vector<GameResult> results) -> Answer { return GameResults{std::move(results)}; });
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const ImportResults& ask) const {
  const auto stored = platform_.store->results();
  if (!stored) return refuse(stored.error());
  std::map<std::string_view, std::int64_t> ended;
  for (const GameResult& result : *stored) ended[result.key] = result.ended;
  GameResults taken;
  for (const GameResult& result : ask.results) {
    if (!Digest::from_stored(result.key)) {
      return refuse(Problem{.message = "a result's key is 16 hexadecimal digits", .field = "results"});
    }
    const auto [known, is_new] = ended.try_emplace(result.key, result.ended);
    if (!is_new && known->second >= result.ended) continue;
    known->second = result.ended;
    taken.results.push_back(result);
  }
  return platform_.store->write_results(taken.results).map([&]() -> Answer { return taken; });
}

Result<Answer> RequestRouter::answer(Client& /*client*/, const ClearResults& /*ask*/) const {
  return platform_.store->clear_results().map([]() -> Answer { return Done{}; });
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, const StartDailyBattle& ask) {
  const auto day = read_date(ask.date);
  if (!day) return refuse(day.error());
  const Task task = [this, today = *day] {
    return make_daily_battle(today).map([&](ScenarioPtr made) -> Conclusion {
      return [this, scenario = std::move(made)](Client& /*client*/) {
        const Crypto& crypto = *platform_.crypto;
        const std::string match = new_match_id(crypto);
        const std::vector players{Player::person, Player::regular};
        return store_new_match(match, Match::live(scenario, players, crypto), {},
                               new_access(match, players.size(), crypto));
      };
    });
  };
  return defer(client, id, Lane::jobs, [task](Client& /*client*/) { return Task{task}; });
}

}  // namespace grapeshot
