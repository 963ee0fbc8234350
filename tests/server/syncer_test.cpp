#include "server/syncer.hpp"

#include "server/host.hpp"

namespace grapeshot {
namespace {

class Syncing : public GameWithLinks {
 public:
  Syncing() { start({Player::person, Player::person}); }

  /// Sends a message as a socket does, waiting for a sync if it must.
  void send(std::uint64_t stamp) {
    if (syncer.may_send(stamp)) {
      ++sent;
    } else {
      syncer.after_sync([this, stamp] { send(stamp); });
    }
  }
  void write_and_send() {
    seat(red).get<Done>(Say{red, "Ahoy"});
    send(syncer.stamp());
  }

  Syncer syncer{*host.store, host};
  int sent = 0;
};

TEST_F(Syncing, AMessageWaitsForASyncThatBeganAfterItsWrite) {
  for (int change = 0; change < 3; ++change) write_and_send();
  EXPECT_EQ(sent, 0);
  host.do_one_job();
  EXPECT_EQ(sent, 1);
  host.do_one_job();
  EXPECT_EQ(sent, 3) << "one sync serves both of the later writes";

  seat(red).get<Opened>(OpenMatch{id});
  organiser.get<FrontPage>(GetFrontPage{});
  send(syncer.stamp());
  EXPECT_EQ(sent, 4) << "reading needs no sync";
  EXPECT_TRUE(host.jobs.empty());
}

TEST_F(Syncing, NothingIsSentIfTheSyncFails) {
  write_and_send();
  std::filesystem::remove(folder.path / "games.sqlite-wal");
  EXPECT_THAT([&] { host.do_one_job(); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("could not be stored")));
  EXPECT_EQ(sent, 0);
}

}  // namespace
}  // namespace grapeshot
