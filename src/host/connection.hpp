#pragma once

#include <string>

#include "protocol/messages.hpp"

namespace grapeshot {

/// The host's end of a connection to one client. None of its functions may call back into the router.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual void send(std::string message) = 0;
  /// False while much that was sent has yet to go out. It is then sent only replies, until `RequestRouter::catch_up`.
  virtual bool keeps_up() const = 0;
  /// It has signed in, or out.
  virtual void set_role(std::optional<Role> /*role*/) {}

  void reply(int id, Answer answer);
  /// Sends what was not asked for.
  void announce(Answer answer) { reply(0, std::move(answer)); }
};

}  // namespace grapeshot
