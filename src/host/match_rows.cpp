#include "host/match_rows.hpp"

#include "base/codec.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {
namespace {

template <class T>
Result<> read_json(const std::string& text, T& target) {
  auto read = from_json<T>(text);
  if (!read) return refuse(as_damage(read.error()));
  target = std::move(*read);
  return {};
}

}  // namespace

Result<MatchData> MatchRows::parse() const {
  if (save_version > save_format.version) return refuse("a newer Grapeshot stored this game; open it with that one");
  MatchData data;
  Record& record = data.record;
  auto read = read_json(settings, data.settings)
                  .and_then([&] { return read_json(origin, record.origin); })
                  .and_then([&] { return read_json(progress, record.progress); })
                  .and_then([&] { return access ? read_json(*access, data.access) : Result<>{}; });
  record.history.resize(pages.size());
  for (std::size_t page = 0; read && page < pages.size(); ++page) read = read_json(pages[page], record.history[page]);
  return read.and_then([&] { return upgrade(record, save_version); }).map([&] { return std::move(data); });
}

Store::Reading reading_of(MatchRows rows) {
  return [shared = std::make_shared<const MatchRows>(std::move(rows))] { return shared->parse(); };
}

Result<MatchAccess> parse_access(const std::string& text) { return from_json<MatchAccess>(text).map_error(as_damage); }

StoredMatch parse_summary(const std::string& text, std::string match, std::int64_t last_played) {
  StoredMatch summary = from_json<StoredMatch>(text).value_or(StoredMatch{.title = "A damaged game"});
  summary.match = std::move(match);
  summary.last_played = last_played;
  return summary;
}

}  // namespace grapeshot
