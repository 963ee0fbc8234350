#include "trainer/fit.hpp"

#include <algorithm>
#include <cmath>

namespace grapeshot::trainer {
namespace {

constexpr int sweeps = 80;
constexpr double pull_on_a_bias = 0.25;
/// A step toward an objective is always worth something, even in a game whose battles are mostly won by fighting.
constexpr double least_share_of_a_point = 0.5;
constexpr double longest_step = 0.5;

/// One number to fit, and the examples that it bears on.
struct Term {
  std::vector<std::pair<std::size_t, double>> amounts;
  const Term* anchor = nullptr;  ///< It is pulled toward this one, or else toward nothing.
  double pull = 2;
  std::optional<double> least_share = 0;  ///< Of its anchor, below which it may not fall.
  double value = 0;
};

using Terms = std::array<Term, 3>;

/// A step of Newton's method, for this term alone.
void improve(Term& term, const std::vector<Example>& examples, std::vector<double>& log_odds) {
  const double anchor = term.anchor != nullptr ? term.anchor->value : 0;
  double slope = term.pull * (term.value - anchor);
  double curve = term.pull;
  for (const auto& [index, amount] : term.amounts) {
    const double chance = 1 / (1 + std::exp(-log_odds[index]));
    slope += examples[index].weight * (chance - examples[index].result) * amount;
    curve += examples[index].weight * chance * (1 - chance) * amount * amount;
  }
  double step = std::clamp(-slope / curve, -longest_step, longest_step);
  if (term.least_share) step = std::max(step, (*term.least_share * anchor) - term.value);
  term.value += step;
  for (const auto& [index, amount] : term.amounts) log_odds[index] += step * amount;
}

void add_leads(std::map<std::string_view, Terms>& assets, const Example& example, std::size_t index) {
  const std::array blend = blend_at(example.gone);
  for (const Lead& lead : example.leads) {
    const std::string_view plain = lead.unit == planning::Ledger::Unit::points ? planning::scored : fighters;
    for (std::size_t stage = 0; stage < blend.size(); ++stage) {
      Term& term = assets[lead.asset].at(stage);
      if (lead.asset != plain) term.anchor = &assets[plain].at(stage);
      if (plain == planning::scored) term.least_share = least_share_of_a_point;
      if (blend.at(stage) > 0)
        term.amounts.emplace_back(index, lead.amount * blend.at(stage) / Stocktaking::whole_game);
    }
  }
}

double share_right(const std::vector<Example>& examples, std::vector<double> log_odds,
                   const std::map<std::pair<int, int>, Term>& biases) {
  for (const auto& [battle, bias] : biases) {
    for (const auto& [index, amount] : bias.amounts) log_odds[index] -= bias.value * amount;
  }
  double right = 0;
  for (std::size_t i = 0; i < examples.size(); ++i)
    right += static_cast<double>((log_odds[i] > 0) == (examples[i].result > 0.5));
  return right / static_cast<double>(examples.size());
}

}  // namespace

Fit fit(const std::vector<Example>& examples) {
  std::map<std::string_view, Terms> assets;
  std::map<std::pair<int, int>, Term> biases;
  for (const std::string_view plain : {fighters, planning::scored})
    assets[plain][0].anchor = assets[plain][2].anchor = &assets[plain][1];
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Example& example = examples[i];
    add_leads(assets, example, i);
    Term& bias = biases[{example.battle, example.rival}];
    bias.pull = pull_on_a_bias;
    bias.least_share.reset();
    bias.amounts.emplace_back(i, 1 - (0.75 * example.gone / Stocktaking::whole_game));
  }
  std::vector<double> log_odds(examples.size());
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (auto& [name, terms] : assets) {
      for (Term& term : terms) improve(term, examples, log_odds);
    }
    for (auto& [battle, bias] : biases) improve(bias, examples, log_odds);
  }
  Fit found{.right = share_right(examples, log_odds, biases)};
  for (const auto& [name, terms] : assets) {
    std::ranges::transform(terms, found.weights[name].begin(),
                           [](const Term& term) { return static_cast<int>(std::lround(100 * term.value)); });
  }
  return found;
}

}  // namespace grapeshot::trainer
