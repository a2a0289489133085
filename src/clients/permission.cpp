#include "agentscan/clients/permission.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "agentscan/base/redact.hpp"
#include "nodes.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

using model::CapabilityKind;
using model::Mode;

struct BuiltInTools {
  /// The list of terms that names them.
  std::string_view names;
  CapabilityKind kind;
  Mode mode;
  /// The tool whose rules hold for all of them, if there is one.
  std::string_view ruling;
};

constexpr auto kBuiltInTools = std::to_array<BuiltInTools>({
    {"shell-tools", CapabilityKind::Shell, Mode::Execute},
    {"reading-tools", CapabilityKind::Filesystem, Mode::Read, "Read"},
    {"editing-tools", CapabilityKind::Filesystem, Mode::Mutate, "Edit"},
    {"web-tools", CapabilityKind::Network, Mode::Read},
    {"delegating-tools", CapabilityKind::Delegation, Mode::Execute, "Agent"},
});

/// Empty if its round brackets do not pair up.
std::vector<std::string_view> split_rules(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size() && depth >= 0; ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')') --depth;
    if (depth != 0 || std::string_view(" \t\n,[]\"'").find(text[at]) == std::string_view::npos) continue;
    if (at > start) pieces.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  if (depth != 0) return {};
  if (start < text.size()) pieces.push_back(text.substr(start));
  return pieces;
}

Permission parse_rule(std::string_view text, const model::Location& location) {
  Permission rule{.text = std::string(text), .tool = std::string(text), .location = location};
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos || !text.ends_with(')')) return rule;
  rule.tool = trim(text.substr(0, open));
  rule.scope = trim(text.substr(open + 1, text.size() - open - 2));
  if (rule.scope == "*" || rule.scope == "*:*") rule.scope.clear();
  return rule;
}

/// `python3.12` and `python` are one program.
std::string without_version(std::string program) {
  program.erase(program.find_last_not_of("0123456789.") + 1);
  return program;
}

std::string target_of(const Permission& rule, CapabilityKind kind) {
  std::string_view scope = rule.scope;
  if (kind == CapabilityKind::Network && scope.starts_with("domain:")) scope.remove_prefix(7);
  std::string target = redact_secrets(scope);
  if (kind == CapabilityKind::Shell && target.ends_with(":*")) target[target.size() - 2] = ' ';
  return target;
}

}  // namespace

std::vector<Permission> read_permissions(const formats::Node& list, const std::string& file) {
  std::vector<Permission> permissions;
  for (const formats::Node& item : one_or_many(list)) {
    const std::string_view text = trim(item.text);
    if (!item.is_string() || text.empty()) continue;
    const model::Location location = location_of(file, item);
    const std::vector<std::string_view> pieces = split_rules(text);
    if (pieces.empty() && text.find_first_of("()") != std::string_view::npos)
      permissions.push_back(parse_rule(text, location));
    for (const std::string_view piece : pieces) permissions.push_back(parse_rule(piece, location));
  }
  return permissions;
}

std::string ruling_tool(const std::string& tool, const rules::Catalogue& catalogue) {
  for (const BuiltInTools& tools : kBuiltInTools) {
    if (!tools.ruling.empty() && is_listed(catalogue.terms(tools.names), tool))
      return std::string(tools.ruling);
  }
  return tool;
}

bool allows_any_command(const Permission& permission, const rules::Catalogue& catalogue) {
  if (permission.tool == "*") return true;
  if (!is_listed(catalogue.terms("shell-tools"), permission.tool)) return false;
  std::string_view scope = permission.scope;
  if (scope.empty() || scope.starts_with("* ")) return true;
  if (!scope.ends_with('*')) return false;
  scope.remove_suffix(scope.ends_with(":*") ? 2 : 1);
  std::vector<std::string> words = shell_words(scope);
  if (words.empty()) return false;
  words.front() = without_version(program_name(words.front()));
  while (words.size() > 1 && is_listed(catalogue.terms("runner-options"), words.back())) words.pop_back();
  return is_listed(catalogue.terms("command-runners"), join(words, " "));
}

std::vector<model::Capability> capabilities_of(const Permission& permission,
                                               const rules::Catalogue& catalogue) {
  std::vector<model::Capability> capabilities;
  const auto add = [&](CapabilityKind kind, Mode mode, std::string target) {
    capabilities.push_back(
        {.kind = kind, .mode = mode, .target = std::move(target), .location = permission.location});
  };
  if (permission.tool.starts_with("mcp__")) {
    const std::string_view name = std::string_view(permission.tool).substr(5);
    add(CapabilityKind::Mcp, Mode::Execute, redact_secrets(name.substr(0, name.find("__"))));
  }
  for (const BuiltInTools& tools : kBuiltInTools) {
    if (permission.tool == "*" || is_listed(catalogue.terms(tools.names), permission.tool))
      add(tools.kind, tools.mode, target_of(permission, tools.kind));
  }
  if (permission.scope.empty() || !is_listed(catalogue.terms("shell-tools"), permission.tool))
    return capabilities;
  const std::string program = program_name(permission.scope.substr(0, permission.scope.find_first_of(" :*")));
  const rules::ProgramRow* row = program.empty() ? nullptr : catalogue.program(program);
  if (row != nullptr && row->capability) add(row->capability->kind, row->capability->mode, "");
  return capabilities;
}

}  // namespace agentscan::clients
