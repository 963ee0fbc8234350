#pragma once

#include <exception>
#include <type_traits>

#include "base/result.hpp"

namespace grapeshot {

/// Turns an exception into a refusal, so that a fault in one game's rules does not stop the host of every other.
template <class Work>
std::invoke_result_t<Work> refusing_faults(const Work& work) {
  try {
    return work();
  } catch (const std::exception& fault) {
    return refuse(std::string{"Grapeshot has a fault: "} + fault.what());
  }
}

}  // namespace grapeshot
