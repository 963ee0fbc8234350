#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

/// A scenario of the host's own, finished or not.
struct OwnScenario {
  static constexpr std::string_view prefix = "own-";  ///< No shipped name begins so.

  std::string name;          ///< What requests call it. The `name` in its text is its author's business.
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
  /// Writes the edition after this one, unless somebody else has. Edition 0 adds it.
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
