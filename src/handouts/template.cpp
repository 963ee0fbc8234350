#include "handouts/template.hpp"

#include <fmt/core.h>

#include <deque>
#include <kainjow/mustache.hpp>
#include <stdexcept>
#include <unordered_map>

#include "base/embedded.hpp"
#include "handouts/view.hpp"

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

/// Lets the Mustache library read a `ViewModel`. The library's own objects forget the order of their keys, so it is
/// given only placeholders: a value's text, whether it is true, or a list of the right length.
class Context final : public mustache::basic_context<std::string> {
 public:
  Context(std::string_view game, const Value& facts) : game_{game}, view_{facts} {}

  void push(const mustache::data* placeholder) override { view_.enter(values_.at(placeholder)); }
  void pop() override { view_.leave(); }

  const mustache::data* get(const std::string& name) const override {
    const NamedValue found = view_.at(name);
    if (const auto* entries = found.value->as<Value::List>()) {
      const mustache::data& list = placeholders_.emplace_back(mustache::list(entries->size(), mustache::data{true}));
      for (std::size_t i = 0; i < entries->size(); ++i) values_[&list.list_value()[i]] = {&(*entries)[i], found.key};
      values_[&list] = found;
      return &list;
    }
    const auto* yes = plain(*found.value).as<bool>();
    const bool is_false = plain(*found.value).is_null() || (yes != nullptr && !*yes);
    const mustache::data* one =
        is_false ? &placeholders_.emplace_back(false) : &placeholders_.emplace_back(html_of(*found.value));
    // A section on a condition leaves `.` as it was.
    values_[one] = yes != nullptr ? view_.at(".") : found;
    return one;
  }

  const mustache::data* get_partial(const std::string& name) const override {
    return &placeholders_.emplace_back(template_text(name, game_));
  }

 private:
  std::string_view game_;
  // The library looks names up through const members, and keeps pointers to what it is given.
  mutable ViewModel view_;
  mutable std::deque<mustache::data> placeholders_;
  mutable std::unordered_map<const mustache::data*, NamedValue> values_;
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
