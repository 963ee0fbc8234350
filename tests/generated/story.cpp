#include "base/documents.hpp"
#include "generated/inventor.hpp"

namespace grapeshot::generated {
namespace {

using Words = std::vector<std::string>;

Value::List* list_at(Value& holder, std::string_view key) {
  Value* list = holder.find(key);
  return list == nullptr ? nullptr : std::get_if<Value::List>(&list->content);
}

class Storyteller {
 public:
  explicit Storyteller(Inventor& made) : made_{&made} {}

  void tell() {
    join_teams();
    add_own_rows();
    name_features();
    for (const char* list : {"vessels", "boats", "crews", "squads", "units", "forces"}) hold_back(list);
    add_aims();
    for (int left = made_->between(0, 3); left > 0; --left) add_stunt();
    for (int left = made_->between(0, 5); left > 0; --left) add_event(effects(false));
    for (const std::string& force : reserves_) add_event({arrival_of(force)});
    for (const std::string& thing : things_)
      add_event({object({{"place", to_value(thing)}, {"at", to_value(made_->on_land())}})});
  }

 private:
  Value& document() { return made_->document; }
  Value any(const Words& words) { return to_value(made_->any_of(words)); }
  Value area() { return to_value(made_->add_area()); }

  void maybe(Value& record, const char* key, const Value& value) {
    if (made_->one_in(2)) record.set(key, value);
  }

  void join_teams() {
    Value::List& sides = *list_at(document(), "sides");
    const bool in_teams = sides.size() > 2 && (text_in(document(), "game") == "muskets" || made_->one_in(2));
    for (Value& side : sides) {
      if (in_teams) side.set("team", to_value(sides_.size() % 2 == 0 ? "evens" : "odds"));
      maybe(side, "briefing", to_value("Win."));
      sides_.emplace_back(text_in(side, "name"));
    }
  }

  /// Renames a word wherever the forces use it.
  static void rename(Value& value, const std::string& from, const std::string& to) {
    if (auto* word = std::get_if<std::string>(&value.content); word != nullptr && *word == from) *word = to;
    if (auto* items = std::get_if<Value::List>(&value.content)) {
      for (Value& item : *items) rename(item, from, to);
    }
    if (auto* members = std::get_if<Value::Object>(&value.content)) {
      for (Value::Member& member : *members) rename(member.value, from, to);
    }
  }

  void add_own_rows() {
    for (const char* key :
         {"weapons", "roles", "troops", "guns", "vessels", "profiles", "firearms", "blades", "machine_guns"}) {
      Value* table = document().find("tables")->find(key);
      if (table == nullptr || !made_->one_in(2)) continue;
      const std::string model = made_->any_of(members_in(*table)).key;
      table->set("own_" + model, object({{"like", to_value(model)}}));
      for (const char* list : {"vessels", "crews", "squads", "units", "forces", "items"}) {
        if (Value* forces = document().find(list)) rename(*forces, model, "own_" + model);
      }
    }
  }

  void name_features() {
    Value::List* features = list_at(*document().find("table"), "features");
    for (std::size_t i = 0; features != nullptr && i < features->size(); ++i) {
      (*features)[i].set("name", to_value(features_.emplace_back(made_->new_name("feature"))));
    }
  }

  void hold_back(const char* key) {
    for (std::size_t i = 0; i < list_in(document(), key).size(); ++i) {
      const int choice = made_->between(0, 4);
      // Adding an area may move the lists, so it is done before the force is looked up.
      const Value deploy = choice == 0 ? area() : Value{};
      Value& force = (*list_at(document(), key))[i];
      if (force.find("name") == nullptr) force.set("name", to_value(made_->new_name("force")));
      const std::string& name = forces_.emplace_back(text_in(force, "name"));
      const bool is_aboard = force.find("vessel") != nullptr || force.find("boat") != nullptr;
      if (choice == 0 && !is_aboard && force.find("side") != nullptr) force.set("deploy", deploy);
      if (choice != 1) continue;
      force.set("reserve", to_value(true));
      reserves_.push_back(name);
    }
  }

  void add_aims() {
    if (made_->one_in(2)) {
      Value exit = object({{"kind", to_value("exit")}, {"points", to_value(made_->between(1, 5))}});
      made_->one_in(2) ? exit.set("area", area()) : exit.set("edge", made_->word("any north east south west"));
      maybe(exit, "side", any(sides_));
      append(document(), "objectives", exit);
    }
    if (made_->one_in(2)) {
      const Value name = to_value(things_.emplace_back(made_->new_name("person")));
      Value thing = object(
          {{"name", name}, {"look", made_->word("person animal sack flag")}, {"walks", to_value(made_->one_in(2))}});
      maybe(thing, "at", to_value(made_->on_land()));
      append(document(), "things", thing);
      append(
          document(), "objectives",
          object({{"kind", to_value("carry")}, {"thing", name}, {"edge", to_value("any")}, {"points", to_value(9)}}));
    }
    Value::List* objectives = list_at(document(), "objectives");
    for (std::size_t i = 0; objectives != nullptr && i < objectives->size(); ++i)
      maybe((*objectives)[i], "secret", to_value(true));
  }

  Value arrival_of(const std::string& force) {
    Value effect = object({{"arrive", to_value(force)}});
    if (made_->one_in(2)) effect.set("area", area());
    return effect;
  }

  Value any_effect(bool of_a_stunt) {
    const int kind = made_->between(0, of_a_stunt ? 13 : 9);
    if (kind <= 1 && !reserves_.empty()) return arrival_of(made_->any_of(reserves_));
    if (kind <= 4 && !features_.empty()) {
      return object({{"terrain", any(features_)}, {"becomes", to_value(made_->any_of(enum_values<TerrainKind>))}});
    }
    if (kind <= 6) {
      Value hit = object({{"hit", made_->word("musket pistol")}});
      if (!of_a_stunt || made_->one_in(2)) hit.set("area", area());
      return hit;
    }
    if (kind == 7) return object({{"say", to_value("Hark.")}, {"to", any(sides_)}});
    if (kind == 8 && made_->one_in(3)) return object({{"end", to_value(true)}, {"winner", any(sides_)}});
    if (kind <= 9) return object({{"score", to_value(made_->between(-3, 9))}, {"side", any(sides_)}});
    return kind <= 11 ? object({{"move", to_value(made_->between(1, 20))}})
                      : object({{"bonus", to_value(made_->between(-6, 6))}});
  }

  Value::List effects(bool of_a_stunt) {
    Value::List list;
    for (int left = made_->between(0, 3); left > 0; --left) list.push_back(any_effect(of_a_stunt));
    return list;
  }

  void add_stunt() {
    Value stunt = object({{"name", to_value(made_->new_name("stunt"))},
                          {"area", area()},
                          {"once", to_value(made_->one_in(2))},
                          {"then", Value{effects(true)}},
                          {"otherwise", Value{effects(true)}}});
    maybe(stunt, "needs", to_value(made_->between(1, 6)));
    if (made_->one_in(4)) stunt.set("side", any(sides_));
    happenings_.emplace_back(text_in(stunt, "name"));
    append(document(), "stunts", stunt);
  }

  Value any_trigger() {
    const int kind = made_->between(0, 8);
    if (kind == 0) return object({{"enters", area()}});
    if (kind == 1) return object({{"holds", area()}, {"side", any(sides_)}});
    if (kind == 2 && !things_.empty()) return object({{"taken", any(things_)}});
    if (kind == 3) return object({{"lost", any(forces_)}});
    if (kind == 4) return object({{"losses", to_value(made_->between(1, 3))}, {"side", any(sides_)}});
    if (kind == 5 && !happenings_.empty())
      return object({{"after", any(happenings_)}, {"rounds", to_value(made_->between(0, 2))}});
    return object({{"round", to_value(made_->between(1, from_value<int>(*document().find("rounds")).value()))}});
  }

  void add_event(Value::List then) {
    Value when = any_trigger();
    if (made_->one_in(4)) when.set("roll", to_value(made_->between(1, 6)));
    append(document(), "events",
           object({{"name", to_value(happenings_.emplace_back(made_->new_name("event")))},
                   {"when", when},
                   {"then", Value{std::move(then)}},
                   {"repeats", to_value(made_->one_in(3))},
                   {"known", to_value(made_->one_in(2))}}));
  }

  Inventor* made_;
  Words sides_, forces_, reserves_, features_, things_, happenings_;
};

}  // namespace

void add_story(Inventor& made) { Storyteller{made}.tell(); }

}  // namespace grapeshot::generated
