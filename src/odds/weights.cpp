#include "odds/weights.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <map>

namespace grapeshot {
namespace {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// One result of a throw or draw, standing for `ways` equally likely ones.
struct Branch {
  Faces faces;
  Whole ways;
};

struct FaceClass {
  int face = 0;
  int size = 0;
};

std::vector<FaceClass> classes_of(const Throw& dice) {
  std::map<int, FaceClass> by_class;
  for (int face = 1; face <= dice.sides; ++face) {
    FaceClass& entry = by_class[dice.classes[face - 1]];
    entry = {face, entry.size + 1};
  }
  std::vector<FaceClass> classes;
  classes.reserve(by_class.size());
  for (const auto& [effect, entry] : by_class) classes.push_back(entry);
  return classes;
}

/// Every way to share `left` more dice among `classes`.
void share_out(std::span<const FaceClass> classes, int left, Branch so_far, std::vector<Branch>& branches) {
  const FaceClass& first = classes.front();
  for (int taken = 0; taken < left; ++taken) {
    if (classes.size() > 1) share_out(classes.subspan(1), left - taken, so_far, branches);
    so_far.faces.push_back(first.face);
    so_far.ways = so_far.ways * first.size * (left - taken) / (taken + 1);
  }
  branches.push_back(std::move(so_far));
}

/// Walks the tree of throws depth first: each run repeats the last one's choices, then goes on afresh.
class EnumeratedDice final : public Dice {
 public:
  Faces roll(const Throw& dice) override {
    if (depth_ == path_.size()) {
      Fork& fork = path_.emplace_back();
      share_out(classes_of(dice), dice.count, {{}, 1}, fork.branches);
      fork.ways = pow(Whole{dice.sides}, static_cast<unsigned>(dice.count));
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

  /// The chance of the run just made, as ways out of ways.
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
  constexpr std::int64_t scale = std::int64_t{1} << 62;
  return static_cast<double>((part * scale / whole).convert_to<std::int64_t>()) / static_cast<double>(scale);
}

}  // namespace

struct Weights::Table {
  std::map<Tally, Whole> weights;
  Whole total = 1;
};

Weights::Weights(Table table) : table_{std::make_shared<const Table>(std::move(table))} {}

Weights Weights::enumerate(const std::function<Tally(Dice&)>& resolve) {
  Table table;
  EnumeratedDice dice;
  for (bool more = true; more; more = dice.next_run()) {
    const Tally tally = resolve(dice);
    const auto [ways, out_of] = dice.chance();
    if (table.total % out_of != 0) {
      const Whole finer = out_of / gcd(table.total, out_of);
      for (auto& [outcome, weight] : table.weights) weight *= finer;
      table.total *= finer;
    }
    table.weights[tally] += ways * (table.total / out_of);
  }
  return Weights{std::move(table)};
}

Weights Weights::join(const Weights& other, const std::function<Tally(const Tally&, const Tally&)>& combine) const {
  Table joined{.total = table_->total * other.table_->total};
  for (const auto& [a, a_weight] : table_->weights) {
    for (const auto& [b, b_weight] : other.table_->weights) joined.weights[combine(a, b)] += a_weight * b_weight;
  }
  return Weights{std::move(joined)};
}

Weights Weights::map(const std::function<Tally(const Tally&)>& change) const {
  Table mapped{.total = table_->total};
  for (const auto& [tally, weight] : table_->weights) mapped.weights[change(tally)] += weight;
  return Weights{std::move(mapped)};
}

std::vector<TallyChance> Weights::chances() const {
  std::vector<TallyChance> chances;
  for (const auto& [tally, weight] : table_->weights) {
    const Whole common = gcd(weight, table_->total);
    std::string fraction = (weight / common).str();
    if (common != table_->total) fraction += "/" + (table_->total / common).str();
    chances.push_back({tally, std::move(fraction), share_of(weight, table_->total)});
  }
  return chances;
}

std::int64_t Weights::mean(const std::function<std::int64_t(const Tally&)>& value) const {
  Whole sum = 0;
  for (const auto& [tally, weight] : table_->weights) sum += weight * value(tally);
  return (sum / table_->total).convert_to<std::int64_t>();
}

}  // namespace grapeshot
