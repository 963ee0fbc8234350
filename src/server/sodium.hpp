#pragma once

#include "match/crypto.hpp"

namespace grapeshot {

/// libsodium. It throws if the computer has no source of random numbers.
const Crypto& sodium();

}  // namespace grapeshot
