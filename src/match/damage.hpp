#pragma once

#include "base/result.hpp"

namespace grapeshot {

/// Says that a problem with stored data is damage, and not something for its reader to put right.
inline Problem as_damage(Problem problem) {
  constexpr std::string_view damaged = "this saved game is damaged: ";
  if (!problem.message.starts_with(damaged)) problem.message.insert(0, damaged);
  return problem;
}

inline tl::unexpected<Problem> refuse_as_damaged(std::string how) {
  return refuse(as_damage({.message = std::move(how)}));
}

}  // namespace grapeshot
