#pragma once

#include <map>

#include "bots/appraisal.hpp"
#include "trainer/self_play.hpp"

namespace grapeshot::trainer {

struct Fit {
  std::map<std::string_view, Weight> weights;
  double right = 0;  ///< The share of the examples whose winner the weights pick, knowing nothing of their battles.
};

/// A logistic regression. No weight is below nothing, since each asset is entered with its sign, and one that the
/// examples say little about stays near that of a plain figure or point. Each battle's own bias is fitted and left out.
Fit fit(const std::vector<Example>& examples);

}  // namespace grapeshot::trainer
