#pragma once

#include "base/digest.hpp"
#include "base/value.hpp"

namespace grapeshot {

/// A fingerprint of what a document says, whatever its spacing, its order of keys or its spelling of numbers.
Digest checksum_of(const Value& document);

/// The parts of `checksum_of`, for a document that is too long to be held whole.
struct Checksummer {
  Digest digest;

  void add(const Value& value) { std::visit(*this, value.content); }

  void operator()(std::monostate /*null*/) { digest.add('0'); }
  void operator()(bool flag) { digest.add(flag ? 't' : 'f'); }
  void operator()(std::int64_t whole) { digest.add('n').add(std::to_string(whole)); }
  void operator()(double decimal);
  void operator()(const std::string& text) { digest.add('s').add(text); }
  void operator()(const Value::List& list);
  void operator()(const Value::Object& object);
};

std::vector<const Value::Member*> by_key(const Value::Object& object);

}  // namespace grapeshot
