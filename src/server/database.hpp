#pragma once

#include <filesystem>
#include <memory>

#include "host/store.hpp"

namespace grapeshot {

/// A write that has succeeded outlasts the program at once, and a power cut after the next `sync`.
class Database : public Store {
 public:
  /// The host's token, which is made on first use or when `renew` is set, and then stored.
  virtual Result<std::string> host_token(bool renew) = 0;

  /// A counter that grows with each write.
  virtual std::uint64_t writes() const = 0;
  /// Waits until all writes so far are on the disk. Any thread may call it.
  virtual Result<> sync() const = 0;
  /// Moves all that was written into the database's own file, and empties its log. If it cannot, the log keeps it.
  virtual void checkpoint() = 0;
};

/// The SQLite database in a folder; both are made if need be. One from a newer version is refused and left untouched.
/// Only one program may write to it, which `FolderLock` sees to.
Result<std::unique_ptr<Database>> open_database(const std::filesystem::path& folder);

}  // namespace grapeshot
