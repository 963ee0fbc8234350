#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "base/result.hpp"

namespace grapeshot {

/// The client, as built into the program.
const EmbeddedFiles& web_files();

/// The parts of an HTTP request that decide its answer.
struct RequestHead {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  bool wants_socket = false;
};

struct HttpReply {
  enum class Status : std::uint16_t {
    socket = 101,
    ok = 200,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    wrong_method = 405,
    too_slow = 408,
    headers_too_large = 431,
    full = 503
  };

  Status status = Status::ok;
  std::string_view body;
  std::vector<std::pair<std::string, std::string>> headers;
};

/// The reply to a request that is refused or cannot be read. It points into `reason`, which must outlive it.
HttpReply turned_away(HttpReply::Status status, std::string_view reason);

/// A proxy's address as a browser would name it in `Origin`. A bare name is taken to be served over HTTPS.
Result<std::string> proxy_origin(std::string_view address);

/// What is served over HTTP, and to whom.
class Site {
 public:
  /// `lan_name` is this computer's name, if it serves the local network. `proxy` is from `proxy_origin`.
  Site(const EmbeddedFiles& files, std::optional<std::string> lan_name, std::optional<std::string> proxy = {});

  HttpReply serve(const RequestHead& request) const;
  bool has_proxy() const { return proxy_.has_value(); }

 private:
  bool is_own_page(const std::string& origin, const std::string& host) const;
  bool is_proxys(std::string_view host) const;
  bool answers_to(std::string_view host) const;

  const EmbeddedFiles* files_;
  std::optional<std::string> lan_name_;
  std::optional<std::string> proxy_;
};

}  // namespace grapeshot
