#include "host/connection.hpp"

#include "base/json_writer.hpp"

namespace grapeshot {

void Connection::reply(int id, Answer answer) { send(to_json(Reply{.id = id, .answer = std::move(answer)})); }

}  // namespace grapeshot
