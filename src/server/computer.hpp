#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

// What the server asks of the computer that it runs on.
namespace grapeshot {

Result<std::filesystem::path> users_data_folder();

std::string computer_name();

/// Raises the limit on open files as far as it goes, and lets a write past a size limit, or to an output that nobody
/// reads, fail without ending the program.
void prepare_to_serve();

/// Whether the program was started so as to outlive its terminal, as by `nohup`.
bool ignores_hang_up();

/// Does nothing where there is no desktop or no browser.
void open_in_browser(std::string page);

}  // namespace grapeshot
