#include "server/host.hpp"

namespace grapeshot {

void Client::send(std::string message) {
  last_ = from_json<Reply>(message).value();
  if (const auto* opened = std::get_if<Opened>(&last_.answer)) {
    view = opened->view;
    log = opened->log;
  } else if (const auto* update = std::get_if<Update>(&last_.answer)) {
    ++updates;
    view = update->view;
    log.resize(update->kept);
    log.insert(log.end(), update->events.begin(), update->events.end());
  } else if (const auto* refused = std::get_if<Refused>(&last_.answer); refused != nullptr && last_.id == 0) {
    notices.push_back(refused->problem.message);
  }
}

Reply Client::say_raw(std::string_view message) {
  desk_->receive(*this, message);
  return last_;
}

Answer Client::ask(const Ask& ask) {
  const Reply reply = say_raw(to_json(Request{.id = 1, .ask = ask}));
  EXPECT_EQ(reply.id, 1);
  return reply.answer;
}

std::string Client::refusal(const Ask& ask) {
  const Answer answer = this->ask(ask);
  const auto* refused = std::get_if<Refused>(&answer);
  return refused == nullptr ? "" : refused->problem.describe();
}

std::string Client::start(std::vector<Player> players) {
  std::string id = std::get<Created>(ask(CreateMatch{"tavern-brawl", std::move(players)})).match;
  EXPECT_EQ(refusal(OpenMatch{id}), "");
  return id;
}

std::string Client::screen() const { return to_json(view) + to_json(texts(log)); }

}  // namespace grapeshot
