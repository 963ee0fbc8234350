#include "support/game_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "catalog/catalog.hpp"
#include "rules/journal.hpp"
#include "rules/roll_words.hpp"

namespace grapeshot {
namespace {

template <class T>
T sure(Result<T> result) {
  if (!result) throw std::logic_error{result.error().describe()};
  return std::move(*result);
}

/// The clauses' tests make every throw that there is, so they also show that a person could be asked for each.
class WordedDice final : public Dice {
 public:
  WordedDice(Dice& scripted, std::string game) : scripted_{&scripted}, game_{std::move(game)} {}

  Faces roll(const Throw& dice) override {
    if (has_words_for(game_, dice)) return scripted_->roll(dice);
    throw std::logic_error{"data/" + game_ + "/rolls.toml has no words that suit " + std::string{dice.purpose}};
  }
  std::size_t draw(const Draw& from) override { return scripted_->draw(from); }

 private:
  Dice* scripted_;
  std::string game_;
};

}  // namespace

struct GameTable::Parts {
  ScenarioPtr scenario;
  std::unique_ptr<Game> game;
  std::unique_ptr<Dice> dice;
  Journal journal{.keeps_losses = true};
  std::string log;
};

GameTable::GameTable(const std::string& toml, const std::vector<std::string>& settings)
    : parts_{std::make_unique<Parts>()} {
  parts_->scenario = sure(load_scenario_text(toml, "test.toml", settings));
  parts_->game = parts_->scenario->set_up();
  parts_->dice = std::make_unique<WordedDice>(dice, parts_->scenario->board().game);
}

GameTable::~GameTable() = default;

void GameTable::begin() {
  parts_->game->begin(*parts_->dice, parts_->journal);
  write_log();
}

void GameTable::begin_at_real_table() {
  parts_->game->use_real_table();
  begin();
}

void GameTable::seat_person(SideId side) {
  Seat seat = game().seats().at(side.index());
  seat.person = true;
  parts_->game->reseat(side, seat, *parts_->dice, parts_->journal);
}

void GameTable::standing_order(SideId side, const std::string& question, Standing answer) {
  Seat seat = game().seats().at(side.index());
  const auto found = std::ranges::find(seat.standing_orders, question, &StandingOrder::question);
  if (found == seat.standing_orders.end()) throw std::logic_error{"no standing order for " + question};
  found->answer = answer;
  parts_->game->reseat(side, seat, *parts_->dice, parts_->journal);
  write_log();
}

void GameTable::save_and_reload() {
  const Value snapshot = sure(parse_json(print_json(game().snapshot())));
  parts_->scenario = sure(load_scenario(sure(parse_json(print_json(parts_->scenario->document())))));
  parts_->game = sure(parts_->scenario->restore(snapshot));
}

void GameTable::order(const Order& order) {
  const auto given = parts_->game->give(addressed(order), *parts_->dice, parts_->journal);
  write_log();
  if (!given) throw std::logic_error{"refused: " + given.error().describe() + "\n" + log()};
}

std::string GameTable::refusal(const Order& order) const {
  const auto refused = preview(order).refusal;
  return refused ? refused->describe() : "";
}

Preview GameTable::preview(const Order& order) const { return game().preview(addressed(order)); }
std::vector<Reach> GameTable::reach(const Order& order) const { return game().reach(addressed(order)); }

double GameTable::chance(const Order& order, const std::string& label) const {
  const auto chances = preview(order).chances;
  const auto found = std::ranges::find(chances, label, &Chance::label);
  return found == chances.end() ? 0 : found->share;
}

void GameTable::overrule(const Ruling& ruling) {
  if (const std::string refused = ruling_refusal(ruling); !refused.empty()) {
    throw std::logic_error{"refused: " + refused + "\n" + log()};
  }
}

std::string GameTable::ruling_refusal(const Ruling& ruling) {
  const auto done = parts_->game->overrule(ruling, *parts_->dice, parts_->journal);
  write_log();
  return done ? "" : done.error().describe();
}

FigureId GameTable::add_like(FigureId model, Point to) {
  overrule(adding(model, to));
  return std::ranges::max(scene().figures, {}, &FigureLook::id).id;
}

std::vector<std::string> GameTable::losses() const {
  std::vector<std::string> lines;
  lines.reserve(parts_->journal.losses.size());
  for (const Loss& loss : parts_->journal.losses) lines.push_back(loss.unit + ": " + loss.cause);
  return lines;
}

const Scenario& GameTable::scenario() const { return *parts_->scenario; }
const Game& GameTable::game() const { return *parts_->game; }
SideIds GameTable::waiting_for() const { return game().waiting_for(); }
Prompt GameTable::prompt() const { return game().prompt(waiting_for().at(0)).value(); }
bool GameTable::offers(Verb verb) const { return std::ranges::count(prompt().offers, verb, &Offer::verb) > 0; }
Order GameTable::regular_order() const { return game().regular_order(waiting_for().at(0)); }
std::optional<Outcome> GameTable::outcome() const { return game().outcome(); }
Scene GameTable::scene() const { return game().scene(); }
bool GameTable::on_table(FigureId id) const { return std::ranges::count(scene().figures, id, &FigureLook::id) > 0; }

FigureLook GameTable::figure(FigureId id) const {
  const auto figures = scene().figures;
  const auto found = std::ranges::find(figures, id, &FigureLook::id);
  if (found == figures.end()) throw std::logic_error{"that figure is not on the table\n" + log()};
  return *found;
}

bool GameTable::has_badge(FigureId id, BadgeIcon icon) const {
  return std::ranges::count(figure(id).badges, icon, &Badge::icon) > 0;
}

const std::string& GameTable::log() const { return parts_->log; }

int GameTable::times_said(const std::string& words) const {
  int times = 0;
  for (std::size_t place = log().find(words); place != std::string::npos; place = log().find(words, place + 1)) ++times;
  return times;
}

Order GameTable::addressed(Order order) const {
  const SideIds waiting = waiting_for();
  if (waiting.size() == 1) order.side = waiting.front();
  if (!waiting.empty()) order.prompt = prompt().id;
  return order;
}

void GameTable::write_log() {
  for (const Event& event : std::exchange(parts_->journal.events, {})) {
    parts_->log += event.clause + " " + game().tell(event) + "\n";
  }
}

std::string scenario_problem(const std::string& toml, const std::vector<std::string>& settings) {
  const auto scenario = load_scenario_text(toml, "test.toml", settings);
  return scenario ? "" : scenario.error().describe();
}

Length inches(double length) { return sure(Length::from_stored(length)); }

std::ostream& operator<<(std::ostream& out, Length length) { return out << length.stored() << '"'; }
std::ostream& operator<<(std::ostream& out, Point point) { return out << '(' << point.x << ", " << point.y << ')'; }

}  // namespace grapeshot
