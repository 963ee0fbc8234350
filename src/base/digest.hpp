#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/fields.hpp"
#include "base/result.hpp"

namespace grapeshot {

/// A running 64-bit fingerprint, the same on every platform. It shows change; it does not resist forgery.
class Digest {
 public:
  template <class T>
  Digest& add(const T& item) {
    if constexpr (std::is_same_v<T, double>) {
      mix(std::bit_cast<std::uint64_t>(item));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      own_number(item) == 0 ? mix(static_cast<std::uint64_t>(item)) : add_text(own_name(own_number(item)));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      add_text(item);
    } else if constexpr (std::is_same_v<T, Digest>) {
      mix(item.state_);
    } else if constexpr (StoredAsAnother<T>) {
      add(item.stored());
    } else if constexpr (Optional<T>) {
      add(item.has_value());
      if (item) add(*item);
    } else if constexpr (Sequence<T>) {
      add(item.size());
      for (const auto& element : item) add(element);
    } else if constexpr (KeyedByEnum<T>) {
      add(item.rows);
      if constexpr (OpenEnum<typename T::Key>) {
        for (const auto& [key, row] : item.own) add(key).add(row);
      }
    } else if constexpr (Variant<T>) {
      std::visit([this]<class Chosen>(const Chosen& chosen) { this->add(type_name_of<Chosen>).add(chosen); }, item);
    } else {
      for_each_field(item, [&](std::string_view /*name*/, const auto& field) { add(field); });
    }
    return *this;
  }

  std::uint64_t number() const { return state_; }
  bool operator==(const Digest&) const = default;

  /// Sixteen hex digits.
  std::string stored() const;
  static Result<Digest> from_stored(const std::string& hex);

 private:
  void add_text(std::string_view text);

  // Each step is a bijection of the state, so a difference once made is never cancelled by equal words after it.
  void mix(std::uint64_t word) {
    state_ = (state_ ^ word) * 0xBF58476D1CE4E5B9U;
    state_ = (state_ ^ (state_ >> 29U)) + 0x9E3779B97F4A7C15U;
  }

  std::uint64_t state_ = 0x94D049BB133111EBU;
};

}  // namespace grapeshot
