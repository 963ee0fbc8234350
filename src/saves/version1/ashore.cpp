// Trouble Ashore, as version 1 logged it.
#include <fmt/core.h>

#include "kit/setting_out.hpp"
#include "saves/version1/tracker.hpp"

namespace grapeshot::version1 {
namespace {

class Ashore final : public Tracker {
 public:
  Ashore(const Scenario& scenario, const Record& record) : Tracker{scenario, record} {
    muster(false);
    on("crew_rolled_up", [this](Field) {
      if (!std::exchange(rolled_up_, true)) muster(true);
    });
    on("card_turned", [this](Field facts) {
      card_ = cue<CardCue>().card;
      card_->title = capitalised(card_->title);
      acting_ = facts["crew"].group();
    });
    on("joker", [this](Field) { card_.reset(); });
    on("game_over", [this](Field) { card_.reset(); });
    for (const char* kind : {"killed", "surrendered"}) {
      on(kind, [this](Field facts) {
        for (const FigureId id : facts["figures"].figures()) take_off(id);
      });
    }
    follow_weapons();
    follow_characters();
    follow_nerve();
  }

 private:
  struct Dog {
    std::string_view role;
    std::string_view weapon;
    bool picked = false;
    GroupId born_to;  ///< The crew that names it.
    int thrown = 0;   ///< How often it has used its weapon.
  };

  struct Crew {
    std::string surname;
    SideId side;
    std::optional<FigureId> fallen;  ///< Its last Character.
    bool panicked = false;
  };

  /// Dogs as a scenario lists them, or one who has been rolled up.
  struct DogRow {
    std::string_view role;
    Field weapon, picked, at;
    int count = 1;
  };

  Dog& dog(FigureId id) { return element(dogs_, id.index()); }
  Crew& crew(GroupId id) { return element(crews_, id.index()); }
  FigureIds dogs_of(GroupId id) const {
    return standing([&](FigureId it) { return figure(it).look.group == id && !figure(it).look.leader; });
  }

  Crowd crowd() const {
    std::vector<Piece> pieces;
    for (const Figure& it : figures) {
      if (it.present) pieces.push_back({it.look.id, it.look.side, it.base()});
    }
    return {terrain, std::move(pieces)};
  }

  /// Characters first, then dogs with places of their own, then the rest. Rolling up sets every crew out afresh.
  void muster(bool with_rolls) {
    figures.clear();
    dogs_.clear();
    crews_.clear();
    const std::vector<Field> setups = file["crews"].list();
    std::vector<std::vector<DogRow>> rows;
    std::size_t next_roll = 0;
    for (const Field setup : setups) {
      const Field character = setup["character"];
      const std::string_view name = character["name"].text();
      crews_.push_back({std::string{name.substr(name.rfind(' ') + 1)}, side_named(setup["side"].text())});
      enlist(GroupId{rows.size()}, {"captain", character["weapon"], character["picked"]}, setup["at"].point(), name);
      const bool rolled =
          setup["rolled"].flag() || (file["options"]["rolled_crews"].flag() && setup["troops"].text() == "pirates");
      rows.push_back(with_rolls && rolled ? rolled_rows(next_roll) : listed_rows(setup));
    }
    for (const bool placed : {true, false}) {
      for (std::size_t i = 0; i < rows.size(); ++i) {
        for (const DogRow& row : rows[i]) {
          if (static_cast<bool>(row.at) == placed) fall_in(GroupId{i}, row, row.at.otherwise(setups[i]["at"]).point());
        }
      }
    }
  }

  static std::vector<DogRow> listed_rows(Field setup) {
    std::vector<DogRow> rows;
    for (const Field row : setup["dogs"].list()) {
      rows.push_back({row["role"].text(), row["weapon"], row["picked"], row["at"], row["count"].number()});
    }
    return rows;
  }

  /// A26: reads one crew off the page's dice, from `next_roll` on.
  std::vector<DogRow> rolled_rows(std::size_t& next_roll) const {
    constexpr std::array roles{"captain", "sailor", "musketman", "gunner", "brute", "bosun", "soldier", "grenadier"};
    const auto roll = [&] { return std::clamp(element(element(page().dice, next_roll++).faces, 0), 1, 1000) - 1; };
    const Field table = file["tables"]["rolled_crew"];
    std::array<int, roles.size()> fewest{};
    std::array<int, roles.size()> spare{};
    int total = 1;
    for (std::size_t i = 0; i < roles.size(); ++i) {
      const Field role = file["tables"]["roles"][roles[i]];
      fewest[i] = role["fewest"].number();
      if (role["most"].number() > fewest[i]) spare[i] = roll();
      total += fewest[i] + spare[i];
    }
    for (const int most = table["most_figures"].number(); total > most; --total) --*std::ranges::max_element(spare);
    const std::vector<Field> guns = table["gunners"].list();
    std::vector<DogRow> rows;
    for (std::size_t i = 0; i < roles.size(); ++i) {
      for (int n = 0; n < fewest[i] + spare[i]; ++n) {
        DogRow& row = rows.emplace_back(DogRow{roles[i]});
        if (row.role == "gunner") row.weapon = element(guns, static_cast<std::size_t>(roll()));
      }
    }
    return rows;
  }

  void fall_in(GroupId id, const DogRow& row, Point centre) {
    for (int i = 0; i < row.count; ++i) {
      const auto place = i == 0 && row.at ? centre : place_in_ranks(crowd(), crew(id).side, {on_the_table(centre)});
      if (!place) return;
      enlist(id, row, *place);
    }
  }

  void enlist(GroupId id, const DogRow& row, Point at, std::string_view character = {}) {
    const Field usual = file["tables"]["roles"][row.role];
    const FigureId added = add_figure({.side = crew(id).side,
                                       .group = id,
                                       .at = on_the_table(at),
                                       .radius = Base{}.radius,
                                       .leader = figures.size() == id.index()});
    dogs_.push_back(
        {row.role, row.weapon.otherwise(usual["weapon"]).text(), row.picked.otherwise(usual["picked"]).flag(), id});
    figure(added).scored_as = character;
    dress(added);
  }

  void rule_add(FigureId id, FigureId model) override {
    const Dog like = dog(model);
    dogs_.push_back({like.role == "captain" ? "sailor" : like.role, like.weapon, like.picked, figure(id).look.group});
    figure(id).look.leader = false;
    dress(id);
  }

  /// Gives it the name and silhouette that it has now.
  void dress(FigureId id) {
    const Dog& it = dog(id);
    FigureLook& look = figure(id).look;
    look.name = id.index() == it.born_to.index()
                    ? figure(id).scored_as
                    : fmt::format("{}’s {}", crew(it.born_to).surname, look.leader ? "successor" : it.role);
    const int carried = file["tables"]["weapons"][it.weapon]["carried"].number();
    const bool has_bottles = it.weapon == "thrown" && file["options"]["bottles"].flag();
    if (!it.weapon.empty() && (carried == 0 || it.thrown < carried || has_bottles)) {
      look.silhouette = enum_named<Silhouette>(it.weapon).value_or(Silhouette::bottle);
    } else {
      look.silhouette = it.picked && !look.leader ? Silhouette::axe : Silhouette::cutlass;
    }
  }

  // A13: one who has thrown all that he carries has only a hand weapon.
  void follow_weapons() {
    const auto use = [this](FigureId id, Field weapon) {
      if (weapon.text() == dog(id).weapon) ++dog(id).thrown;
      dress(id);
    };
    on("shot_fired", [use](Field facts) { use(facts["shooter"].figure(), facts["weapon"]); });
    on("backfired", [use](Field facts) { use(facts["thrower"].figure(), facts["weapon"]); });
    on("overruled", [this](Field ruling) {
      if (ruling["kind"].text() != "reload") return;
      dog(ruling["figure"].figure()).thrown = 0;
      dress(ruling["figure"].figure());
    });
  }

  /// No event says who put a figure out, but the last position still does.
  void take_off(FigureId id) {
    const Field by = at_last("figures", id.index())["put_out_by"];
    put_out(id, by ? std::optional{by.side()} : std::nullopt);
  }

  // A25
  void follow_characters() {
    on("character_falls", [this](Field facts) {
      const FigureId id = facts["character"].figure();
      const GroupId his = figure(id).look.group;
      take_off(id);
      crew(his).fallen = id;
      // A24: with no dogs to carry him, he is left behind.
      figure(id).alive = !facts["dead"].flag() && (crew(his).panicked || !dogs_of(his).empty());
    });
    on("withdraws", [this](Field facts) { figure(facts["character"].figure()).present = false; });
    on("comes_back", [this](Field facts) {
      const FigureId id = facts["character"].figure();
      const Point beside = place_of(nearest_to(id, dogs_of(figure(id).look.group)).value_or(id));
      move(id, crowd().free_spot({id, side_of(id), {beside}}).value_or(beside));
      figure(id).present = true;
    });
    on("promoted", [this](Field facts) {
      figure(facts["character"].figure()).look.leader = true;
      dress(facts["character"].figure());
    });
  }

  // A22, A24
  void follow_nerve() {
    on("nerve_tested", [this](Field facts) {
      if (facts["result"].text() != "panic") return;
      const GroupId id = facts["crew"].group();
      crew(id).panicked = true;
      for (Figure& it : figures) {
        if (it.lost || it.look.group != id) continue;
        it.lost = true;
        it.holds_ground = false;
        it.put_out_by = at_last("crews", id.index())["routed_by"].side();
      }
    });
    on("left_the_table", [this](Field facts) {
      for (const FigureId id : facts["figures"].figures()) figure(id).present = false;
    });
    on("leaderless_rolled", [this](Field facts) {
      const auto fallen = crew(facts["crew"].group()).fallen;
      if (fallen && facts["result"].text() == "flee") figure(*fallen).alive = false;
    });
    on("merged", [this](Field facts) {
      for (const FigureId id : dogs_of(facts["crew"].group())) figure(id).look.group = facts["into"].group();
    });
  }

  void complete(Scene& scene, std::optional<SideId> /*viewer*/) const override {
    if (!card_) return;
    scene.card = card_;
    scene.turn = card_->side;
    scene.acting = acting_;
  }

  std::vector<Dog> dogs_;  ///< By id, the Characters too.
  std::vector<Crew> crews_;
  bool rolled_up_ = false;
  std::optional<CardFace> card_;
  GroupId acting_;
};

}  // namespace

std::unique_ptr<Tracker> track_ashore(const Scenario& scenario, const Record& record) {
  return std::make_unique<Ashore>(scenario, record);
}

}  // namespace grapeshot::version1
