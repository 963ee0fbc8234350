#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"

// What the server asks of the computer that it runs on.
namespace grapeshot {

Result<std::filesystem::path> users_data_folder();

std::string computer_name();
/// Its IPv4 addresses, other than loopback.
std::vector<std::string> lan_addresses();

/// Raises the limit on open files as far as it goes, and lets a write past a size limit fail without ending the
/// program.
void prepare_to_serve();

/// Does nothing where there is no desktop or no browser.
void open_in_browser(std::string address);

}  // namespace grapeshot
