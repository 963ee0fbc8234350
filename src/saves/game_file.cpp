#include "saves/game_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_game_file_bytes = most_game_file_megabytes * 1'000'000;
/// Keys are limited because each costs a pass over the whole text.
constexpr std::size_t most_keys_in_match = 32;

tl::unexpected<Problem> refuse_as_no_save(std::string_view why) {
  return refuse(fmt::format("this is not a saved game{}", why));
}

tl::unexpected<Problem> refuse_checksum() {
  return refuse_as_damaged("its contents do not match its checksum; use another copy");
}

}  // namespace

Result<GameFile> GameFile::parse(std::string_view text, std::optional<std::string_view> key) {
  // With a key, the file is only part of the text, so the text may be a little over the limit.
  if (!key && text.size() > most_game_file_bytes) {
    return refuse(fmt::format("this file is over the limit of {} MB; is it the right one?", most_game_file_megabytes));
  }
  auto json = LongJson::parse(text, key ? LongJson::Path{*key, "match"} : LongJson::Path{"match"});
  if (json) return GameFile{std::move(*json), key};
  // A syntax error or a wrong encoding explains itself, so it is passed on as it is.
  if (json.error().line > 0 || !as_utf8(text) || key) return refuse(json.error());
  return refuse_as_no_save(": " + json.error().message);
}

const Value* GameFile::member(std::string_view key) const {
  const Value* file = key_ ? outline().find(*key_) : &outline();
  return file == nullptr ? nullptr : file->find(key);
}

bool GameFile::is(const FileFormat& format) const {
  const Value* name = member("format");
  return name != nullptr && print_word(*name) == format.name;
}

Result<int> GameFile::version_as(const FileFormat& format) const {
  if (!is(format)) return refuse_as_no_save(fmt::format(R"(, which would have "format": "{}")", format.name));
  const Value* written = member("version");
  const std::int64_t version = written == nullptr ? 0 : from_value<std::int64_t>(*written).value_or(0);
  if (version < 1) return refuse_as_damaged("it has no version");
  if (version <= format.version) return static_cast<int>(version);
  return refuse(fmt::format(
      "this save is from a newer Grapeshot (its version is {}, and this one reads up to {}); upgrade to open it",
      version, format.version));
}

Result<Digest> GameFile::checksum(const Visit& visit) const {
  const Value* match = member("match");
  if (match == nullptr || members_in(*match).size() > most_keys_in_match) return refuse_checksum();
  Checksummer sum;
  sum.digest.add('{').add(members_in(*match).size());
  for (const Value::Member* part : by_key(members_in(*match))) {
    sum.digest.add(part->key);
    if (part->value.as<Value::List>() == nullptr) {
      sum.add(part->value);
      continue;
    }
    sum.digest.add('[').add(json_.length_of(part->key));
    const auto visited = json_.for_each_item(part->key, [&](const Value& item) {
      sum.add(item);
      return visit ? visit(part->key, item) : Result<>{};
    });
    if (!visited) return refuse(visited.error());
  }
  return sum.digest;
}

Result<const Value*> GameFile::read(const Visit& visit) const {
  const auto sum = checksum(visit);
  if (!sum) return refuse(as_damage(sum.error()));
  const Value* written = member("checksum");
  if (written == nullptr || print_word(*written) != sum->stored()) return refuse_checksum();
  return member("match");
}

Result<std::string> write_game_file(const FileFormat& format, std::string match) {
  const std::string head = fmt::format(R"({{"format":"{}","version":{},"checksum":")", format.name, format.version);
  std::string text = std::move(match);
  text.insert(0, head + Digest{}.stored() + R"(","match":)");
  text += '}';
  if (text.size() >= most_game_file_bytes) {
    return refuse(fmt::format("this game would make a file over the limit of {} MB", most_game_file_megabytes));
  }
  return GameFile::parse(text).and_then([](const GameFile& file) { return file.checksum(); }).map([&](Digest sum) {
    const std::string digits = sum.stored();
    return std::move(text.replace(head.size(), digits.size(), digits));
  });
}

}  // namespace grapeshot
