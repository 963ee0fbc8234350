#include "chance/dice.hpp"

#include <numeric>

namespace grapeshot {

int total(const Faces& faces) { return std::accumulate(faces.begin(), faces.end(), 0); }

}  // namespace grapeshot
