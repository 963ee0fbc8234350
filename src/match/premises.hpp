#pragma once

#include <functional>

#include "match/allowance.hpp"
#include "match/crypto.hpp"
#include "match/shelf.hpp"

namespace grapeshot {

class Laboratory;

/// Where slow work is done while the desk goes on answering.
class Workshop {
 public:
  virtual ~Workshop() = default;

  /// `work` runs on any thread, and must not throw. Afterwards `then` runs on the desk's, between two requests.
  virtual void run(std::function<void()> work, std::function<void()> then) = 0;
};

/// All that a desk needs from the program around it.
struct Premises {
  Shelf* shelf = nullptr;
  const Crypto* crypto = nullptr;
  Workshop* workshop = nullptr;
  std::string host_token;
  std::function<Moment()> now;  ///< A thinking bot asks it too, from its own thread.
  /// What a link can begin with, such as `http://192.0.2.7:1718`. There is at least one, and the likeliest is first.
  std::function<std::vector<std::string>()> bases;
  bool lan = false;                  ///< Whether any other device can reach it.
  std::optional<std::string> proxy;  ///< The base that is a reverse proxy's.
  std::function<std::vector<std::string>(const std::string& text)> qr_code;
  Laboratory* laboratory = nullptr;
};

}  // namespace grapeshot
