#pragma once

#include "playtest/balance.hpp"
#include "playtest/shards.hpp"

namespace grapeshot {

/// One page that needs no other file, and has no script.
std::string html_report(const Findings& findings);
std::string html_report(const Experiment& experiment, const BalanceReport& balance);

}  // namespace grapeshot
