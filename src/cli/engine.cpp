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
#include "playtest/play_out.hpp"
#include "saves/save_file.hpp"
#include "server/sodium.hpp"

namespace grapeshot::cli {
namespace {

/// Holds one game at a time. Whatever is refused changes nothing.
class Engine {
 public:
  told::Reply reply_to(std::string_view line) {
    // Any line may hold a save, which is too long to be read whole.
    auto reply = GameFile::parse(line, "save").and_then([this](const GameFile& file) {
      return from_value<asked::Request>(file.outline()).and_then([&](const asked::Request& request) {
        return answer(request, file);
      });
    });
    return reply ? *std::move(reply) : told::Refused{reply.error()};
  }

 private:
  using Answered = Result<told::Reply>;
  using Seen = std::unique_ptr<Game>;

  Answered answer(const asked::Request& request, const GameFile& save) {
    return std::visit(
        [&]<class Asked>(const Asked& chosen) -> Answered {
          if constexpr (std::is_same_v<Asked, asked::Load>) {
            return load(save);
          } else {
            if (match_ || std::is_same_v<Asked, asked::NewGame>) return this->answer(chosen);
            return refuse("there is no game yet; send new_game or load first");
          }
        },
        request);
  }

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

  Answered load(const GameFile& save) {
    auto match = open_save(save, &sodium());
    if (!match) return refuse(match.error());
    return begin(*std::move(match));
  }

  Answered answer(const asked::View& request) const {
    return seen_by(request.side).map([&](const Seen& /*game*/) -> told::Reply {
      const std::vector<Event>& log = match_->journal().events;
      told::View view{.scene = *match_->scene_for(request.side), .logged = log.size()};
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

  Answered answer(const asked::Save& /*request*/) {
    match_->keep_frames();
    return write_save(match_->record()).map([](std::string save) -> told::Reply {
      return told::Save{{std::move(save)}};
    });
  }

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
    told::Turn turn{match_->game().waiting_for(), match_->orders(), match_->outcome()};
    if (turn.outcome) turn.digest = match_->journal().digest;
    return turn;
  }

  /// The outside bot may not look through the seat of a built-in bot, which has secrets of its own.
  Result<Seen> seen_by(std::optional<SideId> side) const {
    const std::vector<Player>& players = match_->players();
    if (side && (side->index() >= players.size() || players[side->index()] != Player::person)) {
      return refuse(fmt::format("you are not playing side {}", side->index()));
    }
    return match_->game().as_seen_by(side);
  }

  Result<Seen> seen_by_asked(SideId side) const {
    if (match_->outcome()) return refuse("the game is over");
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
    print_line(to_json(engine.reply_to(line)));
    flush_output();
  }
  return {};
}

}  // namespace grapeshot::cli
