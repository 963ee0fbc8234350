#pragma once

#include <exception>
#include <optional>
#include <utility>

// Rules are written as straight-line code, which asks for a die or a fact and expects to get it. When there is none to
// give, whatever was asked calls `stop_work`, which unwinds the rules to the nearest `run_until_stopped` that expects
// that type of reason. Stopped work is left half done, so run it on a copy, and again from its start when more is
// known.
namespace grapeshot {

/// The exception behind `stop_work`. Only `run_until_stopped` should catch it.
template <class Reason>
struct StopSignal : std::exception {
  explicit StopSignal(Reason why) : reason{std::move(why)} {}
  Reason reason;
};

template <class Reason>
[[noreturn]] void stop_work(Reason reason) {
  throw StopSignal<Reason>{std::move(reason)};
}

/// Returns the reason that `work` was stopped for, or nothing if it finished. A reason of another type passes through.
template <class Reason, class Work>
std::optional<Reason> run_until_stopped(const Work& work) {
  try {
    work();
  } catch (StopSignal<Reason>& stopped) {
    return std::move(stopped.reason);
  }
  return std::nullopt;
}

}  // namespace grapeshot
