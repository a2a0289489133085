#include "agentscan/base/arena.hpp"

#include <algorithm>

namespace agentscan {

void Arena::add_block(std::size_t words) {
  constexpr std::size_t kSmallestWords = 128;
  constexpr std::size_t kLargestWords = 8192;
  constexpr std::size_t kLargeBlockWords = kLargeBlockBytes / sizeof(Word);
  // Most arenas stay far smaller than a large block.
  if (used_ > kLargeBlockBytes / 8 && words <= kLargeBlockWords) {
    free_ = {static_cast<Word*>(large_blocks_.emplace_back(take_large_block()).get()), kLargeBlockWords};
    return;
  }
  const std::size_t size = std::max(words, std::clamp(used_ / sizeof(Word), kSmallestWords, kLargestWords));
  blocks_.push_back(std::make_unique_for_overwrite<Word[]>(size));  // NOLINT(modernize-avoid-c-arrays)
  free_ = {blocks_.back().get(), size};
}

}  // namespace agentscan
