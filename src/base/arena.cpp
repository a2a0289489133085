#include "agentscan/base/arena.hpp"

#include <sys/mman.h>

#include <algorithm>

namespace agentscan {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kPageBytes = std::size_t{2} << 20U;
  if (std::align(kPageBytes, kPageBytes, block, bytes) != nullptr) madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

void Arena::add_block(std::size_t words) {
  // Blocks stay small enough for the allocator to reuse, rather than map fresh pages for each arena.
  constexpr std::size_t kSmallestWords = 128;
  constexpr std::size_t kLargestWords = 8192;
  // An arena that has come this far has nothing left to reuse.
  constexpr std::size_t kHugeBytes = std::size_t{8} << 20U;
  const bool is_huge = used_ > kHugeBytes / 2;
  const std::size_t size =
      std::max(words, is_huge ? kHugeBytes / sizeof(Word)
                              : std::clamp(used_ / sizeof(Word), kSmallestWords, kLargestWords));
  blocks_.push_back(std::make_unique_for_overwrite<Word[]>(size));  // NOLINT(modernize-avoid-c-arrays)
  if (is_huge) prefer_huge_pages(blocks_.back().get(), size * sizeof(Word));
  free_ = {blocks_.back().get(), size};
}

}  // namespace agentscan
