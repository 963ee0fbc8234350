#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/checks.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {

constexpr int most_rounds = 200;
constexpr int most_points = 10'000;

/// Checks that the keys which are given name something in the scenario.
class NameChecks : public Checks {
 public:
  using Name = std::optional<std::string>;

  explicit NameChecks(const Setup& setup);

  void side(const std::string& field, const Name& name) { check(field, "side", name, sides_); }
  void area(const std::string& field, const Name& name) { check(field, "area", name, areas_); }
  void figure(const std::string& field, const Name& name) { check(field, "figure", name, figures_); }
  void vessel(const std::string& field, const Name& name) { check(field, "vessel", name, vessels_); }
  void force(const std::string& field, const Name& name) { check(field, "force", name, forces_); }
  void force_or_figure(const std::string& field, const Name& name) { check(field, "force or figure", name, losable_); }
  void feature(const std::string& field, const Name& name) { check(field, "feature", name, features_); }
  void weapon(const std::string& field, const Name& name) { check(field, "weapon", name, weapons_); }
  void happening(const std::string& field, const Name& name) { check(field, "event or stunt", name, happenings_); }
  void thing(const std::string& field, const Name& name);
  /// That it is on the table.
  void place(const std::string& field, std::optional<Point> at);

 private:
  using Names = std::vector<std::string_view>;

  void check(const std::string& field, std::string_view what, const Name& name, const Names& names) {
    if (name) known(field, what, *name, names);
  }

  const Setup* setup_;
  Names sides_, areas_, things_, figures_, vessels_, forces_, losable_, features_, weapons_, happenings_;
};

/// script_checks.cpp. The events and the stunts, and what must be brought on by one of them.
void check_script(NameChecks& checks, const Setup& setup);

}  // namespace grapeshot
