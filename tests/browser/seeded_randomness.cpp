// Linked into a copy of the program, this replaces libsodium's random numbers with ones that follow from the text in
// GRAPESHOT_TEST_SEED. That copy's dice, match ids and tokens are then the same in every run. It is never shipped.
#include <sodium.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace {

void fill(void* bytes, std::size_t size) {
  static std::atomic<std::uint64_t> calls = 0;
  const char* seed = std::getenv("GRAPESHOT_TEST_SEED");
  const std::string label = std::to_string(calls++) + " " + (seed != nullptr ? seed : "");
  std::array<unsigned char, randombytes_SEEDBYTES> key{};
  crypto_hash_sha256(key.data(), reinterpret_cast<const unsigned char*>(label.data()), label.size());
  randombytes_buf_deterministic(bytes, size, key.data());
}

std::uint32_t next_word() {
  std::uint32_t word = 0;
  fill(&word, sizeof word);
  return word;
}

randombytes_implementation seeded{.implementation_name = [] { return "seeded"; }, .random = next_word, .buf = fill};

// This must happen before main() starts libsodium.
[[maybe_unused]] const int installed = randombytes_set_implementation(&seeded);

}  // namespace
