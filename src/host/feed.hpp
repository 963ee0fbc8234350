#pragma once

#include "match/hints.hpp"
#include "match/screen.hpp"

namespace grapeshot {

/// Remembers the figures of the last scene, so that the next need carry only those that differ.
class FigureFilter {
 public:
  /// Drops the figures that are as they were, and gives the ids of all that there were.
  FigureIds keep_changed(std::vector<FigureLook>& figures);

 private:
  std::vector<Digest> last_;  ///< A hash of each figure as it was last sent, by id.
};

/// What one screen has been sent, so that it is sent only news.
class Feed {
 public:
  explicit Feed(const OpenMatch& ask)
      : only_changes_{ask.only_changes.value_or(false)},
        all_seats_{ask.all_seats.value_or(false)},
        wants_hints_{ask.hints.value_or(false)} {}

  /// The update to send, or none if the view and the log are unchanged. The first update has the whole of both.
  std::optional<Update> news(const Screen& screen, Views& views);
  /// Call this when the match's log has been cut back to so many events.
  void keep_only(std::size_t events) { events_ = std::min(events_, events); }

 private:
  bool only_changes_;
  bool all_seats_;
  bool wants_hints_;
  std::optional<Hints> hints_;  ///< Read when the screen is first asked for an order.
  Viewpoint viewpoint_;
  std::size_t events_ = 0;  ///< How many of the match's events have been dealt with.
  int lines_ = 0;           ///< How many lines the screen's log has.
  Digest log_;
  Digest view_;
  FigureFilter figure_filter_;
};

}  // namespace grapeshot
