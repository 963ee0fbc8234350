#include "games/ashore/assistant/forms.hpp"
#include "games/ashore/show/forecasts.hpp"

namespace grapeshot::ashore {
namespace {

std::vector<RangeLimit> bands_of(const Situation& now, const FigureIds& shooters, Length beyond) {
  std::vector<RangeLimit> limits;
  for (const FigureId id : shooters) {
    const WeaponRow& row = now.tables().weapons[weapon_in_hand(now, id).value()];
    for (const Length limit : {row.short_range, row.long_range}) {
      if (limit > beyond) limits.push_back({limit});
    }
  }
  return limits;
}

/// A11: the nearest shooters' range first, and then that of any who are farther off.
std::vector<AimedShot> ask_ranges(Form& form, const Situation& now, FigureIds shooters, FigureId mark) {
  std::vector<AimedShot> shots;
  for (Length range; !shooters.empty();) {
    const std::string which = range == 0_in ? "" : fmt::format("_beyond_{}", range.thou());
    range = form.range(bands_of(now, shooters, range), "range" + which, which.empty() ? "Range" : "Their range");
    const auto reach = [&](FigureId id) { return now.tables().weapons[weapon_in_hand(now, id).value()].long_range; };
    const FigureIds could_be_farther = those(shooters, [&](FigureId id) { return reach(id) > range; });
    const FigureIds farther =
        shooters.size() == 1
            ? FigureIds{}
            : ask_figures(form, now, "farther" + which, "Any farther off than that?", could_be_farther, any_number);
    for (const FigureId id : shooters) {
      if (reach(id) >= range && !among(farther, id)) shots.push_back({id, mark, {*weapon_in_hand(now, id), range}});
    }
    shooters = farther;
  }
  return shots;
}

FigureIds able_to_answer(const Situation& now, const AskReturnFire& step) {
  return those(now.members(step.crew), [&](FigureId id) {
    return weapon_in_hand(now, id) && is_ready_to_answer(now, id) &&
           (step.provocation != Provocation::chit || now.is_character(id));
  });
}

}  // namespace

Volley ask_volley(Form& form, const Situation& now, const FigureIds& able, const std::vector<CrewId>& targets,
                  bool point_blank) {
  const FigureIds loaded = those(able, [&](FigureId id) { return !is_empty(now, id); });
  // Grenades are too few and too dangerous to be thrown by a hurried tap.
  const FigureIds usual =
      those(loaded, [&](FigureId id) { return !now.tables().weapons[*weapon_in_hand(now, id)].backfires; });
  const FigureIds shooters =
      ask_figures(form, now, "who",
                  loaded == able ? "Who shoots? Not those in contact"
                                 : "Who shoots? Not those in contact, nor unloaded who have moved",
                  able, at_least_one, usual.empty() ? able : usual);
  Volley volley{form.one_of<CrewId>("target", "At which crew?", crew_picks(now, targets))};
  const FigureIds members = now.members(volley.target);
  if (point_blank) {
    for (const FigureId id : shooters) volley.shots.push_back({id, members.front(), {*weapon_in_hand(now, id)}});
  } else {
    volley.shots = ask_ranges(form, now, shooters, members.front());
  }
  const FigureIds dogs = now.dogs(volley.target);
  const auto character = now[volley.target].character;
  const bool character_exposed = character && among(members, *character) &&
                                 (dogs.empty() || form.tick("character", "Its Character is in range and sight", true));
  const int in_sight = form.number("dogs", "Its dogs in range and sight, and not in contact", character_exposed ? 0 : 1,
                                   static_cast<int>(dogs.size()), static_cast<int>(dogs.size()));
  volley.exposed.assign(dogs.begin(), dogs.begin() + in_sight);
  if (character_exposed) volley.exposed.push_back(*character);
  for (AimedShot& aimed : volley.shots) aimed.shot.character_exposed = character_exposed;
  form.describe([&] {
    Preview preview{.summary = "Shoot at " + now.name(volley.target)};
    forecast_volley(now, volley, preview);
    if (const auto idle = std::ssize(shooters) - std::ssize(volley.shots); idle > 0) {
      preview.notes.push_back(fmt::format("{} cannot reach so far.", counted(idle, "weapon")));
    }
    return preview;
  });
  return volley;
}

void stand_in(Play& play, const ReturnFire& step) {
  play.then(AskReturnFire{step.crew, step.target, step.provocation});
}

bool AskReturnFire::applies(const Situation& now) const {
  return ReturnFire{crew, target, provocation}.is_allowed(now) && !able_to_answer(now, *this).empty() &&
         !now.members(target).empty();
}

Sheet<Play> AskReturnFire::sheet(const Situation& now) const {
  const bool charged = provocation == Provocation::charge;
  const char* clause = clause_of(provocation);
  const FigureIds able = able_to_answer(now, *this);
  Sheet<Play> sheet{now[crew].side, capitalised(fmt::format(
                                        "{} may {} {}. Those who shoot are left unloaded.",
                                        provocation == Provocation::chit ? now.name(able.front()) : now.name(crew),
                                        charged ? "fire at point-blank range on" : "shoot back at", now.name(target)))};
  sheet.add_form({.verb = verb::shoot, .label = "Shoot back", .clause = clause},
                 [now, able, charged, step = ReturnFire{crew, target, provocation}](Form& form) {
                   return [step, volley = ask_volley(form, now, able, {step.target}, charged)](Play& play) {
                     step.answer(play, volley);
                   };
                 });
  sheet.add_button({.verb = verb::hold, .label = "Hold fire", .clause = clause, .main = true}, [](Play& /*play*/) {});
  return sheet;
}

Sheet<Play> AskWhoIsHit::sheet(const Situation& now) const {
  const CrewId crew = landing.volley.target;
  return question<Play>(now[crew].side, "The results fall on the dogs nearest the shooters.", "A11",
                        [now, crew, landing = landing](Form& form) {
                          const FigureIds dogs = now.dogs(crew);
                          Landing sorted = landing;
                          FigureIds& exposed = sorted.volley.exposed;
                          std::erase_if(exposed, [&](FigureId id) { return now.is_character(id); });
                          Blows dealt;
                          for (const Landed& shot : landing.shots) {
                            dealt = {dealt.killed + shot.harm.killed, dealt.fled + shot.harm.driven_back};
                          }
                          const std::size_t in_sight = std::min(exposed.size(), dogs.size());
                          Blows taken = taken_by(in_sight, dealt);
                          // Nothing is kept of a fall-back, unless it drops a load or leaves a fight.
                          const auto is_laden = [&](FigureId id) { return now.load_of(id).has_value(); };
                          if (now.state.melee.fight.attackers.empty() && std::ranges::none_of(dogs, is_laden)) {
                            taken.fled = 0;
                          }
                          exposed = ask_casualties(form, now, "", dogs, taken);
                          exposed.resize(in_sight);
                          return [sorted](Play& play) { land(play, sorted); };
                        });
}

void stand_in(Play& play, const Backfire& step) { play.then(AskWhoIsNear{step.aimed, step.hits}); }

Sheet<Play> AskWhoIsNear::sheet(const Situation& now) const {
  return question<Play>(
      now[aimed.shooter].side, "The burst hits the thrower first, and then those nearest to him.", "A13",
      [now, step = Backfire{aimed, hits}](Form& form) {
        const FigureId thrower = step.aimed.shooter;
        FigureIds victims = ask_figures(
            form, now, "near", fmt::format("Who else is within {}?", to_words(now.tables().shooting.backfire_burst)),
            now.standing([&](FigureId id) { return id != thrower; }), {0, std::max(0, step.hits - 1)});
        if (now[thrower].stands()) victims.insert(victims.begin(), thrower);
        return [step, victims](Play& play) { step.burst_on(play, victims); };
      });
}

}  // namespace grapeshot::ashore
