#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <iostream>
#include <stdexcept>

#include "base/lists.hpp"
#include "bots/candidates.hpp"
#include "cli/engine_messages.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "match/open_save.hpp"
#include "playtest/play_out.hpp"
#include "server/sodium.hpp"

namespace grapeshot::cli {
namespace {

/// Holds one game at a time. Whatever is refused changes nothing.
class Engine {
 public:
  told::Reply reply_to(std::string_view line) {
    auto reply = from_json<asked::Request>(line).and_then([this](const asked::Request& request) -> Answered {
      const bool begins =
          std::holds_alternative<asked::NewGame>(request) || std::holds_alternative<asked::Load>(request);
      if (!match_ && !begins) return refuse("there is no game yet; send new_game or load first");
      return std::visit([this](const auto& chosen) { return answer(chosen); }, request);
    });
    return reply ? *std::move(reply) : told::Refused{reply.error()};
  }

 private:
  using Answered = Result<told::Reply>;
  using Seen = std::unique_ptr<Game>;

  Answered answer(const asked::NewGame& request) {
    const auto scenario = open_scenario({request.scenario, request.settings});
    if (!scenario) return refuse(scenario.error());
    const std::size_t seats = (*scenario)->board().sides.size();
    std::vector<Player> players = request.players;
    if (players.size() > seats) {
      return refuse(
          Problem{.message = fmt::format("there are {} seats, not {}", seats, players.size()), .field = "players"});
    }
    if (players.empty()) players.push_back(Player::person);
    players.resize(seats, Player::regular);
    return begin(Match{*scenario, std::move(players), request.seed});
  }

  Answered answer(const asked::Load& request) {
    auto match = open_save(request.save, &sodium());
    if (!match) return refuse(match.error());
    return begin(*std::move(match));
  }

  Answered answer(const asked::View& request) const {
    return seen_by(request.side).map([&](const Seen& game) -> told::Reply {
      const std::vector<Event>& log = match_->journal().events;
      told::View view{.scene = game->scene(), .logged = log.size()};
      for (std::size_t i = request.since; i < log.size(); ++i) {
        if (!log[i].only_for || log[i].only_for == request.side) view.events.push_back(log[i]);
      }
      return view;
    });
  }

  Answered answer(const asked::Offers& request) const {
    return seen_by_asked(request.side).map([&](const Seen& game) -> told::Reply {
      return told::Offers{game->prompt(request.side).value()};
    });
  }

  Answered answer(const asked::Candidates& request) const {
    if (request.most == 0) return refuse(Problem{.message = "ask for at least 1", .field = "most"});
    return seen_by_asked(request.side).map([&](const Seen& game) -> told::Reply {
      return told::Candidates{candidate_orders(*game, request.side, request.most)};
    });
  }

  Answered answer(const asked::Preview& request) const {
    return seen_by(request.order.side).map([&](const Seen& game) -> told::Reply {
      return told::Preview{game->preview(request.order)};
    });
  }

  Answered answer(const asked::Order& request) {
    if (const auto given = match_->give(request.order); !given) return refuse(given.error());
    return let_bots_play();
  }

  Answered answer(const asked::Save& /*request*/) const { return told::Save{match_->save()}; }

  told::Turn begin(Match match) {
    match_.emplace(std::move(match));
    most_orders_ = order_cap(match_->scenario());
    told::Turn turn = let_bots_play();
    turn.board = match_->scenario().board();
    return turn;
  }

  told::Turn let_bots_play() {
    const auto played = play_out(*match_, match_->orders() + std::min(most_orders_, INT_MAX - match_->orders()));
    if (!played) throw std::logic_error{"a bot's order was refused: " + played.error().describe()};
    if (match_->bot_to_play()) throw std::logic_error{"the bots' game does not end"};
    told::Turn turn{match_->game().waiting_for(), match_->orders(), match_->game().outcome()};
    if (turn.outcome) turn.digest = match_->journal().digest;
    return turn;
  }

  /// A built-in bot's secrets are its own.
  Result<Seen> seen_by(std::optional<SideId> side) const {
    const std::vector<Player>& players = match_->players();
    if (side && (side->index() >= players.size() || players[side->index()] != Player::person)) {
      return refuse(fmt::format("you are not playing side {}", side->index()));
    }
    return match_->game().as_seen_by(side);
  }

  Result<Seen> seen_by_asked(SideId side) const {
    if (match_->game().outcome()) return refuse("the game is over");
    auto game = seen_by(side);
    if (!game || among(match_->game().waiting_for(), side)) return game;
    return refuse(fmt::format("side {} is not being waited for", side.index()));
  }

  std::optional<Match> match_;
  int most_orders_ = 0;
};

}  // namespace

Result<> run(const EngineArguments& /*arguments*/) {
  Engine engine;
  for (std::string line; std::getline(std::cin, line);) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    print_document(to_value(engine.reply_to(line)));
    flush_output();
  }
  return {};
}

}  // namespace grapeshot::cli
