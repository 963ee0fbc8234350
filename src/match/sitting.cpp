#include "match/sitting.hpp"

#include <algorithm>
#include <utility>

#include "match/fault.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_once_keys = 64;

}  // namespace

StoredMatch summary_of(const std::string& id, const Match& match, const Club& club) {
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
                      .round_word = board.round_word};
  if (const auto& campaign = board.campaign) {
    summary.campaign = {.title = campaign->title,
                        .leg = campaign->leg,
                        .legs = static_cast<int>(campaign->scenarios.size()),
                        .continued = club.continued};
  }
  return summary;
}

Sitting::Sitting(std::string id, Match match, std::vector<std::string> settings, Club club, const Premises& premises)
    : id_{std::move(id)},
      match_{std::move(match)},
      settings_{std::move(settings)},
      club_{std::move(club)},
      premises_{&premises} {}

Opened Sitting::join(Link& link, const SignedIn& pass, const OpenMatch& ask) {
  guests_.erase(&link);
  bots_stalled_ = false;
  // If this cannot be stored the game can still be looked at, and the next visit tries again.
  if (pass.side && !club_.berths[pass.side->index()].away) {
    commit(nullptr, [&]() -> Result<> {
      club_.berths[pass.side->index()].away = true;
      return {};
    });
  }
  Guest newcomer{.pass = pass, .screen = {match_, seats_of(pass), may_referee(pass.role)}, .feed = Feed{ask}};
  Views views{match_};
  Update first = newcomer.feed.news(newcomer.screen, views).value();

  const std::span log{match_.journal().events};
  const auto seat = newcomer.screen.seat();
  const std::size_t seen = seat ? std::min<std::size_t>(club_.berths[seat->index()].seen, log.size()) : log.size();
  Guest& guest = guests_.emplace(&link, std::move(newcomer)).first->second;
  Opened opened{.board = match_.scenario().board(),
                .players = match_.players(),
                .settings = settings_,
                .view = std::move(first.view),
                .log = std::move(first.events),
                .seen = guest.screen.viewpoint().count_visible(log.first(seen)),
                .company = company_for(guest),
                .real_table = match_.at_real_table()};
  guest.company = Digest{}.add(opened.company);
  tell_all_who_is_here();
  return opened;
}

void Sitting::leave(Link& link) {
  guests_.erase(&link);
  tell_all_who_is_here();
}

void Sitting::catch_up(Link& link) {
  Guest& late = guest(link);
  if (!late.behind) return;
  Views views{match_};
  tell(link, late, views);
}

bool Sitting::has_done(Digest once) const { return std::ranges::count(club_.done_once, once) > 0; }

std::optional<BotTurn> Sitting::start_bot() {
  if (thinking_ || bots_stalled_) return std::nullopt;
  auto turn = match_.bot_turn();
  if (turn) thinking_ = moment();
  return turn;
}

void Sitting::finish_bot(const Result<Order>& decision) {
  if (std::exchange(thinking_, std::nullopt) != moment()) return;
  const auto played =
      commit(nullptr, [&] { return decision.and_then([&](const Order& order) { return match_.give(order); }); });
  if (played) return;
  bots_stalled_ = true;
  for (const auto& [link, guest] : guests_) {
    link->announce(Refused{{.message = "the computer has stopped, because " + played.error().message +
                                       "; reload the page to let it try again"}});
  }
}

Result<Answer> Sitting::commit(const Guest* guest, const Change& change, std::optional<int> back_to) {
  const Digest moment_before = moment();
  const int offset_before = match_.prompt_offset();
  Match::Mark mark = match_.mark(back_to);
  Club club_before = club_;
  if (guest != nullptr && guest->once) {
    if (club_.done_once.size() >= most_once_keys) club_.done_once.erase(club_.done_once.begin());
    club_.done_once.push_back(*guest->once);
  }
  if (const auto stored = refusing_faults([&] { return change().and_then([&] { return store(); }); }); !stored) {
    match_.roll_back(std::move(mark));
    club_ = std::move(club_before);
    return refuse(stored.error());
  }
  bots_stalled_ = false;
  if (match_.prompt_offset() != offset_before) way_back_.reset();
  const bool played_on = moment() != moment_before;
  for (auto& [link, present] : guests_) {
    present.screen.hold(match_, seats_of(present.pass));
    if (played_on) present.screen.follow(match_);
  }
  tell_all();
  return Done{};
}

Result<> Sitting::store() {
  const Amendment amendment = match_.changes_since_mark();
  for (Berth& berth : club_.berths) berth.seen = std::min<std::size_t>(berth.seen, amendment.kept_events);
  for (const auto& [link, guest] : guests_) {
    if (!link->keeps_up()) continue;
    for (const SideId side : guest.screen.seats()) club_.berths[side.index()].seen = match_.journal().events.size();
  }
  return premises_->shelf->amend(summary_of(id_, match_, club_), amendment, club_).map([&] {
    for (auto& [link, guest] : guests_) guest.feed.keep_only(amendment.kept_events);
  });
}

void Sitting::tell_all() {
  Views views{match_};
  for (auto& [link, guest] : guests_) {
    guest.behind = true;
    if (link->keeps_up()) tell(*link, guest, views);
  }
}

void Sitting::tell_all_who_is_here() {
  for (auto& [link, guest] : guests_) {
    if (!link->keeps_up()) guest.behind = true;
    if (!guest.behind) tell_company(*link, guest);
  }
}

void Sitting::tell(Link& link, Guest& guest, Views& views) {
  guest.behind = false;
  tell_company(link, guest);
  // The change is stored by now, so a fault in showing it must not pass for a refusal of it.
  auto news = refusing_faults([&]() -> Result<std::optional<Update>> { return guest.feed.news(guest.screen, views); });
  if (!news) link.announce(Refused{news.error()});
  if (news && *news) link.announce(std::move(**news));
}

void Sitting::tell_company(Link& link, Guest& guest) {
  const Company company = company_for(guest);
  if (const Digest now = Digest{}.add(company); std::exchange(guest.company, now) != now) link.announce(company);
}

SideIds Sitting::seats_of(const SignedIn& pass) const {
  if (pass.side) return {*pass.side};
  if (pass.role != Role::host) return {};
  SideIds seats = people_in(match_);
  std::erase_if(seats, [&](SideId side) { return club_.berths[side.index()].away; });
  return seats;
}

Company Sitting::company_for(const Guest& guest) const {
  Company company{
      .proposal = proposal(), .continued = club_.continued, .holds = guest.screen.seats(), .referee = referees(guest)};
  for (std::size_t side = 0; side < club_.berths.size(); ++side) {
    const Berth& berth = club_.berths[side];
    company.chairs.push_back({.player = match_.players()[side], .away = berth.away, .name = berth.name});
  }
  for (const auto& [link, present] : guests_) {
    if (present.pass.role == Role::spectator) ++company.spectators;
    if (present.pass.role == Role::referee) company.referee_connected = true;
    for (const SideId side : present.screen.seats()) company.chairs[side.index()].connected = true;
  }
  return company;
}

Digest Sitting::moment() const {
  return Digest{match_.journal().digest}
      .add(match_.orders())
      .add(match_.prompt_offset())
      .add(match_.players())
      .add(match_.waiting_for())
      .add(match_.pending() != nullptr);
}

}  // namespace grapeshot
