// The editor's requests.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "catalog/campaign_survey.hpp"
#include "catalog/catalog.hpp"
#include "catalog/form.hpp"
#include "catalog/rosters.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/settings.hpp"
#include "catalog/validate.hpp"
#include "generator/generator.hpp"
#include "scenario/sentences.hpp"
#include "services/drafts.hpp"
#include "services/own_campaigns.hpp"
#include "services/own_scenarios.hpp"
#include "services/services.hpp"
#include "services/sketch.hpp"

namespace grapeshot {
namespace {

Result<Value> stored_document(ScenarioStore& store, const std::string& name) {
  return store.scenario(name).and_then([](const OwnScenario& own) { return editable_in(own.text); });
}

/// A document, and the text whose comments it is to have.
struct FirstDraft {
  Value document;
  std::string comments_from;
};

Result<FirstDraft> draft_of_text(std::string_view toml) {
  return editable_in(toml).map([&](Value document) { return FirstDraft{std::move(document), std::string{toml}}; });
}

Result<FirstDraft> draft_of_scenario(ScenarioStore& store, const std::string& name) {
  return name.starts_with(OwnScenario::prefix)
             ? store.scenario(name).and_then([](const OwnScenario& own) { return draft_of_text(own.text); })
             : shipped_scenario_text(name).and_then(draft_of_text);
}

Result<FirstDraft> copy_of_scenario(ScenarioStore& store, const std::string& name) {
  auto copy = draft_of_scenario(store, name);
  if (!copy) return copy;
  Value& document = copy->document;
  document.set("name", to_value(file_stem_of(document) + "-copy"));
  document.set("title", to_value(fmt::format("{} (copy)", text_in(document, "title"))));
  return copy;
}

/// The same forces on the same table, to be a later game of its campaign. It is numbered, as a file of its own.
Result<FirstDraft> sequel_to_scenario(ScenarioStore& store, const std::string& name) {
  auto copy = draft_of_scenario(store, name);
  const auto stored = store.scenarios();
  if (!copy || !stored) return copy ? refuse(stored.error()) : copy;
  Value& document = copy->document;
  drop_member(document, "campaign");
  const auto unnumbered = [](std::string text, char space) {
    const std::size_t end = text.find_last_not_of("0123456789");
    return end != std::string::npos && text[end] == space ? text.substr(0, end) : std::move(text);
  };
  const std::string stem = unnumbered(file_stem_of(document), '-');
  const LinkableScenarios own{*stored};
  const FindScenario find = own.finder(text_in(document, "game"));
  int part = 2;
  while (find(fmt::format("{}-{}", stem, part))) ++part;
  document.set("title", to_value(fmt::format("{} {}", unnumbered(title_in(document), ' '), part)));
  document.set("name", to_value(fmt::format("{}-{}", stem, part)));
  return copy;
}

Result<FirstDraft> first_draft(ScenarioStore& store, const CreateScenario& ask, const std::string& last_edited) {
  const std::array given{ask.game.has_value(), ask.like.has_value(), ask.bytes.has_value(), ask.document.has_value()};
  if (std::ranges::count(given, true) != 1) return refuse(R"(give one of "game", "like", "bytes" and "document")");
  if (ask.game) return editor_forms(*ask.game).map([](const EditorForms* forms) { return FirstDraft{forms->blank}; });
  if (ask.like) return (ask.sequel == true ? sequel_to_scenario : copy_of_scenario)(store, *ask.like);
  if (ask.bytes) return bytes_in(*ask.bytes).and_then(draft_of_text);
  return FirstDraft{*ask.document,
                    ask.comments_from ? *ask.comments_from : likeliest_source(store, *ask.document, last_edited)};
}

/// For each item of the list that can be read.
template <class Item>
void add_sentences(const Value& document, std::string_view list, std::string (*say)(const Item&),
                   std::vector<Sentence>& sentences) {
  const auto items = list_in(document, list);
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (const auto item = from_value<Item>(items[i])) sentences.push_back({fmt::format("{}[{}]", list, i), say(*item)});
  }
}

std::string whose_aim(const Objective& objective) {
  return fmt::format("For {}{}. {}", objective.side.value_or("every side"),
                     objective.secret == true ? ", in secret" : "", aim_of(objective));
}

std::vector<Sentence> sentences_in(const Value& document) {
  std::vector<Sentence> sentences;
  add_sentences<Objective>(document, "objectives", whose_aim, sentences);
  add_sentences<EventSetup>(document, "events", sentence_of, sentences);
  add_sentences<StuntSetup>(document, "stunts", sentence_of, sentences);
  return sentences;
}

Reviewed review_of(const Value& document) {
  return {.problems = problems_of_scenario(document),
          .sketch = sketch_of(document),
          .house_rules = house_rules_of(document),
          .sentences = sentences_in(document)};
}

/// Adds what depends on other scenarios.
void review_campaign(Value document, const std::string& name, const LinkableScenarios& own, Reviewed& review) {
  review.linkable = own.choices(document, name);
  if (!name.empty()) document.set("name", Value{name});
  CampaignSurvey survey = survey_campaign(document, own.finder(text_in(document, "game")));
  std::ranges::move(survey.problems, std::back_inserter(review.problems));
  std::ranges::move(survey.sentences, std::back_inserter(review.sentences));
  if (own.begins_campaign(document, name)) review.campaign = std::move(survey.card);
}

Answer with_roster(const AddRoster& ask, std::string_view bytes) {
  const auto roster = read_roster(text_in(ask.document, "game"), bytes, ask.document);
  if (!roster) return Unread{roster.error().all()};
  auto enlisted = enlist(ask.document, *roster, {.side = ask.side, .at = ask.at});
  if (!enlisted) return Unread{enlisted.error().all()};
  RosterAdded added{
      .document = std::move(enlisted->document), .figures = roster->figures, .notices = std::move(enlisted->notices)};
  for (const RosterRow& row : roster->rows) added.rows.push_back(fmt::format("{} × {}", row.count, row.name));
  return added;
}

}  // namespace

Result<Job> job_for(const ListScenarios& /*ask*/, const ServiceContext& context) {
  return context.store.scenarios().map([](std::vector<OwnScenario> stored) -> Job {
    return [all = std::move(stored)]() -> Result<Answer> {
      OwnScenarios list;
      const LinkableScenarios linkable{all};
      for (const OwnScenario& own : all) {
        // A damaged one is still listed, so that it can be deleted.
        const Value document = read_scenario_text(own.text).value_or(Value{});
        const auto forms = editor_forms_for(document);
        list.scenarios.push_back({.scenario = own.name,
                                  .game_title = forms ? (*forms)->form.title : "",
                                  .title = std::string{forms ? text_in(document, "title") : "A damaged scenario"},
                                  .blurb = std::string{text_in(document, "blurb")},
                                  .changed = own.changed,
                                  .begins_campaign = linkable.begins_campaign(document, own.name),
                                  .follows = linkable.leading_to(own.name)});
      }
      return list;
    };
  });
}

Result<Job> job_for(const ReviewScenario& ask, const ServiceContext& context) {
  auto document = ask.document ? Result<Value>{*ask.document} : stored_document(context.store, ask.scenario);
  return document.and_then(check_editable)
      .and_then([&] { return scenarios_to_link(context.store, *document); })
      .map([&](std::vector<OwnScenario> stored) -> Job {
        return [reviewed = std::move(*document), name = ask.scenario, all = std::move(stored)]() -> Result<Answer> {
          Reviewed review = review_of(reviewed);
          if (reviewed.find("campaign") != nullptr) review_campaign(reviewed, name, LinkableScenarios{all}, review);
          return review;
        };
      });
}

Result<Job> job_for(const AddRoster& ask, const ServiceContext& /*context*/) {
  return check_editable(ask.document).map([&]() -> Job {
    return [ask] { return bytes_in(ask.bytes).map([&](const std::string& bytes) { return with_roster(ask, bytes); }); };
  });
}

Result<Answer> answer_to(const CreateScenario& ask, const ServiceContext& context) {
  ScenarioStore& store = context.store;
  const auto room = store.scenarios().and_then([](const auto& stored) { return check_room(stored.size() + 1); });
  if (!room) return refuse(room.error());
  const auto draft = first_draft(store, ask, context.last_edited);
  if (!draft && ask.bytes) return Unread{draft.error().all()};
  const auto text = draft.and_then([](const FirstDraft& it) { return text_to_store(it.document, it.comments_from); });
  if (!text) return refuse(text.error());
  const std::string name = new_scenario_name(draft->document, context.crypto);
  return store.write_scenario(name, 0, *text).map([&]() -> Answer { return Drafted{name}; });
}

Result<Job> job_for(const GenerateScenario& ask, const ServiceContext& /*context*/) {
  return [ask] {
    return generate_scenario(ask, 1).map([&](std::string text) -> Answer {
      return Downloaded{fmt::format("{}-{}.toml", ask.game, ask.seed), std::move(text)};
    });
  };
}

Result<Answer> answer_to(const ApplySetting& ask, const ServiceContext& context) {
  ScenarioStore& store = context.store;
  if (const auto plays = resolve_scenario(store, ask.scenario, {&ask.setting, 1}); !plays) return refuse(plays.error());
  const auto own = ask.scenario.starts_with(OwnScenario::prefix) ? store.scenario(ask.scenario) : OwnScenario{};
  const auto draft = own.and_then([&](const OwnScenario& it) {
    return it.name.empty() ? copy_of_scenario(store, ask.scenario) : draft_of_text(it.text);
  });
  const auto document =
      draft.and_then([&](const FirstDraft& it) { return with_setting_written(it.document, ask.setting); });
  if (!document) return refuse(document.error());
  if (own->name.empty())
    return answer_to(CreateScenario{.document = *document, .comments_from = draft->comments_from}, context);
  return answer_to(SaveScenario{own->name, own->edition, *document}, context)
      .map([&](const Answer& /*done*/) -> Answer { return Drafted{own->name}; });
}

Result<Answer> answer_to(const OpenScenario& ask, const ServiceContext& context) {
  const auto own = context.store.scenario(ask.scenario);
  if (!own) return refuse(own.error());
  context.last_edited = own->name;
  return editable_in(own->text).map([&](const Value& document) -> Answer {
    const ScenarioForm& form = editor_forms_for(document).value()->form;
    return Draft{own->edition, document, form, sample_roster(form.game).value_or(""), own->text};
  });
}

Result<Answer> answer_to(const SaveScenario& ask, const ServiceContext& context) {
  if (ask.edition < 1) return refuse(Problem{.message = "editions are numbered from 1", .field = "edition"});
  const auto own = context.store.scenario(ask.scenario);
  const auto text = text_to_store(ask.document, ask.comments_from.value_or(own ? own->text : ""));
  if (!text) return refuse(text.error());
  context.last_edited = ask.scenario;
  // The same save sent again succeeds, since its first reply may have been lost with the connection.
  if (own && own->edition - 1 == ask.edition && own->text == *text) return Done{};
  return context.store.write_scenario(ask.scenario, ask.edition, *text).map([]() -> Answer { return Done{}; });
}

Result<Answer> answer_to(const DeleteScenario& ask, const ServiceContext& context) {
  return context.store.remove_scenario(ask.scenario).map([]() -> Answer { return Done{}; });
}

}  // namespace grapeshot
