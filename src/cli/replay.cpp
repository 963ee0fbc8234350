#include "cli/inputs.hpp"
#include "cli/play_on.hpp"
#include "cli/terminal.hpp"

namespace grapeshot::cli {

Result<> run(const ReplayArguments& arguments) {
  const auto match = open_save(arguments.file);
  if (!match) return refuse(match.error());
  if (arguments.verify) {
    if (const auto verified = match->verify(); !verified) return refuse(in_file(verified.error(), arguments.file));
  }
  if (arguments.json) {
    Value summary = summary_of(*match);
    summary.set("verified", Value{arguments.verify});
    print_document(summary);
  } else {
    print_game(*match, 0);
    if (arguments.verify) print_line("Verified: its orders and dice lead to this game.");
  }
  return {};
}

}  // namespace grapeshot::cli
