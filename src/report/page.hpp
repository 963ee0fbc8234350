#pragma once

#include "report/write_up.hpp"

namespace grapeshot::report {

/// A web page that needs no other file. It carries the two texts for forums, to be copied from it.
std::string as_page(const WriteUp& text, const Chronicle& chronicle, std::string_view markdown,
                    std::string_view bbcode);

}  // namespace grapeshot::report
