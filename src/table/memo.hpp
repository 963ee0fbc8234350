#pragma once

#include <atomic>
#include <vector>

#include "table/point.hpp"

namespace grapeshot {

/// A number that stands for a large object in a cache's key. Unlike an address it is never reused, and it is never 0.
inline std::uint64_t next_serial() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

/// Hashes a pair of points. The highest bits are the best mixed.
constexpr std::uint64_t scatter(Point a, Point b, Length more = {}) {
  const auto packed = [](Point point) {
    return (static_cast<std::uint64_t>(point.x.thou()) << 32U) + static_cast<std::uint64_t>(point.y.thou());
  };
  const std::uint64_t first = (packed(a) + static_cast<std::uint64_t>(more.thou())) * 0x9E3779B97F4A7C15U;
  return (first ^ (first >> 29U) ^ packed(b)) * 0xBF58476D1CE4E5B9U;
}

/// A fixed-size cache of the answers to one kind of question. It pays because most figures stand still from one order
/// to the next, the rules plan again the move that a bot has just tried, and a play-test's games begin alike. It is
/// thread_local so that it needs no lock, and so that threads can share one const `Terrain`. A question must hold all
/// that its answer depends on, so the cache affects only speed. A question has a `hash()`, and a default-constructed
/// one is never asked.
template <class Question, class Answer, unsigned Bits>
class Memo {
 public:
  /// The answer lasts until the next question.
  template <class Find>
  static const Answer& answer(const Question& question, const Find& find) {
    Entry& entry = entries()[question.hash() >> (64U - Bits)];
    if (entry.question != question) entry = {question, find()};
    return entry.answer;
  }

 private:
  struct Entry {
    Question question;
    Answer answer{};
  };

  static std::vector<Entry>& entries() {
    thread_local std::vector<Entry> entries(std::size_t{1} << Bits);
    return entries;
  }
};

}  // namespace grapeshot
