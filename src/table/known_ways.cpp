#include "table/known_ways.hpp"

#include "base/digest.hpp"

namespace grapeshot::geometry {

KnownWays& KnownWays::of_this_thread() {
  thread_local KnownWays ways;
  return ways;
}

KnownWays::Entry& KnownWays::entry_for(const Question& question) {
  Digest digest;
  for (const Length part : {question.from.x, question.from.y, question.to.x, question.to.y, question.limit}) {
    digest.add(part.thou());
  }
  return entries_[digest.number() % size];
}

}  // namespace grapeshot::geometry
