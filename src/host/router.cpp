#include "host/router.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/codec.hpp"
#include "host/permissions.hpp"
#include "host/session.hpp"
#include "match/fault.hpp"
#include "saves/recording.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_bytes_held_for_a_guest = std::size_t{1024} * 1024;

/// Even a malformed request is refused under its own id, if it has one.
std::pair<int, Result<Request>> read_request(std::string_view message) {
  const auto document = parse_json(message);
  if (!document) return {0, refuse(document.error())};
  const Value* id = document->find("id");
  return {id == nullptr ? 0 : from_value<int>(*id).value_or(0), from_value<Request>(*document)};
}

tl::unexpected<Problem> too_fast(std::string_view what, Rate rate) {
  return refuse(fmt::format("that is too many {}; the limit is {} a second", what, rate.each_second));
}

}  // namespace

RequestRouter::RequestRouter(Platform platform) : platform_{std::move(platform)}, queues_{*platform_.executor} {}

RequestRouter::~RequestRouter() = default;

tl::unexpected<Problem> RequestRouter::none_open() { return refuse("no game is open; open one first"); }

void RequestRouter::receive(Connection& connection, std::string_view message) {
  ClientPtr& client = clients_[&connection];
  if (!client) client = std::make_shared<Client>(Client{.connection = &connection});
  int id = 0;
  auto answered = refusing_faults([&]() -> Routed {
    Result<Request> request;
    std::tie(id, request) = read_request(message);
    if (!client->requests.spend(platform_.now())) return too_fast("requests", request_rate);
    if (!request) return refuse(request.error());
    const bool waits = client->holding && !std::holds_alternative<Heartbeat>(request->ask);
    return waits ? hold(*client, std::move(*request), message.size()) : route(client, std::move(*request));
  });
  reply(*client, id, std::move(answered));
}

RequestRouter::Routed RequestRouter::hold(Client& client, Request request, std::size_t bytes) {
  const bool is_host = client.identity && client.identity->role == Role::host;
  if (!is_host && client.held_bytes + bytes > most_bytes_held_for_a_guest) {
    return refuse("too many of your requests are waiting; try again soon");
  }
  client.held_bytes += bytes;
  client.held.emplace_back(std::move(request), bytes);
  return std::optional<Answer>{};
}

void RequestRouter::take_held_requests(const ClientPtr& client) {
  client->holding = false;
  while (!client->holding && !client->held.empty()) {
    Request request = std::move(client->held.front().first);
    client->held_bytes -= client->held.front().second;
    client->held.pop_front();
    const int id = request.id;
    reply(*client, id, refusing_faults([&] { return route(client, std::move(request)); }));
  }
}

void RequestRouter::reply(Client& client, int id, Routed answered) {
  // Send the updates that the request caused before its reply, even to a client that is behind.
  catch_up(*client.connection);
  if (!answered) client.connection->reply(id, Refused{answered.error()});
  if (answered && *answered) client.connection->reply(id, std::move(**answered));
  run_bot_or_close(client.match);
}

void RequestRouter::catch_up(Connection& connection) {
  const auto client = clients_.find(&connection);
  if (client != clients_.end() && !client->second->match.empty())
    sessions_.at(client->second->match)->catch_up(connection);
}

void RequestRouter::leave(Connection& connection) {
  if (const auto gone = clients_.extract(&connection)) close_match(*gone.mapped());
}

bool RequestRouter::forget(const std::string& match) {
  sessions_.erase(match);
  ++times_opened_[match];
  bool was_open = false;
  for (const auto& [connection, client] : clients_) {
    if (client->match != match) continue;
    client->match.clear();
    client->seeker.reset();
    was_open = true;
  }
  return was_open;
}

void RequestRouter::wake_bots() {
  for (const StoredMatch& stored : platform_.store->list().value_or(std::vector<StoredMatch>{})) {
    const auto is_bots = [&](SideId side) {
      return side.index() < stored.players.size() && stored.players[side.index()] != Player::person;
    };
    if (std::ranges::any_of(stored.waiting_for, is_bots) && refusing_faults([&] { return open(stored.match); })) {
      run_bot_or_close(stored.match);
    }
  }
}

template <class AboutOpenMatch>
Result<Answer> RequestRouter::ask_session(Client& client, const AboutOpenMatch& ask,
                                          const std::optional<std::string>& once) {
  if (client.recording) return refuse("this is a recording, which can only be stepped through");
  if (client.match.empty()) return none_open();
  if (std::is_same_v<AboutOpenMatch, Ping> && !client.pings.spend(platform_.now())) return too_fast("pings", ping_rate);

  MatchSession& session = *sessions_.at(client.match);
  MatchSession::Participant& participant = session.participant(*client.connection);
  participant.once.reset();
  if (once) participant.once = Digest{}.add(*client.identity).add(*once);
  if (participant.once && session.has_done(*participant.once)) return Done{};
  auto answered = session.answer(participant, ask);
  if (std::is_same_v<AboutOpenMatch, RenewLink>) expel_holders_of_old_links(client.match);
  return answered;
}

template <class AboutOpenMatch>
RequestRouter::Routed RequestRouter::route_to_session(const ClientPtr& client, const Request& request,
                                                      const AboutOpenMatch& ask) {
  if constexpr (requires(MatchSession& session, MatchSession::Participant& participant) {
                  session.way_back(participant, ask);
                }) {
    if (const auto open = sessions_.find(client->match); open != sessions_.end()) {
      MatchSession& session = *open->second;
      const std::optional<int> orders = session.way_back(session.participant(*client->connection), ask);
      const auto then = [this, ask, once = request.once](Client& asker) { return ask_session(asker, ask, once); };
      if (orders && !session.knows_way_back(*orders)) return find_way_back(client, request.id, *orders, then);
    }
  }
  return ask_session(*client, ask, request.once);
}

RequestRouter::Routed RequestRouter::route(const ClientPtr& client, Request request) {
  const auto pass_on = [&]<class Asked>(Asked& ask) -> Routed {
    if (auto allowed = check_may_ask(client->identity, ask); !allowed) return refuse(allowed.error());
    const ServiceContext context{*platform_.store, *platform_.crypto, platform_.lab, client->last_edited};
    if constexpr (is_one_of<Asked, Download, GetFrame, OpenFile, OpenMatch, ExportMatch, ImportMatch>) {
      return this->answer_slowly(client, request.id, std::move(ask));
    } else if constexpr (is_one_of<Asked, GetBattleReport, StartDailyBattle>) {
      return this->answer_slowly(client, request.id, ask);
    } else if constexpr (is_one_of<Asked, GetAdvice, GetPostMortem>) {
      if (client->recording) return refuse("this is a recording, which can only be stepped through");
      if (client->match.empty()) return none_open();
      MatchSession& session = *sessions_.at(client->match);
      return session.job_for(session.participant(*client->connection), ask).and_then([&](Job job) {
        return defer(client, request.id, std::move(job));
      });
    } else if constexpr (requires { job_for(ask, context); }) {
      return job_for(ask, context).and_then([&](Job job) { return defer(client, request.id, std::move(job)); });
    } else if constexpr (requires { answer_to(ask, context); }) {
      return answer_to(ask, context);
    } else if constexpr (requires(MatchSession& session, MatchSession::Participant& participant) {
                           session.answer(participant, ask);
                         }) {
      return this->route_to_session(client, request, ask);
    } else {
      return this->answer(*client, ask);
    }
  };
  return std::visit(pass_on, request.ask);
}

Result<Answer> RequestRouter::answer(Client& client, const SignIn& ask) {
  std::optional<SignedIn> identity;
  if (same_token(ask.token, platform_.host_token)) {
    identity = {.role = Role::host};
  } else if (const auto access = platform_.store->access(match_named_by(ask.token))) {
    identity = *access ? (*access)->admit(ask.token) : std::nullopt;
  } else {
    return refuse(access.error());
  }
  if (!identity) return refuse(about_token("that link does not open anything here; ask the host for a new one"));
  close_match(client);
  client.identity = identity;
  client.token = ask.token;
  client.connection->set_role(identity->role);
  return *identity;
}

Result<Answer> RequestRouter::open_for(Client& client, const OpenMatch& ask) {
  for (const auto& [id, recording] : recordings_) {
    if (id != ask.match) continue;
    close_match(client);
    client.recording = recording;
    return recording->opened();
  }
  const auto wanted = open(ask.match);
  if (!wanted) return refuse(wanted.error());
  if (client.match != ask.match) close_match(client);
  client.match = ask.match;
  auto opened =
      refusing_faults([&]() -> Result<Answer> { return (*wanted)->join(*client.connection, *client.identity, ask); });
  if (!opened) close_match(client);
  return opened;
}

Result<MatchSession*> RequestRouter::open(const std::string& id) {
  if (const auto found = sessions_.find(id); found != sessions_.end()) return found->second.get();
  return platform_.store->fetch(id)
      .and_then([&](const Store::Reading& reading) { return load(id, reading); })
      .map([&](SessionPtr session) { return keep_open(id, std::move(session)); });
}

Result<RequestRouter::SessionPtr> RequestRouter::load(const std::string& id, const Store::Reading& reading) const {
  auto data = reading();
  if (!data) return refuse(data.error());
  auto match = Match::from_record(std::move(data->record), platform_.crypto);
  if (!match) return refuse(match.error());
  if (data->access.seats.size() != match->players().size()) {
    return refuse_as_damaged("it needs one link for each side");
  }
  return std::make_shared<MatchSession>(id, std::move(*match), std::move(data->settings), std::move(data->access),
                                        platform_);
}

MatchSession* RequestRouter::keep_open(const std::string& id, SessionPtr session) {
  ++times_opened_[id];
  return (sessions_[id] = std::move(session)).get();
}

void RequestRouter::run_bot_or_close(const std::string& id) {
  const auto found = sessions_.find(id);
  if (found == sessions_.end()) return;
  if (auto turn = found->second->start_bot()) {
    const auto decision = std::make_shared<Result<Order>>();
    auto think = [decision, decide = std::move(*turn)] {
      *decision = refusing_faults([&]() -> Result<Order> { return decide(); });
    };
    platform_.executor->run(std::move(think), [this, id, decision, session = std::weak_ptr{found->second}] {
      const auto not_deleted = session.lock();
      if (!not_deleted) return;
      not_deleted->finish_bot(*decision);
      run_bot_or_close(id);
    });
  }
  if (found->second->idle()) sessions_.erase(found);
}

void RequestRouter::close_match(Client& client) {
  client.recording.reset();
  client.seeker.reset();
  if (client.match.empty()) return;
  const auto session = sessions_.find(std::exchange(client.match, {}));
  session->second->leave(*client.connection);
  if (session->second->idle()) sessions_.erase(session);
}

void RequestRouter::sign_out(Client& client) {
  close_match(client);
  client.identity.reset();
  client.connection->set_role(std::nullopt);
}

void RequestRouter::expel_holders_of_old_links(const std::string& id) {
  const MatchAccess& access = sessions_.at(id)->access();
  for (const auto& [connection, client] : clients_) {
    if (!client->identity || client->identity->match != id || access.admit(client->token)) continue;
    sign_out(*client);
    connection->announce(Refused{about_token("the host has replaced your link; ask for the new one")});
  }
}

}  // namespace grapeshot
