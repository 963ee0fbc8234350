#include "server/server.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <thread>

#include "host/router.hpp"
#include "server/addresses.hpp"
#include "server/computer.hpp"
#include "server/data_folder.hpp"
#include "server/database.hpp"
#include "server/network.hpp"
#include "server/qr.hpp"
#include "server/site.hpp"
#include "server/sodium.hpp"
#include "server/syncer.hpp"
#include "server/thread_runner.hpp"
#include "server/workers.hpp"
#include "services/lab.hpp"

namespace grapeshot {
namespace {

constexpr std::uint16_t usual_port = 1718;
constexpr std::uint16_t any_port = 0;
constexpr int bots_niceness = 5;
/// The Lab uses every core, so it runs at the lowest priority and yields to games.
constexpr int labs_niceness = 19;

/// The addresses that links can begin with, loopback last. They are looked up each time, since a laptop may join a
/// network after the server starts.
std::vector<std::string> bases_of(const std::optional<std::string>& proxy, bool lan, std::uint16_t port) {
  std::vector<std::string> bases;
  if (proxy) bases.push_back(*proxy);
  std::vector<std::string> addresses = lan ? likeliest_first(network_interfaces()) : std::vector<std::string>{};
  addresses.emplace_back("127.0.0.1");
  for (const std::string& address : addresses) bases.push_back(fmt::format("http://{}:{}", address, port));
  return bases;
}

void announce(std::vector<std::string> bases, const std::string& host_token, const FolderLock& folder,
              const ServeOptions& options) {
  const std::string link = fmt::format("{}/#/host/{}", bases.back(), host_token);
  bases.pop_back();
  std::string text = fmt::format("The table is at {}\n", link);
  text += "That link is the host's, so keep it to yourself. Ctrl+C stops the server; every game is kept.\n";
  for (const std::string& base : bases) text += fmt::format("Each game has links for its players, at {}/\n", base);
  if (options.lan && network_interfaces().empty()) text += "This computer is on no network yet.\n";
  std::cout << text << std::flush;
  if (!options.open_browser) return;
  if (const auto page = folder.page_leading_to(link)) open_in_browser(*page);
}

/// Adds a warning if a new host link was asked for, so that nobody thinks that the old one has stopped working.
tl::unexpected<Problem> not_started(Problem problem, const ServeOptions& options) {
  if (options.new_host_link) {
    problem.message +=
        ". The host's link was NOT renewed, and the old one still works: stop any Grapeshot that is serving these "
        "games (Ctrl+C in its window), then run serve --new-host-link again";
  }
  return refuse(std::move(problem));
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  std::optional<std::string> proxy;
  if (options.proxy) {
    const auto origin = proxy_origin(*options.proxy);
    if (!origin) return not_started(origin.error(), options);
    proxy = *origin;
  }
  const auto folder = options.data.empty() ? users_data_folder() : options.data;
  const auto lock = folder.and_then(FolderLock::take);
  if (!lock) return not_started(lock.error(), options);
  prepare_to_serve();
  // The network catches the signals that stop the server, so it must outlive the database.
  Network network;
  const auto store = open_database(*folder);
  if (!store) return not_started(store.error(), options);

  const auto port =
      network.listen(options.port ? std::vector{*options.port} : std::vector{usual_port, any_port}, options.lan);
  if (!port) return not_started(port.error(), options);
  const auto host_token = (*store)->host_token(options.new_host_link);
  if (!host_token) return not_started(host_token.error(), options);
  if (auto synced = (*store)->sync(); !synced) return synced;

  const auto bases = [&] { return bases_of(proxy, options.lan, *port); };
  (*lock)->publish(bases().back() + "/");
  const auto deliver = [&](Workers::Job job) { network.post(std::move(job)); };
  Workers workers{deliver, bots_niceness};
  Workers disk_waiters{deliver, 0};
  Syncer syncer{**store, disk_waiters};
  Workers lab_workers{deliver, labs_niceness};
  ThreadRunner lab_runner{lab_workers, std::max(1, static_cast<int>(std::thread::hardware_concurrency()))};
  Lab lab{lab_workers, lab_runner};
  RequestRouter router{{.store = store->get(),
                        .crypto = &sodium(),
                        .executor = &workers,
                        .host_token = *host_token,
                        .now = std::chrono::steady_clock::now,
                        .bases = bases,
                        .lan = options.lan || proxy,
                        .proxy = proxy,
                        .qr_code = qr_code_of,
                        .lab = &lab}};
  announce(bases(), *host_token, **lock, options);
  router.wake_bots();
  network.run({web_files(), options.lan ? std::optional{computer_name()} : std::nullopt, proxy}, router, syncer);
  // This comes before the wait for slow work to end, during which the program may be killed.
  (*store)->checkpoint();
  return {};
}

}  // namespace grapeshot
