#include "server/data_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <thread>

namespace grapeshot {
namespace {

constexpr std::string_view database_name = "games.sqlite";
constexpr mode_t owner_only = S_IRUSR | S_IWUSR;
/// How long to wait for a server that has the lock, but is still starting, to say where it is.
constexpr std::chrono::seconds wait_for_note{3};
constexpr std::chrono::milliseconds pause_between_tries{20};

std::string last_error() { return std::generic_category().message(errno); }

/// Makes a file private to its owner. On a disk with no permissions, such as a memory stick, our own files pass as they
/// are.
bool make_private(const std::string& file) {
  struct stat status{};
  return ::chmod(file.c_str(), owner_only) == 0 || ::stat(file.c_str(), &status) != 0 || status.st_uid == ::geteuid();
}

/// The file's first line, or an empty string if that line is not yet complete.
std::string first_line_of(const std::filesystem::path& file) {
  std::ifstream stream{file};
  std::string line;
  return std::getline(stream, line).good() ? line : "";
}

}  // namespace

tl::unexpected<Problem> cannot_store_in(const std::filesystem::path& folder, std::string_view cause) {
  return refuse(
      Problem{.message = fmt::format("games cannot be stored here ({}); choose another folder with --data", cause),
              .file = (folder / database_name).string()});
}

Result<std::filesystem::path> private_database_file(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::create_directories(folder, error)) ::chmod(folder.c_str(), S_IRWXU);
  if (error) return cannot_store_in(folder, error.message());

  // Create the file here, since SQLite would make it readable by all. SQLite's other files copy its permissions.
  const fs::path named = folder / database_name;
  if (!fs::exists(named, error)) {
    const int made = ::open(named.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, owner_only);
    if (made < 0) return cannot_store_in(folder, last_error());
    ::close(made);
  }
  fs::path file = fs::canonical(named, error);
  if (error) return cannot_store_in(folder, error.message());
  if (!fs::is_regular_file(file, error)) return cannot_store_in(folder, "it is not a file");

  for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
    if (const std::string part = file.string() + ending; !make_private(part)) {
      return refuse(Problem{.message = "this file belongs to another user, so the links in it cannot be kept private; "
                                       "make it yours with chown, or choose another folder with --data",
                            .file = part});
    }
  }
  return file;
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : note_{folder / "games.server"},
      page_{folder / "open.html"},
      descriptor_{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {}

FolderLock::~FolderLock() {
  if (held_) remove_files();
  if (descriptor_ >= 0) ::close(descriptor_);
}

Result<std::unique_ptr<FolderLock>> FolderLock::take(const std::filesystem::path& folder) {
  // Two folders may hold links to one database, so it is the database's own folder that is locked.
  const auto database = private_database_file(folder);
  if (!database) return refuse(database.error());
  auto lock = std::make_unique<FolderLock>(database->parent_path());
  if (lock->descriptor_ < 0) return cannot_store_in(folder, last_error());

  const auto deadline = std::chrono::steady_clock::now() + wait_for_note;
  while (::flock(lock->descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) return cannot_store_in(folder, "it cannot be locked: " + last_error());
    // This also gives a server that has only just taken the lock time to remove the note of one that crashed.
    std::this_thread::sleep_for(pause_between_tries);
    const std::string where = first_line_of(lock->note_);
    if (where.empty() && std::chrono::steady_clock::now() < deadline) continue;
    return refuse(Problem{.message = fmt::format("another Grapeshot is already serving these games{}; use that one, "
                                                 "stop it first, or choose another folder with --data",
                                                 where.empty() ? "" : ", at " + where),
                          .file = folder.string()});
  }
  lock->held_ = true;
  lock->remove_files();
  return lock;
}

// A failure to write is ignored, since a full disk must not keep anybody from looking at their games.
void FolderLock::publish(std::string_view address) const {
  std::ofstream{note_} << fmt::format("{} (process {})\n", address, ::getpid());
  make_private(note_);
}

std::optional<std::filesystem::path> FolderLock::page_leading_to(std::string_view link) const {
  const int file = ::open(page_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, owner_only);
  if (file < 0) return std::nullopt;
  const std::string page = fmt::format(R"(<!doctype html><meta http-equiv="refresh" content="0; url={}">)", link);
  const bool is_written = ::write(file, page.data(), page.size()) == std::ssize(page);
  ::close(file);
  return is_written ? std::optional{page_} : std::nullopt;
}

void FolderLock::remove_files() const {
  ::unlink(note_.c_str());
  ::unlink(page_.c_str());
}

}  // namespace grapeshot
