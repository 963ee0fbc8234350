// C11, C31, C45: Morvalistan's buildings, which are breached, burnt and ruined.
#include "saves/version1/morvalistan.hpp"
#include "table/polygon.hpp"

namespace grapeshot::version1 {
namespace {

bool is_lost_in_a_ruin(std::string_view kind) { return among(std::array{"wood", "furniture", "artefact"}, kind); }

}  // namespace

void Morvalistan::list_buildings() {
  for (const Field feature : file["table"]["features"].list()) {
    if (feature["kind"].text() != "building" || feature["points"].list().empty()) continue;
    const std::string_view name = feature["name"].text();
    buildings_.push_back({name.empty() ? "a hut" : name, feature["points"].points(),
                          file["tables"]["buildings"][file["mud_brick"].has(name) ? "mud_brick" : "hut"]});
  }
}

void Morvalistan::follow_buildings() {
  on("breached", [this](Field facts) {
    const std::string name = capitalised(std::string{facts["target"].text()});
    const auto bombarded = building_bombarded();
    const auto vessel = std::ranges::find_if(vessels, [&](const Vessel& it) { return it.look.name == name; });
    if (!bombarded && vessel != vessels.end()) {
      vessel->look.hull = facts["takes"].number() - facts["breaches"].number();
      return;
    }
    Building& building = harm_building(facts["target"].text(), bombarded);
    building.breaches = facts["breaches"].number();
    building.harmed_by = attacker_;
  });
  on("fire_fought", [this](Field facts) {
    const auto next =
        std::ranges::find_if(buildings_, [&](const Building& it) { return it.fires > 0 && it.burnt_on != round; });
    Building& building = harm_building(facts["building"].text(), next - buildings_.begin());
    building.fires = facts["fires"].number();
    building.burnt_on = round;
  });
  on("ruined", [this](Field) { ruin(last_harmed_); });
}

/// At a real table the order gives its place in a list of others' vessels and then the buildings that stand.
std::optional<std::size_t> Morvalistan::building_bombarded() const {
  if (!real_table) return chosen_after("building:");
  std::int64_t place = told_one("mark").value_or(0);
  place -= std::ranges::count_if(vessels, [&](const Vessel& it) {
    return !it.sunk && it.look.side != attacker_ && !(gun_ && items_[*gun_].stowed == it.look.id);
  });
  for (std::size_t i = 0; i < buildings_.size(); ++i) {
    if (!buildings_[i].ruined && place-- == 0) return i;
  }
  return std::nullopt;
}

/// The likely one if it has that name, and otherwise the first of that name to stand. A ruin that follows is its.
Morvalistan::Building& Morvalistan::harm_building(std::string_view name, std::optional<std::size_t> likely) {
  const auto could_be = [&](const Building& it) { return it.name == name && !it.ruined; };
  const auto first = static_cast<std::size_t>(std::ranges::find_if(buildings_, could_be) - buildings_.begin());
  last_harmed_ = likely && *likely < buildings_.size() && could_be(buildings_[*likely]) ? *likely : first;
  return element(buildings_, last_harmed_);
}

void Morvalistan::ruin(std::size_t building) {
  Building& it = element(buildings_, building);
  if (std::exchange(it.ruined, true)) return;
  it.fires = 0;
  attacker_ = it.harmed_by;
  gun_.reset();
  if (real_table) {
    unburied_.push_back(building);
    return;
  }
  ruins_.push_back(building);
  for (Item& item : items_) {
    if (item.lies_free() && contains(it.outline, item.at)) item.destroyed = is_lost_in_a_ruin(item.kind);
  }
}

/// The order after a ruin says what lay inside. By default that is whatever began there and has not been touched.
void Morvalistan::bury_at_real_table() {
  const auto* ruling = std::get_if<Ruling>(&page().act);
  if (unburied_.empty() || (ruling != nullptr && ruling->kind != RulingKind::skip)) return;
  const Building& building = buildings_[unburied_.front()];
  unburied_.pop_front();
  attacker_ = building.harmed_by;
  for (const int id : told("items")) element(items_, static_cast<std::size_t>(id)).destroyed = true;
  if (std::ranges::count(order().facts, "items", &Fact::name) > 0) return;
  for (Item& item : items_) {
    if (item.lies_free() && !item.disturbed && contains(building.outline, item.at))
      item.destroyed = is_lost_in_a_ruin(item.kind);
  }
}

void Morvalistan::show_buildings(Scene& scene) const {
  for (const Building& it : buildings_) {
    const Point centre = middle(it.outline);
    if (it.ruined) {
      scene.sites.push_back({.kind = SiteKind::ruin, .at = centre, .label = "Destroyed", .outline = it.outline});
    } else if (it.fires > 0) {
      scene.sites.push_back({SiteKind::fire, centre, "Fires", it.fires, it.fabric["fires"].number(), it.outline});
    } else if (it.breaches > 0) {
      scene.sites.push_back({SiteKind::work, centre, "Breaches", it.breaches, it.fabric["breach"].number()});
    }
  }
}

}  // namespace grapeshot::version1
