#include "rules/form.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"

namespace grapeshot {
namespace {

bool look_alike(const Pick& a, const Pick& b) { return a.label == b.label && a.note == b.note && a.side == b.side; }

Picks without_likenesses(Picks all, std::optional<int> keep) {
  Picks picks;
  for (Pick& pick : all) {
    const auto like = std::ranges::find_if(picks, [&](const Pick& other) { return look_alike(pick, other); });
    if (like == picks.end()) {
      picks.push_back(std::move(pick));
    } else if (pick.value == keep) {
      like->value = pick.value;
    }
  }
  return picks;
}

std::vector<int> first_picks(const Blank& blank) {
  std::vector<int> values;
  values.reserve(static_cast<std::size_t>(blank.least));
  for (int i = 0; i < blank.least; ++i) values.push_back(blank.picks[static_cast<std::size_t>(i)].value);
  return values;
}

std::optional<std::string> fault_in(const Blank& blank) {
  const std::vector<int>& values = blank.values;
  if (blank.picks.empty()) {
    if (values.size() == 1 && values.front() >= blank.least && values.front() <= blank.most) return std::nullopt;
    return fmt::format("give a number from {} to {}", blank.least, blank.most);
  }
  for (const int value : values) {
    if (std::ranges::count(blank.picks, value, &Pick::value) == 0) return fmt::format("{} is not on offer", value);
    if (std::ranges::count(values, value) > 1) return fmt::format("{} is picked twice", value);
  }
  if (std::ssize(values) >= blank.least && std::ssize(values) <= blank.most) return std::nullopt;
  if (blank.least == blank.most) return fmt::format("pick {}", blank.least);
  return std::ssize(values) < blank.least ? fmt::format("pick at least {}", blank.least)
                                          : fmt::format("pick at most {}", blank.most);
}

std::string_view first_part(std::string_view text) {
  return text.substr(0, std::min({text.find(". "), text.find("; "), text.find(": ")}));
}

}  // namespace

Form::Reading Form::read(const std::vector<Fact>& facts, Use use, const std::function<void(Form&)>& reader) {
  Form form{facts, use};
  auto refusal = run_until_stopped<Problem>([&] {
    reader(form);
    const std::vector<std::string_view> asked = names_of(form.reading_.preview.blanks);
    for (const Fact& fact : facts) {
      if (use == Use::order && !among(asked, fact.name)) refuse(unknown_name("blank", fact.name, asked));
      if (std::ranges::count(facts, fact.name, &Fact::name) > 1) refuse(fmt::format("{} is given twice.", fact.name));
    }
  });
  if (refusal) form.reading_.preview.refusal = std::move(refusal);
  return std::move(form.reading_);
}

void Form::refuse(std::string message, std::string clause) {
  stop_work(Problem{.message = std::move(message), .clause = std::move(clause)});
}

void Form::describe(const std::function<Preview()>& preview) {
  if (use_ != Use::preview) return;
  Preview made = preview();
  made.blanks = std::move(reading_.preview.blanks);
  made.sights.clear();
  made.ghosts.clear();
  made.hulls.clear();
  reading_.preview = std::move(made);
}

std::vector<int> Form::fill(Blank blank, bool is_forced) {
  reading_.had_choice = reading_.had_choice || !is_forced;
  if (const auto fact = std::ranges::find(*facts_, blank.name, &Fact::name); fact != facts_->end()) {
    blank.values = fact->values;
  } else if (!blank.picks.empty() && std::ssize(blank.values) < blank.least && (is_forced || use_ == Use::guess)) {
    blank.values = first_picks(blank);
  }
  const Blank& asked = reading_.preview.blanks.emplace_back(std::move(blank));
  if (const auto fault = fault_in(asked)) {
    refuse(fmt::format("{}{} {}.", asked.label, asked.label.ends_with('?') ? "" : ":",
                       asked.label.ends_with('?') ? capitalised(*fault) : *fault));
  }
  return asked.values;
}

int Form::one(std::string name, std::string label, Picks picks, std::optional<int> preset) {
  if (picks.empty()) refuse(fmt::format("{} There is none to pick.", label));
  picks = without_likenesses(std::move(picks), preset);
  const bool is_forced = picks.size() == 1;
  Blank blank{std::move(name), std::move(label), BlankKind::one, std::move(picks), 1, 1};
  if (preset && std::ranges::count(blank.picks, *preset, &Pick::value) > 0) blank.values = {*preset};
  return fill(std::move(blank), is_forced).front();
}

std::vector<int> Form::some(std::string name, std::string label, Picks picks, HowMany how_many,
                            std::vector<int> preset) {
  const int all = static_cast<int>(picks.size());
  if (all == 0 || how_many.most == 0) return {};
  const int least = std::min(how_many.least, all);
  const int most = std::min(how_many.most, all);
  const bool all_alike = std::ranges::all_of(picks, [&](const Pick& pick) { return look_alike(pick, picks.front()); });
  std::erase_if(preset, [&](int value) { return std::ranges::count(picks, value, &Pick::value) == 0; });
  preset.resize(std::min(preset.size(), static_cast<std::size_t>(most)));
  return fill({std::move(name), std::move(label), BlankKind::some, std::move(picks), least, most, std::move(preset)},
              least == all || (all_alike && least == most));
}

int Form::number(std::string name, std::string label, int least, int most, int preset) {
  if (least >= most) return least;
  return fill(
             {std::move(name), std::move(label), BlankKind::number, {}, least, most, {std::clamp(preset, least, most)}},
             false)
      .front();
}

bool Form::tick(std::string name, std::string label, bool preset) {
  return fill({std::move(name), std::move(label), BlankKind::tick, {}, 0, 1, {preset ? 1 : 0}}, false).front() == 1;
}

Length Form::range(const std::vector<RangeLimit>& limits, std::string name, std::string label) {
  Picks picks;
  for (const auto& [length, included] : limits) {
    if (length <= 0_in) continue;
    picks.push_back({static_cast<int>(length.thou()) - (included ? 0 : 1),
                     fmt::format("{} {}", included ? "Up to" : "Under", to_words(length))});
  }
  std::ranges::stable_sort(picks, {}, &Pick::value);
  return Length::from_thou(one(std::move(name), std::move(label), std::move(picks)));
}

Picks picks_of(const Scene& scene, const FigureIds& figures) {
  Picks picks;
  for (const FigureId id : figures) {
    const auto look = std::ranges::find(scene.figures, id, &FigureLook::id);
    if (look == scene.figures.end()) continue;
    std::string note{first_part(look->detail)};
    for (const Badge& badge : look->badges) note += fmt::format(" · {}", first_part(badge.label));
    if (const auto vessel = std::ranges::find(scene.vessels, look->aboard, &VesselLook::id);
        vessel != scene.vessels.end()) {
      note += fmt::format(" · Aboard {}", vessel->name);
    }
    picks.push_back({id.stored(), look->name, std::move(note), look->side});
  }
  return picks;
}

FigureIds with_first(FigureIds first, const FigureIds& all) {
  for (const FigureId id : all) {
    if (!among(first, id)) first.push_back(id);
  }
  return first;
}

}  // namespace grapeshot
