#pragma once

#include <string>
#include <string_view>

namespace grapeshot {

/// What tokens and live dice are made of. Each answer is 64 hex digits, and any thread may ask.
class Crypto {
 public:
  virtual ~Crypto() = default;

  virtual std::string random() const = 0;
  virtual std::string sha256(std::string_view text) const = 0;
  virtual std::string hmac_sha256(std::string_view key, std::string_view text) const = 0;
};

}  // namespace grapeshot
