#pragma once

#include <cstddef>

namespace agentscan::parse {

/// While one lives, all that tree-sitter allocates on this thread comes from a bump arena, and all of it
/// is released at the end, so a tree needs no freeing. A thread may have only one at a time.
class ParserMemory {
 public:
  ParserMemory();
  ~ParserMemory();
  ParserMemory(const ParserMemory&) = delete;
  ParserMemory& operator=(const ParserMemory&) = delete;

  /// All bytes asked for so far. It depends only on the text, so it can serve as a budget.
  [[nodiscard]] std::size_t allocated() const;

  class Heap;

 private:
  Heap* heap_;
};

}  // namespace agentscan::parse
