#pragma once

#include "saves/recording.hpp"

// Brings saves and recordings of version 1 up to version 2.
namespace grapeshot::version1 {

/// A save had no frames and no outcome, but was played again to show them. They are worked out from its events.
Result<> add_frames(Record& record);

/// A recording's frame had each field of the scene that had changed, and each such figure, in full.
class FrameUpgrader {
 public:
  /// They must come in order.
  Result<> add(const Value& old_frame, Recording& recording);

 private:
  Scene scene_;
};

}  // namespace grapeshot::version1
