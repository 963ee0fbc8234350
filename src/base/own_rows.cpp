#include <deque>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <string>

#include "base/fields.hpp"

namespace grapeshot {
namespace {

struct InternedNames {
  std::shared_mutex mutex;
  std::deque<std::string> names;  ///< A deque never moves its items, so views of them last.
  std::map<std::string_view, std::uint32_t> numbers;
};

InternedNames& interned_names() {
  static InternedNames all;
  return all;
}

}  // namespace

std::uint32_t intern_own_name(std::string_view name) {
  InternedNames& all = interned_names();
  const std::unique_lock lock{all.mutex};
  if (const auto known = all.numbers.find(name); known != all.numbers.end()) return known->second;
  const std::string_view kept = all.names.emplace_back(name);
  return all.numbers[kept] = static_cast<std::uint32_t>(all.names.size());
}

std::string_view own_name(std::uint32_t number) {
  InternedNames& all = interned_names();
  const std::shared_lock lock{all.mutex};
  return all.names.at(number - 1);
}

}  // namespace grapeshot
