#include <catch2/catch.hpp>

#include "agentscan/base/parallel.hpp"
#include "readers/targets.hpp"

namespace agentscan::fuzz {

TEST_CASE("every fuzzed reader survives its seeds, accepts one and refuses noise") {
  for (const Target& target : targets()) {
    for (const Reader& reader : target.readers) {
      CAPTURE(target.name, reader.kind);
      std::size_t accepted = 0;
      const auto replay = [&](std::size_t /*index*/) {
        for (const std::string& input : inputs_for(reader)) accepted += feed(target, input) ? 1U : 0U;
      };
      CHECK_NOTHROW(parallel_for(1, 1, replay));
      CHECK(accepted > 0);
      CHECK_FALSE(feed(target, reader.kind + "\n[("));
    }
  }
}

}  // namespace agentscan::fuzz
