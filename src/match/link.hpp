#pragma once

#include <string>

#include "protocol/messages.hpp"

namespace grapeshot {

/// The host's end of a connection to one client.
class Link {
 public:
  virtual ~Link() = default;

  /// It must not call back into the desk.
  virtual void send(std::string message) = 0;
  /// Whether all that was sent has gone out.
  virtual bool keeps_up() const = 0;

  void reply(int id, Answer answer);
  /// Sends what was not asked for.
  void announce(Answer answer) { reply(0, std::move(answer)); }
};

}  // namespace grapeshot
