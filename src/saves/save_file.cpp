#include "saves/save_file.hpp"

#include "saves/version1/renamed_steps.hpp"
#include "saves/version1/upgrade.hpp"

namespace grapeshot {

Result<std::string> write_save(const Record& record) { return write_game_file(save_format, to_json(record)); }

Result<> upgrade(Record& record, int version) {
  if (version >= 2) return {};
  version1::rename_steps(record.origin.game, record.progress.now.snapshot);
  if (auto& from = record.progress.undo_from) version1::rename_steps(record.origin.game, from->snapshot);
  return version1::add_frames(record);
}

Result<Record> read_save(const GameFile& file) {
  if (file.is(recording_format)) {
    return refuse(
        "this is one seat's recording of an unfinished game; it can be replayed, but not played on or verified");
  }
  const auto version = file.version_as(save_format);
  if (!version) return refuse(version.error());
  std::vector<Page> history;
  const auto read_page = [&](std::string_view list, const Value& item) {
    return list == "history" ? read_item(list, item, history) : Result<>{};
  };
  auto record = file.read(read_page).and_then([](const Value* rest) { return from_value<Record>(*rest); });
  if (!record) return refuse(as_damage(record.error()));
  record->history = std::move(history);
  return upgrade(*record, *version).map([&] { return std::move(*record); });
}

Result<Match> open_save(const GameFile& file, const Crypto* crypto) {
  return read_save(file).and_then(
      [&](Record record) { return Match::from_record(std::move(record), crypto, Source::anybody); });
}

}  // namespace grapeshot
