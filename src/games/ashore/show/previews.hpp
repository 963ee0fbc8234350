#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/moving.hpp"
#include "protocol/preview.hpp"

// Parts that the previews of several orders share.
namespace grapeshot::ashore {

/// Adds the rolls that a volley would make, and its odds.
void forecast_volley(const Situation& now, const Volley& volley, Preview& preview);

/// The same for one round of the active crew's fights, before any chit takes effect.
void forecast_fights(const Situation& now, const std::vector<Fight>& fights, Preview& preview);

/// A4: notes how many of a crew could shoot back at the active one.
void note_answer(const Situation& now, CrewId crew, bool point_blank, Preview& preview);

std::vector<Ghost> ghosts_of(const March& march);

/// A note such as "3 figures can still shoot", unless there are none.
template <class Test>
void note_how_many(Preview& preview, const FigureIds& figures, std::string_view what, const Test& test) {
  const auto count = std::ranges::count_if(figures, test);
  if (count > 0) preview.notes.push_back(fmt::format("{} {}.", counted(count, "figure"), what));
}

}  // namespace grapeshot::ashore
