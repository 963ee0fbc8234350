// Any save or recording is either refused or can be shown and played on, even if its checksum has been put right.
#include "base/codec.hpp"
#include "fuzz/mutation.hpp"
#include "match/download.hpp"
#include "match/open_save.hpp"
#include "match/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot::fuzz {
namespace {

constexpr int orders_played = 2;

void try_playing_on(Match& match) {
  static_cast<void>(match.citations());
  to_json(Screen{match, match.game().waiting_for()}.view(match));
  const auto download = download_of(match.record(), {}, sodium());
  require(!download || parse_json(download->text), "a download is JSON");
  for (const SideId side : match.game().waiting_for()) match.set_player(side, Player::regular);
  for (int i = 0; i < orders_played && match.bot_turn() && match.bot_turn()->player == Player::regular; ++i) {
    require(match.play_bot().has_value(), "the bot's order is accepted");
  }
  static_cast<void>(match.go_back(0, std::nullopt));
}

void try_save(std::string_view text) {
  auto file = parse_json(text);
  if (!file) return;
  if (const Value* contents = file->find("match")) file->set("checksum", to_value(checksum_of(*contents)));
  if (auto projector = open_recording(*file)) {
    to_json(projector->opened());
    require(projector->frame(projector->orders() / 2).has_value(), "every frame can be shown");
  } else if (auto match = open_save(*file, &sodium())) {
    try_playing_on(*match);
  }
}

/// Now and then a save becomes a recording, so that those are tried too.
void mutate_save(Value& file, SeededDice& dice) {
  const auto match = dice.below(50) == 0 ? open_save(file, &sodium()) : refuse("");
  const auto download = match.and_then([](const Match& it) { return download_of(it.record(), {}, sodium()); });
  if (download) file = parse_json(download->text).value();
  mutate(file, dice);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try_save(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  return mutate_text(data, size, most, seed, {parse_json, print_json}, mutate_save);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace grapeshot::fuzz
