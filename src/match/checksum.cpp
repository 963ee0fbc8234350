#include "match/checksum.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grapeshot {

std::vector<const Value::Member*> by_key(const Value::Object& object) {
  std::vector<const Value::Member*> members;
  members.reserve(object.size());
  for (const Value::Member& member : object) members.push_back(&member);
  std::ranges::stable_sort(members, {}, &Value::Member::key);
  return members;
}

// Hash a decimal loosely, since a parser may be out in the last place, read 5.0 as 5, or drop the sign of a zero.
void Checksummer::operator()(double decimal) {
  digest.add('n').add(fmt::format("{:.12g}", decimal == 0 ? 0.0 : decimal));
}

void Checksummer::operator()(const Value::List& list) {
  digest.add('[').add(list.size());
  for (const Value& item : list) add(item);
}

void Checksummer::operator()(const Value::Object& object) {
  digest.add('{').add(object.size());
  for (const Value::Member* member : by_key(object)) {
    digest.add(member->key);
    add(member->value);
  }
}

Digest checksum_of(const Value& document) {
  Checksummer sum;
  sum.add(document);
  return sum.digest;
}

}  // namespace grapeshot
