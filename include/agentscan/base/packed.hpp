#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <type_traits>

namespace agentscan {

static_assert(sizeof(void*) == 8, "an address must have bits to spare");

/// A `std::span<const T>` in one word, for records that are made by the million. An address has 48 bits, of
/// which the last 3 are zero, and that leaves 19 for the size.
template <typename T>
class PackedSpan {
 public:
  using value_type = T;

  constexpr PackedSpan() = default;
  PackedSpan(const T* first, std::size_t size)
      : bits_((reinterpret_cast<std::uintptr_t>(first) << kUnusedBits) | size) {
    static_assert(alignof(T) >= 1U << kAlignmentBits);
    if (size > kMaxSize) throw std::length_error("a list of values is too long");
  }
  template <typename Range>
    requires(!std::same_as<Range, PackedSpan> && std::convertible_to<const Range&, std::span<const T>>)
  PackedSpan(const Range& items) : PackedSpan(std::data(items), std::size(items)) {}

  [[nodiscard]] const T* data() const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<const T*>((bits_ & ~kMaxSize) >> kUnusedBits);
  }
  [[nodiscard]] std::size_t size() const { return bits_ & kMaxSize; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] const T* begin() const { return data(); }
  [[nodiscard]] const T* end() const { return data() + size(); }
  [[nodiscard]] const T& front() const { return *data(); }
  [[nodiscard]] const T& back() const { return data()[size() - 1]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  [[nodiscard]] std::span<const T> span() const { return {data(), size()}; }

  /// The same memory, not merely equal items.
  [[nodiscard]] bool is(PackedSpan other) const { return bits_ == other.bits_; }

 private:
  static constexpr unsigned kUnusedBits = 16;
  static constexpr unsigned kAlignmentBits = 3;
  static constexpr std::uintptr_t kMaxSize = (std::uintptr_t{1} << (kUnusedBits + kAlignmentBits)) - 1;

  std::uintptr_t bits_ = 0;
};

/// A pointer to one of several types in one word. Its last 3 bits, which alignment leaves zero, say which.
template <typename... Targets>
class OnePointer {
 public:
  constexpr OnePointer() = default;
  template <typename T>
  OnePointer(T* target)
      : bits_(target == nullptr ? 0 : reinterpret_cast<std::uintptr_t>(target) | tag_of<T>()) {}

  /// Null unless it points to this type.
  template <typename T>
  [[nodiscard]] T* as() const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return (bits_ & kTagMask) == tag_of<T>() ? reinterpret_cast<T*>(bits_ & ~kTagMask) : nullptr;
  }

  bool operator==(const OnePointer&) const = default;

 private:
  static constexpr std::uintptr_t kTagMask = 7;

  template <typename T>
  static consteval std::uintptr_t tag_of() {
    static_assert((std::is_same_v<const T, const Targets> + ...) == 1 && sizeof...(Targets) <= kTagMask + 1);
    std::uintptr_t tag = 0;
    for (const bool is_target : {std::is_same_v<const T, const Targets>...}) {
      if (is_target) break;
      ++tag;
    }
    return tag;
  }

  std::uintptr_t bits_ = 0;
};

}  // namespace agentscan

template <typename T>
inline constexpr bool std::ranges::enable_borrowed_range<agentscan::PackedSpan<T>> = true;
