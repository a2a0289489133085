#pragma once

#include <list>
#include <utility>

namespace agentscan {

/// Saves the time to free it. It stays reachable, so it is no leak to a sanitizer. Not thread-safe.
template <typename Kept>
void keep_until_exit(Kept kept) {
  static auto* const kNeverFreed = new std::list<Kept>();
  kNeverFreed->push_back(std::move(kept));
}

}  // namespace agentscan
