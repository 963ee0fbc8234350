#pragma once

#include <span>

#include "match/record.hpp"

namespace grapeshot {

/// Rewrites a file's contents from one version of its format to the next.
using Migration = void (*)(Value& contents);

struct FileFormat {
  std::string_view name;
  std::span<const Migration> migrations;  ///< The first takes version 1 to version 2.

  std::int64_t version() const { return std::ssize(migrations) + 1; }
};

extern const FileFormat save_format;
extern const FileFormat recording_format;

/// A fingerprint of what a document says, whatever its spacing, its order of keys or its spelling of numbers.
Digest checksum_of(const Value& document);

Value wrap(const FileFormat& format, Value contents);
bool has_format(const FileFormat& format, const Value& file);
/// The contents, brought up to date. It refuses by name another kind of file, a newer one, and a damaged one.
Result<Value> unwrap(const FileFormat& format, const Value& file);

Value to_save(const Record& record);
Result<Record> from_save(const Value& save);

/// Says that a problem with stored data is damage, and not something for its reader to put right.
Problem as_damage(Problem problem);
tl::unexpected<Problem> refuse_as_damaged(std::string how);

}  // namespace grapeshot
