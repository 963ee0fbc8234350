#include "match/download.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "match/save_file.hpp"

namespace grapeshot {
namespace {

Record without_whispers(Record record) {
  std::erase_if(record.history, [](const Page& page) {
    const auto* speech = std::get_if<Say>(&page.act);
    return speech != nullptr && speech->to;
  });
  record.progress.now.pages = static_cast<std::uint32_t>(record.history.size());
  record.progress.undo_from.reset();
  return record;
}

}  // namespace

std::string file_stem(const Board& board) {
  std::string stem = board.scenario;
  const auto is_odd = [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); };
  std::ranges::replace_if(stem, is_odd, '-');
  return stem;
}

Result<Downloaded> download_of(Record record, const Viewpoint& viewpoint, const Crypto& crypto) {
  const auto match = Match::from_record(std::move(record), &crypto);
  if (!match) return refuse(match.error());
  if (!match->game().outcome()) {
    return record_for(viewpoint, *match).map([](const Recording& recording) { return download_of(recording); });
  }
  return Downloaded{.name = file_stem(match->scenario().board()) + ".json",
                    .text = print_json(to_save(without_whispers(match->record()))) + '\n'};
}

Downloaded download_of(const Recording& recording) {
  return {.name = fmt::format("{}-to-order-{}.json", file_stem(recording.board), recording.frames.size() - 1),
          .text = print_json(wrap(recording_format, to_value(recording))) + '\n'};
}

bool is_recording(const Value& file) { return has_format(recording_format, file); }

Result<Projector> open_recording(const Value& file) {
  return unwrap(recording_format, file)
      .and_then([](const Value& contents) { return from_value<Recording>(contents).map_error(as_damage); })
      .and_then(Projector::of);
}

}  // namespace grapeshot
