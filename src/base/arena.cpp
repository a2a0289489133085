#include "agentscan/base/arena.hpp"

#include <algorithm>

namespace agentscan {

void Arena::add_block(std::size_t words) {
  // Blocks stay small enough for the allocator to reuse, rather than map fresh pages for each arena.
  constexpr std::size_t kSmallestWords = 128;
  constexpr std::size_t kLargestWords = 8192;
  const std::size_t size = std::max(words, std::clamp(used_ / sizeof(Word), kSmallestWords, kLargestWords));
  blocks_.push_back(std::make_unique_for_overwrite<Word[]>(size));  // NOLINT(modernize-avoid-c-arrays)
  free_ = {blocks_.back().get(), size};
}

}  // namespace agentscan
