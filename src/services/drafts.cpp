#include "services/drafts.hpp"

#include <fmt/core.h>

#include <cctype>
#include <charconv>

#include "base/documents.hpp"
#include "catalog/form.hpp"
#include "catalog/references.hpp"
#include "catalog/rosters.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/validate.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_own_scenarios = 500;
constexpr std::size_t longest_file_stem = 60;
constexpr std::size_t letters_of_chance = 6;

}  // namespace

Result<std::string> bytes_in(std::string_view hexadecimal) {
  constexpr int base = 16;
  std::string bytes;
  for (; !hexadecimal.empty(); hexadecimal.remove_prefix(2)) {
    unsigned char byte = 0;
    const char* const first = hexadecimal.data();
    if (hexadecimal.size() < 2 || std::from_chars(first, first + 2, byte, base).ptr != first + 2) {
      return refuse(Problem{.message = "each byte should be two hexadecimal digits", .field = "bytes"});
    }
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

std::string file_stem_of(const Value& document) {
  std::string stem{text_in(document, "name").substr(0, longest_file_stem)};
  std::erase_if(stem, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-' && letter != '_'; });
  return stem.empty() ? "scenario" : stem;
}

Result<> check_editable(const Value& document) {
  return editor_forms_for(document).and_then(
      [&](const EditorForms* forms) { return check_fits(forms->form.scenario, document); });
}

Result<std::string> text_to_store(const Value& document, std::string_view comments_from) {
  if (auto fits = check_editable(document); !fits) return refuse(fits.error());
  std::string text = rewrite_scenario_text(document, comments_from);
  return read_scenario_text(text).map([&](const Value& /*read*/) { return std::move(text); });
}

Result<Value> editable_in(std::string_view toml) {
  auto document = read_scenario_text(toml).and_then(written_out).map(with_references_respelt).map(with_flags_spelt_out);
  const Result<> editable = document.and_then(check_editable);
  if (editable) return document;
  const Flaws problems = problems_of_scenario_text(toml);
  return problems.empty() ? refuse(editable.error()) : refuse_all({problems.begin(), problems.end()});
}

Result<> check_room(std::size_t scenarios) {
  if (scenarios <= most_own_scenarios) return {};
  return refuse(fmt::format("there is room for {} scenarios of your own; delete one first", most_own_scenarios));
}

std::string new_scenario_name(const Value& document, const Crypto& crypto) {
  return fmt::format("{}{}-{}", OwnScenario::prefix, text_in(document, "game"),
                     crypto.random().substr(0, letters_of_chance));
}

bool is_scenario_name(std::string_view name) {
  return name.starts_with(OwnScenario::prefix) && name.size() <= longest_file_stem &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

}  // namespace grapeshot
