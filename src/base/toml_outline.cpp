#include "base/toml_outline.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "base/toml_faults.hpp"

namespace grapeshot {
namespace {

using Form = TomlPlace::Form;

void drop_empty_parts(Comments& comments) {
  for (auto& [key, part] : comments.parts) drop_empty_parts(part);
  std::erase_if(comments.parts, [](const auto& part) { return part.second.empty(); });
}

class Outliner {
 public:
  explicit Outliner(std::string_view text) : text_{text}, at_{text.size() - as_utf8(text).value_or(text).size()} {}

  TomlOutline read() {
    TomlOutline outline{.place = {.form = Form::section, .end = at_}};
    const Node root{&outline.comments, &outline.place};
    Node section = root;
    skip_to_code();
    outline.comments.above = take_detached();
    while (at_ < text_.size()) {
      if (next_is('[')) {
        section.comments->below = take_trailing();
        section = read_heading(root);
      } else {
        read_entry(section);
      }
      section.place->end = line_end();
      skip_to_code();
    }
    outline.comments.ending = without_last_blank(take_waiting());
    drop_empty_parts(outline.comments);
    return outline;
  }

 private:
  struct Node {
    Comments* comments;
    TomlPlace* place;

    Node part(const std::string& key) const { return {&comments->parts[key], &place->parts[key]}; }
    Node new_item() const { return part(std::to_string(place->parts.size())); }
    Node last_item() const { return part(std::to_string(place->parts.size() - 1)); }
  };

  static Comments::Lines without_last_blank(Comments::Lines lines) {
    if (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
  }

  bool next_is(char mark) const { return at_ < text_.size() && text_[at_] == mark; }
  std::size_t first_of(std::string_view marks) const { return std::min(text_.find_first_of(marks, at_), text_.size()); }
  std::size_t line_end() const { return first_of("\r\n"); }
  void skip_spaces() { at_ = std::min(text_.find_first_not_of(" \t\r", at_), text_.size()); }

  bool take(char mark) {
    skip_spaces();
    if (!next_is(mark)) return false;
    ++at_;
    return true;
  }

  /// Skips blanks and comments. A comment after code on its line belongs to that code; any other, to what comes next.
  void skip_to_code() {
    for (skip_spaces(); next_is('#') || next_is('\n'); skip_spaces()) {
      std::string comment{text_.substr(at_, line_end() - at_)};
      at_ += comment.size();
      take('\n');
      if (beside_ != nullptr) {
        *std::exchange(beside_, nullptr) = std::move(comment);
      } else if (!comment.empty() || waiting_.empty() || !waiting_.back().empty()) {
        waiting_.push_back(std::move(comment));
      }
    }
  }

  Comments::Lines take_first(Comments::Lines::iterator end) {
    Comments::Lines taken{waiting_.begin(), end};
    waiting_.erase(waiting_.begin(), end);
    return std::ranges::all_of(taken, &std::string::empty) ? Comments::Lines{} : taken;
  }

  Comments::Lines take_waiting() { return take_first(waiting_.end()); }

  /// Takes the waiting comments that a blank line separates from what comes next.
  Comments::Lines take_detached() {
    return without_last_blank(take_first(std::ranges::find(waiting_.rbegin(), waiting_.rend(), "").base()));
  }

  /// Takes the waiting comments that adjoin what came before, and not what comes next.
  Comments::Lines take_trailing() {
    const auto blank = std::ranges::find(waiting_, "");
    return blank == waiting_.end() ? Comments::Lines{} : take_first(blank);
  }

  std::string read_key() {
    skip_spaces();
    const std::size_t start = at_;
    const bool is_quoted = next_is('"') || next_is('\'');
    at_ = is_quoted ? past_toml_literal(text_, at_) : first_of(" \t.=]");
    const std::string written{text_.substr(start, at_ - start)};
    return is_quoted ? parse_toml(written + " = 0").value().as<Value::Object>()->front().key : written;
  }

  Node read_heading(Node root) {
    take('[');
    const bool is_item = take('[');
    Node node = root.part(read_key());
    while (take('.')) node = (node.place->form == Form::sections ? node.last_item() : node).part(read_key());
    at_ = std::min(text_.find_first_not_of("] \t", at_), text_.size());
    if (is_item) {
      // A banner over a list stays there when its first item moves.
      if (node.place->parts.empty()) node.comments->above = take_detached();
      node.place->form = Form::sections;
      node = node.new_item();
    }
    node.place->form = Form::section;
    node.comments->above = take_waiting();
    beside_ = &node.comments->beside;
    return node;
  }

  void read_entry(Node table) {
    Node node = table.part(read_key());
    while (take('.')) {
      node.place->form = Form::dotted;
      node = node.part(read_key());
    }
    take('=');
    read_value(node);
  }

  void read_value(Node node) {
    skip_spaces();
    node.comments->above = take_waiting();
    node.place->form = Form::value;
    node.place->begin = at_;
    if (take('[')) {
      read_items(node);
    } else if (take('{')) {
      for (; !take('}') && at_ < text_.size(); take(',')) read_entry(node);
    } else if (next_is('"') || next_is('\'')) {
      at_ = past_toml_literal(text_, at_);
    } else {
      at_ += std::max<std::size_t>(1, trimmed(text_.substr(at_, first_of(",]}#\n") - at_)).size());
    }
    node.place->end = at_;
    beside_ = &node.comments->beside;
  }

  void read_items(Node list) {
    beside_ = &list.comments->opening;
    for (skip_to_code(); !take(']') && at_ < text_.size(); skip_to_code()) {
      if (!take(',')) read_value(list.new_item());
    }
    list.comments->below = without_last_blank(take_waiting());
  }

  std::string_view text_;
  std::size_t at_;
  Comments::Lines waiting_;
  std::string* beside_ = nullptr;  ///< Where a comment on this line belongs. Null at the start of a line.
};

}  // namespace

bool Comments::empty() const {
  return above.empty() && opening.empty() && below.empty() && beside.empty() && ending.empty() && parts.empty();
}

const Comments& Comments::of(const std::string& part) const {
  static const Comments none;
  const auto found = parts.find(part);
  return found == parts.end() ? none : found->second;
}

TomlOutline outline_of_toml(std::string_view text) { return Outliner{text}.read(); }

}  // namespace grapeshot
