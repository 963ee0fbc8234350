#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "handouts/handouts.hpp"
#include "server/site.hpp"
#include "services/handouts.hpp"

namespace grapeshot::cli {
namespace {

/// `FILE-private.html` for `FILE.html`.
std::string private_file_beside(std::filesystem::path file) {
  // /dev/stdout stands for the file that the shell opened.
  if (file.string().starts_with("/dev/")) file = std::filesystem::weakly_canonical(file);
  const std::string extension = file.has_extension() ? file.extension().string() : ".html";
  return file.replace_filename(file.stem().string() + "-private" + extension).string();
}

}  // namespace

Result<> run(const PrintArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  Words taken = files_of(arguments.scenario);
  if (auto writable = check_output(arguments.out, taken); !writable) return writable;
  const Handouts handouts = handouts_of(*scenario, arguments.seed);
  const std::string private_file = private_file_beside(arguments.out);
  if (handouts.private_html) {
    taken.push_back(arguments.out);
    if (auto writable = check_output(private_file, taken); !writable) return writable;
    replace_file(private_file, with_fonts(*handouts.private_html, web_files()));
  }
  replace_file(arguments.out, with_fonts(handouts.public_html, web_files()));
  if (handouts.private_html) {
    print_line(
        fmt::format("{} is for everybody. The players’ and the umpire’s sheets are in {}: give each only their own.",
                    arguments.out, private_file));
  }
  return {};
}

}  // namespace grapeshot::cli
