#pragma once

#include <cstdint>
#include <functional>

namespace grapeshot {

/// Runs `work`, and cuts it short once its `Weights` have taken more than so many steps. Says whether it finished.
/// Steps are counted and not timed, so what is exact on one machine is exact on all.
bool within_steps(std::int64_t steps, const std::function<void()>& work);

/// `Weights` calls this before each piece of work. Outside `within_steps` there is no limit.
void spend_steps(std::int64_t steps);

}  // namespace grapeshot
