#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "base/result.hpp"

// The server is the host's native platform. `serve` locks the data folder, opens its SQLite database as the `Store`,
// and runs one network thread (network.hpp), which serves the embedded client over HTTP (site.hpp) and passes WebSocket
// messages to the `RequestRouter`. Bots, slow answers and the Lab run on `Workers` threads, which post their results
// back to the network thread. The `Syncer` holds each message until the writes before it are on the disk, so a crash
// loses nothing that a client has been told.
namespace grapeshot {

struct ServeOptions {
  std::optional<std::uint16_t> port;  ///< None: the usual one, or a free one if that is taken. 0: any free one.
  bool lan = false;
  std::filesystem::path data;  ///< Empty: `$XDG_DATA_HOME/grapeshot`, or `~/.local/share/grapeshot`.
  bool open_browser = true;
  std::optional<std::string> proxy;  ///< The address of a reverse proxy in front of it.
  bool new_host_link = false;
};

/// Prints the host's link on standard output, and serves it until SIGINT, SIGTERM or SIGHUP.
Result<> serve(const ServeOptions& options);

}  // namespace grapeshot
