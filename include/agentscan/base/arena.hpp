#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>

#include "agentscan/base/symbol.hpp"

namespace agentscan {

/// Holds plain values until it is destroyed. Addresses survive a move. Not thread-safe.
class Arena {
 public:
  template <typename T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (items.empty()) return {};
    T* first = static_cast<T*>(memory_->allocate(items.size_bytes(), alignof(T)));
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

 private:
  std::unique_ptr<std::pmr::monotonic_buffer_resource> memory_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
};

}  // namespace agentscan
