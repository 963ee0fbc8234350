#include "handouts/template.hpp"

#include <fmt/core.h>

#include <deque>
#include <kainjow/mustache.hpp>
#include <stdexcept>
#include <unordered_map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "handouts/filters.hpp"

namespace grapeshot::handouts {
namespace {

namespace mustache = kainjow::mustache;

std::string template_text(std::string_view name, std::string_view game) {
  for (const std::string& folder : {fmt::format("{}/handouts", game), std::string{"handouts"}}) {
    const auto file = data_files().find(fmt::format("{}/{}.html", folder, name));
    if (file != data_files().end()) return std::string{file->second};
  }
  throw std::logic_error{fmt::format(R"(there is no handout template "{}")", name)};
}

/// Looks names up for the library. Its own objects forget the order of their keys, so it is given only stand-ins: a
/// fact's text, whether it is true, or how many entries it has.
class Context final : public mustache::basic_context<std::string> {
 public:
  Context(std::string_view game, const Value& facts) : game_{game}, scope_{facts} {}

  void push(const mustache::data* stand_in) override { scope_.enter(*facts_of_.at(stand_in)); }
  void pop() override { scope_.leave(); }

  const mustache::data* get(const std::string& tag) const override {
    const std::vector<std::string_view> steps = split(tag, '|');
    const Value* fact = &made_.emplace_back(parse_word(steps.front()));
    if (fact->as<std::int64_t>() == nullptr) fact = &scope_.at(steps.front());
    for (std::size_t i = 1; i < steps.size(); ++i) fact = &made_.emplace_back(filtered(*fact, steps[i], scope_));
    return stand_in_for(*fact);
  }

  const mustache::data* get_partial(const std::string& name) const override {
    return &stand_ins_.emplace_back(template_text(name, game_));
  }

 private:
  const mustache::data* stand_in_for(const Value& fact) const {
    if (const auto* entries = fact.as<Value::List>()) {
      const mustache::data& list = stand_ins_.emplace_back(mustache::list(entries->size(), mustache::data{true}));
      for (std::size_t i = 0; i < entries->size(); ++i) facts_of_[&list.list_value()[i]] = &(*entries)[i];
      facts_of_[&list] = &fact;
      return &list;
    }
    const auto* yes = plain(fact).as<bool>();
    const bool is_false = plain(fact).is_null() || (yes != nullptr && !*yes);
    const mustache::data* one = is_false ? &stand_ins_.emplace_back(false) : &stand_ins_.emplace_back(html_of(fact));
    // A condition leaves `.` as it was.
    facts_of_[one] = yes != nullptr ? &scope_.at(".") : &fact;
    return one;
  }

  std::string_view game_;
  Scope scope_;
  // The library looks up through const members, and keeps pointers to what it is given.
  mutable std::deque<Value> made_;
  mutable std::deque<mustache::data> stand_ins_;
  mutable std::unordered_map<const mustache::data*, const Value*> facts_of_;
};

}  // namespace

std::string fill_template(std::string_view name, std::string_view game, const Value& facts) {
  mustache::mustache page{template_text(name, game)};
  page.set_custom_escape([](const std::string& escaped_already) { return escaped_already; });
  Context context{game, facts};
  std::string html = page.is_valid() ? page.render(context) : "";
  if (!page.is_valid()) throw std::logic_error{"a handout's template is at fault: " + page.error_message()};
  return html;
}

}  // namespace grapeshot::handouts
