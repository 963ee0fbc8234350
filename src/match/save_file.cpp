#include "match/save_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"

namespace grapeshot {
namespace {

constexpr std::string_view save_format = "grapeshot-save";
constexpr std::int64_t save_version = 1;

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

Result<> check_format(const Value& save) {
  const auto* format = member_as<std::string>(save, "format");
  if (format == nullptr || *format != save_format) {
    return refuse(fmt::format(R"(this is not a saved game, which would have "format": "{}")", save_format));
  }
  const auto* version = member_as<std::int64_t>(save, "version");
  if (version == nullptr || *version < 1) return refuse(as_damage({.message = "it has no version"}));
  if (*version > save_version) {
    return refuse(fmt::format(
        "this save is from a newer Grapeshot (its version is {}, and this one reads up to {}); upgrade to open it",
        *version, save_version));
  }
  return {};
}

}  // namespace

Digest checksum_of(const Value& document) {
  Checksummer checksummer;
  std::visit(checksummer, document.content);
  return checksummer.digest;
}

Value to_save(const Record& record) {
  Value match = to_value(record);
  Value save;
  save.set("format", to_value(save_format));
  save.set("version", to_value(save_version));
  save.set("checksum", to_value(checksum_of(match)));
  save.set("match", std::move(match));
  return save;
}

Result<Record> from_save(const Value& save) {
  if (auto known = check_format(save); !known) return refuse(known.error());
  const auto* checksum = member_as<std::string>(save, "checksum");
  const Value* match = save.find("match");
  if (checksum == nullptr || match == nullptr || *checksum != checksum_of(*match).stored()) {
    return refuse(as_damage({.message = "its contents do not match its checksum; use another copy"}));
  }
  return from_value<Record>(*match).map_error(as_damage);
}

Problem as_damage(Problem problem) {
  problem.message = "this saved game is damaged: " + problem.message;
  return problem;
}

}  // namespace grapeshot
