#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "agentscan/base/large_block.hpp"
#include "agentscan/base/symbol.hpp"

namespace agentscan {

/// Holds plain values until it is destroyed. Addresses survive a move. Not thread-safe.
class Arena {
 public:
  template <typename T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= sizeof(Word));
    if (items.empty()) return {};
    T* first = static_cast<T*>(allocate(items.size_bytes()));
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  /// `items` must begin as `start` does. If that is the arena's last list, only the rest is added to it.
  template <typename T>
  std::span<const T> copy_sharing(std::span<const T> items, std::span<const T> start) {
    static_assert(sizeof(T) % sizeof(Word) == 0);
    const std::span<const T> rest = items.subspan(start.size());
    const bool is_last =
        !start.empty() && static_cast<const void*>(start.data() + start.size()) == free_.data();
    if (!is_last || rest.size_bytes() > free_.size_bytes()) return copy(items);
    copy(rest);
    return {start.data(), items.size()};
  }

  template <typename T>
  T* make(const T& item) {
    return copy(std::span<const T>(&item, 1)).data();
  }

  Symbol keep(std::string_view text) {
    if (text.empty()) return {};
    return Symbol({copy(std::span<const char>(text)).data(), text.size()});
  }

  /// Aligned for a pointer.
  void* allocate(std::size_t bytes) {
    const std::size_t words = (bytes + sizeof(Word) - 1) / sizeof(Word);
    if (blocks_.empty() || words > free_.size()) add_block(words);
    used_ += bytes;
    Word* start = free_.data();
    free_ = free_.subspan(words);
    return start;
  }

  [[nodiscard]] std::size_t bytes_used() const { return used_; }

 private:
  using Word = std::uint64_t;

  void add_block(std::size_t words);

  std::vector<std::unique_ptr<Word[]>> blocks_;  // NOLINT(modernize-avoid-c-arrays): sized at run time.
  std::vector<LargeBlock> large_blocks_;
  std::span<Word> free_;
  std::size_t used_ = 0;
};

}  // namespace agentscan
