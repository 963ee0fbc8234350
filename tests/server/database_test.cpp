#include <fstream>
#include <sstream>

#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string contents(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream{file}.rdbuf();
  return text.str();
}

TEST(Sqlite, MakesItsOwnFolder) {
  const TemporaryFolder folder;
  EXPECT_EQ(refusal(open_database(folder.path / "not" / "yet")), "");
  EXPECT_TRUE(std::filesystem::exists(folder.path / "not" / "yet" / "games.sqlite"));
}

TEST(Sqlite, OneFromANewerVersionIsRefusedAndLeftUntouched) {
  const TemporaryFolder folder;
  ASSERT_TRUE(open_database(folder.path));
  folder.database().exec("PRAGMA user_version = 99");
  const std::string before = contents(folder.path / "games.sqlite");
  EXPECT_THAT(refusal(open_database(folder.path)), AllOf(HasSubstr("games.sqlite"), HasSubstr("newer Grapeshot")));
  EXPECT_EQ(contents(folder.path / "games.sqlite"), before);
}

TEST(Sqlite, OneFromBeforeThereWereLinksOrARecordIsBroughtUpToDate) {
  const TemporaryFolder folder;
  std::string id;
  {
    Host old{folder};
    id = Client{old}.start({Player::person, Player::person});
    Client loser{old};
    loser.start({Player::person, Player::regular}, "the-ford");
    loser.get<Done>(Overrule{{.kind = RulingKind::concede, .side = red}});
  }
  folder.database().exec(
      "DROP TABLE results; DROP TABLE scenarios; DROP TABLE accesses; DROP TABLE host; PRAGMA user_version = 1;"
      "ALTER TABLE matches RENAME COLUMN save_version TO edition");
  Host host{folder};
  Client organiser{host};
  organiser.open(id);
  EXPECT_EQ(Client(host, organiser.get<Invitations>(GetLinks{}).links.at(1).token).view.seat, blue);
  const auto results = host.store->results().value();
  ASSERT_EQ(results.size(), 1);
  EXPECT_EQ(results[0].ending, WinOrLoss::lost);
}

TEST(Sqlite, KeepsTheHostsTokenForItsOwnersEyesUntilItIsRenewed) {
  const TemporaryFolder folder;
  const auto token = [&](bool renew) { return open_database(folder.path).value()->host_token(renew).value(); };
  const std::string first = token(false);
  EXPECT_THAT(first, testing::MatchesRegex("[0-9a-f]{32}"));
  EXPECT_EQ(token(false), first);
  EXPECT_NE(token(true), first);
  EXPECT_NE(token(false), first);

  const Host running{folder};
  using std::filesystem::perms;
  for (const auto& file : std::filesystem::directory_iterator{folder.path}) {
    EXPECT_EQ(file.status().permissions(), perms::owner_read | perms::owner_write) << file;
  }
}

TEST(Sqlite, AnotherKindOfFileIsRefusedAndLeftUntouched) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path / "games.sqlite";
  std::ofstream{file} << "A shopping list: rum, limes, powder.";
  EXPECT_THAT(refusal(open_database(folder.path)), HasSubstr("not a database"));
  EXPECT_THAT(refusal(open_database(file)), HasSubstr("choose another folder"));
  EXPECT_EQ(contents(file), "A shopping list: rum, limes, powder.");
}

TEST(Sqlite, ItsLogStaysSmallAfterManyWritesAndAfterOneHugeOne) {
  constexpr std::size_t mebibyte = 1 << 20;
  const TemporaryFolder folder;
  const auto store = std::move(open_database(folder.path).value());
  const auto log_bytes = [&] { return std::filesystem::file_size(folder.path / "games.sqlite-wal"); };
  for (int written = 0; written < 100; ++written) {
    ASSERT_TRUE(store->write_scenario(std::to_string(written), 0, std::string(mebibyte / 8, 'x')));
    ASSERT_LE(log_bytes(), 8 * mebibyte);
  }
  ASSERT_TRUE(store->write_scenario("huge", 0, std::string(20 * mebibyte, 'x')));
  EXPECT_LE(log_bytes(), 8 * mebibyte);
  EXPECT_TRUE(store->sync());
  EXPECT_EQ(store->scenario("huge").value().text.size(), 20 * mebibyte);
}

TEST(Sqlite, AnOrderWritesOnlyItsOwnPage) {
  const TemporaryFolder folder;
  Host host{folder};
  Client client{host};
  client.start({Player::regular, Player::regular});
  folder.database().exec(
      "CREATE TABLE writes (number);"
      "CREATE TRIGGER counted AFTER INSERT ON pages BEGIN INSERT INTO writes VALUES (new.number); END");
  host.let_bots_play();
  EXPECT_TRUE(client.view.outcome);
  EXPECT_EQ(folder.database().execAndGet("SELECT count(*) FROM writes").getInt(), client.view.orders);
}

TEST(Sqlite, ADamagedGameIsRefusedByNameAndCanBeDeleted) {
  for (const char* damage : {"UPDATE pages SET page = '{'", "DELETE FROM pages", "UPDATE origins SET origin = '[]'",
                             "UPDATE matches SET summary = '', progress = ''", "UPDATE accesses SET access = '{}'"}) {
    const TemporaryFolder folder;
    Host host{folder};
    const std::string id = Client{host}.start({Player::person, Player::person});
    folder.database().exec(damage);

    Client client{host};
    EXPECT_THAT(client.refusal(OpenMatch{id}), HasSubstr("damaged")) << damage;
    EXPECT_EQ(host.store->list().value().at(0).match, id);
    EXPECT_EQ(client.refusal(DeleteMatch{id}), "");
  }
}

}  // namespace
}  // namespace grapeshot
