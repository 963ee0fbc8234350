#include "saves/version1/field.hpp"

#include <algorithm>
#include <stdexcept>

namespace grapeshot::version1 {

void misfit(std::string_view what) { throw std::runtime_error{"the saved game has " + std::string{what}}; }

Field Field::operator[](std::string_view key) const {
  const Value* member = value_ != nullptr ? value_->find(key) : nullptr;
  return member != nullptr ? Field{*member} : Field{};
}

Field Field::at(std::size_t index) const {
  const auto* values = as<Value::List>();
  return values != nullptr && index < values->size() ? Field{(*values)[index]} : Field{};
}

std::vector<Field> Field::list() const {
  const auto* values = as<Value::List>();
  return values != nullptr ? std::vector<Field>(values->begin(), values->end()) : std::vector<Field>{};
}

bool Field::has(std::string_view word) const {
  const auto* values = as<Value::List>();
  return values != nullptr && std::ranges::any_of(*values, [&](const Value& it) { return Field{it}.text() == word; });
}

std::string_view Field::text() const { return as<std::string>() != nullptr ? *as<std::string>() : std::string_view{}; }

bool Field::flag() const { return as<bool>() != nullptr && *as<bool>(); }

int Field::number() const {
  constexpr std::int64_t largest = 100'000;
  const std::int64_t whole = as<std::int64_t>() != nullptr ? *as<std::int64_t>() : 0;
  if (whole < -largest || whole > largest) misfit("a number that is too large");
  return static_cast<int>(whole);
}

Length Field::length() const {
  const auto read = Length::from_stored(as<double>() != nullptr ? *as<double>() : number());
  if (!read) misfit("a length that is too large");
  return *read;
}

Point Field::point() const { return {at(0).length(), at(1).length()}; }

Points Field::points() const {
  Points all;
  for (const Field it : list()) all.push_back(it.point());
  return all;
}

FigureIds Field::figures() const {
  FigureIds all;
  for (const Field it : list()) all.push_back(it.figure());
  return all;
}

}  // namespace grapeshot::version1
