#include "handouts/private_sheets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "handouts/map.hpp"
#include "scenario/sentences.hpp"

namespace grapeshot::handouts {
namespace {

std::vector<std::string> paragraphs_of(std::string_view text) {
  std::vector<std::string> paragraphs{""};
  for (const std::string_view line : split(text, '\n')) {
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
      paragraphs.emplace_back();
    } else {
      paragraphs.back() += fmt::format("{}{}", paragraphs.back().empty() ? "" : "\n", line);
    }
  }
  std::erase(paragraphs, "");
  return paragraphs;
}

std::vector<PrivateAim> private_aims(const Score& score) {
  std::vector<PrivateAim> aims;
  aims.reserve(score.lines.size());
  for (const ScoreLine& line : score.lines) aims.push_back({line.label, line.most ? std::to_string(*line.most) : ""});
  return aims;
}

std::string hidden_in(const Scene& own, const Scene& shared) {
  std::set<FigureId> seen;
  for (const FigureLook& figure : shared.figures) seen.insert(figure.id);
  std::vector<std::string> names;
  for (const FigureLook& figure : own.figures) {
    const std::string name = name_and_number(figure.name).first;
    if (!seen.contains(figure.id) && !among(names, name)) names.push_back(name);
  }
  return listed(names);
}

/// A force keeps the number that it has on the shared map. Those that are not on it come after.
void number_as_on(const std::vector<Force>& shared, std::vector<Force>& forces) {
  int last = 0;
  for (const Force& force : shared) last += static_cast<int>(force.groups.size());
  for (std::size_t side = 0; side < forces.size(); ++side) {
    const std::vector<Group>& known = shared.at(side).groups;
    auto next = known.begin();
    for (Group& group : forces[side].groups) {
      group.number = next != known.end() && next->name == group.name ? (next++)->number : ++last;
    }
  }
}

class SheetWriter {
 public:
  SheetWriter(const Scenario& scenario, const Game& game, const ForceKeys& keys)
      : scenario_{&scenario},
        game_{&game},
        keys_{&keys},
        document_{scenario.document()},
        shared_{game.as_seen_by(std::nullopt)->scene()},
        mustered_{game.with_reserves()} {}

  SeatSheet for_seat(SideId seat) const {
    const Board& board = scenario_->board();
    const Scene own = game_->as_seen_by(seat)->scene();
    SeatSheet sheet{.force = forces_of(mustered_->as_seen_by(seat)->scene()).at(seat.index()),
                    .hidden = hidden_in(own, shared_)};
    // The numbers on the shared map leave out reserves.
    for (Group& group : sheet.force.groups) group.number = 0;
    for (const Briefing& briefing : own.briefings) {
      if (briefing.side != seat) continue;
      sheet.briefing = paragraphs_of(briefing.text);
      sheet.secret_aims = briefing.aims;
    }
    if (shared_.scores.at(seat.index()).secret) sheet.aims = private_aims(own.scores.at(seat.index()));
    if (own.areas.size() > shared_.areas.size()) {
      Board marked = with_deployment_areas(board, document_);
      for (const AreaLook& area : own.areas) {
        if (std::ranges::count(marked.areas, area.name, &AreaLook::name) == 0) marked.areas.push_back(area);
      }
      sheet.own_map = map_of(marked, shared_, forces_of(shared_));
    }
    return sheet;
  }

  UmpireSheet for_umpire() const {
    const Scene whole = mustered_->scene();
    UmpireSheet sheet{
        .notes = paragraphs_of(text_in(document_, "notes")), .events = scenario_->events(), .forces = forces_of(whole)};
    number_as_on(forces_of(shared_), sheet.forces);
    for (const Value& entry : list_in(document_, "stunts")) {
      const StuntSetup stunt = from_value<StuntSetup>(entry).value();
      sheet.all_stunts.push_back({stunt.name, sentence_of(stunt)});
    }
    sheet.whole_map = map_of(with_areas(scenario_->board(), document_, [](std::string_view /*area*/) { return true; }),
                             whole, sheet.forces);
    return sheet;
  }

 private:
  std::vector<Force> forces_of(const Scene& scene) const {
    return forces_in(scene, scenario_->board(), document_, *keys_);
  }

  const Scenario* scenario_;
  const Game* game_;
  const ForceKeys* keys_;
  Value document_;
  Scene shared_;
  std::unique_ptr<Game> mustered_;
};

bool has_secrets(const SeatSheet& sheet) {
  return !sheet.briefing.empty() || !sheet.secret_aims.empty() || !sheet.aims.empty() || !sheet.hidden.empty();
}

}  // namespace

PrivateSheets private_sheets_of(const Scenario& scenario, const Game& game, const ForceKeys& keys) {
  const SheetWriter writer{scenario, game, keys};
  PrivateSheets sheets{.umpire = writer.for_umpire()};
  for (std::size_t seat = 0; seat < scenario.board().sides.size(); ++seat)
    sheets.seats.push_back(writer.for_seat(SideId{seat}));
  const bool is_needed =
      std::ranges::any_of(sheets.seats, has_secrets) || !sheets.umpire->notes.empty() || !sheets.umpire->events.empty();
  return is_needed ? sheets : PrivateSheets{};
}

}  // namespace grapeshot::handouts
