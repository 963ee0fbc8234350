#pragma once

#include <string>
#include <vector>

namespace grapeshot {

/// A row at a time, with no margin: 1 is dark and 0 light.
std::vector<std::string> qr_code_of(const std::string& text);

}  // namespace grapeshot
