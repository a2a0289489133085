#include "pattern_set.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "dialect.hpp"

namespace agentscan::signatures {
namespace {

constexpr unsigned kStartHashBits = 13;

std::size_t hash_of_start(std::string_view text) {
  const auto byte = [&](std::size_t at) { return std::uint32_t{static_cast<unsigned char>(text[at])}; };
  return ((byte(0) | (byte(1) << 8U) | (byte(2) << 16U)) * 0x9E3779B1U) >> (32U - kStartHashBits);
}

bool is_all_ascii(std::string_view text) {
  return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

}  // namespace

Result<std::size_t> PatternSet::add(std::string_view python) {
  const Translation translation = translate_regex(python);
  const auto add_to_filter = [&](const std::string& pattern) {
    int number = 0;
    return filter_.Add(pattern, RE2::Options(RE2::Quiet), &number) == RE2::NoError;
  };
  Pattern pattern{.spans_lines = translation.spans_lines};
  if (translation.needs_backtracking || !add_to_filter(translation.exact)) {
    Result<Backtracker> backtracker = Backtracker::compile(translation.exact);
    if (!backtracker) return tl::unexpected(backtracker.error());
    pattern.backtracker = std::move(*backtracker);
    if (!add_to_filter(translation.wider)) add_to_filter("");
  }
  patterns_.push_back(std::move(pattern));
  return patterns_.size() - 1;
}

void PatternSet::finish() {
  if (patterns_.empty()) return;
  filter_.Compile(&literals_);
  literals_by_start_.resize(std::size_t{1} << kStartHashBits);
  for (int index = 0; index < std::ssize(literals_); ++index) {
    const std::string& literal = literals_[index];
    (is_all_ascii(literal) ? literals_by_start_[hash_of_start(literal)] : unicode_literals_).push_back(index);
  }
}

std::vector<int> PatternSet::candidates(std::string_view text) const {
  if (patterns_.empty()) return {};
  std::vector<int> seen = is_all_ascii(text) ? std::vector<int>() : unicode_literals_;
  std::vector<bool> is_seen(literals_.size());
  const std::string lower = to_lower(text);
  for (std::string_view rest = lower; rest.size() >= kKeyBytes; rest.remove_prefix(1)) {
    for (const int literal : literals_by_start_[hash_of_start(rest)]) {
      if (is_seen[literal] || !rest.starts_with(literals_[literal])) continue;
      is_seen[literal] = true;
      seen.push_back(literal);
    }
  }
  std::vector<int> patterns;
  filter_.AllPotentials(seen, &patterns);
  return patterns;
}

std::optional<std::string_view> PatternSet::find(std::size_t pattern, std::string_view text, std::size_t from,
                                                 std::int64_t& steps) const {
  const RE2& regex = filter_.GetRE2(static_cast<int>(pattern));
  const std::optional<Backtracker>& backtracker = patterns_[pattern].backtracker;
  re2::StringPiece match;
  if (!regex.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, &match,
                   backtracker ? 0 : 1))
    return std::nullopt;
  return backtracker ? backtracker->find(text, from, steps) : std::string_view(match.data(), match.size());
}

}  // namespace agentscan::signatures
