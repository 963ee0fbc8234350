#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "base/result.hpp"

// The folder that games are kept in: who may read its files, and which server has it.
namespace grapeshot {

/// The real path of the folder's database. Both are made if need be, and the database and SQLite's files beside it are
/// made private to their owner, since they hold tokens and seeds.
Result<std::filesystem::path> private_database_file(const std::filesystem::path& folder);

tl::unexpected<Problem> cannot_store_in(const std::filesystem::path& folder, std::string_view cause);

/// Keeps other servers out of a folder. The lock is the kernel's and not a file, so it ends with the process however
/// that ends, and is no part of a copy of the folder.
class FolderLock {
 public:
  /// If another server has the folder, the refusal says where that one is.
  static Result<std::unique_ptr<FolderLock>> take(const std::filesystem::path& folder);

  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Leaves this server's address and process id in the folder, for a server that is refused to report.
  void publish(std::string_view address) const;
  /// Leaves a page in the folder that leads on to the link, and that only its owner can read. Other users can read a
  /// browser's command line, so the link itself must not be in that.
  std::optional<std::filesystem::path> page_leading_to(std::string_view link) const;

 private:
  void remove_files() const;

  std::filesystem::path note_;
  std::filesystem::path page_;
  int descriptor_;
  bool held_ = false;
};

}  // namespace grapeshot
