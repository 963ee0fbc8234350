#include "server/server.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <iostream>

#include "match/desk.hpp"
#include "server/computer.hpp"
#include "server/database.hpp"
#include "server/network.hpp"
#include "server/site.hpp"

namespace grapeshot {
namespace {

constexpr std::uint16_t usual_port = 1718;
constexpr std::uint16_t any_port = 0;

std::uint64_t unguessable_number() {
  std::uint64_t number = 0;
  randombytes_buf(&number, sizeof number);
  return number;
}

void announce(const ServeOptions& options, std::uint16_t port) {
  const std::string address = fmt::format("http://127.0.0.1:{}/", port);
  std::cout << fmt::format("The table is at {} (Ctrl+C stops it; every game is kept)\n", address);
  if (options.lan) {
    for (const std::string& lan : lan_addresses()) {
      std::cout << fmt::format("Anybody on your network can open, play and delete games at http://{}:{}/\n", lan, port);
    }
  }
  std::cout.flush();
  if (options.open_browser) open_in_browser(address);
}

}  // namespace

Result<> serve(const ServeOptions& options) {
  if (sodium_init() < 0) return refuse("this computer has no source of random numbers to roll dice with");
  const auto folder = options.data.empty() ? users_data_folder() : options.data;
  const auto shelf = folder.and_then(open_database);
  if (!shelf) return refuse(shelf.error());

  Desk desk{**shelf, unguessable_number};
  const Site site{web_files(), options.lan ? std::optional{computer_name()} : std::nullopt};
  const Listening listening{.lan = options.lan,
                            .ports = options.port ? std::vector{*options.port} : std::vector{usual_port, any_port},
                            .ready = [&](std::uint16_t port) { announce(options, port); }};
  return run_network(listening, site, desk);
}

}  // namespace grapeshot
