#include "cli/commands.hpp"
#include "server/server.hpp"

namespace grapeshot::cli {

Result<> run(const ServeArguments& arguments) {
  return serve({.port = arguments.port,
                .lan = arguments.lan,
                .data = arguments.data,
                .open_browser = !arguments.no_browser,
                .proxy = arguments.proxy,
                .new_host_link = arguments.new_host_link});
}

}  // namespace grapeshot::cli
