#pragma once

#include <functional>
#include <map>
#include <memory>

#include "match/link.hpp"
#include "match/shelf.hpp"

namespace grapeshot {

class Sitting;

/// Answers the protocol's requests, whatever carries them. A match stays in memory while some link has it open.
class Desk {
 public:
  /// `entropy` gives the unguessable numbers that name and seed new matches.
  Desk(Shelf& shelf, std::function<std::uint64_t()> entropy);
  ~Desk();

  /// Takes one JSON request, and sends its reply down the link.
  void receive(Link& link, std::string_view message);
  /// To be called before the link is destroyed.
  void leave(Link& link);
  /// Plays at most one order in each open match. The host calls it again, between requests, for as long as it gives
  /// true, and afresh after each request and whenever a link catches up.
  bool play_bots();

 private:
  Result<Answer> answer(Link& link, const GetFrontPage& ask);
  static Result<Answer> answer(Link& link, const GetRulebooks& ask);
  Result<Answer> answer(Link& link, const CreateMatch& ask);
  Result<Answer> answer(Link& link, const DeleteMatch& ask);
  Result<Answer> answer(Link& link, const OpenMatch& ask);
  static Result<Answer> answer(Link& link, const SignIn& ask);
  static Result<Answer> answer(Link& link, const Heartbeat& ask);
  static Result<Answer> answer(Link& link, const GetScenario& ask);
  Result<Answer> answer(Link& link, const ContinueCampaign& ask);
  template <class AboutOpenMatch>
  Result<Answer> answer(Link& link, const AboutOpenMatch& ask);

  Result<Sitting*> open(const std::string& id);
  void close_empty_sittings();

  Shelf* shelf_;
  std::function<std::uint64_t()> entropy_;
  std::vector<GameCard> cards_;  ///< Made when first asked for.
  std::map<std::string, std::unique_ptr<Sitting>> sittings_;
};

}  // namespace grapeshot
