#pragma once

#include "base/value.hpp"

namespace grapeshot {

/// The text, changed only as far as it must be to say what `document` does: its layout, comments and line ends stay.
/// `document` is the text's own, with keys added, plain values changed, or items added at the ends of lists.
Result<std::string> amend_toml(std::string_view text, const Value& document);

}  // namespace grapeshot
