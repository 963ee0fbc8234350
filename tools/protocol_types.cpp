// Prints web/src/protocol.ts.
#include <fmt/core.h>

#include "base/typescript.hpp"
#include "protocol/messages.hpp"

int main() {
  grapeshot::TypeScript types;
  types.alias<grapeshot::Cue>("Cue");
  types.alias<grapeshot::Ask>("Ask");
  types.alias<grapeshot::Answer>("Answer");
  types.type<grapeshot::Request>();
  types.type<grapeshot::Reply>();
  fmt::print("// Made from src/protocol by `build/release/protocol-types > web/src/protocol.ts`. Do not edit.\n{}",
             types.text());
}
