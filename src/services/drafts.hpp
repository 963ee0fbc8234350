#pragma once

#include "base/value.hpp"
#include "services/services.hpp"

// How an own scenario is read, named and stored.
namespace grapeshot {

/// Decodes a request's `bytes`.
Result<std::string> bytes_in(std::string_view hexadecimal);

/// The scenario's name, made safe for a file name or an address.
std::string file_stem_of(const Value& document);

Result<> check_editable(const Value& document);

/// The text to store for a document. It is refused if it could not be opened again.
Result<std::string> text_to_store(const Value& document, std::string_view comments_from);

/// Reads a file for editing. It may have problems, but not a value that the form has no field for.
Result<Value> editable_in(std::string_view toml);

/// Whether the host may have so many in all.
Result<> check_room(std::size_t scenarios);

std::string new_scenario_name(const Value& document, const Crypto& crypto);
bool is_scenario_name(std::string_view name);

}  // namespace grapeshot
