#include "server/sodium.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace grapeshot {
namespace {

using Block = std::array<unsigned char, crypto_hash_sha256_BYTES>;

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

std::string in_hex(const Block& block) {
  std::array<char, (2 * sizeof(Block)) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), block.data(), block.size());
}

class Sodium final : public Crypto {
 public:
  Sodium() {
    if (sodium_init() < 0) throw std::runtime_error{"this computer has no source of random numbers to roll dice with"};
  }

  std::string random() const override {
    Block block;
    randombytes_buf(block.data(), block.size());
    return in_hex(block);
  }

  std::string sha256(std::string_view text) const override {
    Block block;
    crypto_hash_sha256(block.data(), bytes_of(text), text.size());
    return in_hex(block);
  }

  std::string hmac_sha256(std::string_view key, std::string_view text) const override {
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, bytes_of(key), key.size());
    crypto_auth_hmacsha256_update(&state, bytes_of(text), text.size());
    Block block;
    crypto_auth_hmacsha256_final(&state, block.data());
    return in_hex(block);
  }
};

}  // namespace

const Crypto& sodium() {
  static const Sodium library;
  return library;
}

}  // namespace grapeshot
