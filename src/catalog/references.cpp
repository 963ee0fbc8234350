#include "catalog/references.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "base/typography.hpp"
#include "catalog/form.hpp"
#include "catalog/scenario_text.hpp"

namespace grapeshot {
namespace {

class Respeller {
 public:
  explicit Respeller(const Value& document) : document_{&document} {}

  void operator()(const FormField& field, Value& value) {
    auto* text = std::get_if<std::string>(&value.content);
    if (text == nullptr || field.names.empty()) return;
    const Spellings& known = spellings_for(field);
    const auto alike = known.find(plain_typography(*text));
    if (alike != known.end() && alike->second.size() == 1) *text = *alike->second.begin();
  }

 private:
  /// The spellings of each name, keyed by its `plain_typography`.
  using Spellings = std::map<std::string, std::set<std::string>>;

  const Spellings& spellings_for(const FormField& field) {
    const auto [found, is_new] = spellings_.try_emplace(&field);
    if (is_new) {
      for (const std::string& path : field.names) collect(*document_, split(path, '.'), found->second);
    }
    return found->second;
  }

  static void collect(const Value& value, std::span<const std::string_view> path, Spellings& spellings) {
    if (const auto* items = value.as<Value::List>()) {
      for (const Value& item : *items) collect(item, path, spellings);
    } else if (const auto* name = value.as<std::string>(); name != nullptr && path.empty()) {
      spellings[plain_typography(*name)].insert(*name);
    } else if (const Value* part = path.empty() ? nullptr : value.find(path.front())) {
      collect(*part, path.subspan(1), spellings);
    }
  }

  const Value* document_;
  std::map<const FormField*, Spellings> spellings_;
};

}  // namespace

Value with_references_respelt(Value document) {
  const auto forms = editor_forms_for(document);
  if (!forms) return document;
  // A name may come from one of the game's own rosters, and not be in the file.
  const Value named = written_out(document).value_or(document);
  for_each_plain_value((*forms)->form.scenario, document, Respeller{named});
  return document;
}

}  // namespace grapeshot
