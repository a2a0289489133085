#include "agentscan/base/redact.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "agentscan/base/text.hpp"

namespace agentscan {
namespace {

bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool has_digit(std::string_view value) { return has_any_of(value, "0123456789"); }

bool is_not_a_word(std::string_view value) {
  return value.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.") != std::string_view::npos;
}

/// A template names a variable, which a trace may need to point at.
bool is_literal(std::string_view value) {
  const bool has_field = contains(value, "{") && contains(value, "}");
  const bool is_variable = value.starts_with('$') &&
                           value.find_first_not_of("$ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos;
  return !has_field && !is_variable && value != "%s";
}

bool is_credential(std::string_view value) {
  const bool names_a_variable =
      contains(value, "_") &&
      value.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos;
  const bool is_prose = std::ranges::count(value, ' ') > 3 || value.ends_with(' ');
  return is_literal(value) && !names_a_variable && !is_prose && value != "string";
}

bool is_random_looking(std::string_view value) { return has_digit(value) && is_literal(value); }

struct Shape {
  /// Lower-case words, split by spaces. The pattern is compiled only once one of them is seen.
  std::string_view triggers;
  /// The secret is in whichever of the first two groups matched.
  std::string_view pattern;
  bool (*confirms)(std::string_view secret) = nullptr;
};

constexpr std::string_view kSecretWords = "secret token pass pwd key credential auth cookie";

constexpr auto kShapes = std::to_array<Shape>({
    {"sk- sk_live_ sk_test_ rk_live_ whsec_",
     R"(\b(sk-[\w-]{20,}|(?:sk_live|sk_test|rk_live|whsec)_\w{16,}))", has_digit},
    {"ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat-",
     R"(\b(gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}))"},
    {"akia asia aiza ya29.", R"(\b(A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}))"},
    {"xox xapp-", R"(\b((?:xox[a-z]|xapp)-[\w-]{10,}))"},
    {"hf_ npm_ gsk_ r8_ xai- pplx- tvly- pypi-",
     R"(\b((?:hf_|npm_|gsk_|r8_|xai-|pplx-|tvly-(?:\w+-)?)[A-Za-z0-9]{28,}|pypi-[\w-]{50,}))"},
    {"sg.", R"(\b(SG\.[\w-]{20,}\.[\w-]{20,}))"},
    {"eyj", R"(\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*))"},
    {"hooks.slack.com /api/webhooks/", R"((?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]{24,}))",
     has_digit},
    {"-----begin", R"(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?s:(.+?)(?:-----END|$)))"},
    {"://", R"(://[^\s/:@"']*:([^\s/"']+)@)", is_literal},
    {"bearer basic", R"(\b(?:[Bb]earer|Basic) +([\w.~+/=-]{16,}))", is_not_a_word},
    // name = "value", "name": "value", name: str = "value", headers["name"] = "value"
    {kSecretWords,
     R"re((?i)(?:secret|token|pass(?:word|wd|phrase)|_pass|pwd|credentials?|authorization|auth|cookie|)re"
     R"re((?:api|access|secret|private|auth|signing|encryption|license|master|app|subscription)[_-]?key))re"
     R"re((?:_?\d+|_?value)?["']?\]?\s*(?::\s*[\w\[\]| ]+)?(?:[:=]|[=!]==?)\s*[bfru]?)re"
     R"re((?:"((?:[^"\\\n]|\\.){4,})"|['`]((?:[^'`\\\n]|\\.){4,})['`]))re",
     is_credential},
    // getenv("NAME", "value"), setHeader("name", "value"), env.NAME || "value"
    {kSecretWords,
     R"re((?i)(?:secret|token|password|pwd|authorization|[_-]key|apikey)(?:["']\s*,|["'\])]*\s*(?:\|\||\?\?|or)))re"
     R"re(\s*["']([^"'\n]{8,})["'])re",
     is_random_looking},
    // Passwords on a command line, and in a pair of user and password.
    {"--pass --token --secret --api-key",
     R"re(--(?:password|passwd|token|secret|api-key) +([^\s"'`-][^\s"'`]{3,}))re", is_random_looking},
    {"mysql mariadb sshpass",
     R"re((?:(?:mysql|mariadb)\w* (?:[^\n"'`|;]* )?-p|sshpass +-p *)([^\s"'`]{4,}))re", is_literal},
    {"curl", R"re(curl (?:[^\n|;]* )?(?:-u|--user) +\\?["']?[^\s:"']+:([^\s"'`]{4,}))re", is_literal},
    {"auth", R"re((?i)auth\w*(?:\s*=\s*|)\(\s*["'][^"'\n]*["']\s*,\s*["']([^"'\n]{4,})["'])re",
     is_credential},
    // ?name=value, --name=value and NAME=value inside a string
    {kSecretWords,
     R"((?:(?:[?&]|--)(?i:[\w-]*(?:secret|token|password|key|sig))|[A-Z_]*(?:SECRET|TOKEN|PASSWORD|_KEY))=)"
     R"(([\w%+/=-]{8,}))",
     is_random_looking},
});

bool is_triggered(const Shape& shape, std::string_view lower_text) {
  for (std::string_view rest = shape.triggers; !rest.empty();) {
    const std::size_t end = std::min(rest.find(' '), rest.size());
    if (contains(lower_text, rest.substr(0, end))) return true;
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return false;
}

const RE2& compiled(std::size_t shape) {
  static std::array<std::once_flag, kShapes.size()> once;
  static std::array<std::unique_ptr<RE2>, kShapes.size()> patterns;
  std::call_once(once.at(shape), [shape] {
    // Latin-1 matches byte by byte, so that invalid UTF-8 hides nothing.
    patterns.at(shape) = std::make_unique<RE2>(std::string(kShapes.at(shape).pattern), RE2::Latin1);
  });
  return *patterns.at(shape);
}

void mark_secrets(std::size_t shape, std::string_view text, std::vector<bool>& secret) {
  const auto confirms = kShapes.at(shape).confirms;
  const re2::StringPiece whole(text.data(), text.size());
  std::array<re2::StringPiece, 3> groups;
  std::size_t from = 0;
  while (compiled(shape).Match(whole, from, whole.size(), RE2::UNANCHORED, groups.data(), groups.size())) {
    const re2::StringPiece found = groups[1].empty() ? groups[2] : groups[1];
    const auto start = static_cast<std::size_t>(found.data() - text.data());
    if (confirms == nullptr || confirms(text.substr(start, found.size()))) {
      secret.resize(text.size());
      std::fill_n(secret.begin() + static_cast<std::ptrdiff_t>(start), found.size(), true);
    }
    from = start + found.size();
  }
}

}  // namespace

std::string redact_secrets(std::string_view text) {
  constexpr std::size_t kShortestWithSecret = 9;
  if (text.size() < kShortestWithSecret) return std::string(text);
  const std::string lower_text = to_lower(text);
  std::vector<bool> secret;
  for (std::size_t shape = 0; shape < kShapes.size(); ++shape) {
    if (is_triggered(kShapes.at(shape), lower_text)) mark_secrets(shape, text, secret);
  }
  if (secret.empty()) return std::string(text);

  std::string masked;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool continues_code_point = (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
    if (!secret[at] || text[at] == '\n') {
      masked += text[at];
    } else if (!continues_code_point) {
      masked += '*';
    }
  }
  return masked;
}

}  // namespace agentscan
