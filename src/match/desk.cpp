#include "match/desk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/codec.hpp"
#include "match/fault.hpp"
#include "match/recording.hpp"
#include "match/sitting.hpp"

namespace grapeshot {
namespace {

template <class T, class... Any>
constexpr bool is_one_of = (std::is_same_v<T, Any> || ...);

template <class Asked>
constexpr bool is_hosts =
    is_one_of<Asked, GetFrontPage, GetScenario, GetHandouts, CreateMatch, OpenFile, DeleteMatch, GetLinks, RenewLink,
              SetSeat> ||
    is_one_of<Asked, GetOddsQuestions, GetOdds> ||
    is_one_of<Asked, GetSettings, StartTrial, GetTrial, CancelTrial, DownloadTrial, WatchTrialGame> ||
    is_one_of<Asked, ListScenarios, CreateScenario, OpenScenario, SaveScenario, DeleteScenario, ReviewScenario,
              DownloadScenario, AddRoster>;

constexpr std::size_t most_bytes_held_for_a_guest = std::size_t{1024} * 1024;

Problem about_token(std::string message) { return {.message = std::move(message), .field = "token"}; }

template <class Asked>
Result<> check_may_ask(const SignedIn& pass, const Asked& ask) {
  if (pass.role == Role::host) return {};
  if (is_hosts<Asked>) return refuse("only the host may do that");
  if constexpr (requires { ask.match; }) {
    if (ask.match != pass.match) return refuse("your link is for another game");
  }
  return {};
}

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

Desk::Desk(Premises premises) : premises_{std::move(premises)}, queues_{*premises_.workshop} {}

Desk::~Desk() = default;

tl::unexpected<Problem> Desk::none_open() { return refuse("no game is open; open one first"); }

Problem Desk::signed_out() { return about_token("this takes a link; open the one that you were given"); }

void Desk::receive(Link& link, std::string_view message) {
  VisitorPtr& visitor = visitors_[&link];
  if (!visitor) visitor = std::make_shared<Visitor>(Visitor{.link = &link});
  int id = 0;
  auto answered = refusing_faults([&]() -> Routed {
    Result<Request> request;
    std::tie(id, request) = read_request(message);
    if (!visitor->requests.spend(premises_.now())) return too_fast("requests", request_rate);
    if (!request) return refuse(request.error());
    const bool waits = visitor->holding && !std::holds_alternative<Heartbeat>(request->ask);
    return waits ? hold(*visitor, std::move(*request), message.size()) : route(visitor, std::move(*request));
  });
  reply(*visitor, id, std::move(answered));
}

Desk::Routed Desk::hold(Visitor& visitor, Request request, std::size_t bytes) {
  const bool is_host = visitor.pass && visitor.pass->role == Role::host;
  if (!is_host && visitor.held_bytes + bytes > most_bytes_held_for_a_guest) {
    return refuse("too many of your requests are waiting; try again soon");
  }
  visitor.held_bytes += bytes;
  visitor.held.emplace_back(std::move(request), bytes);
  return std::optional<Answer>{};
}

void Desk::take_held_requests(const VisitorPtr& visitor) {
  visitor->holding = false;
  while (!visitor->holding && !visitor->held.empty()) {
    Request request = std::move(visitor->held.front().first);
    visitor->held_bytes -= visitor->held.front().second;
    visitor->held.pop_front();
    const int id = request.id;
    reply(*visitor, id, refusing_faults([&] { return route(visitor, std::move(request)); }));
  }
}

void Desk::reply(Visitor& visitor, int id, Routed answered) {
  // What came of a request reaches its sender before its reply, however far behind that sender is.
  catch_up(*visitor.link);
  if (!answered) visitor.link->reply(id, Refused{answered.error()});
  if (answered && *answered) visitor.link->reply(id, std::move(**answered));
  tend(visitor.match);
}

void Desk::catch_up(Link& link) {
  const auto visitor = visitors_.find(&link);
  if (visitor != visitors_.end() && !visitor->second->match.empty())
    sittings_.at(visitor->second->match)->catch_up(link);
}

void Desk::leave(Link& link) {
  if (const auto gone = visitors_.extract(&link)) close_match(*gone.mapped());
}

void Desk::wake_bots() {
  for (const StoredMatch& stored : premises_.shelf->list().value_or(std::vector<StoredMatch>{})) {
    const auto is_bots = [&](SideId side) {
      return side.index() < stored.players.size() && stored.players[side.index()] != Player::person;
    };
    if (std::ranges::any_of(stored.waiting_for, is_bots) && refusing_faults([&] { return open(stored.match); })) {
      tend(stored.match);
    }
  }
}

template <class AboutOpenMatch>
Result<Answer> Desk::ask_sitting(Visitor& visitor, const AboutOpenMatch& ask, const std::optional<std::string>& once) {
  if (visitor.recording) return refuse("this is a recording, which can only be stepped through");
  if (visitor.match.empty()) return none_open();
  if (std::is_same_v<AboutOpenMatch, Ping> && !visitor.pings.spend(premises_.now()))
    return too_fast("pings", ping_rate);

  Sitting& sitting = *sittings_.at(visitor.match);
  Sitting::Guest& guest = sitting.guest(*visitor.link);
  guest.once.reset();
  if (once) guest.once = Digest{}.add(*visitor.pass).add(*once);
  if (guest.once && sitting.has_done(*guest.once)) return Done{};
  auto answered = sitting.answer(guest, ask);
  if (std::is_same_v<AboutOpenMatch, RenewLink>) expel_holders_of_old_links(visitor.match);
  return answered;
}

template <class AboutOpenMatch>
Desk::Routed Desk::route_to_sitting(const VisitorPtr& visitor, const Request& request, const AboutOpenMatch& ask) {
  if constexpr (requires(Sitting& sitting, Sitting::Guest& guest) { sitting.way_back(guest, ask); }) {
    if (const auto open = sittings_.find(visitor->match); open != sittings_.end()) {
      Sitting& sitting = *open->second;
      const std::optional<int> orders = sitting.way_back(sitting.guest(*visitor->link), ask);
      const auto then = [this, ask, once = request.once](Visitor& asker) { return ask_sitting(asker, ask, once); };
      if (orders && !sitting.knows_way_back(*orders)) return find_way_back(visitor, request.id, *orders, then);
    }
  }
  return ask_sitting(*visitor, ask, request.once);
}

Desk::Routed Desk::route(const VisitorPtr& visitor, Request request) {
  const auto pass_on = [&]<class Asked>(Asked& ask) -> Routed {
    if constexpr (!std::is_same_v<Asked, SignIn>) {
      if (!visitor->pass) return refuse(signed_out());
      if (auto allowed = check_may_ask(*visitor->pass, ask); !allowed) return refuse(allowed.error());
    }
    if constexpr (is_one_of<Asked, Download, GetFrame, OpenFile, OpenMatch>) {
      return this->answer_slowly(visitor, request.id, std::move(ask));
    } else if constexpr (requires { this->errand(ask); }) {
      return this->errand(ask).and_then([&](Errand work) { return defer(visitor, request.id, std::move(work)); });
    } else if constexpr (requires(Sitting& sitting, Sitting::Guest& guest) { sitting.answer(guest, ask); }) {
      return this->route_to_sitting(visitor, request, ask);
    } else {
      return this->answer(*visitor, ask);
    }
  };
  return std::visit(pass_on, request.ask);
}

Result<Answer> Desk::answer(Visitor& visitor, const SignIn& ask) {
  std::optional<SignedIn> pass;
  if (same_token(ask.token, premises_.host_token)) {
    pass = {.role = Role::host};
  } else if (const auto club = premises_.shelf->club(match_named_by(ask.token))) {
    pass = *club ? (*club)->admit(ask.token) : std::nullopt;
  } else {
    return refuse(club.error());
  }
  if (!pass) return refuse(about_token("that link does not open anything here; ask the host for a new one"));
  close_match(visitor);
  visitor.pass = pass;
  visitor.token = ask.token;
  visitor.link->set_role(pass->role);
  return *pass;
}

Result<Answer> Desk::open_for(Visitor& visitor, const OpenMatch& ask) {
  for (const auto& [id, recording] : recordings_) {
    if (id != ask.match) continue;
    close_match(visitor);
    visitor.recording = recording;
    return recording->opened();
  }
  const auto wanted = open(ask.match);
  if (!wanted) return refuse(wanted.error());
  if (visitor.match != ask.match) close_match(visitor);
  visitor.match = ask.match;
  auto opened = refusing_faults([&]() -> Result<Answer> { return (*wanted)->join(*visitor.link, *visitor.pass, ask); });
  if (!opened) close_match(visitor);
  return opened;
}

Result<Sitting*> Desk::open(const std::string& id) {
  if (const auto found = sittings_.find(id); found != sittings_.end()) return found->second.get();
  return premises_.shelf->fetch(id)
      .and_then([&](const Shelf::Reading& reading) { return load(id, reading); })
      .map([&](SittingPtr sitting) { return keep_open(id, std::move(sitting)); });
}

Result<Desk::SittingPtr> Desk::load(const std::string& id, const Shelf::Reading& reading) const {
  auto shelved = reading();
  if (!shelved) return refuse(shelved.error());
  auto match = Match::from_record(std::move(shelved->record), premises_.crypto);
  if (!match) return refuse(match.error());
  if (shelved->club.berths.size() != match->players().size()) {
    return refuse_as_damaged("it needs one link for each side");
  }
  return std::make_shared<Sitting>(id, std::move(*match), std::move(shelved->settings), std::move(shelved->club),
                                   premises_);
}

Sitting* Desk::keep_open(const std::string& id, SittingPtr sitting) {
  ++times_opened_[id];
  return (sittings_[id] = std::move(sitting)).get();
}

void Desk::tend(const std::string& id) {
  const auto found = sittings_.find(id);
  if (found == sittings_.end()) return;
  if (auto turn = found->second->start_bot()) {
    const auto decision = std::make_shared<Result<Order>>();
    const Budget budget = turn->player == Player::veteran ? budget_at_the_table(premises_.now) : Budget{};
    auto think = [decision, budget, thinker = std::move(*turn)]() mutable {
      *decision = refusing_faults([&]() -> Result<Order> { return thinker.decide(budget); });
    };
    premises_.workshop->run(std::move(think), [this, id, decision, sitting = std::weak_ptr{found->second}] {
      const auto not_deleted = sitting.lock();
      if (!not_deleted) return;
      not_deleted->finish_bot(*decision);
      tend(id);
    });
  }
  if (found->second->idle()) sittings_.erase(found);
}

void Desk::close_match(Visitor& visitor) {
  visitor.recording.reset();
  visitor.seeker.reset();
  if (visitor.match.empty()) return;
  const auto sitting = sittings_.find(std::exchange(visitor.match, {}));
  sitting->second->leave(*visitor.link);
  if (sitting->second->idle()) sittings_.erase(sitting);
}

void Desk::sign_out(Visitor& visitor) {
  close_match(visitor);
  visitor.pass.reset();
  visitor.link->set_role(std::nullopt);
}

void Desk::expel_holders_of_old_links(const std::string& id) {
  const Club& club = sittings_.at(id)->club();
  for (const auto& [link, visitor] : visitors_) {
    if (!visitor->pass || visitor->pass->match != id || club.admit(visitor->token)) continue;
    sign_out(*visitor);
    link->announce(Refused{about_token("the host has replaced your link; ask for the new one")});
  }
}

}  // namespace grapeshot
