#include "match/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "match/luck.hpp"
#include "match/notices.hpp"

namespace grapeshot {
namespace {

std::span<const Event> since_last_order(const Match& match) {
  const std::vector<Entry>& entries = match.entries();
  std::size_t place = entries.size() - 1;
  while (place > 0 && !is_order(entries[place].act)) --place;
  return std::span{match.journal().events}.subspan(place == 0 ? 0 : entries[place - 1].log_end);
}

}  // namespace

bool Viewpoint::may_see(const Event& event) const {
  return !event.only_for || event.only_for == seat || std::ranges::count(also, *event.only_for) > 0 ||
         (hears_referee && is_referees_whisper(event));
}

std::vector<Event> Viewpoint::visible(std::span<const Event> events) const {
  std::vector<Event> seen;
  std::ranges::copy_if(events, std::back_inserter(seen), [this](const Event& event) { return may_see(event); });
  return seen;
}

int Viewpoint::count_visible(std::span<const Event> events) const {
  return static_cast<int>(std::ranges::count_if(events, [this](const Event& event) { return may_see(event); }));
}

const View& Views::of(std::optional<SideId> seat) {
  if (const auto made = made_.find(seat); made != made_.end()) return made->second;
  const auto game = match_->game().as_seen_by(seat);
  const Pending* const pending = match_->pending();
  View view{.seat = seat,
            .scene = pending != nullptr ? pending->game->as_seen_by(seat)->scene() : *match_->scene_for(seat),
            .waiting_for = match_->waiting_for(),
            .orders = match_->orders(),
            .outcome = match_->outcome(),
            .seals = match_->seals(),
            .typists = match_->typists()};
  if (pending != nullptr) {
    view.rolling = pending->rolling;
    view.rolling->events = Viewpoint{.seat = seat}.visible(pending->rolling.events);
  } else if (match_->at_real_table()) {
    view.recent = Viewpoint{.seat = seat}.count_visible(since_last_order(*match_));
  }
  if (seat) {
    if (pending == nullptr) view.prompt = game->prompt(*seat);
    view.standing_orders = game->standing_orders(*seat);
  }
  if (view.prompt) view.prompt->id += match_->prompt_offset();
  if (view.outcome) view.luck = luck_of(match_->entries(), match_->players().size());
  return made_.emplace(seat, std::move(view)).first->second;
}

Screen::Screen(const Match& match, SideIds seats, bool hears_referee) : viewpoint_{.hears_referee = hears_referee} {
  hold(match, std::move(seats));
}

bool Screen::holds(SideId side) const { return std::ranges::find(seats_, side) != seats_.end(); }

SideIds Screen::people(const Match& match) const {
  SideIds people = seats_;
  std::erase_if(people, [&](SideId side) { return match.players()[side.index()] != Player::person; });
  return people;
}

void Screen::hold(const Match& match, SideIds seats) {
  if (seats == seats_) return;
  seats_ = std::move(seats);
  if (!seat() || !holds(*seat())) {
    viewpoint_.seat.reset();
    if (const auto last = match.last_order_of(seats_)) {
      show(last->side);
    } else if (!seats_.empty()) {
      show(seats_.front());
    }
  }
  follow(match);
}

void Screen::follow(const Match& match) {
  // A roll is no secret, so a shared screen need not turn to the seat that rolls.
  if (match.pending() != nullptr) return;
  const SideIds waiting = match.game().waiting_for();
  if (seat() && std::ranges::count(waiting, *seat()) > 0) return;
  if (const auto asked = std::ranges::find_first_of(seats_, waiting); asked != seats_.end()) show(*asked);
}

View Screen::view(Views& views) const {
  const Match& match = views.match();
  View view = views.of(seat());
  const SideIds playing = people(match);
  if (const auto last = match.last_order_of(playing)) {
    view.last_order = last->number;
    view.can_undo = match.may_undo(playing).has_value();
  }
  return view;
}

View Screen::view(const Match& match) const {
  Views views{match};
  return view(views);
}

Result<> Screen::check_holds(const Match& match, SideId side) const {
  if (auto known = check_side(match.game(), side); !known) return known;
  if (holds(side)) return {};
  return refuse(fmt::format("you are not playing {}", match.scenario().board().sides[side.index()].name));
}

SideIds people_in(const Match& match) {
  SideIds people;
  for (std::size_t side = 0; side < match.players().size(); ++side) {
    if (match.players()[side] == Player::person) people.emplace_back(side);
  }
  return people;
}

}  // namespace grapeshot
