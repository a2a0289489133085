#include "agentscan/base/large_block.hpp"

#include <sys/mman.h>

#include <array>
#include <mutex>
#include <new>

namespace agentscan {
namespace {

#ifdef __SANITIZE_ADDRESS__
// A block that is kept could be used by its last owner unseen.
constexpr std::size_t kMostSpareBlocks = 0;
#else
constexpr std::size_t kMostSpareBlocks = 64;
#endif

/// Needs no destructor, since threads may give blocks back while the program ends.
struct SpareBlocks {
  std::mutex lock;
  std::array<void*, kMostSpareBlocks + 1> blocks{};
  std::size_t count = 0;
};
constinit SpareBlocks spare_blocks;

/// An aligned `new` would keep the padding mapped, and so take twice the address space.
void* map_aligned_block() {
  std::size_t room = 2 * kLargeBlockBytes;
  void* const start = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  void* block = start;
  std::align(kLargeBlockBytes, kLargeBlockBytes, block, room);
  if (block != start) munmap(start, (2 * kLargeBlockBytes) - room);
  munmap(static_cast<std::byte*>(block) + kLargeBlockBytes, room - kLargeBlockBytes);
  return block;
}

}  // namespace

void KeepLargeBlock::operator()(void* block) const {
  const std::scoped_lock held(spare_blocks.lock);
  if (spare_blocks.count == kMostSpareBlocks) {
    munmap(block, kLargeBlockBytes);
  } else {
    spare_blocks.blocks.at(spare_blocks.count++) = block;
  }
}

LargeBlock take_large_block() {
  if (const std::scoped_lock held(spare_blocks.lock); spare_blocks.count > 0)
    return LargeBlock(spare_blocks.blocks.at(--spare_blocks.count));
  LargeBlock block(map_aligned_block());
#ifdef MADV_HUGEPAGE
  madvise(block.get(), kLargeBlockBytes, MADV_HUGEPAGE);
#endif
  return block;
}

}  // namespace agentscan
