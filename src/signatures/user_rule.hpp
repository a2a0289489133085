#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agentscan/model/sign.hpp"
#include "agentscan/rules/check.hpp"

namespace agentscan::signatures {

constexpr std::string_view kSignatureLimit = "scan/signature-limit";
constexpr std::string_view kYaraLimit = "scan/yara-limit";

/// What a signature and a YARA rule have in common.
struct UserRule {
  std::string id;
  std::string origin;
  std::string description;
  std::string remediation;
  std::string category;
  model::Severity severity = model::Severity::Medium;
  model::Confidence confidence = model::Confidence::High;
};

/// In any letter case. `SAFE` is read as info.
std::optional<model::Severity> severity_named(std::string_view name);

rules::Check check_for(const UserRule& rule);

/// `line` is the one that the match starts on. Where the rule looks for secrets, the sign brings it masked.
model::Sign sign_for(const UserRule& rule, model::Location location, std::string_view line);

/// Reports that a limit kept rules from searching all of a file.
rules::Check limit_check(std::string_view id);
model::Sign limit_sign(std::string_view id, model::Location location, const std::string& cause);

}  // namespace agentscan::signatures
