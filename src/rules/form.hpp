#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "protocol/order.hpp"
#include "protocol/preview.hpp"
#include "protocol/scene.hpp"

namespace grapeshot {

using Picks = std::vector<Pick>;

/// How many may be picked. Both are held to the number that there are.
struct HowMany {
  int least = 0;
  int most = std::numeric_limits<int>::max();
};
constexpr HowMany any_number{};
constexpr HowMany at_least_one{1};
constexpr HowMany exactly(int count) { return {count, count}; }

/// A range at which some number changes.
struct RangeLimit {
  Length length;
  bool included = true;
};

/// Asks the players at a real table for facts. Whatever reads a form just asks, line by line, and is left at the first
/// blank that has no good answer. So one function both says what the blanks are and makes a plan from them.
class Form {
 public:
  enum class Use : std::uint8_t {
    order,    ///< Every fact must be asked for.
    preview,  ///< Facts that are no longer asked for are passed over.
    guess,    ///< A blank with nothing in it takes its first picks.
  };

  struct Reading {
    Preview preview;  ///< With its `blanks`, and a `refusal` unless the reader came to its end.
    bool had_choice = false;
  };

  static Reading read(const std::vector<Fact>& facts, Use use, const std::function<void(Form&)>& reader);

  /// Picks that look alike are offered once.
  int one(std::string name, std::string label, Picks picks, std::optional<int> preset = {});
  std::vector<int> some(std::string name, std::string label, Picks picks, HowMany how_many,
                        std::vector<int> preset = {});
  int number(std::string name, std::string label, int least, int most, int preset);
  bool tick(std::string name, std::string label, bool preset = false);
  /// The longest range of the band that is picked.
  Length range(const std::vector<RangeLimit>& limits, std::string name = "range", std::string label = "Range");

  template <class Id>
  Id one_of(std::string name, std::string label, Picks picks, std::optional<Id> preset = {}) {
    return Id{one(std::move(name), std::move(label), std::move(picks),
                  preset ? std::optional{preset->stored()} : std::nullopt)};
  }

  template <class Id>
  std::vector<Id> some_of(std::string name, std::string label, Picks picks, HowMany how_many,
                          const std::vector<Id>& preset = {}) {
    std::vector<int> values;
    values.reserve(preset.size());
    for (const Id id : preset) values.push_back(id.stored());
    values = some(std::move(name), std::move(label), std::move(picks), how_many, std::move(values));
    return std::vector<Id>(values.begin(), values.end());
  }

  [[noreturn]] static void refuse(std::string message, std::string clause = {});

  /// What the order would do. It is worked out only for a preview.
  void describe(const std::function<Preview()>& preview);

 private:
  Form(const std::vector<Fact>& facts, Use use) : facts_{&facts}, use_{use} {}

  std::vector<int> fill(Blank blank, bool is_forced);

  const std::vector<Fact>* facts_;
  Use use_;
  Reading reading_;
};

/// These figures as the scene shows them, with what they carry and what ails them.
Picks picks_of(const Scene& scene, const FigureIds& figures);

/// A pick for each id, called `name(id)`.
template <class Id, class Name>
Picks picks_named(const std::vector<Id>& ids, const Name& name) {
  Picks picks;
  picks.reserve(ids.size());
  for (const Id id : ids) picks.push_back({id.stored(), name(id)});
  return picks;
}

/// `first`, and then the rest of `all`.
FigureIds with_first(FigureIds first, const FigureIds& all);

}  // namespace grapeshot
