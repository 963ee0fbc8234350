#include "server/server.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <thread>

#include "match/desk.hpp"
#include "playtest/host_lab.hpp"
#include "server/computer.hpp"
#include "server/database.hpp"
#include "server/network.hpp"
#include "server/qr.hpp"
#include "server/site.hpp"
#include "server/sodium.hpp"
#include "server/syncer.hpp"
#include "server/workers.hpp"

namespace grapeshot {
namespace {

constexpr std::uint16_t usual_port = 1718;
constexpr std::uint16_t any_port = 0;
constexpr int bots_niceness = 5;
/// A trial uses every core, but only when no game wants it.
constexpr int labs_niceness = 19;

/// The last is loopback. They are looked up afresh, since a laptop may join the club's network after it starts.
std::vector<std::string> bases_of(const std::optional<std::string>& proxy, bool lan, std::uint16_t port) {
  std::vector<std::string> bases;
  if (proxy) bases.push_back(*proxy);
  std::vector<std::string> addresses = lan ? lan_addresses() : std::vector<std::string>{};
  addresses.emplace_back("127.0.0.1");
  for (const std::string& address : addresses) bases.push_back(fmt::format("http://{}:{}", address, port));
  return bases;
}

void announce(std::vector<std::string> bases, const std::string& host_token, const ServeOptions& options) {
  const std::string link = fmt::format("{}/#/host/{}", bases.back(), host_token);
  bases.pop_back();
  std::string text = fmt::format("The table is at {}\n", link);
  text += "That link is the host's, so keep it to yourself. Ctrl+C stops the server; every game is kept.\n";
  for (const std::string& base : bases) text += fmt::format("Each game has links for its players, at {}/\n", base);
  if (options.lan && lan_addresses().empty()) text += "This computer is on no network yet.\n";
  std::cout << text << std::flush;
  if (options.open_browser) open_in_browser(link);
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  std::optional<std::string> proxy;
  if (options.proxy) {
    const auto origin = proxy_origin(*options.proxy);
    if (!origin) return refuse(origin.error());
    proxy = *origin;
  }
  const auto folder = options.data.empty() ? users_data_folder() : options.data;
  const auto store = folder.and_then(open_database);
  if (!store) return refuse(store.error());
  prepare_to_serve();

  Network network;
  const auto port =
      network.listen(options.port ? std::vector{*options.port} : std::vector{usual_port, any_port}, options.lan);
  if (!port) return refuse(port.error());
  const auto host_token = (*store)->host_token(options.new_host_link);
  if (!host_token) return refuse(host_token.error());
  if (auto synced = (*store)->sync(); !synced) return synced;

  const auto bases = [&] { return bases_of(proxy, options.lan, *port); };
  const auto deliver = [&](Workers::Job job) { network.post(std::move(job)); };
  Workers workers{deliver, bots_niceness};
  Workers disk_waiters{deliver, 0};
  Syncer syncer{**store, disk_waiters};
  Workers lab_workers{deliver, labs_niceness};
  Lab lab{lab_workers, std::max(1, static_cast<int>(std::thread::hardware_concurrency()))};
  Desk desk{{.shelf = store->get(),
             .crypto = &sodium(),
             .workshop = &workers,
             .host_token = *host_token,
             .now = std::chrono::steady_clock::now,
             .bases = bases,
             .lan = options.lan || proxy,
             .qr_code = qr_code_of,
             .laboratory = &lab}};
  announce(bases(), *host_token, options);
  desk.wake_bots();
  network.run({web_files(), options.lan ? std::optional{computer_name()} : std::nullopt, proxy}, desk, syncer);
  return {};
}

}  // namespace grapeshot
