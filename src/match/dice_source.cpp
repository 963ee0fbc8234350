#include "match/dice_source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "chance/even_dice.hpp"

namespace grapeshot {
namespace {

/// docs/saves.md gives the recipe, so that anybody can check a game's dice without this program.
class LiveDice final : public Dice {
 public:
  LiveDice(const Crypto& crypto, std::string seed, std::string label)
      : crypto_{&crypto}, seed_{std::move(seed)}, label_{std::move(label)} {}

  Faces roll(const Throw& dice) override {
    return roll_evenly(dice, [this](int limit) { return below(limit); });
  }

  std::size_t draw(const Draw& from) override {
    return draw_evenly(from, [this](int limit) { return below(limit); });
  }

 private:
  int below(int limit) {
    constexpr std::int64_t words = std::int64_t{1} << 32U;
    // Reject the highest few words, which would bias the result toward low faces.
    const std::int64_t usable = words - (words % limit);
    std::int64_t word = next_word();
    while (word >= usable) word = next_word();
    return static_cast<int>(word % limit);
  }

  std::int64_t next_word() {
    constexpr std::size_t digits = 8;
    const std::string hash = crypto_->hmac_sha256(seed_, fmt::format("{} {}", label_, words_++));
    std::int64_t word = 0;
    std::from_chars(hash.data(), hash.data() + digits, word, 16);
    return word;
  }

  const Crypto* crypto_;
  std::string seed_;
  std::string label_;
  int words_ = 0;
};

}  // namespace

SealedSeed new_sealed_seed(const Crypto& crypto) {
  const std::string seed = crypto.random();
  return {.seed = seed, .hash = crypto.sha256(seed)};
}

DiceSource::DiceSource(std::uint64_t number, const std::optional<SealedSeed>& sealed, const Crypto* crypto)
    : number_{number}, seed_{sealed ? sealed->seed : ""}, crypto_{crypto} {}

std::unique_ptr<Dice> DiceSource::dice_for(const Act& act, int orders, Digest digest) const {
  if (is_order(act)) return dice(DiceUse::order, orders);
  // Several standing orders may roll between two orders, and only the digest tells those moments apart.
  return dice(DiceUse::between_orders, digest.add(orders).number());
}

void DiceSource::follow(const Act& act) {
  if (std::holds_alternative<WentBack>(act)) ++times_back_;
  if (std::holds_alternative<FreeRoll>(act)) ++free_rolls_;
  if (const auto* sealed = std::get_if<SealedSeed>(&act)) seed_ = sealed->seed;
  if (const auto* change = std::get_if<SetDice>(&act)) {
    for (const SideId side : change->sides) {
      std::erase(typists_, side);
      if (change->typed) typists_.insert(std::ranges::upper_bound(typists_, side), side);
    }
  }
}

std::unique_ptr<Dice> DiceSource::dice(DiceUse use, std::uint64_t number) const {
  if (seed_.empty()) return std::make_unique<SeededDice>(seeded(use, number));
  return std::make_unique<LiveDice>(*crypto_, seed_, fmt::format("{} {} {}", times_back_, name_of(use), number));
}

SeededDice DiceSource::seeded(DiceUse use, std::uint64_t number) const {
  Digest stream = Digest{}.add(use).add(number);
  if (times_back_ > 0) stream.add(times_back_);
  return SeededDice{number_, stream.number()};
}

}  // namespace grapeshot
