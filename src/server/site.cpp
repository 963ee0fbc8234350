#include "server/site.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace grapeshot {
namespace {

using Status = HttpReply::Status;

constexpr std::size_t longest_name = 253;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> content_types{{
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".png", "image/png"},
    {".woff2", "font/woff2"},
}};

std::string_view content_type_of(std::string_view path) {
  for (const auto& [ending, type] : content_types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

// Some browsers do not count a page's own WebSocket as 'self'.
std::string security_policy(std::string_view host, const std::optional<std::string>& proxy) {
  return fmt::format(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
      "connect-src 'self' ws://{}{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      host, proxy ? " ws" + proxy->substr(std::string_view{"http"}.size()) : "");
}

// Nothing is cached, so a page is never older than the program that it talks to.
HttpReply served(Status status, std::string_view body, std::string_view type = "text/plain; charset=utf-8") {
  return {.status = status,
          .body = body,
          .headers = {{"Content-Type", std::string{type}},
                      {"Cache-Control", "no-store"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "no-referrer"}}};
}

std::string_view without_port(std::string_view host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  return colon != std::string_view::npos && host[colon] == ':' ? host.substr(0, colon) : host;
}

bool is_address(const std::string& name) {
  in_addr address{};
  return inet_pton(AF_INET, name.c_str(), &address) == 1;
}

}  // namespace

HttpReply turned_away(Status status, std::string_view reason) { return served(status, reason); }

Result<std::string> proxy_origin(std::string_view address) {
  std::string name = lower_case(address);
  const std::string scheme = name.starts_with("http://") ? "http://" : "https://";
  if (name.starts_with(scheme)) name.erase(0, scheme.size());
  if (name.ends_with('/')) name.pop_back();
  const std::string bare{without_port(name)};
  if (bare.empty() || bare.size() > longest_name || name.ends_with(':') ||
      bare.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") != std::string::npos) {
    return refuse(Problem{
        .message =
            fmt::format(R"(expected an address with no path, such as https://games.example.org, not "{}")", address),
        .field = "--proxy"});
  }
  const bool usual_port = name == bare + (scheme == "http://" ? ":80" : ":443");
  return scheme + (usual_port ? bare : name);
}

Site::Site(const EmbeddedFiles& files, std::optional<std::string> lan_name, std::optional<std::string> proxy)
    : files_{&files}, lan_name_{std::move(lan_name)}, proxy_{std::move(proxy)} {}

HttpReply Site::serve(const RequestHead& request) const {
  if (!answers_to(request.host) && !is_proxys(request.host)) {
    return served(Status::forbidden, "Grapeshot does not answer to that name. Use the address that it printed.\n");
  }
  if (request.origin && !is_own_page(lower_case(*request.origin), lower_case(request.host))) {
    return served(Status::forbidden, "Grapeshot answers only its own page.\n");
  }
  if (request.method != "GET" && request.method != "HEAD") {
    HttpReply refusal = served(Status::wrong_method, "Only GET and HEAD are served.\n");
    refusal.headers.emplace_back("Allow", "GET, HEAD");
    return refusal;
  }
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  if (path == "/ws" && request.wants_socket) return {.status = Status::socket};
  const auto file = path.starts_with('/') ? files_->find(path == "/" ? "index.html" : path.substr(1)) : files_->end();
  if (file == files_->end()) return served(Status::not_found, "There is no such page.\n");
  HttpReply page = served(Status::ok, file->second, content_type_of(file->first));
  page.headers.emplace_back("Content-Security-Policy", security_policy(request.host, proxy_));
  return page;
}

bool Site::is_own_page(const std::string& origin, const std::string& host) const {
  return origin == proxy_ || (answers_to(host) && origin == "http://" + host);
}

bool Site::is_proxys(std::string_view host) const {
  return proxy_ &&
         lower_case(without_port(host)) == without_port(std::string_view{*proxy_}.substr(proxy_->find("//") + 2));
}

// Guards against DNS rebinding: anybody can point a name of their own at this computer, and so make their page's origin
// look like ours. They cannot do that with a bare address.
bool Site::answers_to(std::string_view host) const {
  const std::string name = lower_case(without_port(host));
  if (name == "localhost" || name == "127.0.0.1") return true;
  if (!lan_name_) return false;
  const std::string own = lower_case(*lan_name_);
  return is_address(name) || name == own || name == own + ".local";
}

}  // namespace grapeshot
