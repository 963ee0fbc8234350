#include <fmt/format.h>

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_stack.hpp>

#include "base/long_json.hpp"
#include "base/text.hpp"
#include "base/toml_faults.hpp"
#include "base/value.hpp"

namespace grapeshot {
namespace {

namespace json = boost::json;

Value convert(const json::value& source) {
  if (const auto* flag = source.if_bool()) return Value{*flag};
  if (const auto* whole = source.if_int64()) return Value{*whole};
  if (source.is_number()) return Value{source.to_number<double>()};
  if (const auto* text = source.if_string()) return Value{std::string{*text}};
  if (const auto* array = source.if_array()) {
    Value::List list;
    list.reserve(array->size());
    for (const auto& item : *array) list.push_back(convert(item));
    return Value{std::move(list)};
  }
  if (const auto* members = source.if_object()) {
    Value::Object object;
    object.reserve(members->size());
    for (const auto& member : *members) object.push_back({std::string{member.key()}, convert(member.value())});
    return Value{std::move(object)};
  }
  return {};
}

/// Says which parts of a text one pass of the parser should keep.
struct Plan {
  const LongJson::Path* path = nullptr;  ///< The path to the object whose lists are left out, if any are.
  Value* outline = nullptr;
  std::map<std::string, std::size_t, std::less<>>* lengths = nullptr;
  std::string_view list;  ///< The key of the list whose items are visited.
  const LongJson::Visit* visit = nullptr;
};

/// Boost.JSON's handler. It passes each value to the outline's stack, to the item's, or to neither.
class Handler {
 public:
  static constexpr std::size_t max_object_size = json::object::max_size();
  static constexpr std::size_t max_array_size = json::array::max_size();
  static constexpr std::size_t max_key_size = json::string::max_size();
  static constexpr std::size_t max_string_size = json::string::max_size();

  explicit Handler(const Plan& plan) : plan_{plan} { aim_at(plan_.outline != nullptr ? &outline_ : nullptr); }

  const Result<>& result() const { return result_; }

  static bool on_document_begin(json::error_code& /*error*/) { return true; }
  static bool on_number_part(json::string_view /*part*/, json::error_code& /*error*/) { return true; }
  static bool on_comment_part(json::string_view /*part*/, json::error_code& /*error*/) { return true; }
  static bool on_comment(json::string_view /*part*/, json::error_code& /*error*/) { return true; }

  bool on_document_end(json::error_code& /*error*/) {
    if (plan_.outline != nullptr) *plan_.outline = convert(outline_.stack.release());
    return true;
  }

  bool on_object_begin(json::error_code& /*error*/) {
    if (is_on_path() && matched_ < plan_.path->size() && key_ == (*plan_.path)[matched_]) ++matched_;
    enter();
    return true;
  }

  bool on_array_begin(json::error_code& /*error*/) {
    if (is_on_path() && matched_ == plan_.path->size()) {
      list_ = key_;
      aim_at(plan_.visit != nullptr && key_ == plan_.list ? &item_ : nullptr);
    }
    enter();
    return true;
  }

  bool on_object_end(std::size_t size, json::error_code& error) {
    leave();
    if (matched_ > 0 && matched_ == depth_) --matched_;
    return add(error, [&](json::value_stack& stack) { stack.push_object(size); });
  }

  bool on_array_end(std::size_t size, json::error_code& error) {
    leave();
    if (list_ && depth_ == matched_ + 1) {
      if (plan_.lengths != nullptr) (*plan_.lengths)[*list_] += size;
      list_.reset();
      target_ = plan_.outline != nullptr ? &outline_ : nullptr;
      size = 0;
    }
    return add(error, [&](json::value_stack& stack) { stack.push_array(size); });
  }

  bool on_key_part(json::string_view part, std::size_t length, json::error_code& error) {
    note_key(part, length);
    return on_string_part(part, length, error);
  }

  bool on_key(json::string_view part, std::size_t length, json::error_code& /*error*/) {
    note_key(part, length);
    if (target_ != nullptr) target_->stack.push_key(part);
    return true;
  }

  bool on_string_part(json::string_view part, std::size_t /*length*/, json::error_code& /*error*/) {
    if (target_ != nullptr) target_->stack.push_chars(part);
    return true;
  }

  bool on_string(json::string_view part, std::size_t /*length*/, json::error_code& error) {
    return add(error, [&](json::value_stack& stack) { stack.push_string(part); });
  }
  bool on_int64(std::int64_t whole, json::string_view /*text*/, json::error_code& error) {
    return add(error, [&](json::value_stack& stack) { stack.push_int64(whole); });
  }
  bool on_uint64(std::uint64_t whole, json::string_view /*text*/, json::error_code& error) {
    return add(error, [&](json::value_stack& stack) { stack.push_uint64(whole); });
  }
  bool on_double(double decimal, json::string_view /*text*/, json::error_code& error) {
    return add(error, [&](json::value_stack& stack) { stack.push_double(decimal); });
  }
  bool on_bool(bool flag, json::error_code& error) {
    return add(error, [&](json::value_stack& stack) { stack.push_bool(flag); });
  }
  bool on_null(json::error_code& error) {
    return add(error, [](json::value_stack& stack) { stack.push_null(); });
  }

 private:
  struct Target {
    json::value_stack stack;
    std::size_t values = 0;
  };

  /// Sends the values that follow to `target`, which is first cleared.
  void aim_at(Target* target) {
    target_ = target;
    if (target == nullptr) return;
    target->stack.reset(json::make_shared_resource<json::monotonic_resource>());
    target->values = 0;
  }

  /// Whether the innermost open value is the document, or an object that the path leads through.
  bool is_on_path() const { return plan_.path != nullptr && !list_ && depth_ == matched_ + 1; }

  void note_key(json::string_view part, std::size_t length) {
    if (!is_on_path()) return;
    key_.resize(length - part.size());
    key_ += part;
  }

  void enter() {
    ++depth_;
    key_.clear();
  }

  void leave() {
    --depth_;
    key_.clear();
  }

  template <class Push>
  bool add(json::error_code& error, const Push& push) {
    if (target_ == nullptr) return true;
    push(target_->stack);
    if (++target_->values > most_json_values) {
      result_ = refuse(fmt::format("it has more than {} values in one piece, which is the limit", most_json_values));
    } else if (target_ == &item_ && depth_ == matched_ + 2) {
      const Value item = convert(item_.stack.release());
      aim_at(&item_);
      result_ = (*plan_.visit)(item);
    }
    if (!result_) error = json::error::exception;
    return result_.has_value();
  }

  Plan plan_;
  Target outline_, item_;
  Target* target_ = nullptr;
  std::size_t depth_ = 0;    ///< How many objects and lists are open.
  std::size_t matched_ = 0;  ///< How many steps of the path the open objects have matched.
  std::string key_;
  std::optional<std::string> list_;  ///< The key of the long list that is open.
  Result<> result_;
};

Result<> read_json(std::string_view text, const Plan& plan) {
  const auto utf8 = as_utf8(text);
  if (!utf8) return refuse(utf8.error());
  json::basic_parser<Handler> parser{json::parse_options{}, plan};
  json::error_code error;
  const std::string_view read = utf8->substr(0, parser.write_some(false, utf8->data(), utf8->size(), error));
  if (!parser.handler().result()) return parser.handler().result();
  if (!error && read.size() < utf8->size()) error = json::error::extra_data;
  if (!error) return {};
  Problem problem =
      too_deep(static_cast<int>(std::ranges::count(read, '\n')) + 1, static_cast<int>(read.size() - read.rfind('\n')));
  if (error == json::error::too_deep) return refuse(problem);
  const std::string_view rest = utf8->substr(read.size());
  problem.message = fmt::format("this is not valid JSON ({})", error.message());
  if (rest.starts_with("“")) problem.message = "this has curly quotes; JSON needs straight ones (\")";
  if (rest.starts_with("```")) problem.message = "this line is a Markdown fence; remove it";
  return refuse(problem);
}

}  // namespace

Result<Value> parse_json(std::string_view text) {
  Value document;
  return read_json(text, {.outline = &document}).map([&] { return std::move(document); });
}

Result<LongJson> LongJson::parse(std::string_view text, Path path) {
  LongJson document{text, std::move(path)};
  const Plan plan{.path = &document.path_, .outline = &document.outline_, .lengths = &document.lengths_};
  return read_json(text, plan).map([&] { return std::move(document); });
}

std::size_t LongJson::length_of(std::string_view list) const {
  const auto found = lengths_.find(list);
  return found == lengths_.end() ? 0 : found->second;
}

Result<> LongJson::for_each_item(std::string_view list, const Visit& visit) const {
  return length_of(list) == 0 ? Result<>{} : read_json(text_, {.path = &path_, .list = list, .visit = &visit});
}

Value JsonText::stored() const { return parse_json(json).value(); }

std::string print_word(const Value& value) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? *text : print_json(value);
}

// Boost.JSON would print 5.5 as 5.5E0, so only its string escaping is used.
std::string quoted_json(std::string_view text) { return json::serialize(json::string_view{text}); }

}  // namespace grapeshot
