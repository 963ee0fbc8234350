// The router's answers that take time in proportion to a game, and so are worked out on another thread.
#include <fmt/format.h>

#include <algorithm>

#include "host/permissions.hpp"
#include "host/router.hpp"
#include "host/session.hpp"
#include "match/fault.hpp"
#include "report/battle_report.hpp"
#include "saves/download.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_recordings = 4;
constexpr std::size_t most_jobs_of_the_host = 1000;
constexpr std::size_t most_jobs_of_others = 8;
constexpr std::ptrdiff_t most_unread_downloads = 4;

/// Puts a large value behind a shared pointer, because a `std::function` that holds it must be copyable.
template <class T>
auto shared(T value) {
  return std::make_shared<T>(std::move(value));
}

}  // namespace

std::string RequestRouter::queue_of(const Client& client, Lane lane) {
  // Everybody with the same guest link shares its queues, so connecting again gains nothing. The host is allowed more.
  // All who have no link count as one.
  if (!client.identity) return "anybody";
  const bool by_link = client.identity->role != Role::host || lane == Lane::downloads;
  return fmt::format("{} {}", static_cast<int>(lane), by_link ? client.token : fmt::to_string(fmt::ptr(&client)));
}

RequestRouter::Routed RequestRouter::defer(const ClientPtr& client, int id, Lane lane, Preparation prepare) {
  const bool is_host = client->identity && client->identity->role == Role::host;
  if (client->deferred >= (is_host ? most_jobs_of_the_host : most_jobs_of_others)) {
    return refuse("too many of your requests are waiting; try again soon");
  }
  ++client->deferred;
  client->holding = client->holding || lane == Lane::in_order;
  const auto conclude_with = [this, id, lane, asker = std::weak_ptr{client}](Result<Conclusion> conclusion) {
    const ClientPtr here = asker.lock();
    --here->deferred;
    if (lane == Lane::downloads) here->downloading = false;
    const auto conclude = [&]() -> Routed { return conclusion ? (*conclusion)(*here) : refuse(conclusion.error()); };
    reply(*here, id, refusing_faults(conclude));
    if (lane == Lane::in_order) take_held_requests(here);
  };
  const auto start = [conclude_with, prepare = std::move(prepare), here = client.get()]() -> WorkQueues::Work {
    return [conclude_with, task = refusing_faults([&] { return prepare(*here); })]() -> WorkQueues::Finish {
      auto conclusion = refusing_faults([&] { return task.and_then([](const Task& work) { return work(); }); });
      return [conclude_with, conclusion = std::move(conclusion)]() mutable { conclude_with(std::move(conclusion)); };
    };
  };
  queues_.add(queue_of(*client, lane), client, start);
  return std::optional<Answer>{};
}

RequestRouter::Task RequestRouter::task_of(Job job) {
  return [job = std::move(job)] {
    return job().map([](Answer answer) -> Conclusion {
      return [answer = shared(std::move(answer))](Client& /*client*/) { return std::move(*answer); };
    });
  };
}

RequestRouter::Routed RequestRouter::defer(const ClientPtr& client, int id, Job job) {
  return defer(client, id, Lane::jobs, [task = task_of(std::move(job))](Client& /*client*/) { return task; });
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, Download /*ask*/) {
  if (client->downloading) return refuse("a download is being made for you already");
  if (!client->recording && client->match.empty()) return none_open();
  auto deferred = defer(client, id, Lane::downloads, [this](Client& asker) -> Result<Task> {
    const auto has_yet_to_read = [&](const auto& other) {
      return other.second->token == asker.token && other.second->has_downloaded && !other.first->keeps_up();
    };
    if (std::ranges::count_if(clients_, has_yet_to_read) >= most_unread_downloads) {
      return refuse("others who have this link are still downloading; try again in a moment");
    }
    asker.has_downloaded = true;
    if (const auto open = asker.recording) return task_of([open] { return download_of(open->recording); });
    if (asker.match.empty()) return none_open();
    MatchSession& session = *sessions_.at(asker.match);
    const auto contents =
        shared(download_of(session.match(), session.participant(*asker.connection).screen.viewpoint()));
    return task_of([contents] { return contents->file(); });
  });
  client->downloading = deferred.has_value();
  return deferred;
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, GetFrame ask) {
  return defer(client, id, Lane::in_order, [this, ask](Client& asker) {
    return parts_of_frame(asker, ask.orders).map([&](FrameParts parts) {
      return task_of([parts = shared(std::move(parts)), seeker = asker.seeker] { return parts->frame(*seeker); });
    });
  });
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, const GetBattleReport& /*ask*/) {
  return defer(client, id, Lane::in_order, [this](Client& asker) -> Result<Task> {
    if (!asker.recording && asker.match.empty()) return none_open();
    const MatchSession* session = asker.recording ? nullptr : sessions_.at(asker.match).get();
    const auto source =
        shared(session != nullptr ? report_source(session->match()) : ReportSource{asker.recording->recording});
    if (session != nullptr) {
      for (const SeatAccess& seat : session->access().seats) source->names.push_back(seat.name);
    }
    return task_of([source]() -> Result<Answer> { return battle_report(*source); });
  });
}

Result<FrameParts> RequestRouter::parts_of_frame(Client& client, int orders) {
  if (client.recording) {
    if (!client.seeker) client.seeker = shared(SceneSeeker{});
    return frame_parts(client.recording->recording, orders);
  }
  if (client.match.empty()) return none_open();
  MatchSession& session = *sessions_.at(client.match);
  const Viewpoint& viewpoint = session.participant(*client.connection).screen.viewpoint();
  const Digest patches = Digest{}.add(viewpoint.seat).add(session.match().prompt_offset());
  if (std::exchange(client.seekers_patches, patches) != patches || !client.seeker) {
    client.seeker = shared(SceneSeeker{});
  }
  return frame_parts(viewpoint, session.match(), orders);
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, OpenFile ask) {
  const std::string match = new_match_id(*platform_.crypto);
  const Task task = [this, match, text = shared(std::move(ask.text))]() -> Result<Conclusion> {
    const auto file = GameFile::parse(*text);
    if (!file) return refuse(file.error());
    if (file->is(recording_format)) {
      return open_recording(*file).map([&](OpenRecording read) -> Conclusion {
        return [this, match, recording = shared(std::move(read))](Client& /*client*/) -> Result<Answer> {
          if (recordings_.size() >= most_recordings) recordings_.pop_front();
          recordings_.emplace_back(match, recording);
          return Created{match};
        };
      });
    }
    return open_save(*file, platform_.crypto).map([&](Match read) -> Conclusion {
      return [this, match, opened = shared(std::move(read))](Client& /*client*/) {
        // Whoever has the file knows its seed, so an unfinished game gets a new one.
        if (!opened->outcome()) opened->reseed();
        return store_new_match(match, *opened, {}, new_access(match, opened->players().size(), *platform_.crypto));
      };
    });
  };
  return defer(client, id, Lane::in_order, [task](Client& /*client*/) { return Task{task}; });
}

RequestRouter::Routed RequestRouter::answer_slowly(const ClientPtr& client, int id, OpenMatch ask) {
  const auto is_wanted = [&](const auto& recording) { return recording.first == ask.match; };
  if (sessions_.contains(ask.match) || std::ranges::any_of(recordings_, is_wanted)) return open_for(*client, ask);
  return defer(client, id, Lane::in_order, [this, ask](Client& /*client*/) {
    return platform_.store->fetch(ask.match).map([&](Store::Reading reading) -> Task {
      return [this, ask, reading = std::move(reading), times_before = times_opened_[ask.match]] {
        return load(ask.match, reading).map([&](SessionPtr session) -> Conclusion {
          return [this, ask, times_before, session = std::move(session)](Client& asker) -> Result<Answer> {
            if (!asker.identity) return refuse(signed_out());
            // If somebody else has had it open meanwhile, this copy may be out of date.
            if (times_opened_[ask.match] == times_before) keep_open(ask.match, session);
            return open_for(asker, ask);
          };
        });
      };
    });
  });
}

RequestRouter::Routed RequestRouter::find_way_back(const ClientPtr& client, int id, int orders,
                                                   const Conclusion& then) {
  return defer(client, id, Lane::in_order, [this, orders, then](Client& asker) -> Result<Task> {
    if (asker.match.empty()) return none_open();
    const SessionPtr& session = sessions_.at(asker.match);
    // If the replay fails, `then` still runs: it either reports the reason or does not need the result.
    return [finder = session->match().finder_of(orders), offset = session->match().prompt_offset(), then,
            session = std::weak_ptr{session}]() -> Result<Conclusion> {
      auto found = finder.and_then([](const Match::Finder& find) { return find(); });
      return [found = std::move(found), offset, then, session](Client& same_asker) {
        if (const SessionPtr open = session.lock(); open && found) open->keep_way_back(*found, offset);
        return then(same_asker);
      };
    };
  });
}

}  // namespace grapeshot
