#include "match/desk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/codec.hpp"
#include "match/download.hpp"
#include "match/fault.hpp"
#include "match/save_file.hpp"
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

constexpr std::size_t most_errands = 1000;

Problem about_token(std::string message) { return {.message = std::move(message), .field = "token"}; }

template <class Asked>
Result<> check_may_ask(const std::optional<SignedIn>& pass, const Asked& ask) {
  if constexpr (!std::is_same_v<Asked, SignIn>) {
    if (!pass) return refuse(about_token("this takes a link; open the one that you were given"));
    if (pass->role == Role::host) return {};
    if (is_hosts<Asked>) return refuse("only the host may do that");
  }
  if constexpr (requires { ask.match; }) {
    if (ask.match != pass->match) return refuse("your link is for another game");
  }
  return {};
}

/// Even a malformed request is refused under its own id, if it has one.
int id_of(const Value& request) {
  const Value* id = request.find("id");
  return id == nullptr ? 0 : from_value<int>(*id).value_or(0);
}

tl::unexpected<Problem> too_fast(std::string_view what, Rate rate) {
  return refuse(fmt::format("that is too many {}; the limit is {} a second", what, rate.each_second));
}

tl::unexpected<Problem> none_open() { return refuse("no game is open; open one first"); }

}  // namespace

Desk::Desk(Premises premises) : premises_{std::move(premises)} {}

Desk::~Desk() = default;

void Desk::receive(Link& link, std::string_view message) {
  VisitorPtr& visitor = visitors_[&link];
  if (!visitor) visitor = std::make_shared<Visitor>(Visitor{.link = &link});
  const auto document = parse_json(message);
  const int id = document ? id_of(*document) : 0;
  auto answered = refusing_faults([&]() -> Result<std::optional<Answer>> {
    if (!visitor->requests.spend(premises_.now())) return too_fast("requests", request_rate);
    const auto request = document ? from_value<Request>(*document) : refuse(document.error());
    if (!request) return refuse(request.error());
    return route(visitor, *request);
  });
  // What came of a request reaches its sender before its reply, however far behind that sender is.
  catch_up(link);
  if (!answered) link.reply(id, Refused{answered.error()});
  if (answered && *answered) link.reply(id, std::move(**answered));
  tend(visitor->match);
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
  if constexpr (std::is_same_v<AboutOpenMatch, GetFrame>) {
    if (visitor.recording) return visitor.recording->frame(ask.orders);
  }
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

Result<std::optional<Answer>> Desk::route(const VisitorPtr& visitor, const Request& request) {
  const auto pass_on = [&]<class Asked>(const Asked& ask) -> Result<std::optional<Answer>> {
    if (auto allowed = check_may_ask(visitor->pass, ask); !allowed) return refuse(allowed.error());
    if constexpr (std::is_same_v<Asked, Download>) {
      return download(visitor, request.id);
    } else if constexpr (requires { this->errand(ask); }) {
      return this->errand(ask).and_then([&](Errand work) { return add_errand(visitor, request.id, std::move(work)); });
    } else if constexpr (requires(Sitting& sitting, Sitting::Guest& guest) { sitting.answer(guest, ask); }) {
      return this->ask_sitting(*visitor, ask, request.once);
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

Result<Answer> Desk::answer(Visitor& visitor, const OpenMatch& ask) {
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
  auto opened = refusing_faults([&]() -> Result<Answer> {
    return (*wanted)->join(*visitor.link, *visitor.pass, ask.only_changes.value_or(false));
  });
  if (!opened) close_match(visitor);
  return opened;
}

// A recording plays the whole game again, which is too slow to keep everybody else waiting for.
Result<std::optional<Answer>> Desk::download(const VisitorPtr& visitor, int id) {
  if (visitor->recording) return download_of(visitor->recording->recording());
  if (visitor->match.empty()) return none_open();
  if (visitor->downloading) return refuse("a download is being made for you already");
  Sitting& sitting = *sittings_.at(visitor->match);
  const auto made = std::make_shared<Result<Downloaded>>();
  auto work = [made, record = sitting.match().record(), crypto = premises_.crypto,
               viewpoint = sitting.guest(*visitor->link).screen.viewpoint()]() mutable {
    *made = refusing_faults([&] { return download_of(std::move(record), viewpoint, *crypto); });
  };
  premises_.workshop->run(std::move(work), [made, id, asker = std::weak_ptr{visitor}] {
    const auto still_here = asker.lock();
    if (!still_here) return;
    still_here->downloading = false;
    still_here->link->reply(id, *made ? Answer{std::move(**made)} : Refused{made->error()});
  });
  visitor->downloading = true;
  return std::optional<Answer>{};
}

// One at a time for each visitor, since the workshop has a thread for every job.
Result<std::optional<Answer>> Desk::add_errand(const VisitorPtr& visitor, int id, Errand errand) const {
  if (visitor->errands.size() >= most_errands) return refuse("too many of your requests are waiting; try again soon");
  visitor->errands.emplace_back(id, std::move(errand));
  if (visitor->errands.size() == 1) run_errand(visitor);
  return std::optional<Answer>{};
}

void Desk::run_errand(const VisitorPtr& visitor) const {
  const auto made = std::make_shared<Result<Answer>>();
  auto work = [made, errand = std::move(visitor->errands.front().second)] { *made = refusing_faults(errand); };
  premises_.workshop->run(std::move(work), [this, made, asker = std::weak_ptr{visitor}] {
    const auto still_here = asker.lock();
    if (!still_here) return;
    const int id = still_here->errands.front().first;
    still_here->errands.pop_front();
    if (!still_here->errands.empty()) run_errand(still_here);
    still_here->link->reply(id, *made ? std::move(**made) : Refused{made->error()});
  });
}

Result<Sitting*> Desk::open(const std::string& id) {
  if (const auto found = sittings_.find(id); found != sittings_.end()) return found->second.get();
  auto shelved = premises_.shelf->read(id);
  if (!shelved) return refuse(shelved.error());
  auto match = Match::from_record(std::move(shelved->record), premises_.crypto);
  if (!match) return refuse(match.error());
  if (shelved->club.berths.size() != match->players().size()) {
    return refuse_as_damaged("it needs one link for each side");
  }
  sittings_[id] = std::make_shared<Sitting>(id, std::move(*match), std::move(shelved->settings),
                                            std::move(shelved->club), premises_);
  return sittings_[id].get();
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
