#include "fuzz/mutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace grapeshot::fuzz {
namespace {

struct Slot {
  Value* value;
  Value* parent;
  std::size_t place;  ///< Its index among its parent's parts.
};

void list_slots(Value& parent, std::vector<Slot>& slots) {
  std::vector<Value*> parts;
  if (auto* list = std::get_if<Value::List>(&parent.content)) {
    for (Value& item : *list) parts.push_back(&item);
  } else if (auto* object = std::get_if<Value::Object>(&parent.content)) {
    for (Value::Member& member : *object) parts.push_back(&member.value);
  }
  for (std::size_t place = 0; place < parts.size(); ++place) {
    slots.push_back({parts[place], &parent, place});
    list_slots(*parts[place], slots);
  }
}

Value awkward_number(SeededDice& dice) {
  constexpr auto wholes = std::to_array<std::int64_t>(
      {0, 1, -1, 2, 3, 7, 12, 60, 100, 200, 255, 480, 5000, 9999, -9999, 65'535, INT32_MAX, INT32_MIN, INT64_MAX});
  constexpr std::array decimals{0.001, 0.25, -0.5, 1.25, 1e300};
  return dice.below(4) == 0 ? Value{decimals[dice.below(decimals.size())]} : Value{wholes[dice.below(wholes.size())]};
}

void nudge(Value& value, SeededDice& dice) {
  const std::int64_t step = static_cast<std::int64_t>(dice.below(9)) - 4;
  if (auto* flag = std::get_if<bool>(&value.content)) {
    *flag = !*flag;
  } else if (auto* whole = std::get_if<std::int64_t>(&value.content)) {
    *whole = (*whole % INT32_MAX) + step;
  } else if (auto* decimal = std::get_if<double>(&value.content)) {
    *decimal += static_cast<double>(step) / 4;
  } else if (auto* text = std::get_if<std::string>(&value.content)) {
    *text = step < 0 ? "" : *text + "’{";
  } else if (auto* list = std::get_if<Value::List>(&value.content)) {
    list->resize(list->size() / 2);
  }
}

void remove(const Slot& slot) {
  const auto place = static_cast<std::ptrdiff_t>(slot.place);
  if (auto* list = std::get_if<Value::List>(&slot.parent->content)) list->erase(list->begin() + place);
  if (auto* object = std::get_if<Value::Object>(&slot.parent->content)) object->erase(object->begin() + place);
}

/// Puts a copy of it beside another value, under its own key if both have keys.
void copy_beside(const Slot& from, const Slot& to) {
  Value copy = *from.value;
  const auto* members = from.parent->as<Value::Object>();
  if (members != nullptr && to.parent->as<Value::Object>() != nullptr) {
    to.parent->set(std::string{(*members)[from.place].key}, std::move(copy));
  } else if (auto* list = std::get_if<Value::List>(&from.parent->content)) {
    list->push_back(std::move(copy));
  }
}

}  // namespace

void require(bool holds, std::string_view what) {
  if (holds) return;
  fmt::print(stderr, "broken: {}\n", what);
  std::abort();
}

void mutate(Value& document, SeededDice& dice) {
  std::vector<Slot> slots;
  list_slots(document, slots);
  if (slots.empty()) return;
  const Slot slot = slots[dice.below(slots.size())];
  const std::size_t way = dice.below(10);
  if (way < 8)
    std::erase_if(slots, [&](const Slot& it) { return it.value->content.index() != slot.value->content.index(); });
  const Slot other = slots[dice.below(slots.size())];
  if (way < 2) {
    nudge(*slot.value, dice);
  } else if (way < 4) {
    *slot.value = awkward_number(dice);
  } else if (way < 5) {
    remove(slot);
  } else if (way < 7 || way == 8) {
    *slot.value = Value{*other.value};
  } else {
    copy_beside(slot, other);
  }
}

std::size_t mutate_text(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed, Notation notation,
                        const std::function<void(Value&, SeededDice&)>& change) {
  SeededDice dice{seed};
  auto document = notation.parse(as_text(data, size));
  if (!document || dice.below(5) == 0) return LLVMFuzzerMutate(data, size, most);
  change(*document, dice);
  const std::string text = notation.print(*document);
  if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(text, data);
  return text.size();
}

}  // namespace grapeshot::fuzz
