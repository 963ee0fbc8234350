#include "match/link.hpp"

#include "base/json_writer.hpp"

namespace grapeshot {

void Link::reply(int id, Answer answer) { send(to_json(Reply{.id = id, .answer = std::move(answer)})); }

}  // namespace grapeshot
