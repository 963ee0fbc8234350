#pragma once

#include <emscripten/val.h>

#include "host/store.hpp"

namespace grapeshot {

/// The host's store, on top of the `Storage` in web/src/worker/storage.ts. That answers at once from memory, and the
/// worker holds each message back until all that was written before it is in IndexedDB.
class BrowserStore final : public Store {
 public:
  explicit BrowserStore(emscripten::val storage) : storage_{std::move(storage)} {}

  Result<std::vector<StoredMatch>> list() override;
  Result<Reading> fetch(const std::string& match) override;
  Result<std::optional<MatchAccess>> access(const std::string& match) override;
  Result<> add(const StoredMatch& summary, const MatchData& data) override;
  Result<> amend(const StoredMatch& summary, const Amendment& amendment, const MatchAccess& access) override;
  Result<> remove(const std::string& match) override;

  Result<std::vector<OwnScenario>> scenarios() override;
  Result<OwnScenario> scenario(const std::string& name) override;
  Result<> write_scenario(const std::string& name, int edition, const std::string& text) override;
  Result<> remove_scenario(const std::string& name) override;

 private:
  bool has(const std::string& match) const;

  emscripten::val storage_;
};

}  // namespace grapeshot
