#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace agentscan {

/// A hash map that only grows, for the interpreter's hottest look-ups: one costs a single miss of the
/// processor's cache, and a standard map's costs three. Entries move when one is added.
template <typename Key, typename Mapped, typename Hash = std::hash<Key>>
class FlatMap {
 public:
  [[nodiscard]] const Mapped* find(const Key& key) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[place_of(key)];
    return slot.is_used ? &slot.mapped : nullptr;
  }

  Mapped& operator[](const Key& key) {
    if (2 * (size_ + 1) > slots_.size()) grow();
    Slot& slot = slots_[place_of(key)];
    if (!slot.is_used) {
      slot = {.key = key, .is_used = true};
      ++size_;
    }
    return slot.mapped;
  }

  /// Calls `compute` only for a new key.
  template <typename Compute>
  const Mapped& recall(const Key& key, const Compute& compute) {
    if (const Mapped* known = find(key)) return *known;
    Mapped computed = compute();
    return (*this)[key] = std::move(computed);
  }

 private:
  struct Slot {
    Key key{};
    Mapped mapped{};
    bool is_used = false;
  };

  [[nodiscard]] std::size_t place_of(const Key& key) const {
    // Addresses hash to themselves, and their low bits are alike.
    const std::uint64_t spread = Hash{}(key) * 0x9E3779B97F4A7C15U;
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = (spread >> 32U) & mask;
    while (slots_[place].is_used && !(slots_[place].key == key)) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.empty() ? 16 : 2 * slots_.size()));
    for (Slot& slot : old) {
      if (slot.is_used) slots_[place_of(slot.key)] = std::move(slot);
    }
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace agentscan
