#pragma once

#include <type_traits>

#include "base/ids.hpp"

namespace grapeshot {

/// Only a base of `WhatIf`, so that the state is made before the situation that refers to it.
template <class State>
struct OwnState {
  State live;
};

/// The game as it would stand after some change, for a preview or a bot: a situation with its own copy of the state.
///
///   WhatIf then{now};
///   then.edit(mover).at = destination;
///   return threats_to(then, mover);
template <class Situation>
struct WhatIf : OwnState<std::remove_cvref_t<decltype(Situation::state)>>, Situation {
  explicit WhatIf(const Situation& now)
      : WhatIf::OwnState{now.state}, Situation{{now.fixed, this->live, now.seats, now.directive}} {}
  WhatIf(const WhatIf&) = delete;
  WhatIf& operator=(const WhatIf&) = delete;
  ~WhatIf() = default;

  auto& edit(FigureId id) { return this->live.figures[id.index()]; }
};

}  // namespace grapeshot
