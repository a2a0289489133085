#include "agentscan/base/known_secrets.hpp"

#include <algorithm>
#include <span>

#include "agentscan/base/text.hpp"

namespace agentscan {
namespace {

constexpr std::size_t kShortestKnown = 6;
/// A longer value is kept in pieces, which bounds the work at each place of a text.
constexpr std::size_t kLongestPiece = 32;

/// Digits, capitals and small letters take turns, as they seldom do in a word or a name.
bool is_unlike_words(std::string_view value, std::size_t fewest_turns) {
  std::size_t turns = 0;
  for (std::size_t at = 1; at < value.size(); ++at) {
    const auto is_in = [&](std::size_t place, char first, char last) {
      return value[place] >= first && value[place] <= last;
    };
    const bool starts_number = is_in(at, '0', '9') && !is_in(at - 1, '0', '9');
    const bool ends_number = is_in(at - 1, '0', '9') && !is_in(at, '0', '9');
    turns += starts_number || ends_number ? 3 : 0;
    turns += is_in(at - 1, 'a', 'z') && is_in(at, 'A', 'Z') ? 1 : 0;
  }
  return turns >= fewest_turns;
}

bool says_where_secret_is(std::string_view value) {
  const bool is_variable =
      contains(value, "_") &&
      value.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
  const bool is_path = value.find_first_of("~./") == 0 && contains(value, "/") && !is_unlike_words(value, 16);
  return is_variable || is_path || contains(value, "://") || contains(value, "${") || contains(value, "$(");
}

}  // namespace

KnownSecrets::KnownSecrets(const std::vector<std::string_view>& values) {
  // Paths, hosts and commands are shown in part, so a value may lose what stands beyond one of these.
  constexpr std::string_view kBreaks = "/\\@:#?&=.,;()\"' \n";
  constexpr std::size_t kShortestPart = 8;
  constexpr std::size_t kShortestLetterKey = 24;
  for (const std::string_view value : values) {
    if (value.size() < kShortestKnown || says_where_secret_is(value)) continue;
    const bool is_long_run =
        value.size() >= kShortestLetterKey && value.find_first_of("-_. ") == std::string_view::npos;
    if (is_long_run || is_unlike_words(value, 3)) add(value);
    for (std::size_t at = 0; at < value.size();) {
      const std::string_view part = value.substr(at, value.find_first_of(kBreaks, at) - at);
      if (part.size() >= kShortestPart && part.size() < value.size() && is_unlike_words(part, 6)) add(part);
      at += part.size() + 1;
    }
  }
  std::ranges::sort(pieces_);
  pieces_.erase(std::ranges::unique(pieces_).begin(), pieces_.end());
}

void KnownSecrets::add(std::string_view value) {
  // They overlap, so that a cut leaves enough of its last piece to know it by.
  const std::size_t last = value.size() - std::min(value.size(), kLongestPiece);
  for (std::size_t at = 0; at < last; at += kLongestPiece / 2)
    pieces_.push_back(to_lower(value.substr(at, kLongestPiece)));
  pieces_.push_back(to_lower(value.substr(last)));
}

std::size_t KnownSecrets::length_at_start(std::string_view lower_text) const {
  std::span<const std::string> fitting = pieces_;
  std::size_t longest = 0;
  for (std::size_t length = kShortestKnown; length <= lower_text.size(); ++length) {
    const auto narrowed = std::ranges::equal_range(
        fitting, lower_text.substr(0, length), {},
        [length](const std::string& piece) { return std::string_view(piece).substr(0, length); });
    if (narrowed.empty()) break;
    fitting = {narrowed.begin(), narrowed.end()};
    const std::string_view rest = lower_text.substr(length);
    if (fitting.front().size() == length || rest.starts_with("...") || rest.starts_with("\u2026"))
      longest = length;
  }
  return longest;
}

std::string KnownSecrets::masked(std::string_view text) const {
  if (pieces_.empty()) return std::string(text);
  const std::string lower = to_lower(text);
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const std::size_t length = length_at_start(std::string_view(lower).substr(at)); length > 0)
      parts.push_back(text.substr(at, length));
  }
  return mask_parts(text, parts);
}

}  // namespace agentscan
