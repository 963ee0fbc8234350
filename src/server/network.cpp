// Beast is slow to compile, so this is the only file that includes it.
#include "server/network.hpp"

#include <fmt/core.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "host/router.hpp"
#include "saves/game_file.hpp"
#include "server/addresses.hpp"
#include "server/computer.hpp"
#include "server/connection_limiter.hpp"
#include "server/site.hpp"
#include "server/syncer.hpp"

namespace grapeshot {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::bind_front_handler;
using beast::error_code;
using HttpRequest = http::request<http::empty_body>;

constexpr std::size_t kibibyte = 1024;
constexpr std::size_t mebibyte = kibibyte * kibibyte;
constexpr std::size_t most_request_bytes = 64 * kibibyte;
// The host may send a whole saved game, whose quotes and backslashes are doubled on the way.
constexpr std::size_t most_bytes_from_the_host = 2 * most_game_file_megabytes * mebibyte;
constexpr std::size_t most_unsent_to_keep_up = mebibyte;
constexpr std::size_t most_unsent_bytes = 8 * mebibyte;
// Beast throws on a single header of this size, so this limit can be no higher.
constexpr std::size_t most_header_bytes = 64 * kibibyte;
constexpr std::chrono::seconds patience{30};
constexpr std::chrono::seconds patience_after_reply{5};
constexpr std::chrono::seconds longest_silence{60};  // It is pinged half way through.
constexpr std::chrono::seconds patience_when_full{2};
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

/// What every connection shares.
struct ServerContext {
  const Site* site = nullptr;
  RequestRouter* router = nullptr;
  Syncer* syncer = nullptr;
  ConnectionLimiter limiter;
  asio::io_context io{1};
};

struct Unsent {
  std::string text;
  std::uint64_t stamp = 0;
};

/// A client's WebSocket. A read is always pending while the router knows of it, and it leaves when that read fails.
class Socket final : public Connection, public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, ConnectionLimiter::Ticket ticket, ServerContext& server)
      : stream_{std::move(socket)}, deadline_{server.io}, ticket_{std::move(ticket)}, server_{&server} {}

  void start(const HttpRequest& request) {
    stream_.set_option(websocket::stream_base::timeout{patience, longest_silence, true});
    stream_.auto_fragment(false);
    set_role(std::nullopt);
    stream_.async_accept(request, bind_front_handler(&Socket::read, shared_from_this()));
  }

  void send(std::string message) override {
    // Allow for two of the longest messages, since a long game's log and its download may each exceed the limit alone.
    if (unsent_bytes_ > most_unsent_bytes + (2 * longest_sent_)) {
      hang_up();
      return;
    }
    longest_sent_ = std::max(longest_sent_, message.size());
    unsent_bytes_ += message.size();
    outbox_.push_back({std::move(message), server_->syncer->stamp()});
    if (outbox_.size() == 1) write();
  }

  bool keeps_up() const override { return unsent_bytes_ <= most_unsent_to_keep_up; }

  void set_role(std::optional<Role> role) override {
    stream_.read_message_max(role == Role::host ? most_bytes_from_the_host : most_request_bytes);
    signed_in_ = role.has_value();
    if (signed_in_) return;
    deadline_.expires_after(patience);
    deadline_.async_wait([socket = weak_from_this()](error_code cancelled) {
      if (const auto self = socket.lock(); self && !cancelled && !self->signed_in_) self->hang_up();
    });
  }

 private:
  void read(error_code error) {
    if (!error) stream_.async_read(inbox_, bind_front_handler(&Socket::on_read, shared_from_this()));
  }

  void on_read(error_code error, std::size_t bytes) {
    if (error) {
      hang_up();
      server_->router->leave(*this);
      return;
    }
    server_->router->receive(*this, {static_cast<const char*>(inbox_.data().data()), bytes});
    inbox_.consume(bytes);
    if (bytes > most_request_bytes) inbox_.shrink_to_fit();
    read({});
  }

  void write() {
    if (!server_->syncer->may_send(outbox_.front().stamp)) {
      server_->syncer->after_sync([self = shared_from_this()] { self->write(); });
      return;
    }
    stream_.async_write(asio::buffer(outbox_.front().text), bind_front_handler(&Socket::on_write, shared_from_this()));
  }

  void on_write(error_code error, std::size_t /*bytes*/) {
    if (error) {
      hang_up();
      return;
    }
    unsent_bytes_ -= outbox_.front().text.size();
    outbox_.pop_front();
    if (outbox_.empty()) {
      server_->router->catch_up(*this);
    } else {
      write();
    }
  }

  /// Closes the socket. The pending reads and writes then fail, which releases this object.
  void hang_up() { beast::close_socket(stream_.next_layer()); }

  websocket::stream<tcp::socket, false> stream_;
  asio::steady_timer deadline_;  ///< The time by which the client must sign in.
  bool signed_in_ = false;
  ConnectionLimiter::Ticket ticket_;
  ServerContext* server_;
  beast::flat_buffer inbox_;
  std::deque<Unsent> outbox_;
  std::size_t unsent_bytes_ = 0;
  std::size_t longest_sent_ = 0;
};

RequestHead head_of(const HttpRequest& request) {
  RequestHead head{.method = request.method_string(),
                   .target = request.target(),
                   .host = request[http::field::host],
                   .wants_socket = websocket::is_upgrade(request)};
  if (request.count(http::field::origin) > 0) head.origin = request[http::field::origin];
  return head;
}

/// One HTTP request, which is answered or becomes a WebSocket.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, const asio::ip::address& peer, ServerContext& server)
      : socket_{std::move(socket)},
        deadline_{server.io},
        from_proxy_{peer.is_loopback() && server.site->has_proxy()},
        ticket_{server.limiter.admit(peer.to_string(), peer.is_loopback())},
        server_{&server} {}

  void start() {
    parser_.header_limit(most_header_bytes);
    // No body is kept, so its length is no reason to refuse a request.
    parser_.body_limit(std::numeric_limits<std::uint64_t>::max());
    allow(ticket_ ? patience : patience_when_full);
    http::async_read_header(socket_, buffer_, parser_, bind_front_handler(&Exchange::on_read, shared_from_this()));
  }

 private:
  /// Sets a time limit, after which the read or write that is under way fails.
  void allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([exchange = weak_from_this()](error_code error) {
      if (const auto self = exchange.lock(); self && !error) self->socket_.cancel(error);
    });
  }

  void on_read(error_code error, std::size_t bytes) {
    // Browsers open spare connections, and may never use them.
    if (error && !parser_.got_some()) return;
    // Beast's limit leaves out what it had parsed from the first packets.
    if (!error && bytes > most_header_bytes) error = http::error::header_limit;
    if (!error && ticket_ && from_proxy_) count_as_forwarded_device();
    if (!ticket_) {
      reply(turned_away(HttpReply::Status::full, ticket_.error().message));
    } else if (error) {
      refuse_unreadable(error);
    } else if (const HttpReply served = server_->site->serve(head_of(parser_.get()));
               served.status != HttpReply::Status::socket) {
      reply(served);
    } else {
      std::make_shared<Socket>(std::move(socket_), std::move(*ticket_), *server_)->start(parser_.get());
    }
  }

  void count_as_forwarded_device() {
    const auto [first, end] = parser_.get().equal_range("X-Forwarded-For");
    if (first == end) return;
    ticket_->reset();
    ticket_ = server_->limiter.admit(forwarded_device(std::prev(end)->value()), false);
  }

  void refuse_unreadable(error_code error) {
    if (error == http::error::header_limit) {
      reply(turned_away(HttpReply::Status::headers_too_large,
                        fmt::format("The request's headers are over {} KiB, most likely because of cookies that other "
                                    "programs left at this address. Clear them, or use a private window.\n",
                                    most_header_bytes / kibibyte)));
    } else if (error == asio::error::operation_aborted) {
      reply(turned_away(HttpReply::Status::too_slow,
                        fmt::format("The request was not complete after {} seconds.\n", patience.count())));
    } else {
      reply(turned_away(HttpReply::Status::bad_request,
                        fmt::format("That is not a plain HTTP request ({}).\n", error.message())));
    }
  }

  void reply(const HttpReply& served) {
    response_.result(static_cast<unsigned>(served.status));
    for (const auto& [name, value] : served.headers) response_.set(name, value);
    response_.keep_alive(false);
    response_.content_length(served.body.size());
    if (parser_.get().method() != http::verb::head) response_.body() = served.body;
    allow(patience);
    http::async_write(socket_, response_, bind_front_handler(&Exchange::on_write, shared_from_this()));
  }

  // Closing a socket with some of its request unread resets it, and the visitor would lose the reply.
  void on_write(error_code error, std::size_t /*bytes*/) {
    if (!error) socket_.shutdown(tcp::socket::shutdown_send, error);
    if (ticket_) ticket_->reset();
    allow(patience_after_reply);
    discard_rest(error, 0);
  }

  void discard_rest(error_code error, std::size_t /*bytes*/) {
    if (error || deadline_.expiry() <= std::chrono::steady_clock::now()) return;
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(16 * kibibyte),
                            bind_front_handler(&Exchange::discard_rest, shared_from_this()));
  }

  tcp::socket socket_;
  asio::steady_timer deadline_;
  bool from_proxy_;
  Result<ConnectionLimiter::Ticket> ticket_;
  ServerContext* server_;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

class Network::Listener {
 public:
  // All that was acknowledged is stored already, so there is nothing to wait for before stopping.
  Listener() {
    if (!ignores_hang_up()) signals_.add(SIGHUP);
    signals_.async_wait([this](error_code /*error*/, int /*signal*/) { server_.io.stop(); });
  }

  ServerContext& server() { return server_; }

  Result<std::uint16_t> listen(const std::vector<std::uint16_t>& ports, bool lan) {
    const auto address = lan ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
    std::string failure;
    for (const std::uint16_t port : ports) {
      try {
        acceptor_ = tcp::acceptor{server_.io, {address, port}};
        accept({});
        return acceptor_.local_endpoint().port();
      } catch (const boost::system::system_error& error) {
        failure = fmt::format("port {} cannot be used ({}); choose another with --port", port, error.code().message());
      }
    }
    return refuse(failure);
  }

 private:
  void accept(error_code /*error*/) { acceptor_.async_accept(peer_, bind_front_handler(&Listener::on_accept, this)); }

  void on_accept(error_code error, tcp::socket socket) {
    if (!error) socket.set_option(tcp::no_delay{true}, error);
    if (error) {
      pause_.expires_after(pause_after_failed_accept);
      pause_.async_wait(bind_front_handler(&Listener::accept, this));
      return;
    }
    std::make_shared<Exchange>(std::move(socket), peer_.address(), server_)->start();
    accept({});
  }

  ServerContext server_;
  asio::signal_set signals_{server_.io, SIGINT, SIGTERM};
  tcp::acceptor acceptor_{server_.io};
  asio::steady_timer pause_{server_.io};
  tcp::endpoint peer_;
};

Network::Network() : listener_{std::make_unique<Listener>()} {}

Network::~Network() = default;

Result<std::uint16_t> Network::listen(const std::vector<std::uint16_t>& ports, bool lan) {
  return listener_->listen(ports, lan);
}

void Network::run(const Site& site, RequestRouter& router, Syncer& syncer) {
  ServerContext& server = listener_->server();
  server.site = &site;
  server.router = &router;
  server.syncer = &syncer;
  server.io.run();
}

void Network::post(std::function<void()> job) { asio::post(listener_->server().io, std::move(job)); }

}  // namespace grapeshot
