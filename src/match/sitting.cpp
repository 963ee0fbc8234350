#include "match/sitting.hpp"

#include <algorithm>

#include "match/fault.hpp"
#include "match/ruler.hpp"

namespace grapeshot {

StoredMatch summary_of(const std::string& id, const Match& match) {
  const Scene scene = match.game().scene();
  std::optional<CampaignStage> stage;
  if (const auto& campaign = match.scenario().board().campaign) {
    stage = {.title = campaign->title, .leg = campaign->leg, .legs = static_cast<int>(campaign->scenarios.size())};
  }
  return {.match = id,
          .title = match.scenario().board().title,
          .players = match.players(),
          .round = scene.round,
          .rounds = scene.rounds,
          .finished = match.game().outcome().has_value(),
          .campaign = stage,
          .waiting_for = match.game().waiting_for()};
}

Sitting::Sitting(std::string id, Match match, std::vector<std::string> settings, Shelf& shelf)
    : id_{std::move(id)}, match_{std::move(match)}, settings_{std::move(settings)}, shelf_{&shelf} {}

Opened Sitting::join(Link& link) {
  bots_stalled_ = false;
  const Screen& screen = screens_.insert_or_assign(&link, Screen{match_, people_in(match_)}).first->second;
  Company company{.holds = screen.seats()};
  for (const Player player : match_.players()) company.chairs.push_back({.player = player, .connected = true});
  return {.board = match_.scenario().board(),
          .players = match_.players(),
          .settings = settings_,
          .view = screen.view(match_),
          .log = screen.visible(match_.journal().events),
          .company = company};
}

void Sitting::announce(const Answer& answer) {
  for (const auto& [link, screen] : screens_) link->announce(answer);
}

Result<Answer> Sitting::answer(Link& link, const GiveOrder& ask) {
  return commit_for(link, ask.order.side, [&] { return match_.give(ask.order); });
}

Result<Answer> Sitting::answer(Link& link, const GetPreview& ask) const {
  const auto game = seen_for(link, ask.order.side);
  if (!game) return refuse(game.error());
  return Previewed{(*game)->preview(ask.order)};
}

Result<Answer> Sitting::answer(Link& link, const GetReach& ask) const {
  const auto game = seen_for(link, ask.order.side);
  if (!game) return refuse(game.error());
  return Reached{(*game)->reach(ask.order)};
}

Result<Answer> Sitting::answer(Link& link, const Measure& ask) const {
  return measure(ask, match_.game().as_seen_by(screens_.at(&link).seat())->scene(), match_.scenario().terrain());
}

Result<Answer> Sitting::answer(Link& link, const Undo& /*ask*/) {
  replay_ = {};
  return commit([&] { return match_.undo(screens_.at(&link).seats()); });
}

Result<Answer> Sitting::answer(Link& link, const SetStanding& ask) {
  return commit_for(link, ask.side, [&] { return match_.set_standing(ask); });
}

Result<Answer> Sitting::answer(Link& link, const Say& ask) {
  return commit_for(link, ask.side.value_or(SideId{}),
                    [&] { return match_.say({ask.side.value_or(SideId{}), ask.text}); });
}

Result<Answer> Sitting::answer(Link& link, const RollFreely& ask) {
  return commit_for(link, ask.side.value_or(SideId{}),
                    [&] { return match_.roll_freely({ask.side.value_or(SideId{}), ask.count, ask.sides}); });
}

Result<Answer> Sitting::answer(Link& link, const GetFrame& ask) {
  if (auto found = replay_.seek(match_, ask.orders); !found) return refuse(found.error());
  const Screen& screen = screens_.at(&link);
  return Frame{.scene = replay_.game().as_seen_by(screen.seat())->scene(),
               .events = screen.visible(replay_.events(match_))};
}

bool Sitting::play_bot() {
  const bool heard = std::ranges::any_of(screens_, [](const auto& screen) { return screen.first->keeps_up(); });
  if (bots_stalled_ || !heard || !match_.bot_to_play()) return false;
  const auto played = commit([&] { return match_.play_bot(); });
  if (played) return true;
  bots_stalled_ = true;
  announce(Refused{{.message = "the computer has stopped, because " + played.error().message +
                               "; reload the page to let it try again"}});
  return false;
}

Result<Answer> Sitting::commit(const Change& change) {
  const Match::Mark before = match_.mark();
  Amendment amendment;
  const auto stored = refusing_faults([&] {
    return change().and_then([&] {
      amendment = match_.changes_since(before);
      return shelf_->amend(summary_of(id_, match_), amendment);
    });
  });
  if (!stored) {
    match_.go_back(before);
    return refuse(stored.error());
  }
  bots_stalled_ = false;
  for (auto& [link, screen] : screens_) {
    screen.follow(match_);
    link->announce(screen.update(match_, amendment.kept_events));
  }
  return Done{};
}

Result<Answer> Sitting::commit_for(Link& link, SideId side, const Change& change) {
  return screens_.at(&link).check_holds(match_, side).and_then([&] { return commit(change); });
}

Result<std::unique_ptr<Game>> Sitting::seen_for(Link& link, SideId side) const {
  if (auto held = screens_.at(&link).check_holds(match_, side); !held) return refuse(held.error());
  return match_.game().as_seen_by(side);
}

}  // namespace grapeshot
