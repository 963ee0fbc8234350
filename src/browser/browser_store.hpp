#pragma once

#include <emscripten/val.h>

#include "host/store.hpp"

// This module is the host's platform in a browser, compiled to WebAssembly and run in a worker (web/src/worker).
// engine.cpp gives the worker the same `RequestRouter` as a server has, with the page as its only client. There is one
// thread, so slow jobs wait in a queue that the worker runs between requests. Matches are stored through the worker's
// JavaScript, by the class below, and the Lab's games are shared among further workers (shards.hpp).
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
  Result<> amend(const StoredMatch& summary, const Amendment& amendment, const MatchAccess& access,
                 const std::optional<GameResult>& result) override;
  Result<> remove(const std::string& match) override;

  Result<std::vector<GameResult>> results() override;
  Result<> write_results(std::span<const GameResult> results) override;
  Result<> clear_results() override;

  Result<std::vector<OwnScenario>> scenarios() override;
  Result<OwnScenario> scenario(const std::string& name) override;
  Result<> write_scenario(const std::string& name, int edition, const std::string& text) override;
  Result<> remove_scenario(const std::string& name) override;

 private:
  bool has(const std::string& match) const;

  emscripten::val storage_;
};

}  // namespace grapeshot
