#include "base/codec.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/documents.hpp"
#include "base/lists.hpp"

namespace grapeshot {
namespace {

constexpr std::string_view model_key = "like";
constexpr std::size_t most_own_rows = 50;
constexpr std::size_t longest_row_name = 40;

std::string described(const Value& value) {
  if (const auto* list = value.as<Value::List>()) return fmt::format("a list of {}", list->size());
  if (value.as<Value::Object>() != nullptr) return "a group of keys";
  if (value.as<std::string>() != nullptr) return "the text " + shortened(print_json(value));
  return value.is_null() ? "no usable value" : print_json(value);
}

std::string expected(std::string_view what, const Value& found) {
  return fmt::format("expected {}, but found {}", what, described(found));
}

/// A decimal such as 6.0 will do, as long as it is small enough to be exact.
std::optional<std::int64_t> whole_in(const Value& value) {
  constexpr double least_inexact = 0x1p53;
  if (const auto* whole = value.as<std::int64_t>()) return *whole;
  const auto* decimal = value.as<double>();
  if (decimal == nullptr || *decimal != std::trunc(*decimal) || std::abs(*decimal) >= least_inexact)
    return std::nullopt;
  return static_cast<std::int64_t>(*decimal);
}

}  // namespace

void Reader::report(std::string message) {
  if (problems_.size() < most_problems) problems_.push_back(problem_at(*document_, path_, std::move(message)));
}

void Reader::fail(std::string message) {
  if (problems_.size() < most_problems) unread_.push_back(path_);
  report(std::move(message));
}

const Value::Member* Reader::member_for(const Value& object, std::string_view key) const {
  for (const Value::Member& member : *object.as<Value::Object>()) {
    if (member.key == key) return &member;
  }
  for (const Misspelling& misspelling : misspellings_) {
    if (misspelling.object == &object && misspelling.meant == key) return misspelling.written;
  }
  return nullptr;
}

std::size_t Reader::enter(std::string_view key) {
  const std::size_t outside = path_.size();
  if (!path_.empty()) path_ += '.';
  path_ += key;
  return outside;
}

std::size_t Reader::enter(std::size_t index) {
  const std::size_t outside = path_.size();
  path_ += fmt::format("[{}]", index);
  return outside;
}

void Reader::read_plain(const Value& value, bool& target) {
  if (const auto* flag = value.as<bool>()) {
    target = *flag;
  } else if (const auto whole = whole_in(value); whole && (*whole == 0 || *whole == 1)) {
    target = *whole == 1;
  } else {
    fail(expected("true or false (or 1 or 0)", value));
  }
}

void Reader::read_plain(const Value& value, double& target) {
  if (const auto* decimal = value.as<double>(); decimal != nullptr && std::isfinite(*decimal)) {
    target = *decimal;
  } else if (const auto* whole = value.as<std::int64_t>()) {
    target = static_cast<double>(*whole);
  } else {
    fail(expected("a number", value));
  }
}

void Reader::read_plain(const Value& value, std::string& target) {
  if (const auto* text = value.as<std::string>()) {
    target = *text;
  } else {
    fail(expected("text in quotes", value));
  }
}

std::int64_t Reader::read_whole(const Value& value, std::int64_t least, std::int64_t most) {
  const auto whole = whole_in(value);
  if (whole && *whole >= least && *whole <= most) return *whole;
  const auto* decimal = value.as<double>();
  const bool is_out_of_range =
      whole || (decimal != nullptr && (*decimal < static_cast<double>(least) || *decimal > static_cast<double>(most)));
  fail(expected(is_out_of_range ? fmt::format("a number from {} to {}", least, most) : "a whole number", value));
  return 0;
}

std::optional<std::size_t> Reader::read_name(const Value& value, std::string_view type,
                                             std::span<const std::string_view> names) {
  const std::string name = print_word(value);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return found - names.begin();
  if (problems_.size() >= most_problems) return std::nullopt;
  const auto meant = meant_name(name, names);
  if (!meant) unread_.push_back(path_);
  report(unknown_name(with_spaces(snake_case(type)), name, names));
  return meant;
}

std::optional<std::size_t> Reader::read_tag(const Value& value, std::span<const std::string_view> tags) {
  if (const Value* tag = value.find("type")) return read_name(*tag, "Type", tags);
  fail(expected(R"(a group of keys with a "type")", value));
  return std::nullopt;
}

Value with_model(Value row, std::string_view model) {
  auto& members = std::get<Value::Object>(row.content);
  members.insert(members.begin(), {std::string{model_key}, to_value(model)});
  return row;
}

std::vector<const Value::Member*> Reader::find_own_rows(const Value& table, std::vector<std::string_view>& keys) {
  const std::vector<std::string_view> declared = keys;
  std::vector<const Value::Member*> rows;
  for (const Value::Member& row : members_in(table)) {
    const bool has_model = row.value.find(model_key) != nullptr;
    if (among(declared, row.key) || problems_.size() >= most_problems) continue;
    if (!has_model && meant_name(row.key, declared)) continue;
    keys.emplace_back(row.key);
    const std::size_t outside = enter(shortened(row.key));
    if (!has_model) {
      fail(unknown_name("key", row.key, declared) + R"(; a new row needs "like", to name the row that it starts from)");
    } else if (rows.size() == most_own_rows) {
      fail(fmt::format("a table can have {} new rows at most", most_own_rows));
    } else if (row.key.empty() || row.key.size() > longest_row_name ||
               row.key.find_first_of(".,=[]") != std::string::npos) {
      fail(fmt::format("a new row's name has from 1 to {} letters, and none of . , = [ ]", longest_row_name));
    } else {
      rows.push_back(&row);
    }
    path_.resize(outside);
  }
  for (auto next = rows.begin(); next != rows.end(); ++next) {
    const auto is_ready = [&](const Value::Member* row) {
      return std::none_of(next, rows.end(),
                          [&](const Value::Member* other) { return other->key == text_in(row->value, model_key); });
    };
    // If none is, they are like one another, and the first is refused for naming an unknown row.
    if (const auto ready = std::find_if(next, rows.end(), is_ready); ready != rows.end()) {
      std::rotate(next, ready, ready + 1);
    }
  }
  return rows;
}

std::size_t Reader::read_model(const Value& row, std::string_view type, std::span<const std::string_view> names) {
  const std::size_t outside = enter(model_key);
  const auto model = read_name(*row.find(model_key), type, names);
  path_.resize(outside);
  return model.value_or(0);
}

const Value& Reader::without_model(Value row) {
  std::erase_if(std::get<Value::Object>(row.content),
                [](const Value::Member& member) { return member.key == model_key; });
  return copies_.emplace_back(std::move(row));
}

const Value::List* Reader::expect_list(const Value& value, std::optional<std::size_t> size) {
  const auto* list = value.as<Value::List>();
  if (list != nullptr && list->size() == size.value_or(list->size())) return list;
  fail(expected(size ? fmt::format("a list of {}", *size) : "a list", value));
  return nullptr;
}

bool Reader::expect_object(const Value& value, std::span<const std::string_view> keys,
                           std::span<const char* const> required) {
  const auto* object = value.as<Value::Object>();
  if (object == nullptr) {
    fail(expected("a group of keys", value));
    return false;
  }
  for (const Value::Member& member : *object) {
    if (problems_.size() >= most_problems || std::ranges::find(keys, member.key) != keys.end()) continue;
    if (const auto meant = meant_name(member.key, keys)) misspellings_.push_back({&value, keys[*meant], &member});
    const std::size_t outside = enter(shortened(member.key));
    report(unknown_name("key", member.key, keys));
    if (member.value.key_column > 0) {
      problems_.back().line = member.value.line;
      problems_.back().column = member.value.key_column;
    }
    path_.resize(outside);
  }
  for (const char* key : required) {
    if (problems_.size() >= most_problems || member_for(value, key) != nullptr) continue;
    report(fmt::format(R"("{}" is missing; add it)", key));
    unread_.push_back(path_.empty() ? key : fmt::format("{}.{}", path_, key));
  }
  return true;
}

}  // namespace grapeshot
