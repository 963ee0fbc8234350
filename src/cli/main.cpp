#include <exception>

#include "cli/command_line.hpp"
#include "cli/terminal.hpp"

namespace {

constexpr int exit_done = 0;
constexpr int exit_failed = 1;
constexpr int exit_refused = 2;

}  // namespace

int main(int argc, char** argv) {
  namespace cli = grapeshot::cli;
  try {
    if (const auto done = cli::run_command_line({argv + 1, argv + argc}); !done) {
      cli::complain(done.error().describe());
      return exit_refused;
    }
    cli::flush_output();
    return exit_done;
  } catch (const std::exception& error) {
    cli::complain(error.what());
    return exit_failed;
  }
}
