#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/location.hpp"

namespace agentscan::model {

enum class NoticeKind : std::uint8_t {
  UnusedSuppression,
  ExpiredSuppression,
  InvalidSuppression,
  /// The change under review adds or alters it, so it has no effect yet.
  PendingSetting,
  /// A policy names an agent that the scan did not find.
  UnknownAgent
};
constexpr auto names_of(NoticeKind /*tag*/) {
  return std::to_array<std::string_view>({"unused-suppression", "expired-suppression", "invalid-suppression",
                                          "pending-setting", "unknown-agent"});
}

/// Something about the project's settings that a reviewer should know.
struct Notice {
  NoticeKind kind = NoticeKind::UnusedSuppression;
  Location location;
  std::string message;

  friend auto operator<=>(const Notice&, const Notice&) = default;
};

/// Mildest first. Only `Deny` fails a scan.
enum class PolicyAction : std::uint8_t { Allow, Warn, RequireReview, Deny };
constexpr auto names_of(PolicyAction /*tag*/) {
  return std::to_array<std::string_view>({"allow", "warn", "require_review", "deny"});
}

struct PolicyMatch {
  std::string id;
  PolicyAction action = PolicyAction::Warn;
  std::string message;
  /// Of the findings and escalations that it matched. Empty for a policy on the whole project.
  std::vector<Location> places;
};

struct PolicyDecision {
  PolicyAction outcome = PolicyAction::Allow;
  /// Strictest first.
  std::vector<PolicyMatch> matches;
};

struct Governance {
  /// Set if a policy is in force.
  std::optional<PolicyDecision> policy;
  /// Sorted.
  std::vector<Notice> notices;
};

}  // namespace agentscan::model
