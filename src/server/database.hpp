#pragma once

#include <filesystem>
#include <memory>

#include "match/shelf.hpp"

namespace grapeshot {

/// The SQLite database in a folder; both are made if need be. One from a newer version is refused and left untouched.
Result<std::unique_ptr<Shelf>> open_database(const std::filesystem::path& folder);

}  // namespace grapeshot
