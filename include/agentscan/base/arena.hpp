#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "agentscan/base/symbol.hpp"

namespace agentscan {

/// Asks for fewer page faults in a block of several megabytes, where the system can.
void prefer_huge_pages(void* block, std::size_t bytes);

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

  template <typename T>
  T* make(const T& item) {
    return copy(std::span<const T>(&item, 1)).data();
  }

  Symbol keep(std::string_view text) {
    if (text.empty()) return {};
    return Symbol({copy(std::span<const char>(text)).data(), text.size()});
  }

  [[nodiscard]] std::size_t bytes_used() const { return used_; }

 private:
  using Word = std::uint64_t;

  void* allocate(std::size_t bytes) {
    const std::size_t words = (bytes + sizeof(Word) - 1) / sizeof(Word);
    if (blocks_.empty() || words > free_.size()) add_block(words);
    used_ += bytes;
    Word* start = free_.data();
    free_ = free_.subspan(words);
    return start;
  }

  void add_block(std::size_t words);

  std::vector<std::unique_ptr<Word[]>> blocks_;  // NOLINT(modernize-avoid-c-arrays): sized at run time.
  std::span<Word> free_;
  std::size_t used_ = 0;
};

}  // namespace agentscan
