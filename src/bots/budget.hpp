#pragma once

#include <functional>

namespace grapeshot {

/// How hard the `veteran` thinks about one order.
struct Budget {
  static constexpr int usual_nodes = 5000;
  static constexpr int most_nodes = 1'000'000;
  static constexpr int whole = 1000;

  int nodes = usual_nodes;  ///< A node is one simulated order.
  /// An optional further limit, such as time. It gives the share used, out of `whole`, and is called before each node.
  std::function<int()> gone;
};

}  // namespace grapeshot
