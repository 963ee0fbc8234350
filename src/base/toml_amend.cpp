#include "base/toml_amend.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "base/likeness.hpp"
#include "base/spelling.hpp"
#include "base/toml.hpp"
#include "base/toml_printer.hpp"

namespace grapeshot {
namespace {

class Amender {
 public:
  explicit Amender(std::string_view text)
      : text_{text}, line_end_{text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"} {}

  std::string amended(const Value& before, const Value& after) {
    const TomlPlace root = outline_of_toml(text_).place;
    amend_table(before, after, root, {.holder = &root});
    if (!appendix_.empty()) insert(text_.size(), (text_.ends_with('\n') ? "" : "\n") + appendix_);
    std::ranges::stable_sort(edits_, {}, &Edit::begin);
    std::string out;
    std::size_t copied = 0;
    for (const Edit& edit : edits_) {
      out.append(text_.substr(copied, edit.begin - copied)).append(replaced(edit.text, {"\n"}, line_end_));
      copied = edit.end;
    }
    return out.append(text_.substr(copied));
  }

 private:
  struct Edit {
    std::size_t begin, end;
    std::string text;
  };

  /// How a table's keys are written.
  struct Address {
    std::string path;  ///< The path from the document's root, as it is written in a heading.
    /// Where its keys are written: in the table itself, or in an outer one if they are dotted.
    const TomlPlace* holder;
    std::string prefix;  ///< What goes before each key within the holder, ending in a dot.
  };

  void insert(std::size_t at, std::string text) { edits_.push_back({at, at, std::move(text)}); }

  /// The last character before `at` that is not a space.
  std::size_t last_before(std::size_t at) const { return text_.find_last_not_of(" \t", at - 1); }

  void amend_table(const Value& before, const Value& after, const TomlPlace& place, const Address& address) {
    std::vector<std::string> entries;
    for (const auto& [key, value] : members_in(after)) {
      const Value* old = before.find(key);
      const std::string name = print_toml_key(key);
      if (old == nullptr) {
        const std::string alone = address.path.empty() ? print_toml(object_of({{key, value}})) : "";
        if (alone.starts_with("\n[")) {
          appendix_ += alone;
        } else {
          entries.push_back(fmt::format("{}{} = {}", address.prefix, name, print_toml_line(value)));
        }
      } else if (canonical_json(*old) != canonical_json(value)) {
        const TomlPlace& part = place.parts.at(key);
        const bool is_dotted = part.form == TomlPlace::Form::dotted;
        amend(*old, value, part,
              {address.path.empty() ? name : fmt::format("{}.{}", address.path, name),
               is_dotted ? address.holder : &part, is_dotted ? fmt::format("{}{}.", address.prefix, name) : ""});
      }
    }
    if (!entries.empty()) add_entries(entries, address);
  }

  void amend(const Value& before, const Value& after, const TomlPlace& place, const Address& address) {
    const auto* old_items = before.as<Value::List>();
    const auto* items = after.as<Value::List>();
    if (before.as<Value::Object>() != nullptr && after.as<Value::Object>() != nullptr) {
      amend_table(before, after, place, address);
    } else if (old_items != nullptr && items != nullptr && items->size() > old_items->size()) {
      add_items(std::span{*items}.subspan(old_items->size()), place, address);
    } else if (place.form == TomlPlace::Form::value && items == nullptr) {
      edits_.push_back({place.begin, place.end, print_toml_line(after)});
    }
  }

  void add_entries(const std::vector<std::string>& entries, const Address& address) {
    const TomlPlace& holder = *address.holder;
    if (holder.form == TomlPlace::Form::implied) appendix_ += fmt::format("\n[{}]\n", address.path);
    for (const std::string& entry : entries) {
      if (holder.form == TomlPlace::Form::implied) {
        appendix_ += entry + '\n';
      } else if (holder.form == TomlPlace::Form::section) {
        insert(holder.end, '\n' + entry);
      } else {
        const bool is_first = holder.parts.empty() && &entry == &entries.front();
        insert(last_before(holder.end - 1) + 1, (is_first ? " " : ", ") + entry);
      }
    }
  }

  void add_items(std::span<const Value> items, const TomlPlace& list, const Address& address) {
    if (list.form == TomlPlace::Form::sections) {
      for (const Value& item : items) appendix_ += print_toml_item(address.path, item);
      return;
    }
    const std::size_t last_end = list.parts.empty() ? 0 : list.parts.at(std::to_string(list.parts.size() - 1)).end;
    if (last_end > 0 && !has_comma_after(last_end)) insert(last_end, ",");
    const std::size_t last = last_before(list.end - 1);
    std::string rows = text_[last] == '\n' ? "" : "\n";
    for (const Value& item : items) rows += fmt::format("  {},\n", print_toml_line(item));
    insert(last + 1, std::move(rows));
  }

  bool has_comma_after(std::size_t at) const {
    at = text_.find_first_of(",]#", at);
    while (text_[at] == '#') at = text_.find_first_of(",]#", text_.find('\n', at));
    return text_[at] == ',';
  }

  std::string_view text_;
  std::string_view line_end_;
  std::vector<Edit> edits_;
  std::string appendix_;  ///< Sections for the end of the file.
};

}  // namespace

Result<std::string> amend_toml(std::string_view text, const Value& document) {
  const auto before = parse_toml(text);
  if (!before) return refuse(before.error());
  std::string amended = Amender{text}.amended(*before, document);
  const auto after = parse_toml(amended);
  if (!after) return refuse("with the additions, " + after.error().message);
  for (const auto& [key, value] : members_in(document)) {
    const Value* written = after->find(key);
    if (written != nullptr && canonical_json(*written) == canonical_json(value)) continue;
    return refuse(problem_at(*before, key, "this is the wrong kind of value to add to; mend it first"));
  }
  return amended;
}

}  // namespace grapeshot
