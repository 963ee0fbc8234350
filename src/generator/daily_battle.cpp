#include "generator/daily_battle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "generator/generator.hpp"

namespace grapeshot {
namespace {

int digits_of(Day day) {
  const std::chrono::year_month_day date{day};
  return (10'000 * int{date.year()}) + static_cast<int>((100 * unsigned{date.month()}) + unsigned{date.day()});
}

std::string date_of(Day day) {
  const int digits = digits_of(day);
  return fmt::format("{:04}-{:02}-{:02}", digits / 10'000, digits / 100 % 100, digits % 100);
}

}  // namespace

Result<Day> read_date(std::string_view date) {
  const auto number_at = [&](std::size_t start, std::size_t length) {
    const std::string digits{date.substr(std::min(start, date.size()), length)};
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
  };
  const auto read = std::chrono::year{number_at(0, 4)} / number_at(5, 2) / number_at(8, 2);
  if (read.ok() && Day{read} >= Day{} && date_of(read) == date) return Day{read};
  return refuse(
      Problem{.message = fmt::format(R"(expected a date such as 2027-01-31, from 1970 on, not "{}")", shortened(date)),
              .field = "date"});
}

std::string daily_battle_name(Day day) { return std::string{daily_prefix} + date_of(day); }

const RuleSet& daily_game(Day day) {
  return rule_sets()[static_cast<std::size_t>(day.time_since_epoch().count()) % rule_sets().size()];
}

Result<ScenarioPtr> make_daily_battle(Day day) {
  return generate_scenario({.game = std::string{daily_game(day).name}, .seed = digits_of(day)}, 1)
      .and_then([](const std::string& toml) { return parse_toml(toml); })
      .and_then([&](Value document) {
        document.set("name", Value{daily_battle_name(day)});
        return load_scenario(document);
      });
}

}  // namespace grapeshot
