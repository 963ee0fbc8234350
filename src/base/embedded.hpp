#pragma once

#include <map>
#include <string_view>

namespace grapeshot {

/// Contents by relative path.
using EmbeddedFiles = std::map<std::string_view, std::string_view, std::less<>>;

/// The project's data/ folder, as built into the program.
const EmbeddedFiles& data_files();

}  // namespace grapeshot
