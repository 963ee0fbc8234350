#pragma once

#include "base/codec.hpp"
#include "base/long_json.hpp"
#include "match/checksum.hpp"
#include "match/damage.hpp"

// What saves and recordings share: `{"format", "version", "checksum", "match"}`, where the lists in `match` may be
// long, and so are read an item at a time.
namespace grapeshot {

/// Nothing longer is written or read.
constexpr std::size_t most_game_file_megabytes = 256;

struct FileFormat {
  std::string_view name;
  int version = 0;
};

constexpr FileFormat save_format{"grapeshot-save", 2};
constexpr FileFormat recording_format{"grapeshot-recording", 2};

class GameFile {
 public:
  /// Called with each item of each list in `match`, and that list's key.
  using Visit = std::function<Result<>(std::string_view list, const Value& item)>;

  /// The text must outlive it. With a key, the file is that member of the text's document.
  static Result<GameFile> parse(std::string_view text, std::optional<std::string_view> key = {});

  /// The whole document, except that the lists in `match` are empty.
  const Value& outline() const { return json_.outline(); }
  bool is(const FileFormat& format) const;
  /// The file's version. It refuses, by name, a file of another format or of a newer version.
  Result<int> version_as(const FileFormat& format) const;
  /// Visits the items, and gives `match` without them. It refuses a file that does not match its checksum.
  Result<const Value*> read(const Visit& visit) const;
  /// The checksum of `match`, which ignores spacing, the order of keys and the spelling of numbers.
  Result<Digest> checksum(const Visit& visit = {}) const;

 private:
  GameFile(LongJson json, std::optional<std::string_view> key) : json_{std::move(json)}, key_{key} {}

  const Value* member(std::string_view key) const;

  LongJson json_;
  std::optional<std::string_view> key_;
};

/// The file whose `match` is this JSON. It refuses one that could not be opened again.
Result<std::string> write_game_file(const FileFormat& format, std::string match);

/// Reads one item onto the end of a list, for use in a `GameFile::Visit`.
template <class Item>
Result<> read_item(std::string_view key, const Value& item, std::vector<Item>& list) {
  auto read = from_value<Item>(item);
  if (read) {
    list.push_back(std::move(*read));
    return {};
  }
  std::string& field = read.error().field;
  field = fmt::format("{}[{}]{}{}", key, list.size(), field.empty() ? "" : ".", field);
  return refuse(read.error());
}

}  // namespace grapeshot
