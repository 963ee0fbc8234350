#include "report/narrator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "rules/wording.hpp"
#include "table/polygon.hpp"

namespace grapeshot::report {
namespace {

constexpr Length near_a_landmark = 4_in;

std::string uncapitalised(std::string text) {
  if (!text.empty() && text.front() >= 'A' && text.front() <= 'Z') text.front() += 'a' - 'A';
  return text;
}

/// "School" becomes "the School", but "Port Royal" and "Tom’s hut" need no article.
std::string with_article(const std::string& name) {
  const std::string plain = mid_sentence(name);
  const std::string last_word{split(plain, ' ').back()};
  const bool is_proper = plain.find("’") != std::string::npos || plain.find('\'') != std::string::npos ||
                         (last_word != plain && uncapitalised(last_word) != last_word);
  return is_proper || plain.starts_with("the ") || plain.starts_with("a ") ? plain : "the " + plain;
}

bool fits(const Value& rule, const Value& facts) {
  const Value* wanted = rule.find("when");
  return wanted == nullptr || std::ranges::all_of(members_in(*wanted), [&](const Value::Member& member) {
           const Value* fact = facts.find(member.key);
           return fact != nullptr && print_word(*fact) == print_word(member.value);
         });
}

}  // namespace

Narrator::Narrator(const Chronicle& chronicle) : chronicle_{&chronicle} {
  const std::string own = chronicle.board.game + "/story.toml";
  if (data_files().contains(own)) files_.push_back(shipped_toml(own));
  files_.push_back(shipped_toml("report/story.toml"));
}

Phrase Narrator::phrase(std::string_view key, const Words& words) const {
  Phrase phrase{.patterns = list_in(*files_.back().find("phrases"), key)};
  if (phrase.patterns.empty()) throw std::logic_error{fmt::format("the story has no phrase {}", key)};
  phrase.facts.set("round", Value{chronicle_->board.round_word});
  for (const auto& [name, text] : words) phrase.facts.set(name, Value{text});
  return phrase;
}

std::optional<std::pair<Phrase, int>> Narrator::phrase_for(const Incident& incident) const {
  for (const Value& file : files_) {
    for (const Value& rule : list_in(file, "incidents")) {
      if (text_in(rule, "kind") != incident.event->kind) continue;
      Phrase phrase{list_in(rule, "text"), incident.event->facts.stored()};
      if (!fits(rule, phrase.facts)) continue;
      phrase.facts.set("place", Value{place(incident.where)});
      const auto can_be_filled = [&](const Value& pattern) {
        return fill(print_word(pattern), phrase.facts).has_value();
      };
      if (!std::ranges::all_of(phrase.patterns, can_be_filled)) continue;
      return std::pair{std::move(phrase), static_cast<int>(*rule.find("weight")->as<std::int64_t>())};
    }
  }
  return std::nullopt;
}

std::string Narrator::say(const Phrase& phrase) {
  const std::size_t turn = times_said_[phrase.patterns.data()]++ % phrase.patterns.size();
  const std::string pattern = print_word(phrase.patterns[turn]);
  const std::string place{text_in(phrase.facts, "place")};
  Value facts = phrase.facts;
  facts.set("place", Value{std::string{}});
  std::string bare = fill(pattern, facts).value();
  if (place.empty() || pattern.find("{place}") == std::string::npos) return bare;
  const bool is_named_already = bare.find(place.substr(place.find(' ', 1) + 1)) != std::string::npos;
  const bool is_known = std::exchange(last_place_, place) == place || is_named_already;
  return is_known ? bare : fill(pattern, phrase.facts).value();
}

std::string Narrator::gist(Phrase phrase) const {
  phrase.facts.set("place", Value{std::string{}});
  return fill(print_word(phrase.patterns.front()), phrase.facts).value();
}

std::optional<std::string> Narrator::fill(std::string_view pattern, const Value& facts) const {
  const std::vector<std::string_view> pieces = split(pattern, '{');
  std::string text{pieces.front()};
  for (const std::string_view piece : std::span{pieces}.subspan(1)) {
    const std::size_t close = piece.find('}');
    const std::vector<std::string_view> blank = split(piece.substr(0, close), ':');
    const Value* fact = facts.find(blank.front());
    if (fact == nullptr || fact->is_null()) return std::nullopt;
    text.append(put(*fact, blank.size() > 1 ? blank.back() : "")).append(piece.substr(close + 1));
  }
  return text;
}

std::string Narrator::put(const Value& fact, std::string_view form) const {
  if (const auto* list = fact.as<Value::List>()) return number_word(std::ssize(*list));
  const auto* number = fact.as<std::int64_t>();
  if (number == nullptr) {
    if (form == "quoted") return "“" + print_word(fact) + "”";
    if (form == "the") return with_article(print_word(fact));
    return form == "deed" ? uncapitalised(print_word(fact)) : mid_sentence(print_word(fact));
  }
  if (form == "figure") return figure_name(FigureId{*number});
  if (form == "group") return group_name(GroupId{*number});
  if (form == "side") return side_name(SideId{*number});
  return form == "points" ? counted(*number, "point") : number_word(*number);
}

std::string Narrator::side_name(SideId id) const {
  const SideLook* side = chronicle_->side(id);
  return side != nullptr ? mid_sentence(side->name) : "the others";
}

std::string Narrator::group_name(GroupId id) const {
  const auto group = chronicle_->groups.find(id);
  if (group == chronicle_->groups.end()) return "the others";
  const SideId side = group->second.side;
  const auto is_of_side = [&](const auto& other) { return other.second.side == side; };
  const bool is_whole_side =
      side.index() < chronicle_->board.sides.size() && std::ranges::count_if(chronicle_->groups, is_of_side) == 1;
  return is_whole_side ? side_name(side) : mid_sentence(group->second.name);
}

std::string Narrator::figure_name(FigureId id) const {
  const auto found = chronicle_->figures.find(id);
  if (found == chronicle_->figures.end()) return "somebody";
  const FigureLook& figure = found->second;
  return is_character(figure) ? mid_sentence(figure.name) : "one of " + group_name(figure.group);
}

std::string Narrator::landmark(Point point) const {
  // Of places that are equally near, the smallest says most.
  std::pair<Length, Length> best{near_a_landmark, Length{}};
  const std::string* name = nullptr;
  const auto consider = [&](const auto& ground) {
    if (ground.name.empty() || ground.points.size() < 3) return;
    const std::pair rank{distance(point, nearest_in(ground.points, point)),
                         distance(middle(ground.points), ground.points.front())};
    if (rank >= best) return;
    best = rank;
    name = &ground.name;
  };
  for (const AreaLook& area : chronicle_->board.areas) consider(area);
  for (const Feature& feature : chronicle_->board.table.features) consider(feature);
  return name != nullptr ? with_article(*name) : "";
}

std::string Narrator::place(const Whereabouts& where) const {
  if (!where.aboard.empty()) return " aboard " + mid_sentence(where.aboard);
  const std::string name = where.at ? landmark(*where.at) : "";
  return name.empty() ? "" : " near " + name;
}

bool is_character(const FigureLook& figure) {
  const std::string& name = figure.name;
  const bool is_generic = name.empty() || (name.back() >= '0' && name.back() <= '9') || name.ends_with(" Leader") ||
                          name.ends_with(" leader");
  return figure.named || (figure.leader && !is_generic);
}

std::string mid_sentence(std::string name) {
  return name.starts_with("The ") || name.starts_with("A ") ? uncapitalised(std::move(name)) : name;
}

std::string as_sentence(std::string words) {
  const bool is_closed = words.ends_with('.') || words.ends_with('!') || words.ends_with('?') || words.ends_with("”");
  return capitalised(std::move(words)) + (is_closed ? "" : ".");
}

std::string number_word(std::int64_t number) {
  constexpr std::array words{"none",  "one",   "two",  "three", "four",   "five",  "six",
                             "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return number >= 0 && number < std::ssize(words) ? words.at(number) : std::to_string(number);
}

}  // namespace grapeshot::report
