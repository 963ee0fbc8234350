#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {

/// Gathers all that is wrong with a scenario, less what only follows from something else. A game reads the file,
/// adds its checks and, if any failed, sets out what is left of its forces to learn whether they have room.
class Inspection {
 public:
  template <class File>
  void read(const Value& document, File& file) {
    Reader reader{document};
    reader.read(document, file);
    take_over(reader);
  }

  template <class T>
  void add(const Result<T>& checked) {
    if (!checked) add(checked.error());
  }

  bool passed() const { return found_.passed(); }
  /// Whether the field was read, and has passed every check.
  bool is_sound(std::string_view field) const;

  /// Takes what is faulty out of the table and the objectives. False if no figure could be set out on what is left.
  bool salvage(Setup& setup, std::size_t most_sides) const;

  /// Takes the faulty items out of a list, and those that are not `wanted`. Problems still give the file's numbering.
  template <class Item, class Wanted>
  void salvage(const std::string& list, std::vector<Item>& items, const Wanted& wanted) {
    std::vector<Item> kept;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (!is_sound(item_of(list, i)) || !wanted(items[i])) continue;
      renumbered_[item_of(list, kept.size())] = item_of(list, i);
      kept.push_back(std::move(items[i]));
    }
    items = std::move(kept);
  }

  template <class Item>
  void salvage(const std::string& list, std::vector<Item>& items) {
    salvage(list, items, [](const Item& /*item*/) { return true; });
  }

  /// For an inspection that has not passed.
  tl::unexpected<Problem> refusal() const { return refuse(found_.result().error()); }

 private:
  static std::string item_of(std::string_view list, std::size_t index);
  void take_over(const Reader& reader);
  void add(const Problem& problems);

  Checks found_;
  std::vector<std::string> unread_;
  std::vector<std::string> faulty_;
  std::map<std::string, std::string> renumbered_;
};

/// Each side needs a force. That goes unsaid while a force's side is unknown, since it may be the one.
void check_sides_have(Checks& checks, const Setup& setup, std::string_view force,
                      const std::vector<std::string_view>& sides_of_forces);

}  // namespace grapeshot
