// A25: a Character's wounds, which are chits drawn from a hat.
#include <algorithm>

#include "games/ashore/events/chits.hpp"
#include "games/ashore/steps/casualties.hpp"

namespace grapeshot::ashore {
namespace {

constexpr std::string_view by_old_wounds = "a mortal wound";

void put_out(Play& play, FigureId character, Status status, std::optional<SideId> by, std::string_view cause) {
  play.journal.add(CharacterFalls{play[character].side, character, status == Status::dead});
  remove(play, character, status, by, cause);
}

const Chit& draw_chit(Play& play, SideId side) {
  std::vector<int>& hat = play.live.chits;
  if (std::ranges::count(hat, 1) == 0) std::ranges::fill(hat, 1);
  const std::size_t drawn = play.dice.draw({"chit", side, hat});
  if (!play.options().chits_replaced) hat[drawn] = 0;
  return play.tables().chits[drawn];
}

void roll_doubtful_wound(Play& play, FigureId character) {
  const SideId side = play[character].side;
  Crew& crew = play.edit(play[character].crew);
  const int face = play.dice.roll_one({"wound", side});
  const int turns = face == 1 ? play.dice.roll_one({"turns_left", side}) : 0;
  play.journal.add(WoundExamined{side, character, face, turns});
  if (turns == 0) return;
  const int last_card = crew.cards_played + turns;
  crew.wounds.dies_after = crew.wounds.dies_after == 0 ? last_card : std::min(crew.wounds.dies_after, last_card);
}

void strike_back(Play& play, const DrawChit& hit) {
  const ReturnFire shot{play[hit.character].crew, hit.dealt_by, Provocation::chit};
  if (!hit.opponents.empty()) {
    fight_again(play, hit.character, hit.opponents);
  } else if (shot.applies(play)) {
    play.then(shot);
  } else {
    play.journal.add(CannotStrikeBack{play[hit.character].side, hit.character, false});
  }
}

void come_back(Play& play, FigureId character) {
  Figure& figure = play.edit(character);
  const Point beside = play[play.nearest_to(character, play.dogs(figure.crew)).value_or(character)].at;
  const auto place = play.crowd().free_spot(play.piece_of(character, {beside}));
  if (!place) return;  // He tries again after the next card.
  figure.at = *place;
  figure.status = Status::standing;
  play.edit(figure.crew).wounds.withdrawn_through = 0;
  play.journal.add(ComesBack{figure.side, character});
}

}  // namespace

void DrawChit::run(Play& play) const {
  if (!play[character].stands()) {
    play.journal.add(ChitLost{play[character].side, character});
    return;
  }
  const SideId by = play[dealt_by].side;
  const CrewId crew = play[character].crew;
  const Chit& chit = draw_chit(play, play[crew].side);
  play.journal.add(ChitDrawn{play[crew].side, character, chit.effect, chit.combat, chit.line});

  // Should he die of this later, it is the dealer's doing.
  if (chit.effect == ChitEffect::mortal || chit.effect == ChitEffect::groaning || chit.effect == ChitEffect::doubtful) {
    play.edit(character).put_out_by = by;
  }
  Wounds& wounds = play.edit(crew).wounds;
  const int next_card = play[crew].cards_played + 1;
  switch (chit.effect) {
    case ChitEffect::killed:
      put_out(play, character, Status::dead, by, cause_of(weapon));
      break;
    case ChitEffect::out:
      put_out(play, character, Status::out, by, cause_of(weapon));
      break;
    case ChitEffect::groaning:
      wounds.crew_combat += chit.combat;
      [[fallthrough]];
    case ChitEffect::mortal:
      ++wounds.mortal;
      break;
    case ChitEffect::lamed:
      ++wounds.halvings;
      [[fallthrough]];
    case ChitEffect::wounded:
      wounds.combat += chit.combat;
      break;
    case ChitEffect::unconscious:
      wounds.unconscious_through = next_card;
      play.drop_load(character);
      break;
    case ChitEffect::limping:
      ++wounds.lost_dice;
      break;
    case ChitEffect::for_a_turn:
      wounds.passing.push_back({chit.combat, next_card});
      break;
    case ChitEffect::doubtful:
      roll_doubtful_wound(play, character);
      break;
    case ChitEffect::strike_back:
      strike_back(play, *this);
      break;
    case ChitEffect::withdraws:
      wounds.withdrawn_through = next_card;
      play.journal.add(Withdraws{play[crew].side, character});
      play.drop_load(character);
      play.edit(character).status = Status::withdrawn;
      break;
    case ChitEffect::nothing:
      break;
  }
}

void RollMortalWounds::run(Play& play) {
  const Crew& crew = play[play.active()];
  const FigureId character = crew.character.value_or(FigureId{});
  const Faces faces = play.dice.roll({"mortal", crew.side, crew.wounds.mortal});
  const bool dies = among(faces, 1);
  play.journal.add(MortalWoundRolled{crew.side, character, faces, dies});
  if (dies) put_out(play, character, Status::dead, play[character].put_out_by, by_old_wounds);
}

void let_wounds_pass(Play& play) {
  Crew& crew = play.edit(play.active());
  if (!crew.character) return;
  const FigureId character = *crew.character;
  Wounds& wounds = crew.wounds;
  const auto is_over = [&](int through) { return through != 0 && through <= crew.cards_played; };
  if (is_over(wounds.dies_after)) {
    put_out(play, character, Status::dead, play[character].put_out_by, by_old_wounds);
    return;
  }
  std::erase_if(wounds.passing, [&](const PassingEffect& effect) { return is_over(effect.through); });
  if (is_over(wounds.unconscious_through)) {
    wounds.unconscious_through = 0;
    play.journal.add(ComesRound{crew.side, character});
  }
  if (is_over(wounds.withdrawn_through)) come_back(play, character);
}

}  // namespace grapeshot::ashore
