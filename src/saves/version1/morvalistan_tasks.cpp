// C37: Morvalistan's tasks. Who works at what settles where wood is stacked, and which idol or hut an event means.
#include "saves/version1/morvalistan.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::version1 {

void Morvalistan::follow_tasks() {
  on("set_to_work", [this](Field facts) { set_to_work(facts); });
  on("marched", [this](Field facts) {
    const std::string_view how = facts["how"].text();
    if (how == "gives_way") return;
    const bool is_own_move = !among(std::array{"falls_back", "flees", "escapes"}, how) && event().clause != "C25";
    for (const Field arrival : facts["moves"].list()) {
      Person& mover = person(arrival["figure"].figure());
      mover.task.reset();
      if (is_own_move) mover.moved_on = round;
    }
    if (how == "stays") person(facts["figure"].figure()).task.reset();
  });
  on("halted", [this](Field facts) {
    for (const FigureId id : ordered(facts["side"].side())) person(id).task.reset();
  });
  on("fought", [this](Field facts) {
    FigureIds engaged = standing([&](FigureId id) { return person(id).task && is_in_melee(id); });
    engaged.insert(engaged.end(), {facts["first"].figure(), facts["second"].figure()});
    for (const FigureId id : engaged) person(id).task.reset();
  });
  on("wood_cut", [this](Field facts) { stack_wood(facts); });
  on("attempted", [this](Field facts) {
    if (!facts["succeeds"].flag()) return;
    const FigureId id = facts["figure"].figure();
    if (facts["attempt"].text() == "prise") prise(id, facts["object"].text());
    if (facts["attempt"].text() != "set_fire") return;
    const std::optional<Task> task = std::exchange(person(id).task, std::nullopt);
    Building& building = harm_building(facts["object"].text(), task ? std::optional{task->object} : std::nullopt);
    ++building.fires;
    building.burnt_on = round;
    building.harmed_by = side_of(id);
  });
}

void Morvalistan::set_to_work(Field facts) {
  const SideId side = facts["side"].side();
  Task task{std::string{facts["work"].text()}, chosen_after(":").value_or(0)};
  if (real_table) {
    // The order gives its place among the tasks on offer, unless it was the only one of its kind.
    const std::vector<Task> offered = tasks_offered(side);
    const auto place = static_cast<std::size_t>(told_one("object").value_or(-1));
    const auto first = std::ranges::find(offered, task.work, &Task::work);
    if (first != offered.end())
      task = place < offered.size() && offered[place].work == task.work ? offered[place] : *first;
  }
  const FigureIds able =
      those(ordered(side), [&](FigureId id) { return person(id).task != task && can_work(id, task); });
  for (const FigureId id : party(facts, able)) person(id).task = task;
}

std::vector<Morvalistan::Task> Morvalistan::tasks_offered(SideId side) const {
  std::vector<Task> tasks{{"ritual"}};
  for (std::size_t i = 0; i < first_cut_wood_; ++i) {
    if (items_[i].kind == "idol") tasks.push_back({"prise", i});
  }
  for (std::size_t i = 0; i < buildings_.size(); ++i)
    tasks.push_back({buildings_[i].fires > 0 ? "fight_fire" : "set_fire", i});
  const FigureIds own = standing([&](FigureId id) { return figure(id).commander() == side; });
  return those(tasks, [&](const Task& task) {
    return std::ranges::any_of(own, [&](FigureId id) { return person(id).task != task && can_work(id, task); });
  });
}

bool Morvalistan::can_work(FigureId id, const Task& task) const {
  const bool willing = !is_held(id) || task.work == "cut_wood" || (task.work == "fight_fire" && !person(id).captive);
  return willing && !figure(id).look.aboard && suits_place(id, task) && has_hands(id);
}

bool Morvalistan::suits_place(FigureId id, const Task& task) const {
  const Point at = place_of(id);
  if (task.work == "cut_wood") {
    const auto is_wooded = [&](Point point) { return terrain.ground_at(on_the_table(point)) == TerrainKind::woods; };
    bool beside_woods = real_table || is_wooded(at);
    for (int degrees = 0; degrees < full_turn && !beside_woods; degrees += 45) {
      beside_woods = is_wooded(at + turned({1.5_in, 0_in}, degrees));
    }
    return beside_woods;
  }
  if (task.work == "prise") {
    const auto prises = [&](Field blade) { return file["tables"]["blades"][blade.text()]["prises"].flag(); };
    return can_reach(id, element(items_, task.object)) && std::ranges::any_of(row_of(id).blades.list(), prises) &&
           std::ranges::count(items_, std::optional{task.object}, &Item::set_in) > 0;
  }
  if (!task.work.ends_with("fire")) return task.work == "ritual" && can_begin_ritual(id);
  const Building& building = element(buildings_, task.object);
  return !building.ruined && (real_table || within(figure(id).base(), {nearest_in(building.outline, at), 0_in}, 1_in));
}

// C22
bool Morvalistan::can_begin_ritual(FigureId id) const {
  const Field sacrifice = file["sacrifice"];
  if (row_of(id).name != sacrifice["priest"].text() || round < sacrifice["from_turn"].number()) return false;
  const FigureIds victims = standing([&](FigureId it) { return row_of(it).name == sacrifice["victim"].text(); });
  return !victims.empty() && person(victims.front()).captive && figure(victims.front()).commander() == side_of(id) &&
         contains(area_named(sacrifice["area"].text()), place_of(victims.front()));
}

/// C23: a party's wood lies at the feet of the one nearest to its middle. Parties are logged in the order of their ids.
void Morvalistan::stack_wood(Field facts) {
  const Task cutting{"cut_wood"};
  FigureIds left = standing([&](FigureId id) {
    if (person(id).task == cutting && !can_work(id, cutting)) person(id).task.reset();
    return person(id).task == cutting && figure(id).commander() == facts["side"].side();
  });
  Points places;
  while (places.empty() && !left.empty()) {
    const Base first = figure(left.front()).base();
    const auto is_with_first = [&](FigureId id) { return within(figure(id).base(), first, 8_in); };
    for (const FigureId id : those(left, is_with_first)) {
      if (person(id).moved_on != round && std::exchange(person(id).cut_on, round) != round)
        places.push_back(place_of(id));
    }
    std::erase_if(left, is_with_first);
  }
  if (places.empty()) places.emplace_back();
  const Point heart = middle(places);
  add_wood(facts["loads"].number(),
           std::ranges::min(places, {}, [&](Point at) { return squared_distance(at, heart); }));
}

// C27
void Morvalistan::prise(FigureId id, std::string_view idol) {
  const std::optional<Task>& task = person(id).task;
  const auto jewel = std::ranges::find_if(items_, [&](const Item& item) {
    return item.set_in && whole_of(item).name == idol &&
           (task ? item.set_in == task->object : can_reach(id, whole_of(item)));
  });
  if (jewel == items_.end()) return;
  jewel->set_in.reset();
  jewel->bearer = id;
  jewel->disturbed = true;
}

}  // namespace grapeshot::version1
