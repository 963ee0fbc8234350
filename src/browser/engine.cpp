// The WebAssembly platform. A worker makes one `BrowserHost`, which is the same router as a server's, with a single
// client: the page. web/src/worker/engine.ts declares what crosses in each direction.
#include <emscripten/bind.h>

#include <deque>

#include "browser/browser_store.hpp"
#include "browser/shards.hpp"
#include "host/router.hpp"
#include "services/lab.hpp"

namespace grapeshot {
namespace {

using emscripten::val;

class ScriptCrypto final : public Crypto {
 public:
  explicit ScriptCrypto(val crypto) : crypto_{std::move(crypto)} {}

  std::string random() const override { return crypto_.call<std::string>("random"); }
  std::string sha256(std::string_view text) const override {
    return crypto_.call<std::string>("sha256", std::string{text});
  }
  std::string hmac_sha256(std::string_view key, std::string_view text) const override {
    return crypto_.call<std::string>("hmacSha256", std::string{key}, std::string{text});
  }

 private:
  val crypto_;
};

/// There is only one thread, so slow work waits until the worker has time for it.
class JobQueue final : public Executor {
 public:
  void run(std::function<void()> work, std::function<void()> then) override {
    jobs_.emplace_back(std::move(work), std::move(then));
  }

  std::size_t size() const { return jobs_.size(); }
  void run_next() {
    const auto [work, then] = std::move(jobs_.front());
    jobs_.pop_front();
    work();
    then();
  }

 private:
  std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs_;
};

class PageConnection final : public Connection {
 public:
  explicit PageConnection(val send) : send_{std::move(send)} {}

  void send(std::string message) override { send_(message); }
  bool keeps_up() const override { return true; }

 private:
  val send_;
};

class BrowserHost {
 public:
  explicit BrowserHost(const val& platform)
      : store_{platform["storage"]},
        crypto_{platform["crypto"]},
        runner_{platform["pool"]},
        page_{platform["send"]},
        router_{{.store = &store_,
                 .crypto = &crypto_,
                 .executor = &jobs_,
                 .host_token = platform["token"].as<std::string>(),
                 .now = std::chrono::steady_clock::now,
                 .lab = &lab_}} {}

  void receive(const std::string& message) { router_.receive(page_, message); }
  std::size_t jobs() const { return jobs_.size(); }
  void run_job() { jobs_.run_next(); }
  bool forget(const std::string& match) { return router_.forget(match); }
  void take_shard(const std::string& shard) { runner_.take(shard); }
  void end_shards(const std::string& failure) { runner_.end(failure); }

 private:
  BrowserStore store_;
  ScriptCrypto crypto_;
  JobQueue jobs_;
  WorkerRunner runner_;
  Lab lab_{jobs_, runner_};
  PageConnection page_;
  RequestRouter router_;
};

EMSCRIPTEN_BINDINGS(grapeshot) {
  emscripten::class_<BrowserHost>("BrowserHost")
      .constructor<const val&>()
      .function("receive", &BrowserHost::receive)
      .function("jobs", &BrowserHost::jobs)
      .function("runJob", &BrowserHost::run_job)
      .function("forget", &BrowserHost::forget)
      .function("takeShard", &BrowserHost::take_shard)
      .function("endShards", &BrowserHost::end_shards);
  emscripten::class_<ShardPlayer>("ShardPlayer").constructor<const std::string&>().function("play", &ShardPlayer::play);
}

}  // namespace
}  // namespace grapeshot
