// The router's answers that take stored games out for a backup, and put them back.
#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "host/router.hpp"
#include "host/session.hpp"
#include "match/talk.hpp"
#include "saves/download.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {

/// An imported game, read and compared with the stored one that has its id.
struct Import {
  ImportMatch ask;
  Match match;
  /// The id for a copy. It is derived from the text, so a second import finds the first.
  std::string copy_id;
  std::optional<MatchData> stored;  ///< The stored game with the same id. None if there is none, or it is damaged.
  std::size_t shared_pages = 0;     ///< How far the two histories agree.
};

namespace {

std::size_t pages_in_common(const Record& a, const Record& b) {
  if (a.origin.seed != b.origin.seed || checksum_of(a.origin.scenario) != checksum_of(b.origin.scenario)) return 0;
  const auto played = [](const Page& page) { return to_json(page.act) + to_json(page.dice); };
  return std::ranges::mismatch(a.history, b.history, {}, played, played).in1 - a.history.begin();
}

Result<> check_import(const ImportMatch& ask) {
  if (ask.match && !is_match_id(*ask.match)) {
    return refuse(Problem{.message = "a match is named by 16 hexadecimal digits", .field = "match"});
  }
  constexpr std::int64_t year_3000 = 32'503'680'000;
  if (ask.last_played && (*ask.last_played < 0 || *ask.last_played > year_3000)) {
    return refuse(Problem{.message = "that is not a date in seconds since 1970", .field = "last_played"});
  }
  for (const std::string& name : ask.details.value_or(MatchDetails{}).names) {
    if (auto sound = check_length(name, most_letters_in_a_name); !sound) return refuse(sound.error());
  }
  return {};
}

Result<Import> read_import(ImportMatch ask, const std::optional<Store::Reading>& reading, const Crypto& crypto) {
  const std::string text = std::move(ask.text);
  auto match = GameFile::parse(text).and_then([&](const GameFile& file) { return open_save(file, &crypto); });
  if (!match) return refuse(match.error());
  // A game that is not from a backup may come from a player who knows its seed, so it gets a new one.
  if (!ask.match && !match->outcome()) match->reseed();
  Import import{std::move(ask), std::move(*match), Digest{}.add(text).stored()};
  if (auto stored = reading ? (*reading)() : refuse("")) {
    import.shared_pages = pages_in_common(import.match.record(), stored->record);
    import.stored = std::move(*stored);
  }
  return import;
}

/// A file may hold any number, and the count must have room to grow.
int dropped_legs_in(const MatchDetails& details) { return std::clamp(details.dropped_legs.value_or(0), 0, 1'000'000); }

Result<> extend(Store& store, const std::string& id, const Import& import) {
  Record record = import.match.record();
  record.history.erase(record.history.begin(),
                       record.history.begin() + static_cast<std::ptrdiff_t>(import.shared_pages));
  MatchAccess access = import.stored->access;
  access.undo_request.reset();
  if (const auto& details = import.ask.details; details && details->continued && !access.continued) {
    access.continued = true;
    access.dropped_legs = dropped_legs_in(*details);
  }
  return store.amend(
      summary_of(id, import.match, access),
      {.kept_pages = import.shared_pages, .pages = std::move(record.history), .progress = std::move(record.progress)},
      access, std::nullopt);
}

}  // namespace

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, ExportMatch ask) {
  return defer(client, id, Lane::in_order, [this, match = std::move(ask.match)](Client& /*client*/) {
    return platform_.store->fetch(match).map([](Store::Reading reading) {
      return task_of([read = std::move(reading)]() -> Result<Answer> {
        auto data = read();
        if (!data) return refuse(data.error());
        auto text = write_save(data->record);
        if (!text) return refuse(text.error());
        ExportedMatch exported{.name = file_stem(text_in(data->record.origin.scenario, "name")) + ".json",
                               .text = std::move(*text) + '\n',
                               .details = {.settings = data->settings,
                                           .continued = data->access.continued,
                                           .dropped_legs = data->access.dropped_legs}};
        for (const SeatAccess& seat : data->access.seats) exported.details.names.push_back(seat.name);
        return exported;
      });
    });
  });
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, ImportMatch ask) {
  if (auto sound = check_import(ask); !sound) return refuse(sound.error());
  const auto asked = std::make_shared<ImportMatch>(std::move(ask));
  return defer(client, id, Lane::in_order, [this, asked](Client& /*client*/) -> Result<Task> {
    const std::string match = asked->match.value_or("");
    auto fetched = platform_.store->fetch(match);
    const auto reading = fetched ? std::optional{std::move(*fetched)} : std::nullopt;
    // An open game may change while the import is being read, so an import never updates one.
    const int times_opened = sessions_.contains(match) ? -1 : times_opened_[match];
    return [this, asked, reading, times_opened] {
      return read_import(std::move(*asked), reading, *platform_.crypto).map([&](Import read) -> Conclusion {
        return [this, import = std::make_shared<Import>(std::move(read)), times_opened](Client& /*client*/) {
          return store_import(*import, times_opened);
        };
      });
    };
  });
}

Result<Answer> RequestRouter::store_import(const Import& import, int times_opened_before) {
  Store& store = *platform_.store;
  std::string id = import.ask.match.value_or(import.copy_id);
  if (import.stored && import.shared_pages == import.match.entries().size()) return Imported{id, ImportResult::present};
  if (import.stored && import.shared_pages == import.stored->record.history.size() &&
      times_opened_[id] == times_opened_before) {
    ++times_opened_[id];
    return extend(store, id, import).map([&]() -> Answer { return Imported{id, ImportResult::updated}; });
  }

  const auto is_taken = [&] { return store.access(id).value_or(MatchAccess{}).has_value(); };
  if (is_taken()) id = import.copy_id;
  if (is_taken()) return Imported{id, ImportResult::present};
  const MatchDetails details = import.ask.details.value_or(MatchDetails{});
  MatchAccess access = new_access(id, import.match.players().size(), *platform_.crypto);
  // A campaign's next leg is found by this match's id, so a copy under another id has no next leg.
  access.continued = details.continued && id == import.ask.match;
  access.dropped_legs = dropped_legs_in(details);
  for (std::size_t side = 0; side < std::min(details.names.size(), access.seats.size()); ++side) {
    access.seats[side].name = details.names[side];
  }
  return store_new_match(id, import.match, details.settings, std::move(access), import.ask.last_played.value_or(0))
      .map([&](const Answer& /*created*/) -> Answer { return Imported{id, ImportResult::added}; });
}

}  // namespace grapeshot
