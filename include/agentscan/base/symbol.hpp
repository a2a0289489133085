#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

namespace agentscan {

/// Borrowed text with its hash. It compares as fast as an interned name, but needs no shared
/// table, so nothing is locked and nothing depends on the order in which threads meet a name.
class Symbol {
 public:
  constexpr Symbol() = default;
  constexpr explicit Symbol(std::string_view text)
      : data_(text.data()), size_(static_cast<std::uint32_t>(text.size())) {
    for (const char byte : text) hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * kFnvPrime;
  }

  [[nodiscard]] constexpr std::string_view view() const { return {data_, size_}; }
  [[nodiscard]] std::string str() const { return std::string(view()); }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr std::uint32_t hash() const { return hash_; }

  friend constexpr bool operator==(const Symbol& left, const Symbol& right) {
    return left.hash_ == right.hash_ && left.size_ == right.size_ &&
           (left.size_ == 0 || (!std::is_constant_evaluated() && left.data_ == right.data_) ||
            left.view() == right.view());
  }
  friend constexpr bool operator==(const Symbol& left, std::string_view right) {
    return left.view() == right;
  }

 private:
  static constexpr std::uint32_t kFnvOffset = 2166136261U;
  static constexpr std::uint32_t kFnvPrime = 16777619U;

  const char* data_ = "";
  std::uint32_t size_ = 0;
  std::uint32_t hash_ = kFnvOffset;
};

}  // namespace agentscan

template <>
struct std::hash<agentscan::Symbol> {
  std::size_t operator()(const agentscan::Symbol& symbol) const noexcept { return symbol.hash(); }
};
