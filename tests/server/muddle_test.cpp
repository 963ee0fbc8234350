// Random orders, undos, resends and reconnections: every client's view equals the server's, and each order applies
// once.
#include <ranges>

#include "bots/bots.hpp"
#include "match/screen.hpp"
#include "server/host.hpp"

namespace grapeshot {
namespace {

/// Much quicker than its JSON. An awaited roll has events, whose facts a digest does not take.
Digest digest_of(const View& view) {
  Digest digest;
  for_each_field(view, [&]<class Field>(std::string_view /*name*/, const Field& field) {
    if constexpr (std::is_same_v<Field, decltype(View::rolling)>) {
      digest.add(to_json(field));
    } else {
      digest.add(field);
    }
  });
  return digest;
}

constexpr int muddled_games = 10;
constexpr int requests_in_a_game = 1000;

/// The test keeps a match of its own, to which it does each acknowledged change once. The server must agree with it.
class Muddle : public testing::TestWithParam<int> {
 public:
  Muddle() {
    const std::vector<std::string> scenarios = small_scenarios();
    const std::string& scenario = scenarios[GetParam() % scenarios.size()];
    Client organiser{*host};
    const std::size_t sides = organiser.get<ScenarioCard>(GetScenario{scenario}).board.sides.size();
    id = organiser.get<Created>(CreateMatch{scenario, std::vector(sides, Player::person)}).match;
    model = Match::from_record(host->stored(id).record(), &sodium()).value();
    links = host->access(id).invitations();
    connect_all();
  }

  void take_a_step() {
    const std::size_t luck = dice.below(100);
    if (luck < 45) {
      give_an_order();
    } else if (luck < 55) {
      undo();
    } else if (luck < 58) {
      go_back();
    } else if (luck < 64) {
      whisper();
    } else if (luck < 84) {
      resend();
    } else if (luck < 92) {
      reconnect(dice.below(clients.size()));
    } else if (luck < 99) {
      stop_or_start_reading(*clients[dice.below(clients.size())]);
    } else {
      clients.clear();
      host.emplace(folder);
      connect_all();
    }
  }

  void expect_all_agree() {
    Views views{*model};
    for (std::size_t place = 0; place < clients.size(); ++place) {
      const Client& client = *clients[place];
      if (!client.reading) continue;
      const Invitation& link = links[place];
      const Screen screen{*model, link.side ? SideIds{*link.side} : SideIds{}, link.role == Role::referee};
      View due = screen.view(views);
      due.orders = client.view.orders;
      due.can_undo = client.view.can_undo;
      ASSERT_TRUE(digest_of(client.view) == digest_of(due)) << to_json(client.view) << to_json(due);
      const auto shown = [&](const Event& event) { return screen.viewpoint().may_see(event); };
      ASSERT_TRUE(std::ranges::equal(client.log, model->journal().events | std::views::filter(shown), {}, &Event::text,
                                     &Event::text));
    }
  }

  void expect_the_shelf_agrees() {
    const Match stored = host->stored(id);
    EXPECT_TRUE(to_json(stored.record()) == to_json(model->record()));
    EXPECT_EQ(refusal(stored.verify()), "");
    EXPECT_GT(resent, requests_in_a_game / 10);
    EXPECT_GT(undone, requests_in_a_game / 50);
  }

 private:
  struct Sent {
    std::size_t place;
    Ask ask;
    std::optional<std::string> once;
  };

  static std::vector<std::string> small_scenarios() {
    std::vector<std::string> names{"buried-gold"};
    for (const RuleSet& rule_set : rule_sets()) names.emplace_back(rule_set.scenarios.front());
    return names;
  }

  void connect_all() {
    clients.resize(links.size());
    for (std::size_t place = 0; place < links.size(); ++place) reconnect(place);
  }

  void reconnect(std::size_t place) { clients[place] = std::make_unique<Client>(*host, links[place].token); }

  void stop_or_start_reading(Client& client) {
    client.reading = !client.reading;
    if (client.reading) host->router.catch_up(client);
  }

  /// Orders and undos are safe to send again as they are, so only half of them have a key.
  void send(std::size_t place, const Ask& ask, bool needs_key) {
    std::optional<std::string> once;
    if (needs_key || dice.below(2) == 0) once = std::to_string(sent.size());
    ASSERT_EQ(clients[place]->refusal(ask, once), "") << to_json(ask);
    sent.push_back({place, ask, once});
    clients[place]->traffic.clear();
  }

  void resend() {
    if (sent.empty()) return;
    const Sent& again = sent[sent.size() - 1 - dice.below(std::min<std::size_t>(sent.size(), 30))];
    EXPECT_EQ(clients[again.place]->refusal(again.ask, again.once).empty(), again.once.has_value())
        << to_json(again.ask);
    ++resent;
  }

  void give_an_order() {
    const SideIds waiting = model->game().waiting_for();
    const SideId side = waiting[dice.below(waiting.size())];
    Order order = random_order(*model->game().as_seen_by(side), side, dice, model->scenario().board().table);
    // The end of the game would bring a new seed, which the two matches would not share.
    auto before = model->mark(false);
    ASSERT_TRUE(model->give(order));
    if (model->game().outcome()) {
      model->roll_back(std::move(before));
      go_back();
      return;
    }
    order.prompt += model->prompt_offset();
    send(side.index(), GiveOrder{order}, false);
  }

  void undo() {
    const auto last = model->last_order_of(people_in(*model));
    if (!last) return;
    const SideIds asker{dice.below(4) == 0 ? any_side() : last->side};
    const auto own = model->last_order_of(asker);
    if (!own) return;
    const Undo wanted{own->number};
    send(asker[0].index(), wanted, false);
    ++undone;
    if (model->undo(asker)) return;
    const int proposal = host->access(id).undo_requests;
    for (const SideId side : people_in(*model)) {
      if (side != asker[0]) send(side.index(), AnswerProposal{proposal, true}, false);
    }
    ASSERT_TRUE(model->go_back(own->orders_before, asker[0]));
  }

  void go_back() {
    if (model->orders() == 0) return;
    const int orders = model->orders() - 1 - static_cast<int>(dice.below(std::min(model->orders(), 8)));
    send(clients.size() - 1, GoBack{orders}, true);
    ASSERT_TRUE(model->go_back(orders, std::nullopt));
  }

  void whisper() {
    Say speech{any_side(), std::to_string(sent.size()), any_side()};
    if (speech.to == speech.side) speech.to.reset();
    send(speech.side->index(), speech, true);
    ASSERT_TRUE(model->say(speech));
  }

  SideId any_side() { return SideId{dice.below(model->players().size())}; }

 public:
  SeededDice dice{static_cast<std::uint64_t>(GetParam())};
  TemporaryFolder folder;
  std::optional<Host> host{folder};
  std::string id;
  std::optional<Match> model;
  std::vector<Invitation> links;
  std::vector<std::unique_ptr<Client>> clients;  ///< One for each link.
  std::vector<Sent> sent;
  int resent = 0;
  int undone = 0;
};

TEST_P(Muddle, EveryScreenAgreesWithTheServerAndEachChangeAppliesOnce) {
  for (int step = 0; step < requests_in_a_game && !HasFailure(); ++step) {
    SCOPED_TRACE(testing::Message{} << "step " << step);
    take_a_step();
    expect_all_agree();
  }
  expect_the_shelf_agrees();
}

INSTANTIATE_TEST_SUITE_P(Seeded, Muddle, testing::Range(0, muddled_games));

}  // namespace
}  // namespace grapeshot
