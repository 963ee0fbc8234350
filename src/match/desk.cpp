#include "match/desk.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "catalog/campaigns.hpp"
#include "match/fault.hpp"
#include "match/sitting.hpp"

namespace grapeshot {
namespace {

ScenarioCard card_of(const Scenario& scenario) {
  return {.board = scenario.board(),
          .scene = scenario.set_up()->as_seen_by(std::nullopt)->scene(),
          .options = options_of(scenario),
          .tables = open_tables_of(scenario)};
}

Result<std::vector<GameCard>> game_cards() {
  std::vector<GameCard> cards;
  for (const RuleSet& rule_set : rule_sets()) {
    GameCard card{.name = std::string{rule_set.name},
                  .title = std::string{rule_set.title},
                  .blurb = std::string{rule_set.blurb},
                  .credit = std::string{rule_set.credit},
                  .campaigns = campaigns_of(rule_set)};
    for (const std::string_view name : rule_set.scenarios) {
      const auto loaded = load_shipped_scenario(name);
      if (!loaded) return refuse(loaded.error());
      card.scenarios.push_back(card_of(**loaded));
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

/// Even a malformed request is refused under its own id, if it has one.
int id_of(const Value& request) {
  const Value* id = request.find("id");
  return id == nullptr ? 0 : from_value<int>(*id).value_or(0);
}

}  // namespace

Desk::Desk(Shelf& shelf, std::function<std::uint64_t()> entropy) : shelf_{&shelf}, entropy_{std::move(entropy)} {}

Desk::~Desk() = default;

template <class AboutOpenMatch>
Result<Answer> Desk::answer(Link& link, const AboutOpenMatch& ask) {
  for (const auto& [id, sitting] : sittings_) {
    if constexpr (requires(Sitting& open) { open.answer(link, ask); }) {
      if (sitting->has(link)) return sitting->answer(link, ask);
    } else {
      return refuse("this server does not take that request");
    }
  }
  return refuse("no game is open; open one first");
}

void Desk::receive(Link& link, std::string_view message) {
  const auto document = parse_json(message);
  const int id = document ? id_of(*document) : 0;
  auto answered = refusing_faults([&]() -> Result<Answer> {
    const auto request = document ? from_value<Request>(*document) : refuse(document.error());
    if (!request) return refuse(request.error());
    return std::visit([this, &link](const auto& ask) { return this->answer(link, ask); }, request->ask);
  });
  link.reply(id, answered ? std::move(*answered) : Refused{answered.error()});
}

void Desk::leave(Link& link) {
  for (const auto& [id, sitting] : sittings_) sitting->leave(link);
  close_empty_sittings();
}

bool Desk::play_bots() {
  bool played = false;
  for (const auto& [id, sitting] : sittings_) played = sitting->play_bot() || played;
  return played;
}

Result<Answer> Desk::answer(Link& /*link*/, const GetFrontPage& /*ask*/) {
  if (cards_.empty()) {
    auto cards = game_cards();
    if (!cards) return refuse(cards.error());
    cards_ = std::move(*cards);
  }
  auto matches = shelf_->list();
  if (!matches) return refuse(matches.error());
  return FrontPage{.games = cards_, .matches = std::move(*matches)};
}

Result<Answer> Desk::answer(Link& /*link*/, const GetRulebooks& ask) {
  const auto rule_set = find_rule_set(ask.game);
  if (!rule_set) return refuse(rule_set.error());
  return Rulebooks{rulebooks_of(**rule_set)};
}

Result<Answer> Desk::answer(Link& /*link*/, const CreateMatch& ask) {
  const auto scenario = load_shipped_scenario(ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  const Board& board = (*scenario)->board();
  if (ask.players.size() != board.sides.size()) {
    return refuse(fmt::format("{} takes {} players, not {}", board.title, board.sides.size(), ask.players.size()));
  }
  const std::string id = fmt::format("{:016x}", entropy_());
  const Match match{*scenario, ask.players, entropy_()};
  const auto stored = shelf_->add(summary_of(id, match), {.settings = ask.settings, .record = match.record()});
  if (!stored) return refuse(stored.error());
  return Created{id};
}

Result<Answer> Desk::answer(Link& /*link*/, const SignIn& /*ask*/) { return SignedIn{.role = Role::host}; }

Result<Answer> Desk::answer(Link& /*link*/, const Heartbeat& /*ask*/) { return Done{}; }

Result<Answer> Desk::answer(Link& /*link*/, const GetScenario& ask) {
  const auto scenario = load_shipped_scenario(ask.scenario, ask.settings);
  if (!scenario) return refuse(scenario.error());
  return card_of(**scenario);
}

Result<Answer> Desk::answer(Link& /*link*/, const ContinueCampaign& ask) {
  const std::string id = Digest{}.add(ask.match).stored();
  if (shelf_->read(id)) return Created{id};
  auto shelved = shelf_->read(ask.match);
  if (!shelved) return refuse(shelved.error());
  const auto played = Match::from_record(std::move(shelved->record));
  if (!played) return refuse(played.error());
  const auto outcome = played->game().outcome();
  if (!outcome) return refuse("finish this scenario before going on to the next");
  const auto scenario = load_next_leg(played->scenario(), *outcome, shelved->settings);
  if (!scenario) return refuse(scenario.error());
  const Match match{*scenario, played->players(), entropy_()};
  const auto stored = shelf_->add(summary_of(id, match), {.settings = shelved->settings, .record = match.record()});
  if (!stored) return refuse(stored.error());
  return Created{id};
}

Result<Answer> Desk::answer(Link& link, const DeleteMatch& ask) {
  if (auto removed = shelf_->remove(ask.match); !removed) return refuse(removed.error());
  if (const auto deleted = sittings_.extract(ask.match)) {
    deleted.mapped()->leave(link);
    deleted.mapped()->announce(Refused{{.message = "this game has been deleted"}});
  }
  return Done{};
}

Result<Answer> Desk::answer(Link& link, const OpenMatch& ask) {
  const auto wanted = open(ask.match);
  if (!wanted) return refuse(wanted.error());
  for (const auto& [id, sitting] : sittings_) sitting->leave(link);
  Opened opened = (*wanted)->join(link);
  close_empty_sittings();
  return opened;
}

Result<Sitting*> Desk::open(const std::string& id) {
  if (const auto found = sittings_.find(id); found != sittings_.end()) return found->second.get();
  auto shelved = shelf_->read(id);
  if (!shelved) return refuse(shelved.error());
  auto match = Match::from_record(std::move(shelved->record));
  if (!match) return refuse(match.error());
  sittings_[id] = std::make_unique<Sitting>(id, std::move(*match), std::move(shelved->settings), *shelf_);
  return sittings_[id].get();
}

void Desk::close_empty_sittings() {
  std::erase_if(sittings_, [](const auto& sitting) { return sitting.second->empty(); });
}

}  // namespace grapeshot
