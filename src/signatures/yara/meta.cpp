#include "meta.hpp"

#include <charconv>
#include <map>

#include "agentscan/base/text.hpp"

namespace agentscan::signatures {
namespace {

using Meta = std::map<std::string, std::string>;

model::Severity severity_from(Meta& meta) {
  if (const auto severity = severity_named(meta["severity"])) return *severity;
  const std::string classification = to_lower(meta["classification"]);
  if (!classification.empty() && classification != "harmful") return model::Severity::Low;
  const std::string threat = to_lower(meta["threat_type"]);
  if (contains(threat, "injection") || contains(threat, "credential")) return model::Severity::Critical;
  if (contains(threat, "exfiltration") || contains(threat, "manipulation") || contains(threat, "jailbreak"))
    return model::Severity::High;
  return model::Severity::Medium;
}

/// A word, a fraction or a percentage. Never low, which would hide a rule that the user asked for.
model::Confidence confidence_from(const std::string& text) {
  double number = 1;
  std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_sure = (number > 1 ? number / 100 : number) >= 0.8;
  const auto named = enum_named<model::Confidence>(to_lower(text));
  return is_sure && named.value_or(model::Confidence::High) == model::Confidence::High
             ? model::Confidence::High
             : model::Confidence::Medium;
}

}  // namespace

UserRule read_meta(const YR_RULE& rule) {
  Meta meta;
  const YR_META* entry = nullptr;
  yr_rule_metas_foreach((&rule), entry) {
    meta[to_lower(entry->identifier)] = entry->type == META_TYPE_STRING
                                            ? std::string(trim(decode_text(entry->string)))
                                            : std::to_string(entry->integer);
  }
  return {.description = meta["description"].empty() ? "matches the YARA rule " + std::string(rule.identifier)
                                                     : meta["description"],
          .remediation = meta["remediation"],
          .category = meta["category"].empty() ? meta["threat_type"] : meta["category"],
          .severity = severity_from(meta),
          .confidence = confidence_from(meta["confidence"])};
}

}  // namespace agentscan::signatures
