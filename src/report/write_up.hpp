#pragma once

#include "report/battle_report.hpp"
#include "report/chronicle.hpp"

// All the text of a report, with no markup.
namespace grapeshot::report {

/// A side, with a list about it.
struct SideEntry {
  SideId side;
  std::string name;
  std::string note;  ///< Who played it, or how it came out.
  std::vector<std::string> lines;
  std::string aims;
};

struct WriteUp {
  std::string title;
  std::string subtitle;  ///< The game, and how long it took.
  std::string blurb;
  std::vector<SideEntry> forces;
  std::string common_aims;            ///< If all sides had the same, they are given only here.
  std::vector<std::string> story;     ///< Paragraphs.
  std::vector<std::string> captions;  ///< One for each of the chronicle's rounds.
  std::string result_heading;
  std::string verdict;
  std::vector<SideEntry> scores;  ///< The winners first.
};

WriteUp write_up(const ReportSource& source, const Chronicle& chronicle);

}  // namespace grapeshot::report
