#pragma once

#include "match/record.hpp"

namespace grapeshot {

/// A fingerprint of what a document says, whatever its spacing, its order of keys or its spelling of numbers.
Digest checksum_of(const Value& document);

Value to_save(const Record& record);
/// Refuses by name a document that is not a save, one from a newer version, and a damaged one.
Result<Record> from_save(const Value& save);

/// Says that a problem with stored data is damage, and not something for its reader to put right.
Problem as_damage(Problem problem);

}  // namespace grapeshot
