#pragma once

#include <string>
#include <string_view>

namespace grapeshot {

/// With a keyboard's quotes, hyphens and single spaces in place of those that word processors and phones put in, and
/// with no spaces at its ends. Two names that are the same in this form are one name to whoever typed them.
std::string plain_typography(std::string_view text);

bool is_ascii(std::string_view text);

}  // namespace grapeshot
