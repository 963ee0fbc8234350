#pragma once

#include "cli/commands.hpp"

namespace grapeshot::cli {

/// Runs the command that the words name. They do not include the program's own name.
Result<> run_command_line(Words words);

}  // namespace grapeshot::cli
