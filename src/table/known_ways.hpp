#pragma once

#include "table/walker.hpp"

namespace grapeshot::geometry {

/// The answers to a thread's latest searches that no enemy had a part in. A bot tries a move and the rules then plan it
/// again, and the games of a play-test begin alike. A question holds all that its answer depends on, so forgetting
/// changes nothing but the time taken.
class KnownWays {
 public:
  struct Question {
    std::uint64_t chart = 0;  ///< Its serial number.
    Point from, to;
    Length radius, limit;
    Gait gait;

    bool operator==(const Question&) const = default;
  };

  static KnownWays& of_this_thread();

  template <class Find>
  std::optional<Way> answer(const Question& question, const Find& find) {
    Entry& entry = entry_for(question);
    if (entry.question != question) entry = {question, find()};
    return entry.way;
  }

 private:
  struct Entry {
    Question question;
    std::optional<Way> way;
  };
  static constexpr std::size_t size = 8192;

  Entry& entry_for(const Question& question);

  std::vector<Entry> entries_{size};
};

}  // namespace grapeshot::geometry
