#pragma once

#include <optional>

#include "base/result.hpp"
#include "protocol/form.hpp"
#include "protocol/odds_field.hpp"
#include "protocol/whisker.hpp"

// The odds page's requests and their answers.
namespace grapeshot {

/// One way that a measure can come out.
struct Likelihood {
  std::string value;
  std::string label;
  double share = 0;
  std::optional<std::string> fraction;  ///< Given if the answer is exact, in lowest terms: `1/9`, or `1`.
  std::optional<Whisker> interval;      ///< Given if the answer is an estimate.
};
GRAPESHOT_FIELDS(Likelihood, value, label, share, fraction, interval)

struct MeasureOdds {
  std::string name;
  std::string label;
  std::vector<Likelihood> likelihoods;  ///< In their natural order, leaving out values that never come.
  std::optional<double> mean;           ///< Given if the measure is a count.
  std::vector<OddsWord> results;        ///< All the possible results, if the measure is not a count.
  int sought = 1;                       ///< The result, or the least count, that is first drawn against range.
};
GRAPESHOT_FIELDS(MeasureOdds, name, label, likelihoods, mean, results, sought)

struct OddsAnswer {
  std::vector<MeasureOdds> measures;
  std::optional<int> trials;     ///< If the answer is an estimate: how many trials it is from.
  std::optional<double> margin;  ///< Of an estimate: the most by which any share, or sum of shares, is out, at 95%.
};
GRAPESHOT_FIELDS(OddsAnswer, measures, trials, margin)

/// The answer at every range from one to another, both included, in inches.
struct OddsBand {
  double from = 0;
  double to = 0;
  OddsAnswer answer;
};
GRAPESHOT_FIELDS(OddsBand, from, to, answer)

struct QuestionCard {
  std::string name;
  std::string about;
  std::vector<std::string> example;  ///< Each `NAME=VALUE`.
};
GRAPESHOT_FIELDS(QuestionCard, name, about, example)

struct GameQuestions {
  std::string name;
  std::string title;
  std::vector<QuestionCard> questions;
};
GRAPESHOT_FIELDS(GameQuestions, name, title, questions)

struct OddsHouse {
  std::string game;
  std::string title;
  std::vector<HouseRule> rules;
};
GRAPESHOT_FIELDS(OddsHouse, game, title, rules)

struct OddsQuestions {
  std::vector<GameQuestions> games;
  std::optional<OddsHouse> house;  ///< If a scenario was named.
};
GRAPESHOT_FIELDS(OddsQuestions, games, house)

struct OddsAnswered {
  std::vector<OddsField> fields;
  std::optional<Problem> problem;  ///< A problem with one of the fields, in which case there is no answer.
  std::optional<OddsAnswer> answer;
  std::vector<OddsBand> bands;  ///< If it has a range: from 0 to the weapon's reach.
};
GRAPESHOT_FIELDS(OddsAnswered, fields, problem, answer, bands)

struct GetOddsQuestions {
  std::optional<std::string> scenario;
  std::vector<std::string> settings;
  std::optional<std::string> scenario_text;  ///< TOML, in place of a `scenario` that this host has.
};
GRAPESHOT_FIELDS(GetOddsQuestions, scenario, settings, scenario_text)

struct GetOdds {
  static constexpr std::array required{"game", "question"};

  std::string game;
  std::string question;
  std::vector<std::string> given;            ///< Each `NAME=VALUE`.
  std::optional<std::string> scenario;       ///< The scenario whose house rules apply.
  std::vector<std::string> settings;         ///< As `--set` takes them.
  std::optional<std::string> scenario_text;  ///< TOML, in place of a `scenario` that this host has.
};
GRAPESHOT_FIELDS(GetOdds, game, question, given, scenario, settings, scenario_text)

}  // namespace grapeshot
