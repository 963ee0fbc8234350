#include "games/morvalistan/steps/verbs.hpp"

// C20: the anarchist's bomb.
namespace grapeshot::morvalistan {

void offer_bomb(const Situation& now, SideId side, Offers& offers) {
  Offer offer{.verb = verb::shoot,
              .choice = "bomb",
              .label = "Throw the bomb",
              .hint = "It bursts on everybody near.",
              .clause = "C20",
              .aim = Aim::figure,
              .figures = bombers_of(now, side)};
  offer.targets = now.standing([&](FigureId target) {
    return std::ranges::any_of(offer.figures, [&](FigureId id) { return can_throw_bomb(now, id, target); });
  });
  add_if_aimed(offers, std::move(offer));
}

Result<ShotPlan> plan_bombing(const Situation& now, const Order& order) {
  const auto throwers = taking_part(now, order, [&](FigureId id) {
    return now.has_bomb(id) ? why_cannot_shoot(now, id) : now.objection(id, "has no bomb", "C20");
  });
  if (!throwers) return refuse(throwers.error());
  return shot_target_of(now, order).and_then([&](FigureId target) -> Result<ShotPlan> {
    for (const FigureId id : *throwers) {
      if (can_throw_bomb(now, id, target))
        return Bombing{id, target, now.gap_between(id, target),
                       caught_in(now, now[target].at, now.tables().bomb.burst.radius)};
    }
    return refuse(fmt::format("The bomb needs a target in sight within {}.", to_words(now.tables().bomb.range)), "C20");
  });
}

void add_round(const Situation& now, Preview& preview, const std::string& what, Length range, int needs) {
  preview.lines.push_back({fmt::format("{} {}: needs {}", what, now.measure().range(range), needs)});
  preview.chances.push_back({"A hit", chance_of(d10("to_hit", {}), needs)});
}

void note_bystanders(const Situation& now, SideId side, const FigureIds& all, Length radius, Preview& preview) {
  const FigureIds caught = those(all, [&](FigureId id) { return now.is_seen_by(id, side); });
  const auto others = std::ranges::count_if(caught, [&](FigureId id) { return !is_fair_game(now, id, side); });
  preview.notes.push_back(
      fmt::format("{} within {}.", capitalised(counted(std::ssize(caught), "figure")), to_words(radius)));
  if (others > 0 && preview.warning.empty())
    preview.warning = fmt::format("{} of them {}.", others, others == 1 ? "is not an enemy" : "are not enemies");
}

Preview preview_of(const Situation& now, const Bombing& bombing) {
  const auto& [thrower, target, range, caught] = bombing;
  Preview preview{.summary = "The bomb", .sights = {{now[thrower].at, now[target].at, range}}};
  preview.warning = war_warning(now, now[thrower].side, now[target].commander());
  add_round(now, preview, "The bomb", range, now.tables().bomb.needs);
  note_bystanders(now, now[thrower].side, caught, now.tables().bomb.burst.radius, preview);
  return preview;
}

void carry_out(Play& play, const Bombing& bombing) {
  const auto& [thrower, target, range, caught] = bombing;
  const BombRow& bomb = play.tables().bomb;
  const SideId side = play[thrower].side;
  reveal(play, thrower);
  reveal(play, target);
  make_enemies(play, side, play[target].commander());
  play.edit(thrower).bomb_thrown = play.edit(thrower).turn.done_shooting = true;
  const Check to_hit = roll_against(d10("to_hit", side).under("C20"), bomb.needs, play.dice);
  const ShotCue cue{play[thrower].at, play[target].at, true, to_hit.passed()};
  play.journal.add(RoundFired{"C20", side, play.name(thrower), "bomb", play.name(target), range, to_hit.needs,
                              to_hit.face, to_hit.passed(), cue, bomb.burst.radius});
  if (!to_hit.passed()) return;
  for (const FigureId id : caught) play.then(Strike{id, bomb.burst.strike, {.cause = "bomb", .side = side}});
}

/// The target, and whoever else the players say is so near.
FigureIds ask_who_is_caught(Form& form, const Situation& now, SideId side, FigureId target, Length radius) {
  const FigureIds others =
      now.standing([&](FigureId id) { return id != target && now[id].is_alive() && now.is_seen_by(id, side); });
  return with_first(
      {target}, ask_figures(form, now, "near", fmt::format("Who else is within {} of the target?", to_words(radius)),
                            others, any_number));
}

Action ask_bombing(Form& form, const Situation& now, SideId side) {
  const BombRow& bomb = now.tables().bomb;
  Bombing bombing{ask_figure(form, now, "who", "Who throws it?", bombers_of(now, side))};
  bombing.target = ask_figure(form, now, "target", fmt::format("At whom, within {}?", to_words(bomb.range)),
                              shootable_by(now, side));
  bombing.range = bomb.range;
  bombing.caught = ask_who_is_caught(form, now, side, bombing.target, bomb.burst.radius);
  form.describe([&] { return preview_of(now, bombing); });
  return answering(ChooseShot{side}, bombing);
}

}  // namespace grapeshot::morvalistan
