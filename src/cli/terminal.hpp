#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

// Names and speeches come from files that anyone may have written. Whatever is printed here has its control characters
// spelt out, as in `\u001b`, so that it cannot move the cursor, forge a line or turn the text round.
namespace grapeshot::cli {

void print_line(std::string_view text = {});
/// Prints the text wrapped at its spaces.
void print_paragraph(std::string_view text);
void print_document(const Value& document);
/// Throws if the output cannot be written.
void flush_output();
/// Prints one line on standard error.
void complain(std::string_view message);

using Row = std::vector<std::string>;
/// `alignments` has `<` or `>` for each column.
void print_table(std::string_view alignments, const std::vector<Row>& rows);

/// A share from 0 to 1, drawn from the left.
std::string bar(double share);

}  // namespace grapeshot::cli
