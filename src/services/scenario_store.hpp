#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

/// A scenario of the host's own, finished or not.
struct OwnScenario {
  /// Every own scenario's name begins with this, and no shipped one's does.
  static constexpr std::string_view prefix = "own-";

  std::string name;          ///< What requests call it. It need not match the `name` in its text.
  std::string text;          ///< TOML.
  int edition = 0;           ///< How often it has been written.
  std::int64_t changed = 0;  ///< Seconds since 1970.
};

/// Where own scenarios are kept. A write that fails changes nothing.
class ScenarioStore {
 public:
  virtual ~ScenarioStore() = default;

  /// The latest first.
  virtual Result<std::vector<OwnScenario>> scenarios() = 0;
  virtual Result<OwnScenario> scenario(const std::string& name) = 0;
  /// Writes the edition after `edition`, unless somebody else already has. Edition 0 adds a new scenario.
  virtual Result<> write_scenario(const std::string& name, int edition, const std::string& text) = 0;
  virtual Result<> remove_scenario(const std::string& name) = 0;

 protected:
  static tl::unexpected<Problem> no_such_scenario(const std::string& name) {
    return refuse("there is no scenario \"" + name + "\"; it may have been deleted");
  }
  static tl::unexpected<Problem> stale_edition() {
    return refuse(
        Problem{.message = "this scenario has been changed or deleted in another window", .field = "edition"});
  }
};

}  // namespace grapeshot
