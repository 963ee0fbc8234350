#include "host/session.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "catalog/campaigns.hpp"
#include "host/results.hpp"
#include "match/fault.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_once_keys = 64;

}  // namespace

StoredMatch summary_of(const std::string& id, const Match& match, const MatchAccess& access) {
  const Board& board = match.scenario().board();
  const auto scene = match.scene_for(std::nullopt);
  StoredMatch summary{.match = id,
                      .title = board.title,
                      .players = match.players(),
                      .round = scene->round,
                      .rounds = scene->rounds,
                      .finished = match.outcome().has_value(),
                      .waiting_for = match.waiting_for(),
                      .real_table = match.at_real_table(),
                      .round_word = board.round_word,
                      .scenario = board.scenario};
  const auto outcome = match.outcome();
  if (outcome) summary.result = result_of(board, *outcome);
  if (const auto& campaign = board.campaign) {
    summary.campaign = {
        .title = campaign->title, .leg = campaign->leg, .legs = legs_of(board, outcome), .continued = access.continued};
  }
  return summary;
}

MatchSession::MatchSession(std::string id, Match match, std::vector<std::string> settings, MatchAccess access,
                           const Platform& platform)
    : id_{std::move(id)},
      match_{std::move(match)},
      settings_{std::move(settings)},
      access_{std::move(access)},
      platform_{&platform} {}

Opened MatchSession::join(Connection& connection, const SignedIn& identity, const OpenMatch& ask) {
  participants_.erase(&connection);
  bots_stalled_ = false;
  // If this cannot be stored the game can still be looked at, and the next visit tries again.
  if (identity.side && !access_.seats[identity.side->index()].away) {
    commit(nullptr, [&]() -> Result<> {
      access_.seats[identity.side->index()].away = true;
      return {};
    });
  }
  Participant newcomer{
      .identity = identity, .screen = {match_, seats_of(identity), may_referee(identity.role)}, .feed = Feed{ask}};
  Views views{match_};
  Update first = newcomer.feed.news(newcomer.screen, views).value();

  const std::span log{match_.journal().events};
  const auto seat = newcomer.screen.seat();
  const std::size_t seen = seat ? std::min<std::size_t>(access_.seats[seat->index()].seen, log.size()) : log.size();
  Participant& participant = participants_.emplace(&connection, std::move(newcomer)).first->second;
  Opened opened{.board = match_.scenario().open_board(),
                .players = match_.players(),
                .settings = settings_,
                .view = std::move(first.view),
                .log = std::move(first.events),
                .seen = participant.screen.viewpoint().count_visible(log.first(seen)),
                .company = attendance_for(participant),
                .real_table = match_.at_real_table()};
  participant.attendance = Digest{}.add(opened.company);
  tell_all_who_is_here();
  return opened;
}

void MatchSession::leave(Connection& connection) {
  participants_.erase(&connection);
  tell_all_who_is_here();
}

void MatchSession::catch_up(Connection& connection) {
  Participant& late = participant(connection);
  if (!late.behind) return;
  Views views{match_};
  tell(connection, late, views);
}

bool MatchSession::has_done(Digest once) const { return std::ranges::count(access_.done_once, once) > 0; }

std::optional<std::function<Order()>> MatchSession::start_bot() {
  if (thinking_ || bots_stalled_) return std::nullopt;
  auto turn = match_.bot_turn();
  if (!turn) return std::nullopt;
  thinking_ = state_digest();
  return clock_.start(std::move(*turn), match_.orders(), platform_->now);
}

void MatchSession::finish_bot(const Result<Order>& decision) {
  if (std::exchange(thinking_, std::nullopt) != state_digest()) return;
  const auto played =
      commit(nullptr, [&] { return decision.and_then([&](const Order& order) { return match_.give(order); }); });
  if (played) return;
  bots_stalled_ = true;
  for (const auto& [connection, participant] : participants_) {
    connection->announce(Refused{{.message = "the computer has stopped, because " + played.error().message +
                                             "; reload the page to let it try again"}});
  }
}

Result<Answer> MatchSession::commit(const Participant* participant, const Change& change, std::optional<int> back_to) {
  const Digest state_before = state_digest();
  const int offset_before = match_.prompt_offset();
  const bool was_over = match_.outcome().has_value();
  Match::Mark mark = match_.mark(back_to);
  MatchAccess access_before = access_;
  if (participant != nullptr && participant->once) {
    if (access_.done_once.size() >= most_once_keys) access_.done_once.erase(access_.done_once.begin());
    access_.done_once.push_back(*participant->once);
  }
  if (const auto stored = refusing_faults([&] { return change().and_then([&] { return store(was_over); }); });
      !stored) {
    match_.roll_back(std::move(mark));
    access_ = std::move(access_before);
    return refuse(stored.error());
  }
  bots_stalled_ = false;
  if (match_.prompt_offset() != offset_before) way_back_.reset();
  const bool played_on = state_digest() != state_before;
  for (auto& [connection, present] : participants_) {
    present.screen.hold(match_, seats_of(present.identity));
    if (played_on) present.screen.follow(match_);
  }
  tell_all();
  return Done{};
}

Result<> MatchSession::store(bool was_over) {
  // A game that is taken back may end differently. The leg that was made from it stays, as a game of its own.
  if (access_.continued && !match_.outcome()) access_.drop_next_leg();
  const Amendment amendment = match_.changes_since_mark();
  for (SeatAccess& seat : access_.seats) seat.seen = std::min<std::size_t>(seat.seen, amendment.kept_events);
  for (const auto& [connection, participant] : participants_) {
    if (!connection->keeps_up()) continue;
    for (const SideId side : participant.screen.seats())
      access_.seats[side.index()].seen = match_.journal().events.size();
  }
  // Only an ending that is played here counts, and not one that came in a file.
  const auto now =
      std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch());
  const auto result = was_over ? std::nullopt : result_of(match_, access_, now.count());
  return platform_->store->amend(summary_of(id_, match_, access_), amendment, access_, result).map([&] {
    for (auto& [connection, participant] : participants_) participant.feed.keep_only(amendment.kept_events);
  });
}

void MatchSession::tell_all() {
  Views views{match_};
  for (auto& [connection, participant] : participants_) {
    participant.behind = true;
    if (connection->keeps_up()) tell(*connection, participant, views);
  }
}

void MatchSession::tell_all_who_is_here() {
  for (auto& [connection, participant] : participants_) {
    if (!connection->keeps_up()) participant.behind = true;
    if (!participant.behind) tell_company(*connection, participant);
  }
}

void MatchSession::tell(Connection& connection, Participant& participant, Views& views) {
  participant.behind = false;
  tell_company(connection, participant);
  // The change is already stored, so a fault in showing it must not be reported as a refusal of the change.
  auto news = refusing_faults(
      [&]() -> Result<std::optional<Update>> { return participant.feed.news(participant.screen, views); });
  if (!news) connection.announce(Refused{news.error()});
  if (news && *news) connection.announce(std::move(**news));
}

void MatchSession::tell_company(Connection& connection, Participant& participant) {
  const Attendance attendance = attendance_for(participant);
  if (const Digest now = Digest{}.add(attendance); std::exchange(participant.attendance, now) != now)
    connection.announce(attendance);
}

SideIds MatchSession::seats_of(const SignedIn& identity) const {
  if (identity.side) return {*identity.side};
  // At a real table all sides share one screen, and the referee's link puts that screen on a phone.
  if (identity.role == Role::referee && match_.at_real_table()) return people_in(match_);
  if (identity.role != Role::host) return {};
  SideIds seats = people_in(match_);
  std::erase_if(seats, [&](SideId side) { return access_.seats[side.index()].away; });
  return seats;
}

Attendance MatchSession::attendance_for(const Participant& participant) const {
  Attendance attendance{.proposal = proposal(),
                        .continued = access_.continued,
                        .holds = participant.screen.seats(),
                        .referee = referees(participant)};
  if (const Board& board = match_.scenario().board(); board.campaign) {
    if (const auto outcome = match_.outcome()) attendance.sequel = sequel_to(board, *outcome);
  }
  for (std::size_t side = 0; side < access_.seats.size(); ++side) {
    const SeatAccess& seat = access_.seats[side];
    attendance.chairs.push_back({.player = match_.players()[side], .away = seat.away, .name = seat.name});
  }
  for (const auto& [connection, present] : participants_) {
    if (present.identity.role == Role::spectator) ++attendance.spectators;
    if (present.identity.role == Role::referee) attendance.referee_connected = true;
    for (const SideId side : present.screen.seats()) attendance.chairs[side.index()].connected = true;
  }
  return attendance;
}

Digest MatchSession::state_digest() const {
  return Digest{match_.journal().digest}
      .add(match_.orders())
      .add(match_.prompt_offset())
      .add(match_.players())
      .add(match_.waiting_for())
      .add(match_.pending() != nullptr);
}

}  // namespace grapeshot
