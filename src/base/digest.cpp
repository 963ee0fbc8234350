#include "base/digest.hpp"

#include <fmt/core.h>

#include <charconv>

namespace grapeshot {

std::string Digest::stored() const { return fmt::format("{:016x}", state_); }

Result<Digest> Digest::from_stored(const std::string& hex) {
  Digest digest;
  const char* end = hex.data() + hex.size();
  if (hex.size() != 16 || std::from_chars(hex.data(), end, digest.state_, 16).ptr != end) {
    return refuse("a digest is 16 hex digits");
  }
  return digest;
}

void Digest::add_text(std::string_view text) {
  mix(text.size());
  for (std::size_t start = 0; start < text.size(); start += 8) {
    std::uint64_t word = 0;
    for (const char letter : text.substr(start, 8)) word = (word << 8U) | static_cast<unsigned char>(letter);
    mix(word);
  }
}

}  // namespace grapeshot
