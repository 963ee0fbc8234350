#pragma once

#include "base/value.hpp"
#include "protocol/choices.hpp"
#include "protocol/scene.hpp"
#include "protocol/whisker.hpp"

// The Lab's messages, all the host's. A trial is one play-test, sweep or search for balance.
namespace grapeshot {

struct ReportRow {
  std::vector<std::string> cells;  ///< A name, and then figures.
  std::optional<double> bar;       ///< From 0 to 1.
  std::optional<SideId> side;
  std::optional<Whisker> interval;  ///< On the bar's scale.
  bool part = false;                ///< Whether it is a part of the last row above that is not itself a part.
};
GRAPESHOT_FIELDS(ReportRow, cells, bar, side, interval, part)

/// Some of a report's figures, as a table with bars.
struct ReportTable {
  std::string title;
  std::string note;
  std::vector<std::string> headings;
  std::vector<ReportRow> rows;
};
GRAPESHOT_FIELDS(ReportTable, title, note, headings, rows)

struct PlainVerdict {
  std::string headline;  ///< One sentence.
  std::string comment;
};
GRAPESHOT_FIELDS(PlainVerdict, headline, comment)

struct SquareReport {
  Point at;
  std::int64_t figures = 0;
};
GRAPESHOT_FIELDS(SquareReport, at, figures)

/// Where figures fell.
struct LossMap {
  std::string note;
  bool many_maps = false;  ///< Each game had a map of its own, so the board's terrain means nothing.
  Length square_size;
  std::vector<std::vector<SquareReport>> by_side;  ///< For the board's `sides`, and then its `others`.
};
GRAPESHOT_FIELDS(LossMap, note, many_maps, square_size, by_side)

struct GameToWatch {
  std::int64_t index = 0;
  std::string title;
  std::string story;
  std::optional<SideId> winner;
  std::string command;  ///< The command line that saves it. It is not sent, since the Lab has a button instead.
};
GRAPESHOT_FIELDS(GameToWatch, index, title, story, winner)

GRAPESHOT_ENUM(FindingKind, unpaid_objective, idle_force, unused_event, early_decision, deadly_weapon, wins_by_standing)

/// Something that is wrong with a scenario, with a game that shows it.
struct Finding {
  FindingKind kind = FindingKind::unpaid_objective;
  std::string headline;
  std::string evidence;
  std::int64_t index = 0;
  std::optional<SideId> standing;  ///< That game has `stand` in place of this side's team's bots.
  std::string command;             ///< The command line that saves it.
};
GRAPESHOT_FIELDS(Finding, kind, headline, evidence, index, standing, command)

/// A change that evens a scenario.
struct Remedy {
  std::string setting;  ///< `NAME=VALUE`
  std::string change;   ///< The same in words.
  std::string evidence;
};
GRAPESHOT_FIELDS(Remedy, setting, change, evidence)

/// The full report on a play-test, or on one of the values that were compared.
struct ReportSection {
  std::string title;  ///< Empty if nothing was varied.
  PlainVerdict verdict;
  Board board;
  std::vector<ReportTable> exhibits;
  LossMap falls;
  std::vector<GameToWatch> games;
  ReportTable unused_rules;
  ReportTable used_rules;
  std::vector<Finding> findings;
};
GRAPESHOT_FIELDS(ReportSection, title, verdict, board, exhibits, falls, games, unused_rules, used_rules, findings)

struct TrialReport {
  PlainVerdict verdict;
  std::vector<std::string> circumstances;
  std::vector<ReportTable> comparison;  ///< Tables that compare the values, if something was varied.
  std::vector<ReportSection> chapters;
  int csv_parts = 0;
  std::vector<Remedy> remedies;  ///< The smallest first.
};
GRAPESHOT_FIELDS(TrialReport, verdict, circumstances, comparison, chapters, csv_parts, remedies)

// Requests.

/// What a trial can vary.
struct GetSettings {
  std::string scenario;
};
GRAPESHOT_FIELDS(GetSettings, scenario)

/// Starts a trial in place of the last one, which must have ended.
struct StartTrial {
  static constexpr std::array required{"scenario", "bots", "games"};

  std::string scenario;
  std::vector<std::string> settings;
  std::vector<Player> bots;  ///< One for each side, or one for all.
  bool rotate = false;
  std::int64_t games = 0;  ///< For each value.
  std::int64_t seed = 1;
  std::optional<int> nodes;
  std::optional<std::string> sweep;  ///< `NAME=A,B,…`
  std::optional<std::string> vary;   ///< `NAME=LOW..HIGH`
  bool even_up = false;              ///< Search the likely settings, with none named.
  bool until_clear = false;          ///< A plain play-test stops once its answer is clear.
  bool second_opinion = false;       ///< A plain play-test is followed by a few games between veterans.
};
GRAPESHOT_FIELDS(StartTrial, scenario, settings, bots, rotate, games, seed, nodes, sweep, vary, even_up, until_clear,
                 second_opinion)

struct GetTrial {};
GRAPESHOT_FIELDS(GetTrial)

/// Stops a trial early. Its report then covers the games played so far.
struct CancelTrial {
  int trial = 0;
};
GRAPESHOT_FIELDS(CancelTrial, trial)

struct DownloadTrial {
  int trial = 0;
  std::optional<int> csv_part;  ///< Which part of the CSV, from 0. With none, the HTML report is downloaded.
};
GRAPESHOT_FIELDS(DownloadTrial, trial, csv_part)

/// Plays one of its games again, and gives its recording, for `open_file`.
struct WatchTrialGame {
  int trial = 0;
  int chapter = 0;
  std::int64_t index = 0;
  std::optional<SideId> standing;  ///< As in a `Finding`.
};
GRAPESHOT_FIELDS(WatchTrialGame, trial, chapter, index, standing)

// Replies.

/// A value that `--set` can change.
struct SettingLook {
  std::string name;
  Value value;
  std::string owner;  ///< For a value in a list: what it belongs to, as in `the Red Gulls, musketman`.
  std::string label;  ///< What the editor calls it.
};
GRAPESHOT_FIELDS(SettingLook, name, value, owner, label)

struct SettingList {
  std::vector<SettingLook> settings;
};
GRAPESHOT_FIELDS(SettingList, settings)

/// The latest trial. It is running until it has a `report` or a `failure`.
struct TrialState {
  int trial = 0;  ///< They count from 1, so 0 means that there has been none.
  StartTrial asked;
  std::string title;        ///< The scenario's.
  std::string trying;       ///< In a search for balance: the value in hand, for which `played` counts afresh.
  std::int64_t played = 0;  ///< Out of `games`.
  double seconds = 0;
  bool cancelled = false;
  std::optional<TrialReport> report;
  std::optional<std::string> failure;
  std::int64_t games = 0;  ///< The most that will be played of the value in hand.
  bool is_stale = false;   ///< The scenario has been changed or deleted since the trial began.
};
GRAPESHOT_FIELDS(TrialState, trial, asked, title, trying, played, seconds, cancelled, report, failure, games, is_stale)

}  // namespace grapeshot
