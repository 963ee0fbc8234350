#pragma once

#include "match/recording.hpp"

// A game as one file, to be opened elsewhere.
namespace grapeshot {

/// The scenario's name, which may be any text, made fit for a file's.
std::string file_stem(const Board& board);

/// A finished game's save, without its whispers. Of a game in play, the viewpoint's recording.
Result<Downloaded> download_of(Record record, const Viewpoint& viewpoint, const Crypto& crypto);

Downloaded download_of(const Recording& recording);

bool is_recording(const Value& file);
Result<Projector> open_recording(const Value& file);

}  // namespace grapeshot
