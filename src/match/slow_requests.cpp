// The desk's answers that take time in proportion to a game, and so are worked out on another thread.
#include <fmt/core.h>

#include <algorithm>

#include "match/desk.hpp"
#include "match/download.hpp"
#include "match/fault.hpp"
#include "match/save_file.hpp"
#include "match/sitting.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_recordings = 4;
constexpr std::size_t most_errands = 1000;
constexpr std::ptrdiff_t most_unread_downloads = 4;

/// A function must be copyable, so what is large goes into one behind a pointer.
template <class T>
auto shared(T value) {
  return std::make_shared<T>(std::move(value));
}

}  // namespace

std::string Desk::queue_of(const Visitor& visitor, Lane lane) {
  // All who share a guest's link share its queues, so connecting again gains nothing. The host is trusted with more.
  const bool by_link = visitor.pass->role != Role::host || lane == Lane::downloads;
  return fmt::format("{} {}", static_cast<int>(lane), by_link ? visitor.token : fmt::to_string(fmt::ptr(&visitor)));
}

Desk::Routed Desk::defer(const VisitorPtr& visitor, int id, Lane lane, Preparation prepare) {
  if (visitor->deferred >= most_errands) return refuse("too many of your requests are waiting; try again soon");
  ++visitor->deferred;
  visitor->holding = visitor->holding || lane == Lane::in_order;
  const auto conclude_with = [this, id, lane, asker = std::weak_ptr{visitor}](Result<Conclusion> conclusion) {
    const VisitorPtr here = asker.lock();
    --here->deferred;
    if (lane == Lane::downloads) here->downloading = false;
    const auto conclude = [&]() -> Routed { return conclusion ? (*conclusion)(*here) : refuse(conclusion.error()); };
    reply(*here, id, refusing_faults(conclude));
    if (lane == Lane::in_order) take_held_requests(here);
  };
  const auto start = [conclude_with, prepare = std::move(prepare), here = visitor.get()]() -> WorkQueues::Work {
    return [conclude_with, task = refusing_faults([&] { return prepare(*here); })]() -> WorkQueues::Finish {
      auto conclusion = refusing_faults([&] { return task.and_then([](const Task& work) { return work(); }); });
      return [conclude_with, conclusion = std::move(conclusion)]() mutable { conclude_with(std::move(conclusion)); };
    };
  };
  queues_.add(queue_of(*visitor, lane), visitor, start);
  return std::optional<Answer>{};
}

Desk::Task Desk::task_of(Errand errand) {
  return [errand = std::move(errand)] {
    return errand().map([](Answer answer) -> Conclusion {
      return [answer = shared(std::move(answer))](Visitor& /*visitor*/) { return std::move(*answer); };
    });
  };
}

Desk::Routed Desk::defer(const VisitorPtr& visitor, int id, Errand errand) {
  return defer(visitor, id, Lane::errands, [task = task_of(std::move(errand))](Visitor& /*visitor*/) { return task; });
}

Desk::Routed Desk::answer_slowly(const VisitorPtr& visitor, int id, Download /*ask*/) {
  if (visitor->downloading) return refuse("a download is being made for you already");
  if (!visitor->recording && visitor->match.empty()) return none_open();
  auto deferred = defer(visitor, id, Lane::downloads, [this](Visitor& asker) -> Result<Task> {
    const auto has_yet_to_read = [&](const auto& other) {
      return other.second->token == asker.token && other.second->has_downloaded && !other.first->keeps_up();
    };
    if (std::ranges::count_if(visitors_, has_yet_to_read) >= most_unread_downloads) {
      return refuse("others who have this link are still downloading; try again in a moment");
    }
    asker.has_downloaded = true;
    if (const auto open = asker.recording) return task_of([open] { return download_of(open->recording); });
    if (asker.match.empty()) return none_open();
    Sitting& sitting = *sittings_.at(asker.match);
    const auto contents = shared(download_of(sitting.match(), sitting.guest(*asker.link).screen.viewpoint()));
    return task_of([contents] { return contents->file(); });
  });
  visitor->downloading = deferred.has_value();
  return deferred;
}

Desk::Routed Desk::answer_slowly(const VisitorPtr& visitor, int id, GetFrame ask) {
  return defer(visitor, id, Lane::in_order, [this, ask](Visitor& asker) {
    return parts_of_frame(asker, ask.orders).map([&](FrameParts parts) {
      return task_of([parts = shared(std::move(parts)), seeker = asker.seeker] { return parts->frame(*seeker); });
    });
  });
}

Result<FrameParts> Desk::parts_of_frame(Visitor& visitor, int orders) {
  if (visitor.recording) {
    if (!visitor.seeker) visitor.seeker = shared(SceneSeeker{});
    return frame_parts(visitor.recording->recording, orders);
  }
  if (visitor.match.empty()) return none_open();
  Sitting& sitting = *sittings_.at(visitor.match);
  const Viewpoint& viewpoint = sitting.guest(*visitor.link).screen.viewpoint();
  const Digest patches = Digest{}.add(viewpoint.seat).add(sitting.match().prompt_offset());
  if (std::exchange(visitor.seekers_patches, patches) != patches || !visitor.seeker) {
    visitor.seeker = shared(SceneSeeker{});
  }
  return frame_parts(viewpoint, sitting.match(), orders);
}

Desk::Routed Desk::answer_slowly(const VisitorPtr& visitor, int id, OpenFile ask) {
  const std::string match = new_match_id(*premises_.crypto);
  const Task task = [this, match, text = shared(std::move(ask.text))]() -> Result<Conclusion> {
    const auto file = GameFile::parse(*text);
    if (!file) return refuse(file.error());
    if (file->is(recording_format)) {
      return open_recording(*file).map([&](OpenRecording read) -> Conclusion {
        return [this, match, recording = shared(std::move(read))](Visitor& /*visitor*/) -> Result<Answer> {
          if (recordings_.size() >= most_recordings) recordings_.pop_front();
          recordings_.emplace_back(match, recording);
          return Created{match};
        };
      });
    }
    return open_save(*file, premises_.crypto).map([&](Match read) -> Conclusion {
      return [this, match, opened = shared(std::move(read))](Visitor& /*visitor*/) {
        // Whoever has the file knows its seed.
        if (!opened->outcome()) opened->reseed();
        return shelve(match, *opened, {}, new_club(match, opened->players().size(), *premises_.crypto));
      };
    });
  };
  return defer(visitor, id, Lane::in_order, [task](Visitor& /*visitor*/) { return task; });
}

Desk::Routed Desk::answer_slowly(const VisitorPtr& visitor, int id, OpenMatch ask) {
  const auto is_wanted = [&](const auto& recording) { return recording.first == ask.match; };
  if (sittings_.contains(ask.match) || std::ranges::any_of(recordings_, is_wanted)) return open_for(*visitor, ask);
  return defer(visitor, id, Lane::in_order, [this, ask](Visitor& /*visitor*/) {
    return premises_.shelf->fetch(ask.match).map([&](Shelf::Reading reading) -> Task {
      return [this, ask, reading = std::move(reading), times_before = times_opened_[ask.match]] {
        return load(ask.match, reading).map([&](SittingPtr sitting) -> Conclusion {
          return [this, ask, times_before, sitting = std::move(sitting)](Visitor& asker) -> Result<Answer> {
            if (!asker.pass) return refuse(signed_out());
            // If somebody else has had it open meanwhile, this copy may be out of date.
            if (times_opened_[ask.match] == times_before) keep_open(ask.match, sitting);
            return open_for(asker, ask);
          };
        });
      };
    });
  });
}

Desk::Routed Desk::find_way_back(const VisitorPtr& visitor, int id, int orders, const Conclusion& then) {
  return defer(visitor, id, Lane::in_order, [this, orders, then](Visitor& asker) -> Result<Task> {
    if (asker.match.empty()) return none_open();
    const SittingPtr& sitting = sittings_.at(asker.match);
    // If there is no way back, `then` says why, or has no need of one.
    return [finder = sitting->match().finder_of(orders), offset = sitting->match().prompt_offset(), then,
            sitting = std::weak_ptr{sitting}]() -> Result<Conclusion> {
      auto found = finder.and_then([](const Match::Finder& find) { return find(); });
      return [found = std::move(found), offset, then, sitting](Visitor& same_asker) {
        if (const SittingPtr open = sitting.lock(); open && found) open->keep_way_back(*found, offset);
        return then(same_asker);
      };
    };
  });
}

}  // namespace grapeshot
