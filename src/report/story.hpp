#pragma once

#include "report/battle_report.hpp"
#include "report/narrator.hpp"

namespace grapeshot::report {

/// A few paragraphs: who met, the fighting in up to four stages, and how it ended.
std::vector<std::string> story_of(const ReportSource& source, Narrator& narrator);

/// A few sentences to go under a round's map.
std::string caption_of(const Round& round, Narrator& narrator);

}  // namespace grapeshot::report
