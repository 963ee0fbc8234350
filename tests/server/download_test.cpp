// A game as one file, opened on another server.
#include "saves/download.hpp"
#include "saves/save_file.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;
using testing::Not;

class Downloads : public GameWithLinks {
 public:
  Downloads() {
    start(std::vector(4, Player::person), "buried-gold");
    for (int order = 0; order < 25; ++order) play_one();
    seat(red).get<Done>(Say{red, "Psst", blue});
    seat(red).get<Done>(Say{red, "Ahoy"});
  }

  void open_elsewhere(const std::string& text) { reader.open(reader.get<Created>(OpenFile{text}).match); }

  TemporaryFolder other_folder;
  Host elsewhere{other_folder};
  Client reader{elsewhere};
};

TEST_F(Downloads, OfAGameInPlayShowEveryFrameAsItsSeatSawIt) {
  const auto file = seat(blue).get<Downloaded>(Download{});
  EXPECT_EQ(file.name, "buried-gold-to-order-25.json");
  open_elsewhere(file.text);
  EXPECT_EQ(to_json(reader.log), to_json(seat(blue).log));
  ASSERT_EQ(reader.view.orders, 25);
  for (int step = 0; step <= 25; ++step) {
    const GetFrame wanted{(step * 7) % 26};
    EXPECT_EQ(to_json(reader.get<Frame>(wanted)), to_json(seat(blue).get<Frame>(wanted))) << wanted.orders;
  }
  EXPECT_THAT(reader.refusal(GetFrame{26}), HasSubstr("from 0 to 25"));
  EXPECT_THAT(reader.refusal(GoBack{1}), HasSubstr("this is a recording"));
  EXPECT_EQ(reader.get<Downloaded>(Download{}).text, file.text);
}

TEST_F(Downloads, OfAGameInPlayHoldNoSeedScenarioOrOthersWhispers) {
  const Origin origin = host.stored(id).record().origin;
  for (Client* client : {&seat(gold), spectator.get(), referee.get(), &organiser}) {
    const std::string text = client->get<Downloaded>(Download{}).text;
    EXPECT_THAT(text, AllOf(HasSubstr("Ahoy"), HasSubstr(origin.sealed->hash)));
    for (const std::string& secret : std::vector<std::string>{"Psst", origin.seed, origin.sealed->seed, "snapshot"}) {
      EXPECT_THAT(text, Not(HasSubstr(secret)));
    }
    EXPECT_THAT(refusal(open_text(text, &sodium())), HasSubstr("one seat's recording"));
  }
}

TEST_F(Downloads, OfAFinishedGameAreASaveThatVerifies) {
  play_to_the_end();
  const auto file = spectator->get<Downloaded>(Download{});
  EXPECT_THAT(file.text, AllOf(HasSubstr("Ahoy"), Not(HasSubstr("Psst")), Not(HasSubstr(token(red)))));
  EXPECT_EQ(refusal(open_text(file.text, &sodium()).value().verify()), "");
  open_elsewhere(file.text);
  EXPECT_EQ(reader.screen(), spectator->screen());
  EXPECT_EQ(to_json(reader.get<Frame>(GetFrame{30})), to_json(spectator->get<Frame>(GetFrame{30})));
}

TEST_F(Downloads, AnUnfinishedSaveIsPlayedOnWithDiceThatItsFileDoesNotForetell) {
  Match seeded = brawl({Player::regular, Player::regular});
  play_bots(seeded, 5);
  const std::string opened = reader.get<Created>(OpenFile{save_of(seeded)}).match;
  reader.open(opened);
  elsewhere.let_bots_play();
  play_bots(seeded);
  EXPECT_EQ(reader.view.seals.size(), 1);
  EXPECT_NE(elsewhere.stored(opened).journal().digest, seeded.journal().digest);
  EXPECT_EQ(refusal(elsewhere.stored(opened).verify()), "");
}

TEST_F(Downloads, ThatAreDamagedOrNewerAreRefusedByName) {
  const std::string text = seat(red).get<Downloaded>(Download{}).text;
  Value newer = parse_json(text).value();
  newer.set("version", to_value(recording_format.version + 1));
  std::string altered = text;
  altered.replace(altered.find("Ahoy"), 4, "Avast");
  EXPECT_THAT(reader.refusal(OpenFile{print_json(newer)}), HasSubstr("newer Grapeshot"));
  EXPECT_THAT(reader.refusal(OpenFile{altered}), HasSubstr("damaged"));
  EXPECT_THAT(reader.refusal(OpenFile{text.substr(0, 900)}), HasSubstr("not valid JSON"));
  EXPECT_THAT(reader.refusal(OpenFile{"{}"}), HasSubstr("not a saved game"));

  const Recording sound = GameFile::parse(text).and_then(open_recording).value().recording;
  const std::vector<std::function<void(Recording&)>> faults{
      [](Recording& recording) { recording.frames.clear(); },
      [](Recording& recording) { recording.frames[3].logged = 99'999; },
      [](Recording& recording) { recording.frames[3].patches = 99'999; },
      [](Recording& recording) { recording.patches[3] = {"1"}; },
      [](Recording& recording) { recording.seat = SideId{4}; },
      [](Recording& recording) { recording.players.pop_back(); }};
  for (const auto& fault : faults) {
    Recording recording = sound;
    fault(recording);
    EXPECT_THAT(reader.refusal(OpenFile{download_of(recording)->text}), HasSubstr("damaged"));
  }
  EXPECT_TRUE(elsewhere.store->list().value().empty());
}

TEST_F(Downloads, AreMadeOneAtATimeAndDroppedIfTheirSeatLeaves) {
  const std::string request = to_json(Request{.id = 9, .ask = Download{}});
  host.router.receive(seat(red), request);
  EXPECT_THAT(seat(red).refusal(Download{}), HasSubstr("already"));
  seat(red).traffic.clear();
  host.router.leave(seat(red));
  EXPECT_TRUE(host.do_one_job());
  EXPECT_TRUE(seat(red).traffic.empty());
}

TEST_F(Downloads, ThatAreAbandonedWaitForOneAnotherAndAreNeverMade) {
  for (int visit = 0; visit < 20; ++visit) {
    Client visitor{host, host.access(id).spectator_token};
    host.router.receive(visitor, to_json(Request{.id = 9, .ask = Download{}}));
  }
  ASSERT_EQ(host.jobs.size(), 1);
  host.do_one_job();
  EXPECT_TRUE(host.jobs.empty());
  EXPECT_EQ(spectator->refusal(Download{}), "");
}

TEST_F(Downloads, ThatALinkDoesNotReadAreFew) {
  std::deque<Client> idlers;
  for (int idler = 0; idler < 4; ++idler) {
    idlers.emplace_back(host, host.access(id).spectator_token).get<Downloaded>(Download{});
    idlers.back().reading = false;
  }
  EXPECT_THAT(spectator->refusal(Download{}), HasSubstr("still downloading"));
  EXPECT_EQ(seat(red).refusal(Download{}), "");
  idlers.pop_back();
  EXPECT_EQ(spectator->refusal(Download{}), "");
}

}  // namespace
}  // namespace grapeshot
