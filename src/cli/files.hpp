#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace grapeshot::cli {

/// A pipe will do as well as a file. A missing file's problem suggests the nearest name in its folder.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_megabytes);

/// Whether `replace_file` can be expected to work. It leaves nothing behind.
Result<> check_writable(const std::filesystem::path& path);

/// Refuses a file that cannot be written, or that would replace one of the `others`.
Result<> check_output(const std::optional<std::string>& file, const std::vector<std::string>& others);

/// The file ends up with all of the text, or as it was. A failure throws.
void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace grapeshot::cli
