#include "odds/weights.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>

#include "odds/budget.hpp"

namespace grapeshot {
namespace {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

// The costs of other work in steps, where a step is about the cost of joining two outcomes with short weights.
constexpr std::int64_t steps_for_a_run = 4;
constexpr std::int64_t bits_multiplied_in_a_step = 1024;
constexpr std::int64_t bits_reduced_in_a_step = 8;

std::int64_t bits_in(const Whole& number) { return static_cast<std::int64_t>(msb(number)) + 1; }

/// One result of a throw or draw, standing for `ways` equally likely ones.
struct Branch {
  Faces faces;
  Whole ways;
};

struct FaceClass {
  int effect = 0;
  int face = 0;
  int size = 0;
};
using FaceClasses = boost::container::small_vector<FaceClass, Throw::most_sides>;

FaceClasses classes_of(const Throw& dice) {
  FaceClasses classes;
  for (int face = 1; face <= dice.sides; ++face) {
    const int effect = dice.classes[face - 1];
    const auto known = std::ranges::find(classes, effect, &FaceClass::effect);
    if (known == classes.end()) {
      classes.push_back({effect, face, 1});
    } else {
      ++known->size;
    }
  }
  return classes;
}

/// Every way to share `left` more dice among `classes`.
void share_out(std::span<const FaceClass> classes, int left, Branch so_far, std::vector<Branch>& branches) {
  const FaceClass& first = classes.front();
  spend_steps(1 + left);
  for (int taken = 0; taken < left; ++taken) {
    if (classes.size() > 1) share_out(classes.subspan(1), left - taken, so_far, branches);
    so_far.faces.push_back(first.face);
    so_far.ways *= first.size * (left - taken);
    if (taken > 0) so_far.ways /= taken + 1;
  }
  branches.push_back(std::move(so_far));
}

/// Walks the tree of throws depth first: each run repeats the last one's choices, then goes on afresh.
class EnumeratedDice final : public Dice {
 public:
  Faces roll(const Throw& dice) override {
    if (depth_ == path_.size()) {
      const FaceClasses classes = classes_of(dice);
      Fork fork{.ways = pow(Whole{dice.sides}, static_cast<unsigned>(dice.count))};
      fork.branches.reserve(classes.size());
      share_out({classes.data(), classes.size()}, dice.count, {{}, 1}, fork.branches);
      path_.push_back(std::move(fork));
    }
    return follow();
  }

  std::size_t draw(const Draw& from) override {
    if (depth_ == path_.size()) {
      Fork& fork = path_.emplace_back();
      for (std::size_t kind = 0; kind < from.pile.size(); ++kind) {
        if (from.pile[kind] > 0) fork.branches.push_back({{static_cast<int>(kind)}, from.pile[kind]});
        fork.ways += from.pile[kind];
      }
    }
    return follow().front();
  }

  /// The chance of the run just made, as a numerator and a denominator.
  std::pair<Whole, Whole> chance() const {
    std::pair<Whole, Whole> chance{1, 1};
    for (const Fork& fork : path_) {
      chance.first *= fork.branches[fork.taken].ways;
      chance.second *= fork.ways;
    }
    return chance;
  }

  bool next_run() {
    while (!path_.empty() && ++path_.back().taken == path_.back().branches.size()) path_.pop_back();
    depth_ = 0;
    return !path_.empty();
  }

 private:
  struct Fork {
    std::vector<Branch> branches;
    Whole ways;
    std::size_t taken = 0;
  };

  const Faces& follow() {
    const Fork& fork = path_[depth_++];
    return fork.branches[fork.taken].faces;
  }

  std::vector<Fork> path_;
  std::size_t depth_ = 0;
};

double share_of(const Whole& part, const Whole& whole) {
  constexpr int precision = 62;
  if (part == 0) return 0;
  // Scaled to its own size, so that a very small chance is not rounded to none.
  const auto shift = static_cast<int>(precision + bits_in(whole) - bits_in(part));
  return std::ldexp(static_cast<double>(((part << shift) / whole).convert_to<std::uint64_t>()), -shift);
}

struct TallyHash {
  std::size_t operator()(const Tally& tally) const {
    constexpr std::size_t odd_multiplier = 1'000'003;
    std::size_t hash = 0;
    for (const int number : tally) hash = (hash * odd_multiplier) + static_cast<std::size_t>(number);
    return hash;
  }
};

}  // namespace

struct Weights::Table {
  boost::unordered_flat_map<Tally, Whole, TallyHash> weights;
  Whole total = 1;
};

Weights::Weights(Table table) : table_{std::make_shared<const Table>(std::move(table))} {}

Weights Weights::enumerate(const std::function<Tally(Dice&)>& resolve) {
  Table table;
  EnumeratedDice dice;
  for (bool more = true; more; more = dice.next_run()) {
    spend_steps(steps_for_a_run);
    const Tally tally = resolve(dice);
    auto [ways, out_of] = dice.chance();
    if (out_of != table.total) {
      if (table.total % out_of != 0) {
        const Whole finer = out_of / gcd(table.total, out_of);
        for (auto& [outcome, weight] : table.weights) weight *= finer;
        table.total *= finer;
      }
      ways *= table.total / out_of;
    }
    table.weights[tally] += ways;
  }
  return Weights{std::move(table)};
}

Weights Weights::certain(const Tally& outcome) {
  Table table;
  table.weights[outcome] = 1;
  return Weights{std::move(table)};
}

Weights Weights::join(const Weights& other, const std::function<Tally(const Tally&, const Tally&)>& combine) const {
  Table joined{.total = table_->total * other.table_->total};
  spend_steps(std::ssize(table_->weights) * std::ssize(other.table_->weights) *
              (1 + (bits_in(joined.total) / bits_multiplied_in_a_step)));
  joined.weights.reserve(table_->weights.size() + other.table_->weights.size());
  Whole product;
  for (const auto& [a, a_weight] : table_->weights) {
    for (const auto& [b, b_weight] : other.table_->weights) {
      joined.weights[combine(a, b)] += multiply(product, a_weight, b_weight);
    }
  }
  return Weights{std::move(joined)};
}

Weights Weights::map(const std::function<Tally(const Tally&)>& change) const {
  spend_steps(std::ssize(table_->weights));
  Table mapped{.total = table_->total};
  for (const auto& [tally, weight] : table_->weights) mapped.weights[change(tally)] += weight;
  return Weights{std::move(mapped)};
}

std::vector<TallyChance> Weights::chances() const {
  spend_steps(std::ssize(table_->weights) * (1 + (bits_in(table_->total) / bits_reduced_in_a_step)));
  std::vector<TallyChance> chances;
  chances.reserve(table_->weights.size());
  for (const auto& [tally, weight] : table_->weights) {
    const Whole common = gcd(weight, table_->total);
    std::string fraction = (weight / common).str();
    if (common != table_->total) fraction += "/" + (table_->total / common).str();
    chances.push_back({tally, std::move(fraction), share_of(weight, table_->total)});
  }
  std::ranges::sort(chances, std::less{}, &TallyChance::tally);
  return chances;
}

double Weights::share_where(const std::function<bool(const Tally&)>& test) const {
  Whole passing = 0;
  for (const auto& [tally, weight] : table_->weights) {
    if (test(tally)) passing += weight;
  }
  return share_of(passing, table_->total);
}

std::int64_t Weights::mean(const std::function<std::int64_t(const Tally&)>& value) const {
  Whole sum = 0;
  for (const auto& [tally, weight] : table_->weights) sum += weight * value(tally);
  return (sum / table_->total).convert_to<std::int64_t>();
}

}  // namespace grapeshot
