#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/json/value.hpp>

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

}  // namespace

Result<Value> parse_json(std::string_view text) {
  const auto utf8 = as_utf8(text);
  if (!utf8) return refuse(utf8.error());
  json::stream_parser parser;
  json::error_code error;
  const std::string_view read = utf8->substr(0, parser.write(utf8->data(), utf8->size(), error));
  if (!error) parser.finish(error);
  if (!error) return convert(parser.release());
  Problem problem =
      too_deep(static_cast<int>(std::ranges::count(read, '\n')) + 1, static_cast<int>(read.size() - read.rfind('\n')));
  if (error == json::error::too_deep) return refuse(problem);
  const std::string_view rest = utf8->substr(read.size());
  problem.message = fmt::format("this is not valid JSON ({})", error.message());
  if (rest.starts_with("“")) problem.message = "this has curly quotes; JSON needs straight ones (\")";
  if (rest.starts_with("```")) problem.message = "this line is a Markdown fence; remove it";
  return refuse(problem);
}

Value JsonText::stored() const { return parse_json(json).value(); }

std::string print_word(const Value& value) {
  const auto* text = value.as<std::string>();
  return text != nullptr ? *text : print_json(value);
}

// Boost.JSON would print 5.5 as 5.5E0, so only its string escaping is used.
std::string quoted_json(std::string_view text) { return json::serialize(json::string_view{text}); }

}  // namespace grapeshot
