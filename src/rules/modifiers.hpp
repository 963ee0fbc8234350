#pragma once

#include <boost/container/small_vector.hpp>

#include "protocol/preview.hpp"

namespace grapeshot {

/// What is added to a roll, each part with its reason, so that play and preview cannot disagree.
template <class Reason>
class Modifiers {
 public:
  struct Part {
    Reason reason;
    int amount;

    BOOST_DESCRIBE_CLASS(Part, (), (reason, amount), (), ())
  };

  void add(int amount, Reason reason) {
    if (amount != 0) parts_.push_back({reason, amount});
  }

  const auto& parts() const { return parts_; }
  /// An event may hold its modifiers, for the log to name.
  const auto& stored() const { return parts_; }

  /// For a preview, with `words(reason)` for each label.
  template <class Words>
  std::vector<Modifier> labelled(const Words& words) const {
    std::vector<Modifier> list;
    list.reserve(parts_.size());
    for (const Part& part : parts_) list.push_back({words(part.reason), part.amount});
    return list;
  }

  int total() const {
    int sum = 0;
    for (const Part& part : parts_) sum += part.amount;
    return sum;
  }

 private:
  boost::container::small_vector<Part, 4> parts_;
};

}  // namespace grapeshot
