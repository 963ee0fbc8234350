// Beast is slow to compile, so this is the only file that includes it.
#include "server/network.hpp"

#include <fmt/core.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "match/desk.hpp"
#include "server/site.hpp"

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

constexpr std::size_t most_request_bytes = std::size_t{64} * 1024;
constexpr std::size_t most_unsent_bytes = std::size_t{32} * 1024 * 1024;
constexpr std::chrono::seconds http_patience{30};
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

/// What every connection shares.
struct Host {
  const Site* site;
  Desk* desk;
  asio::io_context io{1};
  bool bots_awake = false;

  /// Each bot's order takes its turn in the queue, so requests are answered in between.
  void wake_bots() {
    if (!std::exchange(bots_awake, true)) asio::post(io, bind_front_handler(&Host::play_bots, this));
  }

  void play_bots() {
    bots_awake = false;
    if (desk->play_bots()) wake_bots();
  }
};

class Socket final : public Link, public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, Host& host) : stream_{std::move(socket)}, host_{&host} {}
  ~Socket() override { host_->desk->leave(*this); }

  void start(const HttpRequest& request) {
    stream_.set_option(websocket::stream_base::timeout::suggested(beast::role_type::server));
    stream_.read_message_max(most_request_bytes);
    stream_.auto_fragment(false);
    stream_.async_accept(request, bind_front_handler(&Socket::read, shared_from_this()));
  }

  void send(std::string message) override {
    if (unsent_bytes_ > most_unsent_bytes) {
      hang_up();
      return;
    }
    unsent_bytes_ += message.size();
    outbox_.push_back(std::move(message));
    if (outbox_.size() == 1) write();
  }

  bool keeps_up() const override { return outbox_.empty(); }

 private:
  void read(error_code error) {
    if (!error) stream_.async_read(inbox_, bind_front_handler(&Socket::on_read, shared_from_this()));
  }

  void on_read(error_code error, std::size_t bytes) {
    if (error) {
      hang_up();
      return;
    }
    host_->desk->receive(*this, beast::buffers_to_string(inbox_.data()));
    inbox_.consume(bytes);
    host_->wake_bots();
    read({});
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()), bind_front_handler(&Socket::on_write, shared_from_this()));
  }

  void on_write(error_code error, std::size_t /*bytes*/) {
    if (error) {
      hang_up();
      return;
    }
    unsent_bytes_ -= outbox_.front().size();
    outbox_.pop_front();
    if (outbox_.empty()) {
      host_->wake_bots();
    } else {
      write();
    }
  }

  /// The reads and writes that keep this alive then fail.
  void hang_up() { beast::close_socket(stream_.next_layer()); }

  websocket::stream<tcp::socket, false> stream_;
  Host* host_;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
  std::size_t unsent_bytes_ = 0;
};

Visit visit_of(const HttpRequest& request) {
  Visit visit{.method = request.method_string(),
              .target = request.target(),
              .host = request[http::field::host],
              .wants_socket = websocket::is_upgrade(request)};
  if (request.count(http::field::origin) > 0) visit.origin = request[http::field::origin];
  return visit;
}

/// One HTTP request, which is answered or becomes a WebSocket.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, Host& host) : stream_{std::move(socket)}, host_{&host} {}

  void start() {
    stream_.expires_after(http_patience);
    http::async_read_header(stream_, buffer_, parser_, bind_front_handler(&Exchange::on_read, shared_from_this()));
  }

 private:
  void on_read(error_code error, std::size_t /*bytes*/) {
    if (error) return;
    const HttpRequest& request = parser_.get();
    const Served served = host_->site->serve(visit_of(request));
    if (served.status == Served::Status::socket) {
      std::make_shared<Socket>(stream_.release_socket(), *host_)->start(request);
      return;
    }
    response_.result(static_cast<unsigned>(served.status));
    for (const auto& [name, value] : served.headers) response_.set(name, value);
    response_.keep_alive(false);
    response_.content_length(served.body.size());
    if (request.method() != http::verb::head) response_.body() = served.body;
    http::async_write(stream_, response_, [self = shared_from_this()](error_code /*error*/, std::size_t /*bytes*/) {});
  }

  beast::tcp_stream stream_;
  Host* host_;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
};

class Listener {
 public:
  explicit Listener(Host& host) : acceptor_{host.io}, pause_{host.io}, host_{&host} {}

  Result<std::uint16_t> listen(const Listening& listening) {
    const auto address = listening.lan ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
    std::string failure;
    for (const std::uint16_t port : listening.ports) {
      try {
        acceptor_ = tcp::acceptor{host_->io, {address, port}};
        accept({});
        return acceptor_.local_endpoint().port();
      } catch (const boost::system::system_error& error) {
        failure = fmt::format("port {} cannot be used ({}); choose another with --port", port, error.code().message());
      }
    }
    return refuse(failure);
  }

 private:
  void accept(error_code /*error*/) { acceptor_.async_accept(bind_front_handler(&Listener::on_accept, this)); }

  void on_accept(error_code error, tcp::socket socket) {
    if (!error) socket.set_option(tcp::no_delay{true}, error);
    if (error) {
      pause_.expires_after(pause_after_failed_accept);
      pause_.async_wait(bind_front_handler(&Listener::accept, this));
      return;
    }
    std::make_shared<Exchange>(std::move(socket), *host_)->start();
    accept({});
  }

  tcp::acceptor acceptor_;
  asio::steady_timer pause_;
  Host* host_;
};

}  // namespace

Result<> run_network(const Listening& listening, const Site& site, Desk& desk) {
  Host host{.site = &site, .desk = &desk};
  Listener listener{host};
  const auto port = listener.listen(listening);
  if (!port) return refuse(port.error());
  // All that was acknowledged is stored already, so there is nothing to wait for.
  asio::signal_set signals{host.io, SIGINT, SIGTERM};
  signals.async_wait([&](error_code /*error*/, int /*signal*/) { host.io.stop(); });
  listening.ready(*port);
  host.io.run();
  return {};
}

}  // namespace grapeshot
