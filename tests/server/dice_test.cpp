// Live dice, with libsodium itself.
#include <set>

#include "saves/save_file.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Match live_brawl(const Crypto& crypto) {
  return Match::live(load_shipped_scenario("tavern-brawl").value(), {Player::regular, Player::regular}, crypto);
}

// FIPS 180-2's first example, and RFC 4231's second.
TEST(LiveDice, RestOnSha256AndItsHmac) {
  EXPECT_EQ(sodium().sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(sodium().hmac_sha256("Jefe", "what do ya want for nothing?"),
            "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
  EXPECT_NE(live_brawl(sodium()).seals().at(0).hash, live_brawl(sodium()).seals().at(0).hash);
}

TEST(LiveDice, FallEvenly) {
  const DiceSource dice_source{0, SealedSeed{.seed = "fixed"}, &sodium()};
  std::array<int, 6> counts{};
  for (const int face : dice_source.for_free_roll()->roll({.count = 6000})) ++counts.at(face - 1);
  // Four standard deviations.
  EXPECT_THAT(counts, testing::Each(AllOf(testing::Ge(885), testing::Le(1115))));
  const auto dice = dice_source.for_map();
  const std::array pile{0, 1, 0, 3};
  std::array<int, 4> drawn{};
  for (int draw = 0; draw < 4000; ++draw) ++drawn.at(dice->draw({.pile = pile}));
  EXPECT_THAT(drawn, ElementsAre(0, AllOf(testing::Ge(890), testing::Le(1110)), 0, testing::_));
}

TEST(LiveDice, TheHashIsShownFromTheStartAndTheSeedAtTheEnd) {
  const RepeatableCrypto crypto;
  Match match = live_brawl(crypto);
  const Seal promised = match.seals().at(0);
  EXPECT_FALSE(promised.seed);
  play_bots(match);
  EXPECT_EQ(sodium().sha256(match.seals().at(0).seed.value()), promised.hash);
  EXPECT_EQ(refusal(open_text(save_of(match), &crypto).value().verify()), "");
  EXPECT_THAT(refusal(open_text(save_of(match))), HasSubstr("dice are live"));
}

TEST(LiveDice, VerifyFindsARollOrASeedThatWasNotThePromisedOne) {
  const RepeatableCrypto crypto;
  Match match = live_brawl(crypto);
  ASSERT_TRUE(match.roll_freely({red, 1, 6}));
  play_bots(match);
  const auto verdict = [&](const auto& alter) {
    Record record = match.record();
    alter(record);
    return refusal(open_text(write_save(record).value(), &crypto).value().verify());
  };
  EXPECT_THAT(verdict([&](Record& record) { record.origin.sealed->seed = crypto.random(); }), HasSubstr("whose hash"));
  EXPECT_THAT(verdict([&](Record& record) { record.origin.sealed = new_sealed_seed(crypto); }),
              HasSubstr("is not what the seed gives"));
  EXPECT_THAT(verdict([](Record& record) {
                int& face = std::get<FreeRoll>(record.history.at(1).act).faces.at(0);
                face = (face % 6) + 1;
              }),
              HasSubstr("a free roll after order 0"));
}

TEST(LiveDice, FallAfreshAfterGoingBackSoNobodyCanForeseeThem) {
  const RepeatableCrypto crypto;
  const auto futures_of = [](Match match) {
    std::set<std::uint64_t> futures;
    for (int attempt = 0; attempt < 5; ++attempt) {
      play_bots(match, 20);
      futures.insert(match.journal().digest.number());
      EXPECT_EQ(refusal(match.verify()), "");
      EXPECT_EQ(refusal(match.go_back(1, std::nullopt)), "");
    }
    return futures.size();
  };
  EXPECT_EQ(futures_of(live_brawl(crypto)), 5);
  EXPECT_EQ(futures_of(brawl({Player::regular, Player::regular})), 5);
}

TEST(LiveDice, AGameThatGoesBackFromItsEndGetsANewSeed) {
  const RepeatableCrypto crypto;
  Match match = live_brawl(crypto);
  play_bots(match);
  const std::string known = match.seals().at(0).seed.value();
  ASSERT_EQ(refusal(match.go_back(5, std::nullopt)), "");
  ASSERT_EQ(match.seals().size(), 2);
  EXPECT_FALSE(match.seals()[1].seed);
  EXPECT_THAT(match.journal().events.back().text, HasSubstr(match.seals()[1].hash));

  play_bots(match, 8);
  ASSERT_EQ(refusal(match.go_back(2, std::nullopt)), "");
  play_bots(match);
  EXPECT_EQ(match.seals().size(), 2);
  EXPECT_NE(match.seals()[1].seed.value(), known);
  EXPECT_EQ(refusal(match.verify()), "");

  Record unsealed = match.record();
  std::erase_if(unsealed.history, [](const Page& page) { return std::holds_alternative<SealedSeed>(page.act); });
  --unsealed.progress.now.pages;
  EXPECT_THAT(refusal(Match::from_record(unsealed, &crypto).value().verify()), HasSubstr("not what the seed gives"));
}

}  // namespace
}  // namespace grapeshot
