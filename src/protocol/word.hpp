#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace grapeshot {

constexpr std::string_view word_letters = "abcdefghijklmnopqrstuvwxyz_";
constexpr std::uint64_t word_radix = 32;
constexpr std::size_t longest_word = 12;

/// The letters as the digits of one number, or 0 if they are not a word.
constexpr std::uint64_t pack_word(std::string_view letters) {
  if (letters.size() > longest_word || letters.find_first_not_of(word_letters) != std::string_view::npos) return 0;
  std::uint64_t code = 0;
  for (const char letter : letters) code = (code * word_radix) + word_letters.find(letter) + 1;
  return code;
}
std::string unpack_word(std::uint64_t code);
Problem not_a_word(std::string_view text);

/// A short name that a game declares for itself, such as a verb. It is sent and stored as text, and held as one number
/// so that it is quick to compare. `Kind` keeps one sort of word apart from another.
template <class Kind>
class Word {
 public:
  constexpr Word() = default;
  consteval explicit Word(std::string_view letters) : code_{pack_word(letters)} {
    if (code_ == 0) throw std::invalid_argument{"not a word"};
  }

  // NOLINTNEXTLINE(google-explicit-constructor): a `switch` needs it.
  constexpr operator std::uint64_t() const { return code_; }

  std::string stored() const { return unpack_word(code_); }
  static Result<Word> from_stored(const std::string& letters) {
    Word word;
    word.code_ = pack_word(letters);
    if (word.code_ == 0) return refuse(not_a_word(letters));
    return word;
  }

 private:
  std::uint64_t code_ = 0;
};

template <class Kind>
std::string name_of(Word<Kind> word) {
  return word.stored();
}

}  // namespace grapeshot
