#pragma once

#include <string>

#include "protocol/messages.hpp"

namespace grapeshot {

/// The host's end of a connection to one client. None of its functions may call back into the router.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual void send(std::string message) = 0;
  /// False while much is still waiting to go out. The client then gets only replies, until `RequestRouter::catch_up`.
  virtual bool keeps_up() const = 0;
  /// Called when the client signs in or out.
  virtual void set_role(std::optional<Role> /*role*/) {}

  void reply(int id, Answer answer);
  /// Sends a message that answers no request, such as an update.
  void announce(Answer answer) { reply(0, std::move(answer)); }
};

}  // namespace grapeshot
