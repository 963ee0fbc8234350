#pragma once

#include "catalog/campaigns.hpp"
#include "protocol/form.hpp"
#include "services/scenario_store.hpp"

namespace grapeshot {

/// The host's own scenarios, as sequels name them. The editor links to one by its stored name, which outlasts a change
/// of title. A file can only know another by the `name` in its text, so that is understood too.
class LinkableScenarios {
 public:
  /// Any that are damaged are passed over.
  explicit LinkableScenarios(const std::vector<OwnScenario>& stored);

  /// For as long as this lasts. Of several with the same `name`, it takes the latest, and one of this game if it can.
  FindScenario finder(std::string_view game) const;

  /// For the editor's menu: the game's own and shipped scenarios, other than the one that is being edited.
  std::vector<FormChoice> choices(const Value& document, const std::string& edited) const;

  /// The titles of those that have this one as a sequel.
  std::vector<std::string> leading_to(const std::string& name) const;

  /// The stored names of all those that a campaign may reach from this document, each once.
  std::vector<std::string> reached_from(const Value& document) const;

  /// The stored name of the one that a link in this document leads to.
  std::optional<std::string> linked(std::string_view link, const Value& document) const;

  /// Whether it leads on, and either gives its campaign a title or follows no other.
  bool begins_campaign(const Value& document, const std::string& name) const;

 private:
  struct Entry {
    std::string name;
    Value document;
  };

  const Entry* entry_for(std::string_view link, std::string_view game) const;

  std::vector<Entry> entries_;
};

/// The stored scenarios, unless the document leads nowhere, as most do.
Result<std::vector<OwnScenario>> scenarios_to_link(ScenarioStore& store, const Value& document);

/// Changes each link to a sequel for which `rename` has another name.
void relink(Value& document, const std::function<std::optional<std::string>(std::string_view link)>& rename);

}  // namespace grapeshot
