#include "server/host.hpp"

#include <map>

#include "server/qr.hpp"

namespace grapeshot {

RepeatableCrypto::RepeatableCrypto() {
  static std::map<const testing::TestInfo*, int> hosts;
  key_ = std::to_string(++hosts[testing::UnitTest::GetInstance()->current_test_info()]);
}

Host::Host(const TemporaryFolder& folder)
    : store{std::move(open_database(folder.path).value())},
      platform{.store = store.get(),
               .crypto = &crypto,
               .executor = this,
               .host_token = store->host_token(false).value(),
               .now = [this] { return now += tick; },
               .bases = [] { return std::vector<std::string>{"https://club.example", "http://127.0.0.1:1718"}; },
               .qr_code = qr_code_of},
      router{platform} {}

bool Host::do_one_job() {
  if (jobs.empty()) return false;
  const auto [work, then] = std::move(jobs.front());
  jobs.pop_front();
  work();
  then();
  return true;
}

void Host::let_bots_play() {
  while (do_one_job()) {
  }
}

Match Host::stored(const std::string& id) const {
  return std::move(Match::from_record(store->read(id).value().record, &crypto).value());
}

Client::Client(Host& host, const std::string& token) : host_{&host} {
  if (token.empty()) return;
  if (const auto match = get<SignedIn>(SignIn{token}).match) open(*match);
}

void Client::send(std::string message) {
  Reply reply = from_json<Reply>(message).value();
  traffic.push_back(std::move(message));
  const Answer& answer = reply.answer;
  if (const auto* opened = std::get_if<Opened>(&answer)) {
    view = opened->view;
    log = opened->log;
    attendance = opened->company;
    seen = opened->seen;
  }
  if (const auto* update = std::get_if<Update>(&answer)) take(*update);
  if (const auto* present = std::get_if<Attendance>(&answer)) attendance = *present;
  if (const auto* ping = std::get_if<Pinged>(&answer)) pings.push_back(*ping);
  if (const auto* refused = std::get_if<Refused>(&answer)) {
    if (reply.id == 0) notices.push_back(refused->problem.message);
    reply_ = std::move(reply);
  } else if (reply.id != 0) {
    reply_ = std::move(reply);
  }
}

void Client::take(const Update& update) {
  ++updates;
  retold = update.retold;
  ASSERT_LE(update.kept, log.size());
  log.resize(update.kept);
  log.insert(log.end(), update.events.begin(), update.events.end());
  std::map<FigureId, FigureLook> known;
  for (const FigureLook& figure : view.scene.figures) known[figure.id] = figure;
  view = update.view;
  if (!update.figures) return;
  for (const FigureLook& figure : std::exchange(view.scene.figures, {})) known[figure.id] = figure;
  for (const FigureId figure : *update.figures) view.scene.figures.push_back(known.at(figure));
}

Reply Client::say_raw(std::string_view message) {
  reply_.reset();
  host_->router.receive(*this, message);
  while (!reply_ && host_->do_one_job()) {
  }
  return reply_.value();
}

Answer Client::ask(const Ask& ask, const std::optional<std::string>& once) {
  const Reply reply = say_raw(to_json(Request{.id = 1, .ask = ask, .once = once}));
  EXPECT_EQ(reply.id, 1);
  return reply.answer;
}

std::string Client::refusal(const Ask& ask, const std::optional<std::string>& once) {
  const Answer answer = this->ask(ask, once);
  const auto* refused = std::get_if<Refused>(&answer);
  return refused == nullptr ? "" : refused->problem.describe();
}

std::string Client::start(std::vector<Player> players, const std::string& scenario) {
  std::string id = get<Created>(CreateMatch{scenario, std::move(players)}).match;
  open(id);
  return id;
}

std::string Client::screen() const {
  View shown = view;
  shown.orders = 0;
  shown.can_undo = false;
  return to_json(shown) + to_json(texts(log));
}

GiveOrder order_for(const Match& match, SideId side) {
  Order order = match.game().as_seen_by(side)->regular_order(side);
  order.prompt += match.prompt_offset();
  return {order};
}

void GameWithLinks::start(const std::vector<Player>& players, const std::string& scenario,
                          const std::vector<std::string>& settings) {
  SideIds away;
  while (away.size() < players.size()) away.emplace_back(away.size());
  id = organiser.get<Created>(CreateMatch{scenario, players, settings, away}).match;
  organiser.open(id);
  seats.clear();
  for (const SideId side : away) seats.push_back(std::make_unique<Client>(host, token(side)));
  spectator = std::make_unique<Client>(host, host.access(id).spectator_token);
  referee = std::make_unique<Client>(host, host.access(id).referee_token);
}

SideId GameWithLinks::play_one() {
  host.let_bots_play();
  const Match match = host.stored(id);
  const SideId side = match.game().waiting_for().at(0);
  seat(side).get<Done>(order_for(match, side));
  return side;
}

void GameWithLinks::play_until_a_roll_by(SideId side) {
  while (play_one() != side || host.stored(id).entries().back().dice.empty()) {
  }
}

void GameWithLinks::play_to_the_end() {
  for (std::size_t side = 0; side < seats.size(); ++side) {
    organiser.get<Done>(SetSeat{SideId{side}, Player::regular, true});
  }
  host.let_bots_play();
  ASSERT_TRUE(spectator->view.outcome);
}

}  // namespace grapeshot
