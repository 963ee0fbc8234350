#pragma once

#include <algorithm>
#include <boost/mp11/algorithm.hpp>
#include <functional>

#include "base/codec.hpp"

// How one value of a type differs from another, as JSON:
//   a struct                    {"field": patch}, for the fields that differ
//   a list of structs with ids  {"id": patch}, with null for an item that has gone, and a new item in full
//   another list of structs     {"index": patch}, if its length is the same
//   anything else               the new value in full
namespace grapeshot {

template <class T>
concept Patchable = HasFields<T> && !StoredAsAnother<T>;

template <class T>
concept PatchableList = Sequence<T> && Patchable<typename T::value_type>;

template <class T>
concept ListWithIds = PatchableList<T> && requires(const T& items) { items[0].id.index(); };

/// Calls `visit(name, member pointer)` for each field.
template <class T, class Visit>
void for_each_member(const Visit& visit) {
  namespace describe = boost::describe;
  boost::mp11::mp_for_each<describe::describe_members<T, describe::mod_public | describe::mod_inherited>>(
      [&](auto member) { visit(std::string_view{member.name}, member.pointer); });
}

template <class T>
bool same_value(const T& one, const T& other) {
  if constexpr (Optional<T>) {
    return one && other ? same_value(*one, *other) : one.has_value() == other.has_value();
  } else if constexpr (Sequence<T>) {
    return std::ranges::equal(one, other, same_value<typename T::value_type>);
  } else if constexpr (Patchable<T>) {
    bool same = true;
    for_each_member<T>(
        [&](std::string_view /*name*/, auto field) { same = same && same_value(one.*field, other.*field); });
    return same;
  } else {
    return one == other;
  }
}

class PatchWriter {
 public:
  template <Patchable T>
  static JsonText between(const T& before, const T& after) {
    PatchWriter writer;
    writer.write(before, after);
    return {std::move(writer.out_)};
  }

 private:
  template <class T>
  void write(const T& before, const T& after) {
    if constexpr (Patchable<T>) {
      out_ += '{';
      for_each_member<T>([&](std::string_view name, auto field) { write_member(name, before.*field, after.*field); });
      close();
    } else if (!write_items(before, after)) {
      out_ += to_json(after);
    }
  }

  template <class Key, class T>
  void write_member(const Key& key, const T& before, const T& after) {
    if (same_value(before, after)) return;
    fmt::format_to(std::back_inserter(out_), "\"{}\":", key);
    write(before, after);
    out_ += ',';
  }

  /// Writes a patch to a list's items. Returns false if the list must be written in full instead.
  template <class T>
  bool write_items(const T& before, const T& after) {
    if constexpr (ListWithIds<T>) {
      const auto rises = [](const T& items) {
        return std::ranges::adjacent_find(items, std::greater_equal{}, &T::value_type::id) == items.end();
      };
      if (before.empty() || !rises(before) || !rises(after)) return false;
      write_by_id(before, after);
      return true;
    } else if constexpr (PatchableList<T>) {
      if (before.size() != after.size()) return false;
      out_ += '{';
      for (std::size_t index = 0; index < after.size(); ++index) write_member(index, before[index], after[index]);
      close();
      return true;
    } else {
      return false;
    }
  }

  template <class T>
  void write_by_id(const T& before, const T& after) {
    out_ += '{';
    for (auto old = before.begin(), now = after.begin(); old != before.end() || now != after.end();) {
      if (now == after.end() || (old != before.end() && old->id < now->id)) {
        out_ += fmt::format("\"{}\":null,", old++->id.index());
      } else if (old == before.end() || now->id < old->id) {
        out_ += fmt::format("\"{}\":{},", now->id.index(), to_json(*now));
        ++now;
      } else {
        write_member(now->id.index(), *old, *now);
        ++old;
        ++now;
      }
    }
    close();
  }

  void close() {
    if (out_.back() == ',') out_.pop_back();
    out_ += '}';
  }

  std::string out_;
};

/// Applies a patch. If it is refused, `target` may be left partly changed.
template <class T>
Result<> apply_patch(const Value& patch, T& target);

template <Patchable T>
Result<> patch_member(const Value::Member& change, T& target) {
  std::optional<Result<>> done;
  for_each_field(target, [&](std::string_view name, auto& field) {
    if (name == change.key) done = apply_patch(change.value, field);
  });
  return done ? *done : refuse("it changes something that is not there: " + shortened(change.key));
}

template <PatchableList T>
Result<> patch_member(const Value::Member& change, T& items) {
  const auto key = from_value<std::uint16_t>(parse_word(change.key));
  if (!key) return refuse(key.error());
  if constexpr (ListWithIds<T>) {
    const decltype(items[0].id) id{*key};
    auto item = std::ranges::lower_bound(items, id, {}, &T::value_type::id);
    if (item == items.end() || item->id != id) item = items.insert(item, typename T::value_type{.id = id});
    if (!change.value.is_null()) return apply_patch(change.value, *item);
    items.erase(item);
    return {};
  } else {
    if (*key >= items.size()) return refuse("it changes an item past the end of a list");
    return apply_patch(change.value, items[*key]);
  }
}

template <class T>
Result<> apply_patch(const Value& patch, T& target) {
  if constexpr (Patchable<T> || PatchableList<T>) {
    if (const auto* changes = patch.as<Value::Object>()) {
      for (const Value::Member& change : *changes) {
        if (auto done = patch_member(change, target); !done) return done;
      }
      return {};
    }
  }
  return from_value<T>(patch).map([&](T whole) { target = std::move(whole); });
}

}  // namespace grapeshot
