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

    // Fast Play Muskets
    {"muskets", "ask_action", "ask_action"},

    // Riverbluff
    {"riverbluff", "ask_orders", "orders"},
    {"riverbluff", "ask_bouts", "melee"},
    {"riverbluff", "ask_holders", "end_turn"},

    // Treasure Island
    {"treasure", "ask_action", "choose_action"},
    {"treasure", "ask_for_shot", "shoot_out_of_turn"},
    {"treasure", "ask_if_charged", "move_into_contact"},

    // Morvalistan
});

}  // namespace

void rename_steps(std::string_view game, Value& snapshot) {
  Value* stored = snapshot.find("steps");
  auto* steps = stored != nullptr ? std::get_if<Value::List>(&stored->content) : nullptr;
  if (steps == nullptr) return;
  for (Value& step : *steps) {
    const auto* const found = std::ranges::find_if(
        renamed, [&](const Renamed& name) { return name.game == game && name.was == text_in(step, "type"); });
    if (found != renamed.end()) step.set("type", to_value(found->is));
  }
}

}  // namespace grapeshot::version1
