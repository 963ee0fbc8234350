#include "match/link.hpp"

#include "match/json_writer.hpp"

namespace grapeshot {

void Link::reply(int id, Answer answer) { send(JsonWriter::text_of(Reply{.id = id, .answer = std::move(answer)})); }

}  // namespace grapeshot
