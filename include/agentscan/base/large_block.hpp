#pragma once

#include <cstddef>
#include <memory>

namespace agentscan {

/// The size of a huge page.
constexpr std::size_t kLargeBlockBytes = std::size_t{2} << 20U;

struct KeepLargeBlock {
  void operator()(void* block) const;
};

/// Memory that is kept for the next taker on any thread, since the system is slow to give fresh pages.
using LargeBlock = std::unique_ptr<void, KeepLargeBlock>;

LargeBlock take_large_block();

}  // namespace agentscan
