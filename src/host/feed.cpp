#include "host/feed.hpp"

#include <algorithm>
#include <utility>

namespace grapeshot {
namespace {

/// A hash of the view, to tell whether it is worth sending. It leaves out the count of orders and whether undo is
/// possible, since a change in only those would give away a secret order.
Digest fingerprint_of(View& view) {
  const int orders = std::exchange(view.orders, 0);
  const bool can_undo = std::exchange(view.can_undo, false);
  Digest fingerprint;
  for_each_field(view, [&]<class Field>(std::string_view /*name*/, const Field& field) {
    if constexpr (std::is_same_v<Field, std::optional<Rolling>>) {
      fingerprint.add(field ? field->id : "");
    } else {
      fingerprint.add(field);
    }
  });
  view.orders = orders;
  view.can_undo = can_undo;
  return fingerprint;
}

Digest with_lines(Digest log, std::span<const Event> events, const Viewpoint& viewpoint) {
  for (const Event& event : events) {
    if (viewpoint.may_see(event)) log.add(event.text);
  }
  return log;
}

}  // namespace

FigureIds FigureFilter::keep_changed(std::vector<FigureLook>& figures) {
  FigureIds ids;
  ids.reserve(figures.size());
  std::vector<Digest> now;
  std::vector<FigureLook> changed;
  for (FigureLook& figure : figures) {
    const std::size_t id = ids.emplace_back(figure.id).index();
    if (now.size() <= id) now.resize(id + 1);
    now[id].add(figure);
    if (id >= last_.size() || last_[id] != now[id]) changed.push_back(std::move(figure));
  }
  last_ = std::move(now);
  figures = std::move(changed);
  return ids;
}

std::optional<Update> Feed::news(const Screen& screen, Views& views) {
  const std::span log{views.match().journal().events};
  const Viewpoint now = all_seats_
                            ? Viewpoint{.hears_referee = screen.viewpoint().hears_referee, .also = screen.seats()}
                            : screen.viewpoint();
  const auto old = log.first(events_);
  const auto differs = [&](const Event& event) { return now.may_see(event) != viewpoint_.may_see(event); };
  const std::size_t kept = now == viewpoint_ ? old.size() : std::ranges::find_if(old, differs) - old.begin();

  Update update{.kept = now.count_visible(log.first(kept)),
                .events = now.visible(log.subspan(kept)),
                .view = screen.view(views),
                .retold = now.count_visible(old.subspan(kept))};
  const Digest log_now = update.kept == lines_ ? with_lines(log_, log.subspan(kept), now) : with_lines({}, log, now);
  const Digest view_now = fingerprint_of(update.view);
  const bool unchanged = log_now == log_ && view_now == view_;
  viewpoint_ = now;
  events_ = log.size();
  lines_ = update.kept + static_cast<int>(update.events.size());
  log_ = log_now;
  view_ = view_now;
  if (unchanged) return std::nullopt;
  if (wants_hints_ && update.view.prompt) {
    if (!hints_) hints_.emplace(views.match().scenario());
    update.view.scene.hints = hints_->in_play(views.match(), *update.view.prompt);
  }
  if (only_changes_) update.figures = figure_filter_.keep_changed(update.view.scene.figures);
  return update;
}

}  // namespace grapeshot
