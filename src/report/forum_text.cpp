#include "report/forum_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace grapeshot::report {
namespace {

/// A markup language, as what goes before and after each kind of thing.
struct Dialect {
  using Marks = std::array<std::string_view, 2>;
  Marks title, heading, bold, italic, list, item;
  std::string (*escaped)(std::string_view line);
};

std::string markdown_text(std::string_view line) {
  constexpr std::string_view special = R"(\`*_[]<>#|~&^$)";
  // At the start of a line, a sign or a number with its stop would begin a list.
  const std::size_t list_mark = line.find_first_not_of("0123456789");
  std::string safe;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view list_marks = i == 0 ? "-+=" : ".)";
    const bool begins_list = i == list_mark && list_marks.find(line[i]) != std::string_view::npos;
    if (begins_list || special.find(line[i]) != std::string_view::npos) safe += '\\';
    safe += line[i];
  }
  return safe;
}

/// BBCode has no escape that all forums know, so square brackets become round ones.
std::string bbcode_text(std::string_view line) {
  std::string safe{line};
  std::ranges::replace(safe, '[', '(');
  std::ranges::replace(safe, ']', ')');
  return safe;
}

class Post {
 public:
  explicit Post(const Dialect& dialect) : dialect_{dialect} {}

  std::string of(const WriteUp& text) && {
    add(marked(dialect_.title, text.title));
    add(marked(dialect_.italic, text.subtitle));
    add(marked({}, text.blurb));
    add(marked(dialect_.heading, "The forces"));
    for (const SideEntry& force : text.forces) add(force);
    add(marked(dialect_.italic, text.common_aims));
    add(marked(dialect_.heading, "The battle"));
    for (const std::string& paragraph : text.story) add(marked({}, paragraph));
    add(marked(dialect_.heading, text.result_heading));
    add(marked({}, text.verdict));
    for (const SideEntry& score : text.scores) add(score);
    return fmt::format("{}\n", fmt::join(blocks_, "\n\n"));
  }

 private:
  std::string marked(const Dialect::Marks& marks, std::string line) const {
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    line.erase(line.find_last_not_of(' ') + 1).erase(0, line.find_first_not_of(' '));
    return line.empty() ? "" : fmt::format("{}{}{}", marks[0], dialect_.escaped(line), marks[1]);
  }

  void add(std::string block) {
    if (!block.empty()) blocks_.push_back(std::move(block));
  }

  void add(const SideEntry& entry) {
    add(marked(dialect_.bold, entry.name) + marked({", ", ""}, entry.note));
    std::vector<std::string> items;
    items.reserve(entry.lines.size());
    for (const std::string& line : entry.lines) items.push_back(marked(dialect_.item, line));
    if (!items.empty()) add(fmt::format("{}{}{}", dialect_.list[0], fmt::join(items, "\n"), dialect_.list[1]));
    add(marked(dialect_.italic, entry.aims));
  }

  const Dialect& dialect_;
  std::vector<std::string> blocks_;
};

}  // namespace

std::string as_markdown(const WriteUp& text) {
  static constexpr Dialect markdown{.title = {"# ", ""},
                                    .heading = {"## ", ""},
                                    .bold = {"**", "**"},
                                    .italic = {"*", "*"},
                                    .list = {"", ""},
                                    .item = {"- ", ""},
                                    .escaped = markdown_text};
  return Post{markdown}.of(text);
}

// Forums disagree on what a [size] means, so headings have none.
std::string as_bbcode(const WriteUp& text) {
  static constexpr Dialect bbcode{.title = {"[b][u]", "[/u][/b]"},
                                  .heading = {"[b][u]", "[/u][/b]"},
                                  .bold = {"[b]", "[/b]"},
                                  .italic = {"[i]", "[/i]"},
                                  .list = {"[list]\n", "\n[/list]"},
                                  .item = {"[*]", ""},
                                  .escaped = bbcode_text};
  return Post{bbcode}.of(text);
}

}  // namespace grapeshot::report
