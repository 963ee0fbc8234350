// Any save or recording is either refused or can be shown and played on, even if its checksum has been put right.
#include "base/codec.hpp"
#include "fuzz/mutation.hpp"
#include "saves/download.hpp"
#include "saves/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot::fuzz {
namespace {

constexpr int orders_played = 2;

void try_playing_on(Match& match) {
  static_cast<void>(match.citations());
  to_json(Screen{match, match.game().waiting_for()}.view(match));
  const auto download = download_of(match, {}).file();
  require(!download || parse_json(download->text), "a download is JSON");
  for (const SideId side : match.game().waiting_for()) match.set_player(side, Player::regular);
  for (int i = 0; i < orders_played && match.bot_turn() && match.bot_turn()->player == Player::regular; ++i) {
    require(match.play_bot().has_value(), "the bot's order is accepted");
  }
  static_cast<void>(match.go_back(0, std::nullopt));
}

/// With its checksum put right.
std::string mended(Value file) {
  if (const Value* contents = file.find("match")) file.set("checksum", to_value(checksum_of(*contents)));
  return print_json(file);
}

void try_save(std::string_view input) {
  const std::string text = parse_json(input).map(mended).value_or(std::string{input});
  const auto file = GameFile::parse(text);
  if (!file) return;
  if (const auto open = open_recording(*file)) {
    to_json(open->opened());
    SceneSeeker seeker;
    const Recording& recording = open->recording;
    require(frame_parts(recording, recording.orders() / 2)->frame(seeker).has_value(), "every frame can be shown");
  } else if (auto match = open_save(*file, &sodium())) {
    try_playing_on(*match);
  }
}

/// Now and then a file becomes what today's program would write, or a recording, so that those are tried too.
void mutate_save(Value& file, SeededDice& dice) {
  const std::string text = dice.below(10) == 0 ? mended(file) : "";
  const auto match = GameFile::parse(text).and_then([](const GameFile& save) { return open_save(save, &sodium()); });
  const auto written = match.and_then([&](const Match& opened) {
    if (dice.below(4) > 0) return write_save(opened.record());
    return download_of(opened, {}).file().map([](const Downloaded& download) { return download.text; });
  });
  if (written) file = parse_json(*written).value();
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
