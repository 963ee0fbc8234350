#include "handouts/handouts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "handouts/changes.hpp"
#include "handouts/facts.hpp"
#include "handouts/game_facts.hpp"
#include "handouts/map.hpp"
#include "handouts/private_sheets.hpp"
#include "handouts/template.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace handouts {
namespace {

/// data/GAME/handouts/handouts.toml, apart from the `words`, `nouns` and `markers` that only templates read.
struct Manifest {
  ForceKeys forces;
  std::vector<std::string> free_choices;
  std::vector<std::string> open_keys;  ///< The scenario's keys that its templates read. They must hold no secret.
};
GRAPESHOT_FIELDS(Manifest, forces, free_choices, open_keys)

struct Sheets {
  std::string game, credit, title, blurb;
  int rounds = 0;
  std::string round_word;
  std::size_t seats = 0;
  std::string seed;
  Value options, tables;
  std::vector<Change> changes;
  std::vector<std::string> notices;
  std::vector<StuntLook> stunts;
  std::vector<std::string> expected;
  std::vector<Force> forces;
  Value map;
  Value style, symbols, words, nouns, markers;
};
GRAPESHOT_FIELDS(Sheets, game, credit, title, blurb, rounds, round_word, seats, seed, options, tables, changes, notices,
                 stunts, expected, forces, map, style, symbols, words, nouns, markers)

std::string style_sheets() {
  std::string style;
  for (const char* name : {"fonts", "sheets", "reference", "map", "rosters", "cut-outs"}) {
    style += data_files().at(fmt::format("handouts/{}.css", name));
  }
  return style;
}

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Letters = iterators::base64_from_binary<iterators::transform_width<std::string_view::const_iterator, 6, 8>>;
  std::string text{Letters{bytes.begin()}, Letters{bytes.end()}};
  return text.append((4 - (text.size() % 4)) % 4, '=');
}

}  // namespace
}  // namespace handouts

Handouts make_handouts(const Scenario& scenario, const Game& game, std::optional<std::uint64_t> seed) {
  using namespace handouts;
  const Board& board = scenario.board();
  const RuleSet& rule_set = *find_rule_set(board.game).value();
  const Value document = scenario.document();
  const Value file = shipped_toml(board.game + "/handouts/handouts.toml");
  const Manifest manifest = from_value<Manifest>(*file.find("scenario")).value();
  const Scene shared = game.as_seen_by(std::nullopt)->scene();
  LiveRules rules = live_rules_of(scenario, manifest.free_choices);
  Sheets sheets{.game = std::string{rule_set.title},
                .credit = std::string{rule_set.credit},
                .title = board.title.empty() ? board.scenario : board.title,
                .blurb = board.blurb,
                .rounds = shared.rounds,
                .round_word = board.round_word,
                .seats = board.sides.size(),
                .seed = seed ? std::to_string(*seed) : "",
                .options = std::move(rules.options),
                .tables = std::move(rules.tables),
                .changes = std::move(rules.changes),
                .notices = shared.notices,
                .stunts = shared.stunts,
                .expected = shared.expected,
                .forces = forces_in(shared, board, document, manifest.forces),
                .style = markup(style_sheets()),
                .symbols = parse_json(data_files().at("symbols.json")).value(),
                .words = *file.find("words"),
                .nouns = file.find("nouns") != nullptr ? *file.find("nouns") : Value{},
                .markers = *file.find("markers")};
  sheets.map = map_of(with_deployment_areas(board, document), shared, sheets.forces);
  std::erase_if(sheets.forces,
                [](const Force& force) { return !force.seated && force.groups.empty() && force.ships.empty(); });

  Value facts = to_value(sheets);
  for (const std::string& key : manifest.open_keys) facts.set(key, *document.find(key));
  add_scenario_facts(board.game, facts);
  for (Value& force : std::get<Value::List>(facts.find("forces")->content)) {
    add_force_facts(board.game, force, *facts.find("tables"));
  }
  // The shared sheets are filled before there is any secret among the facts.
  const std::string shared_sheets = fill_template("shared", board.game, facts);
  const auto document_of = [&](std::string_view contents, const std::string& open, const PrivateSheets& secret) {
    facts.set("contents", Value{std::string{contents}});
    facts.set("shared", markup(open));
    Value seats = to_value(secret.seats);
    for (Value& seat : std::get<Value::List>(seats.content)) {
      add_force_facts(board.game, *seat.find("force"), *facts.find("tables"));
    }
    facts.set("secrets", std::move(seats));
    facts.set("umpire", to_value(secret.umpire));
    return fill_template("document", board.game, facts);
  };
  const PrivateSheets secrets = private_sheets_of(scenario, game, manifest.forces);
  Handouts made{.title = board.title,
                .html = document_of("handouts", shared_sheets, secrets),
                .public_html = document_of("handouts", shared_sheets, {}),
                .seeded = seed.has_value()};
  if (secrets.umpire) made.private_html = document_of("private sheets", "", secrets);
  return made;
}

std::string with_fonts(std::string html, const EmbeddedFiles& files) {
  for (const auto& [name, bytes] : files) {
    const std::string link = fmt::format("url({})", name);
    const std::size_t at = html.find(link);
    if (at > html.find("</style>")) continue;
    html.replace(at, link.size(), fmt::format("url(data:font/woff2;base64,{})", handouts::base64(bytes)));
  }
  return html;
}

}  // namespace grapeshot
