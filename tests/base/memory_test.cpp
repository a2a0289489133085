#include <catch2/catch.hpp>
#include <numeric>

#include "agentscan/base/arena.hpp"
#include "agentscan/base/flat_map.hpp"
#include "agentscan/base/packed.hpp"

namespace agentscan {
namespace {

TEST_CASE("a flat map keeps every entry as it grows, also when all hashes are alike") {
  struct Alike {
    std::size_t operator()(int /*key*/) const { return 7; }
  };
  FlatMap<int, int, Alike> squares;
  int computed = 0;
  for (int round = 0; round < 2; ++round) {
    for (int key = 0; key < 100; ++key) {
      const auto square = [&] {
        ++computed;
        return key * key;
      };
      CHECK(squares.recall(key, square) == key * key);
    }
  }
  CHECK(computed == 100);
  CHECK(squares.find(100) == nullptr);
}

TEST_CASE("an arena lengthens its last list in place, and leaves earlier lists as they were") {
  using Numbers = std::vector<std::uint64_t>;
  Arena arena;
  const std::span<const std::uint64_t> first = arena.copy<std::uint64_t>(Numbers{1, 2});
  const auto longer = arena.copy_sharing<std::uint64_t>(Numbers{1, 2, 3}, first);
  const auto other = arena.copy_sharing<std::uint64_t>(Numbers{1, 2, 4}, first);
  CHECK(longer.data() == first.data());
  CHECK(std::ranges::equal(longer, Numbers{1, 2, 3}));
  CHECK(std::ranges::equal(other, Numbers{1, 2, 4}));
}

TEST_CASE("an arena's contents survive across blocks of every size") {
  Arena arena;
  std::vector<std::span<const std::uint64_t>> kept;
  for (std::size_t size = 1; size < 1'000'000; size += 1 + (size / 2)) {
    std::vector<std::uint64_t> numbers(size);
    std::iota(numbers.begin(), numbers.end(), 1);
    kept.push_back(arena.copy_sharing<std::uint64_t>(
        numbers, kept.size() % 2 == 0 ? std::span<const std::uint64_t>() : kept.back()));
  }
  for (const auto numbers : kept)
    CHECK(std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0}) ==
          numbers.size() * (numbers.size() + 1) / 2);
}

TEST_CASE("a packed span gives back its items up to the longest, and refuses more") {
  std::vector<std::uint64_t> numbers((1U << 19U) - 1);
  const PackedSpan<std::uint64_t> longest(numbers);
  CHECK(longest.data() == numbers.data());
  CHECK(longest.size() == numbers.size());
  numbers.push_back(0);
  CHECK_THROWS_AS(PackedSpan<std::uint64_t>(numbers), std::length_error);
}

TEST_CASE("one pointer to several types is null for all but its own") {
  std::string text;
  const OnePointer<double, std::string> pointer(&text);
  CHECK(pointer.as<std::string>() == &text);
  CHECK(pointer.as<double>() == nullptr);
  CHECK(OnePointer<double, std::string>(static_cast<std::string*>(nullptr)) ==
        OnePointer<double, std::string>());
}

}  // namespace
}  // namespace agentscan
