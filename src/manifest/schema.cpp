#include "schema.hpp"

#include <algorithm>
#include <array>

#include "agentscan/manifest/frameworks.hpp"
#include "agentscan/manifest/manifest.hpp"

namespace agentscan::manifest {
namespace {

using enum Need;

constexpr FieldRule required_text(std::string_view key, std::string_view example) {
  return {.key = key, .need = Required, .example = example};
}

constexpr FieldRule choice(std::string_view key, Need need, std::span<const std::string_view> choices) {
  return {.key = key, .type = Type::Choice, .need = need, .choices = choices};
}

constexpr FieldRule section(std::string_view key, Type type, Need need, std::span<const FieldRule> fields) {
  return {.key = key, .type = type, .need = need, .fields = fields.data(), .field_count = fields.size()};
}

constexpr auto kRuntimes = names_of(Runtime{});
constexpr auto kScopes = names_of(Scope{});
constexpr auto kExecutionTypes =
    std::to_array<std::string_view>({"scheduled", "triggered", "continuous", "on-demand"});
constexpr auto kNetworks =
    std::to_array<std::string_view>({"none", "inbound", "outbound-only", "bidirectional"});

constexpr auto kRuntime = std::to_array<FieldRule>({
    choice("language", Required, kRuntimes),
    {"language_version", Type::Version, Required, R"("3.11")"},
    required_text("entry_point", "src/agent.py"),
    {"entry_function"},
    {"dependencies"},
});

constexpr auto kModel = std::to_array<FieldRule>({
    {"agnostic", Type::Flag, Optional},
    {"preferred"},
    {"minimum_context", Type::Number},
    {"alternatives", Type::Texts, Optional},
});

constexpr auto kFramework = std::to_array<FieldRule>({
    choice("name", Required, kFrameworks),
    {"version", Type::Version},
});

constexpr auto kTool = std::to_array<FieldRule>({
    required_text("id", "search_docs"),
    required_text("description", "Searches the manual"),
    choice("scope", Required, kScopes),
    {"required", Type::Flag, Required, "true"},
    {"targets", Type::Texts, Optional},
    {"constraints", Type::Map},
});

constexpr auto kCapabilities = std::to_array<FieldRule>({section("tools", Type::Maps, Optional, kTool)});

constexpr auto kDataClass =
    std::to_array<FieldRule>({required_text("name", "orders"), required_text("access", "read")});

constexpr auto kEnvironments = std::to_array<FieldRule>({
    {"allowed", Type::Texts, Optional},
    {"denied", Type::Texts, Optional},
});

constexpr auto kPermissions = std::to_array<FieldRule>({
    section("data_classes", Type::Maps, Optional, kDataClass),
    section("environments", Type::Map, Optional, kEnvironments),
});

constexpr auto kWindow = std::to_array<FieldRule>({
    {"days", Type::Texts, Required, "[mon, tue]"},
    required_text("hours", R"("09:00-17:00")"),
    {"timezone", Type::Text, Optional},
});

constexpr auto kRetry = std::to_array<FieldRule>({
    {"max_attempts", Type::Number, Optional},
    {"backoff_seconds", Type::Number, Optional},
});

constexpr auto kExecution = std::to_array<FieldRule>({
    choice("type", Required, kExecutionTypes),
    {"schedule"},
    {"timezone", Type::Text, Optional},
    {"triggers", Type::Maps},
    {"poll_interval_seconds", Type::Number},
    section("permitted_windows", Type::Maps, Optional, kWindow),
    {"max_concurrent_instances", Type::Number, Optional},
    {"timeout_minutes", Type::Number},
    section("retry", Type::Map, Optional, kRetry),
});

constexpr auto kResources = std::to_array<FieldRule>({
    {"memory_mb", Type::Number},
    {"cpu_shares", Type::Number},
    choice("network", Nullable, kNetworks),
});

constexpr auto kTop = std::to_array<FieldRule>({
    {"spec_version", Type::Version, Required},
    required_text("name", "my-agent"),
    required_text("version", "0.1.0"),
    required_text("description", "What the agent does"),
    {"display_name"},
    {"author"},
    {"organization"},
    {"license"},
    {"tags", Type::Texts, Optional},
    section("runtime", Type::Map, Required, kRuntime),
    section("model", Type::Map, Nullable, kModel),
    section("framework", Type::Map, Nullable, kFramework),
    section("capabilities", Type::Map, Optional, kCapabilities),
    section("permissions", Type::Map, Optional, kPermissions),
    section("execution", Type::Map, Required, kExecution),
    section("resources", Type::Map, Nullable, kResources),
});

constexpr FieldRule kManifest = section("", Type::Map, Required, kTop);

}  // namespace

const FieldRule& manifest_rule() { return kManifest; }

const FieldRule& rule_at(std::string_view path) {
  const FieldRule* rule = &kManifest;
  for (const std::string_view key : split(path, '.'))
    rule = &*std::ranges::find(fields_of(*rule), key, &FieldRule::key);
  return *rule;
}

}  // namespace agentscan::manifest
