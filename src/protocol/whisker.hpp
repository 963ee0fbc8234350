#pragma once

#include "base/fields.hpp"

namespace grapeshot {

/// A 95% interval, as it is drawn on a bar.
struct Whisker {
  double low = 0;
  double high = 1;
};
GRAPESHOT_FIELDS(Whisker, low, high)

}  // namespace grapeshot
