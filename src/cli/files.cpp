#include "cli/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/text.hpp"

namespace grapeshot::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t megabyte = 1'000'000;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() { return {errno, std::generic_category()}; }

tl::unexpected<Problem> refuse_file(const fs::path& path, std::string message) {
  return refuse(Problem{.message = std::move(message), .file = path.string()});
}

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

tl::unexpected<Problem> refuse_missing(const fs::path& path) {
  std::vector<std::string> alike;
  std::error_code unlisted;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder_of(path), unlisted}) {
    const fs::path& neighbour = entry.path();
    const bool same_kind = path.has_extension() && neighbour.extension() == path.extension();
    if (neighbour.filename() == path.filename()) continue;  // A link that leads nowhere.
    if (same_kind || neighbour.stem() == path.stem()) alike.push_back(neighbour.filename().string());
  }
  if (alike.empty()) return refuse_file(path, "there is no such file");
  std::ranges::sort(alike);
  const std::vector<std::string_view> names{alike.begin(), alike.end()};
  return refuse_file(path, unknown_name("file", path.filename().string(), names));
}

bool are_one_file(const fs::path& one, const fs::path& other) {
  std::error_code either_missing;
  return fs::equivalent(one, other, either_missing) ||
         fs::absolute(one).lexically_normal() == fs::absolute(other).lexically_normal();
}

/// A new file beside its target, which is removed unless it takes the target's place.
class TemporaryFile {
 public:
  explicit TemporaryFile(const fs::path& target)
      : target_{fs::weakly_canonical(target)},  // A link is written through, not replaced.
        path_{folder_of(target_) / fmt::format(".grapeshot-{}.tmp", ::getpid())},
        file_{std::fopen(path_.c_str(), "wbx")} {
    if (!file_) throw std::system_error{last_error()};
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    std::error_code already_gone;
    fs::remove(path_, already_gone);
  }

  void commit(std::string_view text) {
    if (fs::exists(target_)) fs::permissions(path_, fs::status(target_).permissions());
    const bool written = std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size() &&
                         std::fflush(file_.get()) == 0 && ::fsync(::fileno(file_.get())) == 0;
    if (!written) throw std::system_error{last_error()};
    fs::rename(path_, target_);
  }

 private:
  fs::path target_;
  fs::path path_;
  File file_;
};

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t most_megabytes) {
  const File file{std::fopen(path.c_str(), "rb")};
  if (!file && errno == ENOENT) return refuse_missing(path);
  if (!file) return refuse_file(path, fmt::format("cannot read this file ({})", last_error().message()));

  const auto too_large =
      refuse_file(path, fmt::format("this file is over the limit of {} MB; is it the right one?", most_megabytes));
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  if (!unknown && size > most_megabytes * megabyte) return too_large;

  std::string text;
  text.reserve(unknown ? 0 : size);
  std::array<char, BUFSIZ> block{};
  while (std::feof(file.get()) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) {
      return refuse_file(path, fmt::format("cannot read this file ({})", last_error().message()));
    }
    if (text.size() > most_megabytes * megabyte) return too_large;
  }
  return text;
}

Result<> check_writable(const fs::path& path) {
  try {
    if (!path.has_filename() || (fs::exists(path) && !fs::is_regular_file(path))) {
      return refuse_file(path, "cannot save here; give the name of an ordinary file");
    }
    if (!fs::is_directory(folder_of(path))) return refuse_file(path, "cannot save here; make its folder first");
    if (fs::exists(path) && ::access(path.c_str(), W_OK) != 0) throw std::system_error{last_error()};
    const TemporaryFile trial{path};
    return {};
  } catch (const std::system_error& error) {
    return refuse_file(path, fmt::format("cannot save here ({})", error.code().message()));
  }
}

Result<> check_output(const std::optional<std::string>& file, const std::vector<std::string>& others) {
  if (!file) return {};
  if (auto writable = check_writable(*file); !writable) return writable;
  for (const std::string& other : others) {
    if (!are_one_file(*file, other)) continue;
    return refuse(Problem{.message = fmt::format("this would replace {}; give it another name", other), .file = *file});
  }
  return {};
}

void replace_file(const fs::path& path, std::string_view text) {
  try {
    TemporaryFile{path}.commit(text);
  } catch (const std::system_error& error) {
    throw std::system_error{error.code(), path.string() + ": the save failed, and the file is as it was"};
  }
}

}  // namespace grapeshot::cli
