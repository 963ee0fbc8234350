#include "saves/version1/renamed_steps.hpp"

#include "base/codec.hpp"
#include "base/documents.hpp"

namespace grapeshot::version1 {
namespace {

/// Today's step has all of the old one's fields.
struct Renamed {
  std::string_view game, was, is;
};

constexpr auto renamed = std::to_array<Renamed>({
    // Trouble Ashore
    {"ashore", "ask_brawl_losses", "take_brawl_losses"},
    {"ashore", "ask_crew_turn", "crew_turn"},
    {"ashore", "ask_for_room", "give_ground"},
    {"ashore", "ask_holders", "count_areas"},
    {"ashore", "ask_leaderless", "settle_leaderless"},
    {"ashore", "ask_return_fire", "return_fire"},
    {"ashore", "ask_who_is_hit", "take_hits"},
    {"ashore", "ask_who_is_near", "backfire"},
    {"ashore", "ask_who_runs", "scatter"},

    // Fast Play Muskets
    {"muskets", "ask_action", "choose_action"},
    {"muskets", "ask_reaction", "draw_reactions"},
    {"muskets", "ask_holders", "count_holders"},

    // Riverbluff
    {"riverbluff", "ask_orders", "orders"},
    {"riverbluff", "ask_bouts", "melee"},
    {"riverbluff", "ask_holders", "end_turn"},

    // Treasure Island
    {"treasure", "ask_action", "choose_action"},
    {"treasure", "ask_for_shot", "shoot_out_of_turn"},
    {"treasure", "ask_if_charged", "move_into_contact"},

    // Morvalistan
    {"morvalistan", "ask_move", "choose_move"},
    {"morvalistan", "ask_shot", "choose_shot"},
    {"morvalistan", "ask_escapers", "move_escapers"},
    {"morvalistan", "ask_morale", "test_row"},
    {"morvalistan", "ask_who_is_inside", "collapse"},
    {"morvalistan", "ask_anarchist", "play_anarchist"},
    {"morvalistan", "ask_holders", "end_turn"},
});

}  // namespace

void rename_steps(std::string_view game, Value& snapshot) {
  Value* stored = snapshot.find("steps");
  auto* steps = stored != nullptr ? std::get_if<Value::List>(&stored->content) : nullptr;
  if (steps == nullptr) return;
  for (Value& step : *steps) {
    for (const Renamed& name : renamed) {
      if (name.game != game || name.was != text_in(step, "type")) continue;
      step.set("type", to_value(name.is));
      break;
    }
  }
}

}  // namespace grapeshot::version1
