#include "match/save_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"

namespace grapeshot {
namespace {

// A change that would stop an older file from opening takes one more step in its list.
constexpr std::array<Migration, 0> save_migrations{};
constexpr std::array<Migration, 0> recording_migrations{};

struct Checksummer {
  Digest digest;

  void operator()(std::monostate /*null*/) { digest.add('0'); }
  void operator()(bool flag) { digest.add(flag ? 't' : 'f'); }
  void operator()(std::int64_t whole) { digest.add('n').add(std::to_string(whole)); }
  // A parser may be out in the last place, reads 5.0 as 5, and may drop the sign of a zero.
  void operator()(double decimal) { digest.add('n').add(fmt::format("{:.12g}", decimal == 0 ? 0.0 : decimal)); }
  void operator()(const std::string& text) { digest.add('s').add(text); }
  void operator()(const Value::List& list) {
    digest.add('[').add(list.size());
    for (const Value& item : list) std::visit(*this, item.content);
  }
  void operator()(const Value::Object& object) {
    std::vector<const Value::Member*> members;
    members.reserve(object.size());
    for (const Value::Member& member : object) members.push_back(&member);
    std::ranges::sort(members, {}, &Value::Member::key);
    digest.add('{').add(members.size());
    for (const Value::Member* member : members) {
      digest.add(member->key);
      std::visit(*this, member->value.content);
    }
  }
};

template <class T>
const T* member_as(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  return member == nullptr ? nullptr : member->as<T>();
}

}  // namespace

const FileFormat save_format{"grapeshot-save", save_migrations};
const FileFormat recording_format{"grapeshot-recording", recording_migrations};

Digest checksum_of(const Value& document) {
  Checksummer checksummer;
  std::visit(checksummer, document.content);
  return checksummer.digest;
}

Value wrap(const FileFormat& format, Value contents) {
  Value file;
  file.set("format", to_value(format.name));
  file.set("version", to_value(format.version()));
  file.set("checksum", to_value(checksum_of(contents)));
  file.set("match", std::move(contents));
  return file;
}

bool has_format(const FileFormat& format, const Value& file) {
  const auto* name = member_as<std::string>(file, "format");
  return name != nullptr && *name == format.name;
}

Result<Value> unwrap(const FileFormat& format, const Value& file) {
  if (!has_format(format, file)) {
    return refuse(fmt::format(R"(this is not a saved game, which would have "format": "{}")", format.name));
  }
  const auto* version = member_as<std::int64_t>(file, "version");
  if (version == nullptr || *version < 1) return refuse_as_damaged("it has no version");
  if (*version > format.version()) {
    return refuse(fmt::format(
        "this save is from a newer Grapeshot (its version is {}, and this one reads up to {}); upgrade to open it",
        *version, format.version()));
  }
  const auto* checksum = member_as<std::string>(file, "checksum");
  const Value* contents = file.find("match");
  if (checksum == nullptr || contents == nullptr || *checksum != checksum_of(*contents).stored()) {
    return refuse_as_damaged("its contents do not match its checksum; use another copy");
  }
  Value current = *contents;
  for (const Migration migrate : format.migrations.subspan(*version - 1)) migrate(current);
  return current;
}

Value to_save(const Record& record) { return wrap(save_format, to_value(record)); }

Result<Record> from_save(const Value& save) {
  if (has_format(recording_format, save)) {
    return refuse(
        "this is one seat's recording of an unfinished game; it can be replayed, but not played on or verified");
  }
  return unwrap(save_format, save).and_then([](const Value& contents) {
    return from_value<Record>(contents).map_error(as_damage);
  });
}

Problem as_damage(Problem problem) {
  problem.message = "this saved game is damaged: " + problem.message;
  return problem;
}

tl::unexpected<Problem> refuse_as_damaged(std::string how) { return refuse(as_damage({.message = std::move(how)})); }

}  // namespace grapeshot
