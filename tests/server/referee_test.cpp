// The referee, going back, and undo by consent.
#include "server/host.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Refereed : public GameWithLinks {
 public:
  Refereed() { start(std::vector(4, Player::person), "buried-gold", {"rounds=200"}); }

  std::string table() const { return to_json(spectator->view.scene); }
  int proposal() const { return spectator->attendance.proposal.value().number; }
  void propose_undo_by_red() {
    play_until_a_roll_by(red);
    seat(red).get<Done>(seat(red).undo());
  }
};

TEST_F(GameWithLinks, T19_OnlyTheRefereeIsToldOfTheEventsAndCanSetOneOff) {
  start(std::vector(4, Player::person), "governors-daughter");
  EXPECT_THAT(seat(red).refusal(GetEvents{}), HasSubstr("only the referee"));
  EXPECT_THAT(spectator->refusal(GetEvents{}), HasSubstr("only watch"));
  const auto relief = [&] { return referee->get<Events>(GetEvents{}).events.at(2); };
  EXPECT_THAT(relief().text, HasSubstr("When round 3 begins, on a 4+: "));
  EXPECT_FALSE(relief().happened);
  const std::size_t figures = spectator->view.scene.figures.size();
  referee->get<Done>(Overrule{{.kind = RulingKind::event, .event = relief().name}});
  EXPECT_TRUE(relief().happened);
  EXPECT_GT(spectator->view.scene.figures.size(), figures);
  referee->get<Done>(GoBack{0});
  EXPECT_FALSE(relief().happened);
  EXPECT_EQ(spectator->view.scene.figures.size(), figures);
}

TEST_F(Refereed, T19_EachRulingIsLoggedForAllAndPlayGoesOn) {
  const Scene scene = spectator->view.scene;
  const FigureId victim = scene.figures.back().id;
  const std::vector<Ruling> rulings{{RulingKind::move, victim, Point{18_in, 18_in}},
                                    {RulingKind::add, victim, Point{20_in, 18_in}},
                                    {RulingKind::remove, victim},
                                    {RulingKind::score, {}, {}, blue, 3},
                                    {RulingKind::skip, {}, {}, spectator->view.waiting_for.at(0)}};
  for (const Ruling& ruling : rulings) {
    const std::size_t lines = spectator->log.size();
    ASSERT_EQ(referee->refusal(Overrule{ruling}), "") << to_json(ruling);
    EXPECT_EQ(spectator->log.at(lines).kind, "overruled");
  }
  EXPECT_EQ(spectator->view.scene.scores.at(1).points, scene.scores.at(1).points + 3);
  EXPECT_THAT(referee->refusal(Overrule{rulings[2]}), HasSubstr("not on the table"));
  for (int order = 0; order < 10; ++order) play_one();
  EXPECT_EQ(refusal(host.stored(id).verify()), "");

  referee->get<Done>(GoBack{0});
  EXPECT_EQ(table(), to_json(scene));
  EXPECT_THAT(spectator->log.back().text, HasSubstr("back to the start, undoing 10 orders, 5 rulings"));
}

TEST_F(Refereed, T19_GoingBackKeepsTheTalkThePlayersAndEveryEarlierGoingBack) {
  for (int order = 0; order < 12; ++order) play_one();
  seat(red).get<Done>(Say{red, "That was a misclick"});
  referee->get<Done>(RollFreely{});
  organiser.get<Done>(SetSeat{gold, Player::random, true});
  for (const int orders : {8, 3}) {
    const auto frame = spectator->get<Frame>(GetFrame{orders});
    referee->get<Done>(GoBack{orders});
    EXPECT_EQ(table(), to_json(frame.scene));
    EXPECT_EQ(spectator->view.orders, orders);
    EXPECT_EQ(spectator->log.at(frame.logged).kind, "say");
  }
  EXPECT_EQ(std::ranges::count(spectator->log, "went_back", &Event::kind), 2);
  EXPECT_THAT(texts(spectator->log), Contains(HasSubstr("A free roll by the referee")));
  EXPECT_EQ(host.stored(id).players().at(2), Player::random);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
  for (const int orders : {-1, 3, 99}) EXPECT_THAT(referee->refusal(GoBack{orders}), HasSubstr("from 0 to 2"));
}

TEST_F(Refereed, AGoingBackThatCannotBeStoredLosesNothing) {
  for (int order = 0; order < 12; ++order) play_one();
  const std::string before = seat(red).screen();
  folder.fail_writes();
  EXPECT_THAT(referee->refusal(GoBack{2}), HasSubstr("disk full"));
  folder.mend_writes();
  EXPECT_EQ(Client(host, token(red)).screen(), before);
  play_one();
  EXPECT_EQ(spectator->view.orders, 13);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST_F(Refereed, AnOrderThatWasTakenBackCannotComeInLate) {
  const SideId side = spectator->view.waiting_for.at(0);
  const GiveOrder first = order_for(host.stored(id), side);
  seat(side).get<Done>(first);
  referee->get<Done>(GoBack{0});
  EXPECT_THAT(seat(side).refusal(first), HasSubstr("moved on"));
  Host restarted{folder};
  EXPECT_THAT(Client(restarted, token(side)).refusal(first), HasSubstr("moved on"));
}

TEST_F(Refereed, AChangeSentAgainUnderItsKeyIsDoneOnceEvenAcrossARestart) {
  const Overrule award{{RulingKind::score, {}, {}, red, 5}};
  EXPECT_EQ(referee->refusal(award, "key"), "");
  EXPECT_EQ(referee->refusal(award, "key"), "");
  Host restarted{folder};
  Client returning{restarted, host.access(id).referee_token};
  EXPECT_EQ(returning.refusal(award, "key"), "");
  EXPECT_EQ(returning.view.orders, 1);

  EXPECT_NE(returning.refusal(GoBack{7}, "other"), "");
  EXPECT_EQ(returning.refusal(award, "other"), "");
  EXPECT_EQ(returning.view.orders, 2) << "a refused request does not use up its key";
}

TEST_F(Refereed, UndoPastARollTakesEveryOtherPersonsConsent) {
  propose_undo_by_red();
  const int orders = spectator->view.orders;
  const Undo undo = seat(red).undo();
  EXPECT_THAT(seat(blue).attendance.proposal.value().text, HasSubstr("would like to undo 1 order"));
  EXPECT_THAT(seat(red).refusal(undo), HasSubstr("asked for already"));
  EXPECT_THAT(referee->refusal(AnswerProposal{proposal(), true}), HasSubstr("not playing"));
  for (const SideId side : {blue, blue, gold}) seat(side).get<Done>(AnswerProposal{proposal(), true});
  EXPECT_THAT(spectator->attendance.proposal.value().awaited, ElementsAre(SideId{3}));
  EXPECT_EQ(spectator->view.orders, orders);

  seat(SideId{3}).get<Done>(AnswerProposal{proposal(), true});
  EXPECT_FALSE(spectator->attendance.proposal);
  EXPECT_EQ(spectator->view.orders, orders - 1);
  EXPECT_THAT(spectator->log.back().text, HasSubstr("At the request of"));
  EXPECT_NE(seat(red).refusal(undo), "");
}

TEST_F(Refereed, AProposalLapsesIfSomebodyDeclinesOrPlaysOn) {
  propose_undo_by_red();
  const int orders = spectator->view.orders;
  const int declined = proposal();
  seat(gold).get<Done>(AnswerProposal{declined, false});
  EXPECT_FALSE(spectator->attendance.proposal);
  EXPECT_THAT(seat(red).log.back().text, HasSubstr("The undo is declined by"));

  seat(red).get<Done>(seat(red).undo());
  EXPECT_THAT(seat(blue).refusal(AnswerProposal{declined, true}), HasSubstr("no longer"));
  play_one();
  EXPECT_FALSE(spectator->attendance.proposal);
  EXPECT_EQ(spectator->view.orders, orders + 1);
}

TEST_F(Refereed, AProposalDoesNotWaitForSeatsThatAreGivenToBots) {
  propose_undo_by_red();
  const int orders = spectator->view.orders;
  for (const SideId side : {blue, gold, SideId{3}}) organiser.get<Done>(SetSeat{side, Player::regular, true});
  EXPECT_EQ(spectator->view.orders, orders - 1);
}

using Solo = GameWithLinks;

TEST_F(Solo, T19_TheHostIsTheReferee) {
  organiser.start({Player::person, Player::regular});
  EXPECT_TRUE(organiser.attendance.referee);
  EXPECT_EQ(organiser.refusal(Overrule{{RulingKind::score, {}, {}, red, 1}}), "");
  EXPECT_FALSE(organiser.view.can_undo) << "a ruling is never taken back without a trace";
}

TEST_F(Solo, T19_AGuestWhoIsTheLastPersonLeftIsNoReferee) {
  start({Player::person, Player::person});
  play_one();
  organiser.get<Done>(SetSeat{blue, Player::regular, true});
  EXPECT_FALSE(seat(red).attendance.referee);
  for (const Ask& ask : std::vector<Ask>{Overrule{{RulingKind::score, {}, {}, red, 1}}, GoBack{0},
                                         Say{std::nullopt, "I rule"}, RollFreely{}}) {
    EXPECT_THAT(seat(red).refusal(ask), HasSubstr("only the referee"));
  }
}

TEST_F(Solo, UndoPastARollNeedsNobodyAndIsLogged) {
  start({Player::person, Player::regular}, "tavern-brawl", {"rounds=200"});
  play_until_a_roll_by(red);
  const int orders = seat(red).view.orders;
  host.let_bots_play();
  seat(red).get<Done>(seat(red).undo());
  EXPECT_EQ(seat(red).view.orders, orders - 1);
  EXPECT_EQ(spectator->log.back().kind, "went_back");
}

TEST_F(Solo, AResentUndoUndoesOnceAndLeavesNoTrace) {
  start({Player::person, Player::regular}, "tavern-brawl", {"rounds=200"});
  play_until_a_roll_by(red);
  while (!seat(red).view.can_undo) play_one();
  const int orders = seat(red).view.orders;
  const Undo undo = seat(red).undo();
  seat(red).get<Done>(undo);
  EXPECT_THAT(seat(red).refusal(undo), HasSubstr("no longer your last order"));
  EXPECT_EQ(seat(red).view.orders, orders - 1);
  play_one();
  EXPECT_THAT(seat(red).refusal(undo), HasSubstr("no longer your last order"));
  EXPECT_THAT(seat(red).refusal(Undo{}), HasSubstr("no longer your last order"));
  EXPECT_THAT(texts(spectator->log), Not(Contains(HasSubstr("back to"))));
}

TEST_F(Refereed, T21_ASeatConcedesOnlyForItselfAndTheComputerPlaysOn) {
  const Overrule concession{{.kind = RulingKind::concede, .side = red}};
  EXPECT_THAT(seat(blue).refusal(concession), HasSubstr("referee"));
  EXPECT_THAT(spectator->refusal(concession), HasSubstr("may only watch"));
  seat(red).get<Done>(concession);
  EXPECT_TRUE(spectator->view.scene.scores[red.index()].conceded);
  EXPECT_FALSE(spectator->view.outcome);
  EXPECT_EQ(host.stored(id).players()[red.index()], Player::regular);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

}  // namespace
}  // namespace grapeshot
