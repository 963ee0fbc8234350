#pragma once

#include "table/point.hpp"

namespace grapeshot {

/// T1: what a figure stands on.
struct Base {
  Point centre;
  Length radius = 0.5_in;
};

constexpr Length contact_gap = 0.1_in;

/// T2: the one measurement, edge to edge, and never below zero.
inline Length gap(const Base& a, const Base& b) {
  const Length between = distance(a.centre, b.centre) - a.radius - b.radius;
  return between > 0_in ? between : 0_in;
}

/// `gap(a, b) <= limit`, without the square root.
constexpr bool within(const Base& a, const Base& b, Length limit) {
  const std::int64_t reach = (limit + a.radius + b.radius).thou();
  return squared_distance(a.centre, b.centre) <= reach * reach;
}

constexpr bool in_contact(const Base& a, const Base& b) { return within(a, b, contact_gap); }

constexpr bool overlap(const Base& a, const Base& b) {
  const std::int64_t apart = (a.radius + b.radius).thou();
  return squared_distance(a.centre, b.centre) < apart * apart;
}

}  // namespace grapeshot
