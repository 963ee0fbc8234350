#include <map>

#include "base/documents.hpp"
#include "generated/inventor.hpp"

namespace grapeshot::generated {
namespace {

using Names = std::vector<std::string>;

/// Each side once or twice.
Names owners_among(Inventor& made, const Names& sides) {
  Names owners = sides;
  for (const std::string& side : sides) {
    if (made.one_in(3)) owners.push_back(side);
  }
  return owners;
}

/// Adds a vessel and returns its name, if there is water for it.
std::optional<std::string> launch(Inventor& made, const char* list, std::optional<Value> vessel,
                                  const Value::Object& keys, Names& names) {
  if (!vessel) return std::nullopt;
  vessel->set("name", to_value(names.emplace_back(made.new_name("vessel"))));
  for (const auto& [key, value] : keys) vessel->set(key, value);
  append(made.document, list, *vessel);
  return names.back();
}

Value::Member whereabouts(Inventor& made, const char* key, const std::optional<std::string>& vessel) {
  return vessel ? Value::Member{key, to_value(*vessel)} : Value::Member{"at", to_value(made.on_land())};
}

std::optional<Value> hull_of(Inventor& made, const Value& kind, HullKind draught) {
  const Value& row = *made.document.find("tables")->find("vessels")->find(print_word(kind));
  const Length length = from_value<Length>(*row.find("length")).value();
  const Length beam = from_value<Length>(*row.find("beam")).value();
  return beam >= 1_in && length >= beam * 2 ? made.afloat(length, beam, draught) : std::nullopt;
}

void raise_ashore(Inventor& made) {
  Names captains;
  for (const std::string& side : owners_among(made, made.add_sides(4))) {
    Value crew = object({{"side", to_value(side)},
                         {"troops", made.word("pirates soldiers")},
                         {"at", to_value(made.on_land())},
                         {"character", object({{"name", to_value(captains.emplace_back(made.new_name("Captain")))}})}});
    const int rows = made.between(-1, 3);
    if (rows < 0) crew.set("rolled", to_value(true));
    for (int row = 0; row < rows; ++row) {
      Value dogs = object({{"role", made.word("captain sailor musketman gunner brute bosun soldier grenadier")},
                           {"count", to_value(made.between(1, 3))}});
      if (made.one_in(2)) dogs.set("weapon", made.word("musket pistol thrown swivel volley grenade stinkpot"));
      if (made.one_in(5)) dogs.set("at", to_value(made.on_land()));
      append(crew, "dogs", dogs);
    }
    append(made.document, "crews", crew);
  }
  made.add_objectives(captains, {});
}

void raise_muskets(Inventor& made) {
  Names figures;
  Names boats;
  for (const std::string& side : owners_among(made, made.add_sides(4))) {
    const auto boat = launch(made, "boats", made.one_in(2) ? made.afloat(6_in, 2.4_in, HullKind::boat) : std::nullopt,
                             {{"side", to_value(side)}}, boats);
    const auto aboard = made.one_in(4) ? std::nullopt : boat;
    Value squad = object(
        {{"name", to_value(made.new_name("squad"))}, {"side", to_value(side)}, whereabouts(made, "boat", aboard)});
    for (int rows = made.between(1, 3); rows > 0; --rows) {
      const int count = made.between(1, aboard ? 2 : 4);
      const std::string name = made.new_name("man");
      if (count == 1) figures.push_back(name);
      append(squad, "figures",
             object({{"name", to_value(name)},
                     {"count", to_value(count)},
                     {"weapon", made.word("musket pistol bow sword axe knife")},
                     {"leader", to_value(made.one_in(4))},
                     {"armoured", to_value(made.one_in(4))},
                     {"mounted", to_value(!aboard && made.one_in(4))}}));
    }
    append(made.document, "squads", squad);
  }
  made.add_objectives(figures, boats);
}

std::optional<std::string> launch_armed(Inventor& made, const std::string& side, Names& vessels) {
  const Value kind = made.word("rowboat canoe small medium large battery");
  const std::string word = print_word(kind);
  Value::List guns;
  for (int rows = made.between(word == "battery" ? 1 : 0, 2); rows > 0; --rows) {
    guns.push_back(object({{"kind", made.word("light medium heavy")},
                           {"count", to_value(made.between(1, 3))},
                           {"mount", made.word("broadside port starboard bow stern")}}));
  }
  const auto hull = word == "battery"
                        ? object({{"at", to_value(made.on_land())}})
                        : hull_of(made, kind, word == "rowboat" || word == "canoe" ? HullKind::boat : HullKind::ship);
  return launch(made, "vessels", hull, {{"side", to_value(side)}, {"kind", kind}, {"guns", Value{guns}}}, vessels);
}

void raise_riverbluff(Inventor& made) {
  Names leaders;
  Names vessels;
  for (const std::string& side : owners_among(made, made.add_sides(4))) {
    auto vessel = launch_armed(made, side, vessels);
    if (made.one_in(5)) vessel = vessels.empty() || made.one_in(2) ? std::nullopt : std::optional{made.any_of(vessels)};
    Value crew = object({{"name", to_value(made.new_name("crew"))},
                         {"side", to_value(side)},
                         {"troops", made.word("regulars pirates militia natives mob")},
                         {"mounted", to_value(!vessel && made.one_in(4))},
                         whereabouts(made, "vessel", vessel)});
    for (int rows = made.between(1, 3); rows > 0; --rows) {
      Value row = object(
          {{"weapons",
            made.some_words("musket swivel blunderbuss hand_mortar arrows pistol thrown grenade sword pike club", 2)}});
      made.one_in(4) ? row.set("leader", to_value(leaders.emplace_back(made.new_name("Captain"))))
                     : row.set("count", to_value(made.between(1, 3)));
      append(crew, "figures", row);
    }
    append(made.document, "crews", crew);
  }
  made.add_objectives(leaders, vessels);
  const auto things = list_in(made.document, "things");
  if (!things.empty() && made.one_in(2)) append(made.document, "carts", *things.front().find("name"));
}

void raise_treasure(Inventor& made) {
  const bool uncharted = made.one_in(6);
  const Names sides = made.add_sides(6);
  for (const std::string& side : owners_among(made, sides)) {
    Value unit =
        object({{"side", to_value(side)},
                {"profile", made.word("corsarios marineros freebooters sea_dogs flibustiers marins milicianos_indios")},
                {"fatigue", to_value(made.between(0, 2))},
                {"reloads", to_value(made.between(0, 2))}});
    const Point first = made.on_land();
    for (int model = uncharted ? 0 : made.between(-3, 3); model > 0; --model)
      append(unit, "places", to_value(first + Point{1.1_in * (model - 1), 0_in}));
    append(made.document, "units", unit);
  }
  if (made.one_in(4))
    member_of(made.document, "options").set("players", to_value(made.between(2, static_cast<int>(sides.size()))));
  for (int markers = made.between(0, 6); markers > 0; --markers) made.add_thing();
  if (const auto boat = made.afloat(8_in, 2.4_in, HullKind::boat)) made.document.set("longboat", *boat);
  if (!uncharted) return;
  made.document.set("uncharted", to_value(true));
  made.document.set("table", object({{"width", to_value(48)}, {"depth", to_value(48)}}));
}

Value any_row(Inventor& made, std::string_view roles, Names& names) {
  const int open = made.between(1, 8);
  const auto slower = [&](int least) { return made.between(least, open); };
  const Value rank = made.word("none none leader named player");
  return object(
      {{"name", to_value(names.emplace_back(made.new_name("row")))},
       {"role", made.word(roles)},
       {"rank", rank},
       {"count", to_value(print_word(rank) == "none" ? made.between(1, 4) : 1)},
       {"status", made.word("hero veteran sorcerer average animal poor")},
       {"firearms", made.some_words("adams colt mauser pistol rifle musket bow throwing_spear", 2)},
       {"blades", made.some_words("sword spear knobkerry dagger unarmed garrotte", 2)},
       {"shield", to_value(made.one_in(4) ? 4 : 0)},
       {"wound_on", to_value(made.between(1, 4))},
       {"moves", to_value(std::array{open, slower(1), slower(1), slower(0), slower(0)})},
       {"melee", to_value(made.between(-3, 3))},
       {"shooting", to_value(made.between(-3, 3))},
       {"traits",
        made.some_words("coward professional ruthless obstinate healer prepared woman european hidden bomber", 1)}});
}

void add_aims(Inventor& made, const Names& sides, const Names& rows) {
  for (int aims = made.between(0, 5); aims > 0; --aims) {
    const Value kind = made.word(
        "free protect defeat leave_none_alive bring_out take put_aboard keep_unspoiled return_alive keep_peace "
        "sacrifice stay_unseen");
    if (print_word(kind) == "sacrifice" && made.document.find("sacrifice") == nullptr) continue;
    Value aim = object({{"side", to_value(made.any_of(sides))},
                        {"kind", kind},
                        {"label", to_value("an aim")},
                        {"points", to_value(made.between(-5, 20))},
                        {"names", to_value(Names{made.any_of(rows), made.any_of(rows)})},
                        {"europeans", to_value(made.one_in(4))},
                        {"items", made.some_words("wood furniture treasure idol jewel gatling", 2)},
                        {"buildings", to_value(made.one_in(4))}});
    if (print_word(kind) == "keep_peace" || made.one_in(3)) append(aim, "sides", to_value(made.any_of(sides)));
    if (print_word(kind) == "stay_unseen") aim.set("watcher", to_value(made.any_of(rows)));
    append(made.document, "aims", aim);
  }
}

void add_sacrifice(Inventor& made, const std::string& side, Names& rows) {
  const Value priest = any_row(made, "fighter", rows);
  const Value victim = any_row(made, "prisoner", rows);
  append(made.document, "forces",
         object({{"name", to_value("the temple")},
                 {"side", to_value(side)},
                 {"at", to_value(made.on_land())},
                 {"rows", Value{Value::List{priest, victim}}}}));
  made.document.set("sacrifice", object({{"priest", *priest.find("name")},
                                         {"victim", *victim.find("name")},
                                         {"area", to_value(made.add_area())},
                                         {"from_turn", to_value(made.between(1, 3))},
                                         {"turns", to_value(made.between(1, 3))}}));
}

void raise_morvalistan(Inventor& made) {
  constexpr std::string_view folk = "villager child herder captive settler prisoner cattle goat sheep";
  Names rows;
  Names vessels;
  const Names sides = made.add_sides(4);
  for (const std::string& side : sides)
    append(made.document, "factions",
           object({{"side", to_value(side)}, {"people", made.word("foreign european local")}}));
  for (const std::string& side : owners_among(made, sides)) {
    const Value kind = made.word("steamer dhow canoe");
    const auto vessel = launch(made, "vessels", hull_of(made, kind, HullKind::ship),
                               {{"side", to_value(side)}, {"kind", kind}}, vessels);
    Value force = object({{"name", to_value(made.new_name("force"))},
                          {"side", to_value(side)},
                          whereabouts(made, "vessel", made.one_in(3) ? std::nullopt : vessel)});
    for (int left = made.between(1, 3); left > 0; --left)
      append(force, "rows", any_row(made, made.one_in(5) ? folk : "fighter fighter fighter beast", rows));
    append(made.document, "forces", force);
  }
  for (int left = made.between(0, 2); left > 0; --left) {
    Value force = object({{"name", to_value(made.new_name("folk"))},
                          {"at", to_value(made.on_land())},
                          {"rows", Value{Value::List{any_row(made, folk, rows), any_row(made, folk, rows)}}}});
    if (made.one_in(3)) force.set("held_by", to_value(made.any_of(sides)));
    if (made.one_in(2)) force.set("home", to_value(made.on_land()));
    append(made.document, "forces", force);
  }
  for (int left = made.between(0, 4); left > 0; --left) {
    const auto vessel = vessels.empty() || made.one_in(2) ? std::nullopt : std::optional{made.any_of(vessels)};
    append(made.document, "items",
           object({{"kind", made.word("wood furniture artefact treasure idol jewel nordenfelt gatling rml ml")},
                   whereabouts(made, "vessel", vessel)}));
  }
  if (made.one_in(3))
    append(made.document, made.one_in(2) ? "allies" : "at_peace", to_value(Names{sides.front(), sides.back()}));
  if (made.one_in(4)) add_sacrifice(made, made.any_of(sides), rows);
  add_aims(made, sides, rows);
  made.add_objectives(rows, vessels);
}

}  // namespace

Value invent_scenario(const RuleSet& game, std::uint64_t seed) {
  static const std::map<std::string_view, void (*)(Inventor&)> raisers{{"ashore", raise_ashore},
                                                                       {"muskets", raise_muskets},
                                                                       {"riverbluff", raise_riverbluff},
                                                                       {"treasure", raise_treasure},
                                                                       {"morvalistan", raise_morvalistan}};
  Inventor made{game, seed};
  const auto raise = raisers.at(game.name);
  raise(made);
  if (!made.one_in(3)) add_story(made);
  return made.document;
}

}  // namespace grapeshot::generated
