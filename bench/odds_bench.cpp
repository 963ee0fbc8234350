// Prints the tables in docs/odds.md. Times are the thread's own, so other work on the machine disturbs them little.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <numeric>

#include "base/codec.hpp"
#include "catalog/odds.hpp"
#include "chance/seeded_dice.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot {
namespace {

using Words = std::vector<std::string>;

template <class Work>
double milliseconds_for(const Work& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
  };
  const double start = now();
  work();
  return now() - start;
}

double mean_of(const std::vector<double>& times) {
  return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

struct Query {
  std::string game, question;
  Words given, settings;

  /// From the words to the fractions. Nothing is kept from one answer to the next.
  OddsAnswer answer() const {
    const Value rules = book_rules(game, settings).value();
    return answer_odds(*pose_odds(game, question, given, rules).value()).value();
  }

  double median_milliseconds() const {
    std::array<double, 5> times{};
    for (double& time : times) time = milliseconds_for([&] { answer(); });
    std::ranges::sort(times);
    return times[times.size() / 2];
  }

  std::string words() const {
    std::string line = game + " " + question;
    for (const std::string& word : given) line += " " + word;
    for (const std::string& word : settings) line += " --set " + word;
    return line;
  }
};

Query worked_query(const Value& line) {
  Query query{print_word(*line.find("game")), print_word(*line.find("question"))};
  for (const auto& [key, words] : {std::pair{"args", &query.given}, std::pair{"set", &query.settings}}) {
    for (const auto& [name, value] : *line.find(key)->as<Value::Object>())
      words->push_back(name + "=" + print_word(value));
  }
  return query;
}

void time_worked_cases() {
  std::ifstream file{GRAPESHOT_WORKED_ODDS};
  std::vector<double> times;
  std::pair<double, std::string> slowest;
  for (std::string line; std::getline(file, line);) {
    const Query query = worked_query(parse_json(line).value());
    times.push_back(query.median_milliseconds());
    slowest = std::max(slowest, {times.back(), query.words()});
  }
  if (times.empty()) throw std::runtime_error{"cannot read " GRAPESHOT_WORKED_ODDS};
  fmt::print("{} worked cases: mean {:.3f} ms, slowest {:.2f} ms (`{}`)\n\n", times.size(), mean_of(times),
             slowest.first, slowest.second);
}

void time_large_cases() {
  const std::vector<Query> queries{
      {"ashore", "brawl", {"a=30", "b=30"}},
      {"ashore", "brawl", {"a=50", "b=50"}},
      {"ashore", "brawl", {"a=100", "b=100"}},
      {"ashore", "brawl", {"a=1000", "b=1000"}},
      {"ashore", "shoot", {"weapon=volley", "range=5", "shooters=30"}},
      {"ashore", "shoot", {"weapon=musket", "range=5", "shooters=1000"}},
      {"ashore", "shoot", {"weapon=musket", "range=5", "shooters=1000"}, {"weapons.musket.dice=12"}},
      {"riverbluff", "cannon", {"gun=heavy", "guns=30", "range=5", "aim=high"}},
      {"riverbluff", "cannon", {"gun=heavy", "guns=200", "range=5", "aim=high"}},
      {"treasure", "fight", {"unit=marins", "models=30", "target=corsarios"}}};
  fmt::print("| question | answer | ms |\n|---|---|--:|\n");
  for (const Query& query : queries) {
    const OddsAnswer answer = query.answer();
    fmt::print(
        "| `{}` | {} | {:.1f} |\n", query.words(),
        answer.trials ? fmt::format("{} trials, ±{:.1f} points", *answer.trials, 100 * answer.margin.value()) : "exact",
        query.median_milliseconds());
  }
  fmt::print("\n");
}

/// The order that is about to be given, and for each offer one more, aimed at random as a pointer might be.
std::vector<Order> orders_pointed_at(const Match& match, SideId side, SeededDice& dice) {
  const Layout& table = match.scenario().board().table;
  const auto any_of = [&](const auto& items) { return items[dice.below(items.size())]; };
  const auto up_to = [&](Length most) { return Length::from_thou(static_cast<std::int64_t>(dice.below(most.thou()))); };
  const Prompt prompt = match.game().prompt(side).value();
  std::vector orders{match.game().as_seen_by(side)->regular_order(side)};
  for (const Offer& offer : prompt.offers) {
    Order order{.prompt = prompt.id, .side = side, .verb = offer.verb, .choice = offer.choice, .vessel = offer.vessel};
    order.figures = offer.singly ? FigureIds{any_of(offer.figures)} : offer.figures;
    if (offer.aim == Aim::ground) order.to = Point{up_to(table.width), up_to(table.depth)};
    if (offer.aim == Aim::figure) order.target = any_of(offer.targets);
    if (offer.aim == Aim::vessel) order.target_vessel = any_of(offer.target_vessels);
    orders.push_back(std::move(order));
  }
  return orders;
}

void time_previews(std::string_view name, int games) {
  const ScenarioPtr scenario = load_shipped_scenario(name).value();
  std::vector<double> times;
  std::pair<double, Verb> slowest;
  for (int seed = 1; seed <= games; ++seed) {
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular),
                static_cast<std::uint64_t>(seed), History::dropped};
    SeededDice dice{static_cast<std::uint64_t>(seed)};
    while (match.bot_to_play() && match.orders() < order_cap(*scenario)) {
      const SideId side = match.game().waiting_for().front();
      for (const Order& order : orders_pointed_at(match, side, dice)) {
        times.push_back(milliseconds_for([&] { match.game().as_seen_by(side)->preview(order); }));
        slowest = std::max(slowest, {times.back(), order.verb});
      }
      if (const auto played = match.play_bot(); !played) throw std::runtime_error{played.error().describe()};
    }
  }
  std::ranges::sort(times);
  fmt::print("| `{}` | {} | {:.2f} | {:.2f} | {:.1f} ({}) |\n", name, times.size(), mean_of(times),
             times[times.size() * 99 / 100], slowest.first, name_of(slowest.second));
}

void run(const Words& arguments) {
  const int games = arguments.empty() ? 5 : std::stoi(arguments.front());
  std::vector<std::string_view> scenarios = shipped_scenario_names();
  if (arguments.size() > 1) {
    scenarios.assign(arguments.begin() + 1, arguments.end());
  } else {
    time_worked_cases();
    time_large_cases();
  }
  if (games < 1) return;
  fmt::print("| scenario | previews | mean ms | 99th percentile | slowest |\n|---|--:|--:|--:|--:|\n");
  for (const std::string_view name : scenarios) time_previews(name, games);
}

}  // namespace
}  // namespace grapeshot

int main(int count, char** words) {
  try {
    grapeshot::run({words + 1, words + count});
  } catch (const std::exception& failure) {
    std::cerr << "odds-bench [GAMES [SCENARIO…]]: " << failure.what() << '\n';
    return 1;
  }
}
