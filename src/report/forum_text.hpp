#pragma once

#include "report/write_up.hpp"

// A report's text, to paste into a forum. Whatever players and scenarios wrote in it stays plain text there.
namespace grapeshot::report {

std::string as_markdown(const WriteUp& text);
std::string as_bbcode(const WriteUp& text);

}  // namespace grapeshot::report
