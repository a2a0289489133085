#include "agentscan/base/text.hpp"

#include <algorithm>
#include <cstring>

namespace agentscan {

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0} {
  for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    starts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
}

Position LineIndex::position(std::uint32_t offset) const {
  const auto number = static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
  const std::uint32_t start = starts_[number - 1];
  const auto code_points = std::ranges::count_if(text_.substr(start, offset - start), [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
  });
  return {.line = number, .column = static_cast<std::uint32_t>(code_points) + 1};
}

std::string_view LineIndex::line(std::uint32_t number) const {
  // A reader may place a fault after the last line.
  if (number == 0 || number > starts_.size()) return {};
  const std::string_view rest = text_.substr(starts_[number - 1]);
  return rest.substr(0, rest.find('\n'));
}

std::string_view trim(std::string_view text) {
  const auto is_blank = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text.empty() ? std::string_view() : text;
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  // Eight letters at a time: a byte's top bit tells whether its low seven lie between `A` and `Z`.
  constexpr std::uint64_t kEach = 0x0101010101010101U;
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= lower.size(); at += sizeof word) {
    std::memcpy(&word, &lower[at], sizeof word);
    const std::uint64_t low = word & (kEach * 0x7FU);
    word |= ((low + kEach * (0x80U - 'A')) & ~(low + kEach * (0x7FU - 'Z')) & ~word & (kEach * 0x80U)) >> 2U;
    std::memcpy(&lower[at], &word, sizeof word);
  }
  for (; at < lower.size(); ++at) {
    if (lower[at] >= 'A' && lower[at] <= 'Z') lower[at] = static_cast<char>(lower[at] - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    pieces.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) joined += separator;
    joined += piece;
  }
  return joined;
}

}  // namespace agentscan
