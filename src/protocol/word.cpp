#include "protocol/word.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace grapeshot {

std::string unpack_word(std::uint64_t code) {
  std::string letters;
  for (; code > 0; code /= word_radix) letters.insert(0, 1, word_letters[(code % word_radix) - 1]);
  return letters;
}

Problem not_a_word(std::string_view text) {
  return {fmt::format(R"("{}" is not one word of at most {} small letters)", shortened(text), longest_word)};
}

}  // namespace grapeshot
