#include "catalog/settings.hpp"

#include "base/lists.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"

namespace grapeshot::cli {

Result<> run(const SettingsArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const std::vector<SettingLook> all = settings_of((*scenario)->document());
  const std::string word = arguments.word.value_or("");
  const auto wanted = those(all, [&](const SettingLook& one) { return one.name.find(word) != std::string::npos; });
  if (wanted.empty()) return refuse(unknown_name("setting", word, names_of(all)));

  if (arguments.json) {
    print_document(to_value(SettingList{wanted}));
    return {};
  }
  std::vector<Row> rows;
  rows.reserve(wanted.size());
  for (const auto& [name, value, owner, label] : wanted) rows.push_back({name, print_json(value), owner});
  print_table("<<<", rows);
  return {};
}

}  // namespace grapeshot::cli
