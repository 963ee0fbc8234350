#include "saves/download.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {
namespace {

Record without_whispers(Record record) {
  std::erase_if(record.history, [](const Page& page) {
    const auto* speech = std::get_if<Say>(&page.act);
    return speech != nullptr && speech->is_whispered();
  });
  record.progress.now.pages = static_cast<std::uint32_t>(record.history.size());
  record.progress.undo_from.reset();
  return record;
}

Result<Downloaded> as_download(const std::string& stem, Result<std::string> text) {
  if (!text) return refuse(text.error());
  return Downloaded{.name = stem + ".json", .text = std::move(*text) + '\n'};
}

}  // namespace

std::string file_stem(std::string_view scenario) {
  std::string stem{scenario};
  const auto is_odd = [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); };
  std::ranges::replace_if(stem, is_odd, '-');
  return stem;
}

DownloadContents download_of(const Match& match, const Viewpoint& viewpoint) {
  std::string stem = file_stem(match.scenario().board().scenario);
  if (match.outcome()) return {std::move(stem), without_whispers(match.record())};
  return {std::move(stem), record_for(viewpoint, match)};
}

Result<Downloaded> DownloadContents::file() const {
  if (const auto* recording = std::get_if<Recording>(&game)) return download_of(*recording);
  return as_download(stem, write_save(std::get<Record>(game)));
}

Result<Downloaded> download_of(const Recording& recording) {
  return as_download(fmt::format("{}-to-order-{}", file_stem(recording.board.scenario), recording.orders()),
                     write_game_file(recording_format, to_json(recording)));
}

}  // namespace grapeshot
