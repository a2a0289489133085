#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace agentscan::rules {

/// Picks a value out of a call. Written as one of these, then any `.field`s:
/// `0` a position; `1..` every position from there; `last`; `url` a named argument; `self` the receiver.
/// `@Name` is the handler's decorator or attribute of that name.
/// After `made.` it picks from the call that made the receiver instead (`made.0.timeout`).
struct Selector {
  enum class From : std::uint8_t { Position, PositionsFrom, Last, Name, Receiver, Annotation };

  From from = From::Position;
  bool of_maker = false;
  std::uint32_t position = 0;
  std::string name;
  std::vector<std::string> fields;
};

/// The places where one value may be given, written as one selector or a list.
using Selectors = std::vector<Selector>;

}  // namespace agentscan::rules
