// Any request is answered in JSON, without a fault in the program.
//
// An input is a list: a scenario's name, and then the `ask` of each request that the host sends with a game of it open.
// An ask's `order` is laid over the one that the bot would give, so that some are accepted. An input of any other kind
// is sent as it is.
#include <unistd.h>

#include <filesystem>

#include "base/codec.hpp"
#include "fuzz/mutation.hpp"
#include "host/router.hpp"
#include "match/match.hpp"
#include "server/database.hpp"
#include "server/sodium.hpp"

namespace grapeshot::fuzz {
namespace {

constexpr std::size_t most_requests = 24;

/// The same in every run, so that an input that was kept does the same again.
struct CountingCrypto final : Crypto {
  std::string random() const override { return sha256(std::to_string(++asked)); }
  std::string sha256(std::string_view text) const override { return sodium().sha256(text); }
  std::string hmac_sha256(std::string_view key, std::string_view text) const override {
    return sodium().hmac_sha256(key, text);
  }

  mutable int asked = 0;
};

/// Keeps the first job since it was last emptied, and drops the rest.
struct OneJobExecutor final : Executor {
  void run(std::function<void()> work, std::function<void()> then) override {
    if (job) return;
    job = [work = std::move(work), then = std::move(then)] {
      work();
      then();
    };
  }

  std::function<void()> job;
};

struct ScratchStore {
  ~ScratchStore() {
    store.reset();
    std::filesystem::remove_all(folder);
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("grapeshot-fuzz-" + std::to_string(::getpid()));
  std::unique_ptr<Database> store = std::move(open_database(folder).value());
};

class Evening final : public Connection {
 public:
  explicit Evening(Database& store)
      : store_{&store},
        router_{{.store = &store,
                 .crypto = &crypto_,
                 .executor = &executor_,
                 .host_token = "host",
                 .now = [this] { return now_ += std::chrono::seconds{1}; },
                 .bases = [] { return std::vector<std::string>{"https://club.example"}; },
                 .qr_code = [](const std::string& /*text*/) { return std::vector<std::string>{}; }}} {
    ask(to_value(Ask{SignIn{"host"}}));
  }
  Evening(const Evening&) = delete;
  Evening& operator=(const Evening&) = delete;

  ~Evening() override {
    router_.leave(*this);
    for (const StoredMatch& stored : store_->list().value_or(std::vector<StoredMatch>{})) store_->remove(stored.match);
  }

  bool keeps_up() const override { return true; }
  void send(std::string message) override {
    const auto reply = parse_json(message);
    require(reply.has_value() && message.find("Grapeshot has a fault") == std::string::npos, message);
    last_ = *reply->find("answer");
  }

  /// Bots never play, and odds are never worked out, since a request may fairly ask for an hour of either.
  void say(std::string_view message) {
    executor_.job = {};
    last_ = {};
    router_.receive(*this, message);
    if (last_.is_null() && executor_.job && message.find("odds") == std::string_view::npos)
      std::exchange(executor_.job, {})();
  }

  void start(const std::string& scenario) {
    ask(to_value(Ask{GetScenario{scenario}}));
    const auto sides = values_along(last_, "board.sides");
    if (sides.size() < 3) return;
    ask(to_value(Ask{CreateMatch{scenario, std::vector(sides.back()->as<Value::List>()->size(), Player::person)}}));
    match_ = print_word(*values_along(last_, "match").back());
    ask(to_value(Ask{OpenMatch{match_}}));
  }

  void ask(Value wanted) {
    if (const Value* match = wanted.find("match"); match != nullptr && print_word(*match).empty()) {
      wanted.set("match", to_value(match_));
    }
    if (Value* order = wanted.find("order"); order != nullptr && order->as<Value::Object>() != nullptr) {
      Value whole = bots_order();
      for (const auto& [key, value] : *order->as<Value::Object>()) whole.set(key, value);
      *order = std::move(whole);
    }
    say(print_json(Value{Value::Object{{"id", to_value(1)}, {"ask", std::move(wanted)}}}));
  }

 private:
  Value bots_order() const {
    const auto match =
        store_->read(match_).and_then([&](const auto& stored) { return Match::from_record(stored.record, &crypto_); });
    if (!match || match->game().waiting_for().empty()) return {};
    const SideId side = match->game().waiting_for().front();
    Order order = match->game().as_seen_by(side)->regular_order(side);
    order.prompt += match->prompt_offset();
    return to_value(order);
  }

  Database* store_;
  CountingCrypto crypto_;
  OneJobExecutor executor_;
  TimePoint now_;
  RequestRouter router_;
  std::string match_;
  Value last_;
};

void try_requests(std::string_view text) {
  static const ScratchStore scratch;
  Evening evening{*scratch.store};
  const Value input = parse_json(text).value_or(Value{});
  const auto* list = input.as<Value::List>();
  if (list == nullptr || list->empty()) {
    evening.say(text);
    return;
  }
  evening.start(print_word(list->front()));
  for (std::size_t i = 1; i < std::min(list->size(), most_requests); ++i) evening.ask((*list)[i]);
}

/// Gives some of its optional fields and lists a value, so that there is something to change.
template <class T>
void fill(T& item, SeededDice& dice) {
  if constexpr (Optional<T>) {
    if (dice.below(2) == 0) fill(item.emplace(), dice);
  } else if constexpr (std::is_enum_v<T>) {
    item = enum_values<T>[dice.below(enum_values<T>.size())];
  } else if constexpr (std::is_same_v<T, Point>) {
    item = {Length::from_thou(static_cast<std::int64_t>(dice.below(40'000))),
            Length::from_thou(static_cast<std::int64_t>(dice.below(30'000)))};
  } else if constexpr (requires {
                         item.index();
                         item.stored();
                       } || std::is_same_v<T, int>) {
    item = T(static_cast<int>(dice.below(dice.below(2) == 0 ? 2 : 30)));
  } else if constexpr (Sequence<T> && requires { item.emplace_back(); }) {
    while (dice.below(2) == 0) fill(item.emplace_back(), dice);
  } else if constexpr (HasFields<T>) {
    for_each_field(item, [&](std::string_view /*name*/, auto& field) { fill(field, dice); });
  }
}

/// A request of any kind that the protocol has, so a new kind needs no example in the corpus.
template <class... Kind>
Value any_ask(std::variant<Kind...> ask, SeededDice& dice) {
  const std::size_t chosen = dice.below(sizeof...(Kind));
  std::size_t index = 0;
  ((chosen == index++ ? fill(ask.template emplace<Kind>(), dice) : void()), ...);
  Value value = to_value(ask);
  if (Value* order = value.find("order"); order != nullptr && order->as<Value::Object>() != nullptr) {
    std::erase_if(std::get<Value::Object>(order->content), [&](const Value::Member& member) {
      return member.key == "prompt" || member.key == "side" || dice.below(3) > 0;
    });
  }
  return value;
}

void mutate_requests(Value& input, SeededDice& dice) {
  auto* list = std::get_if<Value::List>(&input.content);
  if (list == nullptr || list->empty() || dice.below(2) == 0) {
    mutate(input, dice);
    return;
  }
  list->insert(list->begin() + 1 + static_cast<std::ptrdiff_t>(dice.below(list->size())), any_ask(Ask{}, dice));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try_requests(as_text(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  return mutate_text(data, size, most, seed, {parse_json, print_json}, mutate_requests);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace grapeshot::fuzz
