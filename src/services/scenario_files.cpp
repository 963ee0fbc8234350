// Own scenarios as files. A campaign's files name one another, and the store has other names for them.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/text.hpp"
#include "catalog/campaign_survey.hpp"
#include "services/drafts.hpp"
#include "services/own_campaigns.hpp"
#include "services/own_scenarios.hpp"

namespace grapeshot {
namespace {

constexpr std::string_view toml_suffix = ".toml";

/// Gives the document a name that no other file and no shipped scenario has, since a link knows it by that alone.
/// Those `taken` are in lower case, as Windows does not tell files apart by case.
void name_apart(Value& document, std::set<std::string>& taken) {
  const std::string stem = file_stem_of(document);
  std::string name = stem;
  for (int number = 2; shipped_scenario_text(name) || !taken.insert(lower_case(name)).second; ++number)
    name = fmt::format("{}-{}", stem, number);
  document.set("name", Value{name});
}

struct ArrivingFile {
  std::string name;
  std::string text;
  Value document;
  std::string stored_as;  ///< Empty until its sequels have been placed.
  bool reached = false;
  bool follows = false;
};

Result<ArrivingFile> read_arriving(const ScenarioBytes& file) {
  auto text = bytes_in(file.bytes);
  auto document = text.and_then(editable_in);
  if (document) return ArrivingFile{file.name, std::move(*text), std::move(*document)};
  std::vector<Problem> problems = document.error().all();
  for (Problem& problem : problems) problem.file = file.name;
  return refuse_all(std::move(problems));
}

/// If one cannot be stored, those before it are taken out again, so that no part of a campaign is left.
Result<> add_all(ScenarioStore& store, std::span<const OwnScenario> scenarios) {
  for (std::size_t added = 0; added < scenarios.size(); ++added) {
    auto written = store.write_scenario(scenarios[added].name, 0, scenarios[added].text);
    if (written) continue;
    for (const OwnScenario& own : scenarios.first(added)) store.remove_scenario(own.name);
    return written;
  }
  return {};
}

/// Links files that came together by their stored names, so that no other scenario here is ever taken for one of them.
class Arrival {
 public:
  Arrival(std::vector<ArrivingFile> files, std::vector<OwnScenario> stored, const Crypto& crypto)
      : files_{std::move(files)}, stored_{std::move(stored)}, crypto_{crypto} {}

  /// Names the first that follows no other.
  Result<Imported> store_in(ScenarioStore& store) && {
    const std::size_t before = stored_.size();
    for (ArrivingFile& file : files_) place(file);
    if (!placed_) return refuse(placed_.error());
    if (const auto room = check_room(stored_.size()); !room) return refuse(room.error());
    if (const auto added = add_all(store, std::span{stored_}.subspan(before)); !added) return refuse(added.error());
    return Imported{std::ranges::min_element(files_, {}, &ArrivingFile::follows)->stored_as,
                    stored_.size() > before ? ImportResult::added : ImportResult::present};
  }

 private:
  ArrivingFile* linked(std::string_view link) {
    const std::string wanted = lower_case(fmt::format("{}{}", link, toml_suffix));
    auto found = std::ranges::find(files_, wanted, [](const ArrivingFile& it) { return lower_case(it.name); });
    if (found == files_.end())
      found = std::ranges::find(files_, link, [](const ArrivingFile& it) { return text_in(it.document, "name"); });
    return found == files_.end() ? nullptr : &*found;
  }

  /// A file's text depends on its sequels' stored names, so they come first. A link that closes a loop is left as it
  /// is.
  void place(ArrivingFile& file) {
    if (std::exchange(file.reached, true)) return;
    relink(file.document, [&](std::string_view link) -> std::optional<std::string> {
      ArrivingFile* next = linked(link);
      if (next == nullptr) return std::nullopt;
      next->follows = true;
      place(*next);
      return next->stored_as.empty() ? std::nullopt : std::optional{next->stored_as};
    });
    auto text = text_to_store(file.document, file.text);
    if (!text) {
      placed_ = refuse(text.error());
      return;
    }
    const auto same = std::ranges::find(stored_, *text, &OwnScenario::text);
    file.stored_as = same != stored_.end() ? same->name : new_scenario_name(file.document, crypto_);
    if (same == stored_.end()) stored_.push_back({.name = file.stored_as, .text = std::move(*text)});
  }

  std::vector<ArrivingFile> files_;
  std::vector<OwnScenario> stored_;
  const Crypto& crypto_;
  Result<> placed_;
};

}  // namespace

Result<Answer> answer_to(const ImportScenario& ask, const ServiceContext& context) {
  const auto stored = context.store.scenarios();
  if (!stored) return refuse(stored.error());
  if (const auto same = std::ranges::find(*stored, ask.text, &OwnScenario::text); same != stored->end()) {
    return Imported{same->name, ImportResult::present};
  }
  const auto document = check_room(stored->size() + 1).and_then([&] { return editable_in(ask.text); });
  if (!document) return refuse(document.error());
  // Stored games refer to a scenario by name, so an imported one keeps its name if it can.
  const bool keeps_name = ask.scenario && is_scenario_name(*ask.scenario) &&
                          std::ranges::count(*stored, *ask.scenario, &OwnScenario::name) == 0;
  const std::string name = keeps_name ? *ask.scenario : new_scenario_name(*document, context.crypto);
  return context.store.write_scenario(name, 0, ask.text).map([&]() -> Answer {
    return Imported{name, ImportResult::added};
  });
}

Result<Answer> answer_to(const ImportScenarioFiles& ask, const ServiceContext& context) {
  if (ask.files.empty() || ask.files.size() > most_linked_scenarios) {
    return refuse(
        fmt::format("a campaign has 1 to {} scenario files, and this has {}", most_linked_scenarios, ask.files.size()));
  }
  std::vector<ArrivingFile> files;
  for (const ScenarioBytes& file : ask.files) {
    auto read = read_arriving(file);
    if (!read) return Unread{read.error().all()};
    files.push_back(std::move(*read));
  }
  return context.store.scenarios()
      .and_then([&](std::vector<OwnScenario> stored) {
        return Arrival{std::move(files), std::move(stored), context.crypto}.store_in(context.store);
      })
      .map([](Imported imported) -> Answer { return imported; });
}

Result<Answer> answer_to(const DownloadScenario& ask, const ServiceContext& context) {
  const auto stored = scenarios_to_link(context.store, ask.document);
  if (!stored) return refuse(stored.error());
  const LinkableScenarios linkable{*stored};
  const std::string source =
      ask.comments_from ? *ask.comments_from : likeliest_source(context.store, ask.document, context.last_edited);
  std::vector<std::pair<Value, std::string_view>> drafts{{ask.document, source}};
  std::set<std::string> taken{lower_case(file_stem_of(ask.document))};
  std::map<std::string, std::string> file_stems;
  for (const std::string& name : linkable.reached_from(ask.document)) {
    const std::string& text = std::ranges::find(*stored, name, &OwnScenario::name)->text;
    auto sequel = editable_in(text);
    if (!sequel) return refuse(sequel.error());
    name_apart(*sequel, taken);
    file_stems[name] = text_in(*sequel, "name");
    if (ask.with_sequels) drafts.emplace_back(std::move(*sequel), text);
  }
  std::vector<TextFile> files;
  for (auto& draft : drafts) {
    Value& document = draft.first;
    relink(document, [&](std::string_view link) {
      const auto name = linkable.linked(link, document);
      return name ? std::optional{file_stems.at(*name)} : std::nullopt;
    });
    auto text = text_to_store(document, draft.second);
    if (!text) return refuse(text.error());
    const std::string stem = files.empty() ? file_stem_of(document) : std::string{text_in(document, "name")};
    files.push_back({fmt::format("{}{}", stem, toml_suffix), std::move(*text)});
  }
  Downloaded download{files.front().name, files.front().text};
  if (ask.with_sequels) download.sequels.emplace(files.begin() + 1, files.end());
  return download;
}

}  // namespace grapeshot
