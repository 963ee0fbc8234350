#include "rules/limits.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"
#include "rules/checks.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t longest_list = 5000;
constexpr std::size_t longest_prose = 20'000;
constexpr std::array<std::string_view, 4> prose_keys{"blurb", "briefing", "notes", "say"};

class SizeCounter {
 public:
  void count(const Value& value, std::string_view key) {
    if (++values_ > most_toml_values) return;
    const std::size_t outside = path_.size();
    if (const auto* text = value.as<std::string>()) {
      at_most(among(prose_keys, key) ? longest_prose : longest_name, text->size(), "characters");
    } else if (const auto* list = value.as<Value::List>();
               list != nullptr && at_most(longest_list, list->size(), "entries")) {
      for (std::size_t i = 0; i < list->size(); ++i) {
        path_ += fmt::format("[{}]", i);
        count((*list)[i], key);
        path_.resize(outside);
      }
    } else if (const auto* object = value.as<Value::Object>();
               object != nullptr && at_most(longest_list, object->size(), "keys")) {
      for (const auto& [name, member] : *object) {
        path_ += (outside == 0 ? "" : ".") + shortened(name);
        count(member, name);
        path_.resize(outside);
      }
    }
  }

  Result<> result() const {
    if (values_ <= most_toml_values) return checks_.result();
    return refuse(fmt::format("this scenario has more than {} values, which is the limit", most_toml_values));
  }

 private:
  bool at_most(std::size_t most, std::size_t size, std::string_view what) {
    if (size > most)
      checks_.that(false, path_, fmt::format("this has more than {} {}, which is the limit", most, what));
    return size <= most;
  }

  std::size_t values_ = 0;
  std::string path_;
  Checks checks_;
};

}  // namespace

Result<> check_file_size(std::string_view bytes) {
  if (bytes.size() <= most_file_megabytes * 1'000'000) return {};
  return refuse(fmt::format("this file is over the limit of {} MB; is it the right one?", most_file_megabytes));
}

Result<> check_limits(const Value& document) {
  SizeCounter counter;
  counter.count(document, "");
  return counter.result();
}

}  // namespace grapeshot
