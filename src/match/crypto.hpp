#pragma once

#include <string>
#include <string_view>

namespace grapeshot {

/// The randomness and hashes behind tokens and live dice. Each result is 64 hex digits. Any thread may call it.
class Crypto {
 public:
  virtual ~Crypto() = default;

  virtual std::string random() const = 0;
  virtual std::string sha256(std::string_view text) const = 0;
  virtual std::string hmac_sha256(std::string_view key, std::string_view text) const = 0;
};

}  // namespace grapeshot
