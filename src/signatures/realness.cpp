#include "realness.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <string>

#include "agentscan/base/digits.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"

namespace agentscan::signatures {
namespace {

constexpr std::string_view kFillWords =
    "example sample your dummy fake test mock demo placeholder redacted change replace insert secret token "
    "xxxx deadbeef invalid foobar qwerty asdf";
constexpr std::string_view kPasswordWords =
    "pass pwd pswd ssw0rd ssword s3cr secure hunter2 letmein admin user "
    "postgres mysql mongo redis root guest xxx *** ... \u2026";
/// The starts of keys that emulators ship with and manuals show.
constexpr std::string_view kPublishedStarts =
    "Eby8vdM02xNO C2y6yDjf5/R+ MfKQ9r8GKYqr HdqTcvCH1vGW 16C7e42F292c 4eC39HqLyjWD SyDaGmWKa4Js";

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_alphanumeric(char byte) { return is_digit(byte) || is_lower(byte) || is_upper(byte); }

template <typename Test>
bool any_word(std::string_view words, const Test& test) {
  return std::ranges::any_of(split(words, ' '), test);
}

bool holds_word(std::string_view text, std::string_view words) {
  const std::string lower = to_lower(text);
  return any_word(words, [&](std::string_view word) { return contains(lower, word); });
}

std::size_t distinct_bytes(std::string_view text) {
  std::bitset<256> seen;
  for (const char byte : text) seen.set(static_cast<unsigned char>(byte));
  return seen.count();
}

/// As in `abc123def456` and `a1B2c3D4`: many letters follow the last letter, and digits the last digit.
bool counts_up(std::string_view text) {
  std::array<char, 2> last{};
  std::array<std::size_t, 2> streak{};
  std::size_t steps = 0;
  for (const char byte : to_lower(text)) {
    if (!is_alphanumeric(byte)) continue;
    const std::size_t kind = is_digit(byte) ? 1 : 0;
    streak.at(kind) = byte == last.at(kind) + 1 ? streak.at(kind) + 1 : 0;
    if (streak.at(kind) >= 6) return true;
    if (streak.at(kind) > 0) ++steps;
    last.at(kind) = byte;
  }
  return steps * 5 > text.size() * 2;
}

bool repeats_itself(std::string_view text) {
  constexpr std::size_t kPiece = 7;
  for (std::size_t at = 0; at + kPiece < text.size(); at += kPiece) {
    if (contains(text.substr(at + 1), text.substr(at, kPiece))) return true;
  }
  return false;
}

bool is_made_of_words(std::string_view text) {
  constexpr std::size_t kShortestWord = 4;
  std::size_t in_words = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && is_lower(text[at])) ++at;
    const std::string_view run = text.substr(start, at - start);
    const auto vowels = std::ranges::count_if(run, [](char byte) { return contains("aeiouy", {&byte, 1}); });
    if (run.size() >= kShortestWord && vowels * 4 >= std::ssize(run) && std::ranges::max(run) > 'f')
      in_words += run.size();
  }
  const auto separators = std::ranges::count(text, '-') + std::ranges::count(text, '_');
  return in_words * 2 > text.size() || separators * 6 > std::ssize(text);
}

bool is_random(std::string_view body) {
  constexpr std::size_t kFewestDistinct = 9;
  return distinct_bytes(body) >= kFewestDistinct && !holds_word(body, kFillWords) && !counts_up(body) &&
         !repeats_itself(body) && !is_made_of_words(body);
}

/// Signed links show a key's id, and browsers are given keys for analytics, search and Firebase.
bool is_public(const Credential& token, std::string_view text) {
  constexpr std::size_t kNear = 200;
  if (token.milder_because.empty()) return false;
  const auto start = static_cast<std::size_t>(token.value.data() - text.data());
  const std::string_view before = text.substr(0, start);
  if (before.ends_with("Credential=") || before.ends_with("AccessKeyId=")) return true;
  const std::string_view near = text.substr(start - std::min(start, kNear), 2 * kNear + token.value.size());
  return holds_word(near, "firebase authdomain algolia docsearch indexname typesense amplitude bugsnag");
}

/// A key that must be Base64 is made up by encoding some words.
bool encodes_fill(std::string_view body) {
  const std::string text = from_digits(body, kBase64Alphabet, "=").value_or("");
  const auto is_plain = [](char byte) { return is_alphanumeric(byte) || contains("_- ", {&byte, 1}); };
  return std::ranges::all_of(text, is_plain) && holds_word(text, kFillWords);
}

bool is_real_token(const Credential& token, std::string_view text) {
  const bool is_published =
      any_word(kPublishedStarts, [&](std::string_view start) { return token.body.starts_with(start); });
  return !is_published && is_random(token.body) && !encodes_fill(token.body) && !is_public(token, text);
}

/// A name without a dot is a container's or a stand-in.
bool is_local_host(std::string_view host) {
  const std::string lower = to_lower(host);
  return !contains(lower, ".") || lower.starts_with("127.") || lower == "0.0.0.0" ||
         any_word(".localhost .docker.internal .test .invalid",
                  [&](std::string_view end) { return lower.ends_with(end); });
}

bool is_real_password(const Credential& url) {
  constexpr std::size_t kShortest = 8;
  constexpr std::size_t kLongest = 256;
  const std::string_view written = url.value;
  // Templates, regexes, and a port with a later address.
  if (written.find_first_of("<>[]{}()\\|`,?") != std::string_view::npos || written.starts_with('$') ||
      (written.starts_with('%') && written.ends_with('%')))
    return false;
  const std::string password = percent_decoded(written);
  if (password.size() < kShortest || password.size() > kLongest || password == url.user) return false;
  if (is_local_host(url.host) || holds_word(url.host, "your xxx { < $")) return false;
  if (holds_word(password, kFillWords) || holds_word(password, kPasswordWords) || counts_up(password))
    return false;
  const bool mixes_cases = std::ranges::any_of(password, is_lower) && std::ranges::any_of(password, is_upper);
  const bool is_varied =
      std::ranges::any_of(password, is_digit) || (mixes_cases && !is_made_of_words(password));
  return is_varied && distinct_bytes(password) >= 6;
}

bool is_real_key(std::string_view body) {
  constexpr std::size_t kShortestLine = 40;
  constexpr std::size_t kShortestKey = 64;
  // An RSA or OpenSSH key with less was cut short.
  constexpr std::size_t kShortestLongKey = 256;
  if (contains(body, "...") || contains(body, "\u2026")) return false;
  std::string lines;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const std::size_t start = at;
    while (at < body.size() && (is_alphanumeric(body[at]) || body[at] == '+' || body[at] == '/')) ++at;
    if (at - start >= kShortestLine) lines += body.substr(start, at - start);
  }
  const std::string_view start = std::string_view(lines).substr(0, kShortestKey);
  const bool is_long_kind = contains(start.substr(0, 4), "MII") || contains(start, "b3BlbnNzaC1rZXk");
  return lines.size() >= (is_long_kind ? kShortestLongKey : kShortestKey) && distinct_bytes(lines) >= 28 &&
         !counts_up(start) && !holds_word(lines, "example xxxxxxxx");
}

}  // namespace

bool is_real(const Credential& credential, std::string_view text) {
  switch (credential.form) {
    case Credential::Form::Token: return is_real_token(credential, text);
    case Credential::Form::UrlPassword: return is_real_password(credential);
    case Credential::Form::PrivateKey: return is_real_key(credential.body);
    case Credential::Form::Lookalike: return false;
  }
  return false;
}

}  // namespace agentscan::signatures
