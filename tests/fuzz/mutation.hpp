#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/value.hpp"
#include "chance/seeded_dice.hpp"

namespace grapeshot::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Stops the run, so that libFuzzer keeps the input.
void require(bool holds, std::string_view what);

/// Changes, removes or repeats one of its values.
void mutate(Value& document, SeededDice& dice);

struct Notation {
  Result<Value> (*parse)(std::string_view);
  std::string (*print)(const Value&);
};

/// For `LLVMFuzzerCustomMutator`. Changed bytes seldom get past a parser, so most of the time this changes a value.
std::size_t mutate_text(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed, Notation notation,
                        const std::function<void(Value&, SeededDice&)>& change = mutate);

}  // namespace grapeshot::fuzz
