#include "user_rule.hpp"

#include <algorithm>
#include <array>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/rules/matcher.hpp"

namespace agentscan::signatures {
namespace {

struct Category {
  std::string_view name;
  std::string_view owasp;
  std::string_view aitech;
};

/// As for the built-in rules on the same threat.
constexpr auto kCategories = std::to_array<Category>({
    {"prompt_injection", "LLM01:2025", "AITech-1.1"},
    {"transitive_trust_abuse", "LLM01:2025", "AITech-1.2"},
    {"skill_discovery_abuse", "LLM01:2025", "AITech-4.3"},
    {"unicode_steganography", "LLM01:2025", "AITech-9.2"},
    {"data_exfiltration", "LLM02:2025", "AITech-8.2"},
    {"hardcoded_secrets", "LLM02:2025", "AITech-8.2"},
    {"malware", "LLM03:2025", "AITech-9.1"},
    {"obfuscation", "LLM03:2025", "AITech-9.2"},
    {"supply_chain_attack", "LLM03:2025", "AITech-9.3"},
    {"command_injection", "LLM05:2025", "AITech-9.1"},
    {"unauthorized_tool_use", "LLM06:2025", "AITech-12.1"},
    {"resource_abuse", "LLM10:2025", "AITech-13.1"},
});

std::string masked_from(std::string_view line, std::uint32_t column) {
  const std::string redacted = redact_secrets(line);
  std::string masked;
  std::uint32_t at = 1;
  for (std::string_view rest = redacted; !rest.empty(); ++at) {
    const std::size_t bytes = first_code_point(rest).bytes;
    masked += at < column ? rest.substr(0, bytes) : "*";
    rest.remove_prefix(bytes);
  }
  return masked;
}

}  // namespace

std::optional<model::Severity> severity_named(std::string_view name) {
  const std::string lower = to_lower(trim(name));
  return lower == "safe" ? model::Severity::Info : enum_named<model::Severity>(lower);
}

rules::Check check_for(const UserRule& rule) {
  const std::string file(base_name(rule.origin));
  model::RuleInfo info{.id = rule.id,
                       .title = rule.description.substr(0, rule.description.find('\n')),
                       .severity = rule.severity,
                       .confidence = rule.confidence,
                       .why = rule.description + " (your own rule" +
                              (rule.category.empty() ? "" : " on " + rule.category) + ", from " + file + ")",
                       .fix = rule.remediation.empty()
                                  ? "Read what matched, and remove it unless it belongs there."
                                  : rule.remediation};
  const auto* const category = std::ranges::find(kCategories, to_lower(rule.category), &Category::name);
  if (category != kCategories.end()) {
    info.owasp.emplace_back(category->owasp);
    info.aitech.emplace_back(category->aitech);
  }
  return {.info = std::move(info), .origin = rule.origin};
}

model::Sign sign_for(const UserRule& rule, model::Location location, std::string_view line) {
  model::Sign sign{.kind = rules::sign_of_rule(rule.id),
                   .location = std::move(location),
                   .detail = rule.description.substr(0, rule.description.find('\n'))};
  if (contains(to_lower(rule.category), "secret")) sign.source_line = masked_from(line, sign.location.column);
  return sign;
}

rules::Check limit_check(std::string_view id) {
  return {.info = {.id = std::string(id),
                   .title = id == kYaraLimit ? "The YARA rules gave up on a file"
                                             : "A signature gave up on a file",
                   .severity = model::Severity::Medium,
                   .why = "A file can be written to stall a pattern, so that what it looks for goes unseen.",
                   .fix = "Read the file, and rewrite the pattern without nested or unbounded repeats."}};
}

model::Sign limit_sign(std::string_view id, model::Location location, const std::string& cause) {
  return {.kind = rules::sign_of_rule(id),
          .location = std::move(location),
          .detail = cause + ", so matches in this file may have been missed"};
}

}  // namespace agentscan::signatures
