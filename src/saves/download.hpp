#pragma once

#include <variant>

#include "saves/recording.hpp"

// A game as one file, to be opened elsewhere.
namespace grapeshot {

/// The scenario's name, which may be any text, made fit for a file's.
std::string file_stem(std::string_view scenario);

/// A copy of what goes into the file, so that any thread may write it.
struct DownloadContents {
  std::string stem;
  std::variant<Record, Recording> game;

  Result<Downloaded> file() const;
};

/// A finished game's save, without its whispers. Of a game in play, the viewpoint's recording.
DownloadContents download_of(const Match& match, const Viewpoint& viewpoint);

Result<Downloaded> download_of(const Recording& recording);

}  // namespace grapeshot
