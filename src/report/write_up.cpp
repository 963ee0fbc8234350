#include "report/write_up.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "report/story.hpp"

namespace grapeshot::report {
namespace {

std::string subtitle_of(const Chronicle& chronicle) {
  const auto game = find_rule_set(chronicle.board.game);
  std::vector<std::string> parts{game ? std::string{(*game)->title} : chronicle.board.game};
  if (const auto& campaign = chronicle.board.campaign) parts.push_back(campaign->title);
  parts.push_back(counted(chronicle.rounds.back().number, chronicle.board.round_word));
  if (chronicle.real_table) parts.emplace_back("at a real table");
  return fmt::to_string(fmt::join(parts, " · "));
}

std::string player_of(const ReportSource& source, SideId side) {
  const std::vector<Player>& players = source.recording.players;
  if (side.index() >= players.size()) return "played by the rules";
  const Player player = players[side.index()];
  if (player != Player::person) return fmt::format("played by the computer ({})", name_of(player));
  const bool is_named = side.index() < source.names.size() && !source.names[side.index()].empty();
  return is_named ? "played by " + source.names[side.index()] : "";
}

std::vector<std::string> roll_call(const Chronicle& chronicle, SideId side) {
  std::vector<std::string> lines;
  for (const auto& [id, vessel] : chronicle.vessels) {
    if (vessel.side != side || vessel.guns.empty()) continue;
    lines.push_back(fmt::format("{}: {}", capitalised(vessel.name), counted(std::ssize(vessel.guns), "gun")));
  }
  std::map<GroupId, std::vector<const FigureLook*>> members;
  std::int64_t unseen = chronicle.side(side)->figures;
  for (const auto& [id, figure] : chronicle.figures) {
    if (figure.side == side && chronicle.groups.contains(figure.group)) members[figure.group].push_back(&figure);
  }
  for (const auto& [group, figures] : members) {
    std::vector<std::string> characters;
    for (const FigureLook* figure : figures) {
      if (is_character(*figure)) characters.push_back(mid_sentence(figure->name));
    }
    const std::string name = capitalised(chronicle.groups.at(group).name);
    const std::string with = characters.empty() ? "" : ", including " + listed(characters);
    const bool is_one_name = figures.size() == 1 && capitalised(figures.front()->name) == name;
    lines.push_back(is_one_name ? name : fmt::format("{}: {}{}", name, counted(std::ssize(figures), "figure"), with));
    unseen -= std::ssize(figures);
  }
  if (unseen > 0 && !members.empty()) lines.push_back(counted(unseen, "more figure") + ", not seen on the table");
  return lines;
}

/// Secret objectives are left out until the game is over, even from a seat's own recording.
std::string aims_of(const ReportSource& source, const Chronicle& chronicle, SideId side) {
  std::vector<std::string> aims = chronicle.side(side)->aims;
  for (const Briefing& briefing : chronicle.rounds.back().scene.briefings) {
    if (!source.outcome || briefing.side != side) continue;
    for (const std::string& aim : briefing.aims) aims.push_back("In secret: " + aim);
  }
  std::ranges::transform(aims, aims.begin(), as_sentence);
  return fmt::to_string(fmt::join(aims, " "));
}

std::vector<SideEntry> forces_in(const ReportSource& source, const Chronicle& chronicle) {
  std::vector<SideEntry> forces;
  const Board& board = chronicle.board;
  for (const SideId side : ids_below<SideId>(board.sides.size() + board.others.size())) {
    const SideLook& look = *chronicle.side(side);
    SideEntry force{side, capitalised(look.name), player_of(source, side), roll_call(chronicle, side),
                    aims_of(source, chronicle, side)};
    if (look.team) force.note = "of " + mid_sentence(*look.team) + (force.note.empty() ? "" : ", ") + force.note;
    if (side.index() < board.sides.size() || !force.lines.empty()) forces.push_back(std::move(force));
  }
  return forces;
}

SideEntry account_of(SideId side, const SideLook& look, const Score& score) {
  SideEntry entry{side, capitalised(look.name), score.secret ? "score still secret" : counted(score.points, "point")};
  for (const ScoreLine& line : score.lines) {
    const std::string standing = line.standing.empty() ? "" : " (" + line.standing + ")";
    entry.lines.push_back(fmt::format("{}{}: {}", capitalised(line.label), standing, line.points));
  }
  std::string_view fate = score.beaten ? ", and beaten" : "";
  if (score.conceded) fate = ", and conceded";
  entry.lines.push_back(
      fmt::format("Lost {} of {}{}", score.lost, counted(std::int64_t{score.lost} + score.figures, "figure"), fate));
  return entry;
}

std::vector<SideEntry> accounts_in(const ReportSource& source, const Chronicle& chronicle) {
  const std::vector<Score>& scores = source.outcome ? source.outcome->scores : chronicle.rounds.back().scene.scores;
  SideIds sides = ids_below<SideId>(std::min(scores.size(), chronicle.board.sides.size()));
  const SideIds winners = source.outcome ? source.outcome->winners : SideIds{};
  std::ranges::stable_sort(sides, std::greater{},
                           [&](SideId side) { return std::pair{among(winners, side), scores[side.index()].points}; });
  std::vector<SideEntry> accounts;
  accounts.reserve(sides.size());
  for (const SideId side : sides) accounts.push_back(account_of(side, *chronicle.side(side), scores[side.index()]));
  return accounts;
}

}  // namespace

WriteUp write_up(const ReportSource& source, const Chronicle& chronicle) {
  Narrator narrator{chronicle};
  WriteUp text{.title = chronicle.board.title,
               .subtitle = subtitle_of(chronicle),
               .blurb = chronicle.board.blurb,
               .forces = forces_in(source, chronicle),
               .story = story_of(source, narrator),
               .result_heading = source.outcome ? "The result" : "The score so far",
               .verdict = source.outcome ? source.outcome->reason : "The game is not over.",
               .scores = accounts_in(source, chronicle)};
  const std::string aims = text.forces.front().aims;
  if (std::ranges::count(text.forces, aims, &SideEntry::aims) == std::ssize(chronicle.board.sides) && !aims.empty()) {
    text.common_aims = "Every side had the same aims. " + aims;
    for (SideEntry& force : text.forces) force.aims.clear();
  }
  for (const Round& round : chronicle.rounds) {
    const std::string_view opening = chronicle.real_table ? "real_table" : "set_out";
    text.captions.push_back(round.number == 0 ? as_sentence(narrator.say(opening)) : caption_of(round, narrator));
  }
  return text;
}

}  // namespace grapeshot::report
