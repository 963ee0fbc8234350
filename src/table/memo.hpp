#pragma once

#include <atomic>
#include <vector>

#include "table/point.hpp"

namespace grapeshot {

/// Stands for something large in a question. No two in a run of the program share one, as they might an address, and
/// it is never 0.
inline std::uint64_t next_serial() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

/// Spreads pairs of points over all 64 bits, the highest most evenly.
constexpr std::uint64_t scatter(Point a, Point b, Length more = {}) {
  const auto packed = [](Point point) {
    return (static_cast<std::uint64_t>(point.x.thou()) << 32U) + static_cast<std::uint64_t>(point.y.thou());
  };
  const std::uint64_t first = (packed(a) + static_cast<std::uint64_t>(more.thou())) * 0x9E3779B97F4A7C15U;
  return (first ^ (first >> 29U) ^ packed(b)) * 0xBF58476D1CE4E5B9U;
}

/// A thread's latest answers to one kind of question. Most figures stand still from one order to the next, a bot tries
/// a move that the rules then plan again, and the games of a play-test begin alike. A question must hold all that its
/// answer depends on, so that forgetting changes nothing but the time taken. It has a `hash()`, and one that is made
/// by default is never asked.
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
