#pragma once

#include <functional>

#include "host/rate_limiter.hpp"
#include "host/store.hpp"
#include "match/crypto.hpp"
#include "services/executor.hpp"

namespace grapeshot {

class Lab;

/// All that the router needs from the program around it: the server, or the browser build.
struct Platform {
  Store* store = nullptr;
  const Crypto* crypto = nullptr;
  Executor* executor = nullptr;
  std::string host_token;
  std::function<TimePoint()> now;  ///< The clock. Bots call it too, from their own threads.
  /// What a link can begin with, such as `http://192.0.2.7:1718`. There is at least one, and the likeliest is first.
  /// A platform that no other device can reach leaves it empty.
  std::function<std::vector<std::string>()> bases;
  bool lan = false;                  ///< Whether any other device can reach it.
  std::optional<std::string> proxy;  ///< Which of the `bases` is a reverse proxy's, if any.
  std::function<std::vector<std::string>(const std::string& text)> qr_code;
  Lab* lab = nullptr;
};

}  // namespace grapeshot
