// No seat's traffic holds another's cards, briefing or hidden figures, or the seed.
#include <set>

#include "saves/download.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

constexpr int most_orders = 40;

/// What the whole game shows, and a viewer's own view does not.
struct Withheld {
  std::set<std::string> words;  ///< As JSON spells them.
  std::set<FigureId> figures;
};

Withheld withheld_from(std::optional<SideId> viewer, const Match& match) {
  const Origin origin = match.record().origin;
  Withheld secrets{.words = {origin.seed, origin.sealed.value_or(SealedSeed{}).seed}};
  const Scene own = match.game().as_seen_by(viewer)->scene();
  for (std::size_t other = 0; other < match.players().size(); ++other) {
    if (viewer == SideId{other}) continue;
    const Scene theirs = match.game().as_seen_by(SideId{other})->scene();
    for (const Briefing& briefing : theirs.briefings) {
      if (briefing.side == SideId{other}) secrets.words.insert(to_json(briefing.text));
    }
    for (const FigureLook& figure : theirs.figures) {
      if (std::ranges::count(own.figures, figure.id, &FigureLook::id) == 0) secrets.figures.insert(figure.id);
    }
  }
  return secrets;
}

class Secrets : public GameWithLinks, public testing::WithParamInterface<std::string_view> {
 public:
  static void expect_kept(const Scene& scene, std::optional<SideId> viewer) {
    for (const HeldCards& hand : scene.hands) EXPECT_TRUE(hand.side == viewer || hand.cards.empty());
    for (const Briefing& briefing : scene.briefings) EXPECT_EQ(briefing.side, viewer);
  }

  /// Asks for all that can be asked for, and reads all that has been sent since the last time.
  void expect_kept_from(Client& client, const Match& match, bool with_download) {
    const auto viewer = client.view.seat;
    const Withheld secrets = withheld_from(viewer, match);
    std::vector<Scene> scenes{client.view.scene, client.get<Frame>(GetFrame{match.orders()}).scene};
    if (with_download) {
      const std::string text = client.get<Downloaded>(Download{}).text;
      client.traffic.push_back(text);
      const auto [recording, last_scene] = GameFile::parse(text).and_then(open_recording).value();
      SceneSeeker seeker;
      for (int orders = 0; orders <= recording.orders(); ++orders) {
        expect_kept(frame_parts(recording, orders)->frame(seeker)->scene, viewer);
      }
      scenes.push_back(last_scene);
      for (const Event& event : recording.log) EXPECT_TRUE(Viewpoint{viewer}.may_see(event));
    }
    for (const Scene& scene : scenes) {
      expect_kept(scene, viewer);
      for (const FigureLook& figure : scene.figures) EXPECT_FALSE(secrets.figures.contains(figure.id)) << figure.name;
    }
    for (const Event& event : client.log) EXPECT_TRUE(!event.only_for || event.only_for == viewer) << event.text;
    for (const std::string& message : std::exchange(client.traffic, {})) {
      for (const std::string& secret : secrets.words) EXPECT_EQ(message.find(secret), message.npos) << secret;
      for (const Invitation& link : links) EXPECT_EQ(message.find(link.token), message.npos);
    }
  }

  /// Changing a secret standing order must send nothing to anybody else, unless it answers a prompt.
  void expect_secret_standing_orders_go_unnoticed(SideId side) {
    if (seat(side).view.prompt) return;
    for (const StandingOrder& standing : std::vector{seat(side).view.standing_orders}) {
      if (!standing.secret) continue;
      const auto heard = [&] { return spectator->traffic.size() + seat(side == red ? blue : red).traffic.size(); };
      const std::size_t before = heard();
      const int updates = seat(side).updates;
      seat(side).get<Done>(
          SetStanding{side, standing.question, standing.answer == Standing::always ? Standing::ask : Standing::always});
      EXPECT_EQ(seat(side).updates, updates + 1);
      EXPECT_EQ(heard(), before);
    }
  }

  std::vector<Invitation> links;
};

TEST_P(Secrets, StayOutOfEveryOtherScreensTraffic) {
  const std::string scenario{GetParam()};
  const std::size_t sides = organiser.get<ScenarioCard>(GetScenario{scenario}).board.sides.size();
  start(std::vector(sides, Player::person), scenario);
  links = host.access(id).invitations();
  for (int order = 0; order <= most_orders && !HasFailure(); ++order) {
    if (order > 0) play_one();
    if (spectator->view.outcome) return;
    for (const auto& client : seats) expect_kept(client->view.scene, client->view.seat);
    if (order % 10 != 0) continue;
    for (std::size_t side = 0; side < sides; ++side) expect_secret_standing_orders_go_unnoticed(SideId{side});
    const Match match = host.stored(id);
    for (Client* client : {&seat(red), seats.back().get(), spectator.get(), referee.get(), &organiser}) {
      expect_kept_from(*client, match, order == most_orders / 2);
    }
  }
}

TEST(ShippedGames, HaveSecretsToKeep) {
  bool cards = false;
  bool briefings = false;
  for (const RuleSet& rule_set : rule_sets()) {
    const ScenarioPtr scenario = load_shipped_scenario(rule_set.scenarios.front()).value();
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), 1};
    while (match.orders() < most_orders / 2) ASSERT_TRUE(match.play_bot());
    const Scene scene = match.game().as_seen_by(red)->scene();
    cards = cards || (!scene.hands.empty() && !scene.hands.front().cards.empty());
    briefings = briefings || withheld_from(blue, match).words.size() > 2;
  }
  EXPECT_TRUE(cards && briefings);
}

/// Each game's first scenario, and every one that begins with a briefing or a hidden figure.
std::vector<std::string_view> scenarios_to_try() {
  std::vector<std::string_view> names;
  for (const RuleSet& rule_set : rule_sets()) {
    for (const std::string_view name : rule_set.scenarios) {
      const auto game = load_shipped_scenario(name).value()->set_up();
      const Scene whole = game->scene();
      const bool hides = whole.figures.size() != game->as_seen_by(std::nullopt)->scene().figures.size();
      if (name == rule_set.scenarios.front() || hides || !game->as_seen_by(red)->scene().briefings.empty()) {
        names.push_back(name);
      }
    }
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Shipped, Secrets, testing::ValuesIn(scenarios_to_try()), [](const auto& scenario) {
  std::string name{scenario.param};
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace grapeshot
