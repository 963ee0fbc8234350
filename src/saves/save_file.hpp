#pragma once

#include "match/match.hpp"
#include "saves/game_file.hpp"

// Saves turns matches into files, and files into matches. A save holds a whole `Record`; a recording (recording.hpp)
// holds only what one seat has been shown. Both are JSON in one checksummed envelope (game_file.hpp), whose long lists
// are read an item at a time. A file from an earlier version is upgraded as it is read (version1/). This module handles
// only text: its callers read and write the files.
namespace grapeshot {

Result<std::string> write_save(const Record& record);
/// Brings a record up to date from the version of the save format that it was written in.
Result<> upgrade(Record& record, int version);
/// Reads a save, and upgrades it if an earlier version wrote it.
Result<Record> read_save(const GameFile& file);

/// Opens a save that may have come from anybody. A live game needs `crypto`.
Result<Match> open_save(const GameFile& file, const Crypto* crypto);

}  // namespace grapeshot
