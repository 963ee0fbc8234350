#include "bots/planning/ledger.hpp"

#include <algorithm>

namespace grapeshot::planning {

std::int64_t Ledger::spread_of_points() const { return std::max<std::int64_t>(1, square_root(squared_prizes_)); }

Ledger::Entry& Ledger::entry(std::string_view name, Unit unit) {
  constexpr std::size_t usual_entries = 24;
  entries_.reserve(usual_entries);
  const auto found = std::ranges::find(entries_.rbegin(), entries_.rend(), name, &Entry::name);
  return found != entries_.rend() ? *found : entries_.emplace_back(Entry{name, unit});
}

}  // namespace grapeshot::planning
