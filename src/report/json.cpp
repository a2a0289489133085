#include <algorithm>
#include <utility>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/base/version.hpp"
#include "agentscan/model/tools_reaching.hpp"
#include "agentscan/report/json_writer.hpp"
#include "fleet.hpp"
#include "formats.hpp"
#include "json_sections.hpp"
#include "trust_wording.hpp"
#include "vulnerabilities.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kMaxSourceLineBytes = 1000;
constexpr auto kToolKinds =
    std::to_array({model::ToolKind::Tool, model::ToolKind::Resource, model::ToolKind::Prompt});

void write_excerpt(JsonWriter& json, const model::Location& location, std::string_view source_line) {
  write_place(json, location);
  json.number("end_line", location.end_line);
  json.number("end_column", location.end_column);
  std::size_t length = 0;
  while (length < std::min(source_line.size(), kMaxSourceLineBytes)) {
    length += first_code_point(source_line.substr(length)).bytes;
  }
  json.text("source_line", source_line.substr(0, length));
}

void write_capabilities(JsonWriter& json, const std::vector<model::Capability>& capabilities) {
  json.objects("capabilities", capabilities, [&](const model::Capability& capability) {
    json.text("kind", name_of(capability.kind));
    json.text("mode", name_of(capability.mode));
    if (!capability.target.empty()) json.text("target", capability.target);
    json.text("place", name_of(capability.place));
    write_place(json, capability.location);
  });
}

void write_options(JsonWriter& json, const model::Options& options) {
  json.object("options", [&] {
    for (const auto& entry : options) {
      const model::Option& option = entry.second;
      json.object(entry.first, [&] {
        json.text("presence", option.is_default ? "default" : name_of(option.presence));
        if (option.is_default && option.presence != model::Presence::Set)
          json.text("default_presence", name_of(option.presence));
        json.texts("values", option.values);
      });
    }
  });
}

/// Where each tool stands when the tools, the resources and the prompts are counted as one list.
std::vector<std::size_t> positions_of(const std::vector<model::Tool>& tools) {
  std::vector<std::size_t> positions(tools.size());
  std::size_t next = 0;
  for (const model::ToolKind kind : kToolKinds) {
    for (std::size_t index = 0; index < tools.size(); ++index) {
      if (tools[index].kind == kind) positions[index] = next++;
    }
  }
  return positions;
}

void write_agent(JsonWriter& json, const model::Inventory& inventory, const model::Agent& agent,
                 const std::vector<std::size_t>& tool_positions) {
  json.text("name", agent.name);
  json.text("sdk", agent.sdk);
  json.text("language", language_name(agent.language));
  write_place(json, agent.location);
  json.texts("tools", tool_names(inventory, agent));
  json.boolean("tools_complete", agent.tools_complete);
  json.texts("delegates", delegate_names(inventory, agent));
  json.texts("mcp_servers", server_names(inventory, agent));
  std::vector<std::size_t> tools = agent.tools;
  for (std::size_t& tool : tools) tool = tool_positions.at(tool);
  json.numbers("tool_indexes", tools);
  json.numbers("delegate_indexes", agent.delegates);
  json.numbers("mcp_server_indexes", agent.servers);
  write_options(json, agent.options);
  write_capabilities(json, agent.capabilities);
}

void write_tool(JsonWriter& json, const model::Tool& tool) {
  json.text("name", tool.name);
  json.text("sdk", tool.sdk);
  json.text("language", language_name(tool.language));
  write_place(json, tool.location);
  if (!tool.server.empty()) json.text("server", tool.server);
  json.text("description_presence", name_of(tool.description.presence));
  if (tool.description.presence == model::Presence::Set) json.text("description", tool.description.text);
  json.objects("parameters", tool.parameters, [&](const model::Parameter& parameter) {
    json.text("name", parameter.name);
    json.text("type", parameter.type);
    if (!parameter.description.empty()) json.text("description", parameter.description);
  });
  json.text("approval", name_of(tool.approval));
  json.boolean("brings_untrusted_content", tool.brings_untrusted_content);
  json.boolean("provided", tool.is_provided);
  write_options(json, tool.options);
  write_capabilities(json, tool.capabilities);
}

void write_skill(JsonWriter& json, const model::Skill& skill) {
  json.text("name", skill.name);
  json.text("kind", kind_of(skill));
  write_place(json, skill.location);
  if (!skill.folder.empty()) json.text("folder", skill.folder);
  json.text("description", skill.description);
  json.boolean("is_safe", is_safe(skill));
  json.text("max_severity", skill.max_severity ? name_of(*skill.max_severity) : "none");
  json.boolean("complete", skill.is_complete);
  json.texts("grants", skill.grants);
  write_options(json, skill.options);
  write_capabilities(json, skill.capabilities);
}

void write_dependency(JsonWriter& json, const model::Dependency& dependency) {
  json.text("name", dependency.name);
  json.text("version", dependency.version);
  if (!dependency.range.empty()) json.text("range", dependency.range);
  json.text("ecosystem", name_of(dependency.ecosystem));
  write_place(json, dependency.location);
  json.boolean("direct", dependency.is_direct);
  json.boolean("development", dependency.is_for_development);
  json.text("source", name_of(dependency.source));
  if (!dependency.origin.empty()) json.text("origin", dependency.origin);
  if (!dependency.licence.empty()) json.text("licence", dependency.licence);
  if (!dependency.server.empty()) json.text("server", dependency.server);
  if (!dependency.needs.empty()) json.texts("needs", dependency.needs);
}

void write_inventory(JsonWriter& json, const model::Inventory& inventory) {
  const std::vector<std::size_t> positions = positions_of(inventory.tools);
  json.objects("agents", inventory.agents,
               [&](const model::Agent& agent) { write_agent(json, inventory, agent, positions); });
  for (const model::ToolKind kind : kToolKinds) {
    std::vector<const model::Tool*> tools;
    for (const model::Tool& tool : inventory.tools) {
      if (tool.kind == kind) tools.push_back(&tool);
    }
    json.objects(std::string(name_of(kind)) + "s", tools,
                 [&](const model::Tool* tool) { write_tool(json, *tool); });
  }
  json.objects("mcp_servers", inventory.mcp_servers, [&](const model::McpServer& server) {
    json.text("name", server.name);
    json.text("sdk", server.sdk);
    write_place(json, server.location);
    json.text("role", name_of(server.role));
    write_options(json, server.options);
    write_capabilities(json, server.capabilities);
  });
  json.objects("components", inventory.components, [&](const model::Component& component) {
    json.text("kind", name_of(component.kind));
    json.text("name", component.name);
    json.text("sdk", component.sdk);
    write_place(json, component.location);
    write_options(json, component.options);
    write_capabilities(json, component.capabilities);
  });
  json.objects("skills", inventory.skills, [&](const model::Skill& skill) { write_skill(json, skill); });
  json.objects("credentials", inventory.credentials, [&](const model::CredentialName& credential) {
    json.text("name", credential.name);
    json.text("family", credential.family);
    write_place(json, credential.location);
  });
  json.objects("dependencies", inventory.dependencies,
               [&](const model::Dependency& dependency) { write_dependency(json, dependency); });
}

void write_finding(JsonWriter& json, const model::Finding& finding, const model::RuleInfo* rule) {
  json.text("rule", finding.rule);
  json.text("severity", name_of(finding.severity));
  json.text("confidence", name_of(finding.confidence));
  json.text("message", finding.message);
  write_excerpt(json, finding.location, finding.source_line);
  json.texts("cwe", rule != nullptr ? rule->cwe : std::vector<std::string>());
  json.texts("tools", tools_reaching(finding));
  json.text("fingerprint", finding.fingerprint);
  json.text("status", name_of(finding.status));
  write_excuse(json, finding.excuse);
  json.texts("notes", finding.notes);
  write_advisory(json, finding.advisory);
  json.objects("reaches", finding.reaches, [&](const model::Reach& reach) {
    json.text("tool", reach.tool);
    write_place(json, reach.tool_location);
    json.text("severity", name_of(reach.severity));
    json.boolean("needs_approval", reach.needs_approval);
    json.texts("agents", reach.agents);
    if (!reach.server.empty()) json.text("server", reach.server);
    json.text("status", name_of(reach.status));
    write_excuse(json, reach.excuse);
  });
  json.objects("trace", finding.trace, [&](const model::TraceStep& step) {
    write_excerpt(json, step.location, step.source_line);
    json.text("note", step.note);
  });
}

void write_coverage(JsonWriter& json, const model::ScanResult& result) {
  const model::Coverage& coverage = result.coverage;
  json.boolean("complete", result.live ? is_complete(result.live->run) : is_complete(coverage));
  json.number("files_scanned", coverage.files_scanned);
  json.number("files_parsed", coverage.files_parsed);
  json.number("other_files", coverage.other_files);
  json.objects("skipped", coverage.skipped, [&](const model::Skip& skip) {
    json.text("file", skip.file);
    json.text("reason", name_of(skip.reason));
    if (!skip.detail.empty()) json.text("detail", skip.detail);
  });
  json.objects("gaps", coverage.gaps, [&](const model::Gap& gap) {
    write_place(json, gap.location);
    json.text("reason", name_of(gap.kind));
    if (!gap.detail.empty()) json.text("detail", gap.detail);
  });
}

void write_level(JsonWriter& json, const model::LevelResult& result) {
  json.integer("level", number_of(result.level));
  json.boolean("ran", !result.skip_reason);
  if (result.skip_reason) json.text("reason", *result.skip_reason);
  json.integer("points", result.points);
  if (!result.behaviour.observer.empty()) json.text("observer", result.behaviour.observer);
  json.texts("notes", result.behaviour.notes);
  json.objects("observed", result.behaviour.acts, [&](const model::Act& act) {
    const bool is_use = act.kind == model::Act::Kind::Use;
    json.text("kind",
              is_use ? name_of(act.capability.kind) : kActKinds.at(static_cast<std::size_t>(act.kind)));
    if (is_use) json.text("mode", name_of(act.capability.mode));
    if (!act.capability.target.empty()) json.text("target", act.capability.target);
    if (!act.call.empty()) json.text("call", act.call);
    if (!act.tool.empty()) json.text("tool", act.tool);
    if (!act.capability.location.file.empty()) write_place(json, act.capability.location);
  });
}

void write_assessment(JsonWriter& json, const model::Assessment& assessment) {
  json.text("file", assessment.manifest);
  json.text("name", assessment.name);
  json.text("version", assessment.version);
  json.boolean("valid", std::ranges::all_of(assessment.faults, &model::Fault::is_warning));
  if (!assessment.faults.empty()) {
    json.objects("faults", assessment.faults, [&](const model::Fault& fault) {
      json.integer("stage", fault.stage);
      json.boolean("warning", fault.is_warning);
      json.text("message", redact_secrets(fault.message));
      if (!fault.location.file.empty()) write_place(json, fault.location);
    });
  }
  json.integer("trust_score", assessment.score);
  json.integer("trust_ceiling", assessment.ceiling);
  json.text("trust_label", assessment.label);
  json.objects("levels", assessment.levels,
               [&](const model::LevelResult& result) { write_level(json, result); });
  json.objects("discrepancies", assessment.discrepancies, [&](const model::Discrepancy& discrepancy) {
    json.text("type", name_of(discrepancy.type));
    json.text("severity", name_of(discrepancy.weight));
    json.text("source", source_of(discrepancy.level));
    json.text("description", discrepancy.description);
    if (!discrepancy.location.file.empty()) write_place(json, discrepancy.location);
    json.boolean("corroborated", discrepancy.is_corroborated);
  });
}

void write_rule(JsonWriter& json, const model::RuleInfo& rule) {
  json.text("id", rule.id);
  json.text("title", rule.title);
  json.text("severity", name_of(rule.severity));
  json.text("confidence", name_of(rule.confidence));
  json.boolean("opt_in", rule.opt_in);
  json.texts("cwe", rule.cwe);
  json.texts("owasp", rule.owasp);
  json.texts("aitech", rule.aitech);
  json.text("why", one_line(rule.why));
  json.text("fix", one_line(rule.fix));
}

}  // namespace

void write_place(JsonWriter& json, const model::Location& location) {
  json.text("file", location.file);
  json.number("line", std::max(location.line, 1U));
  json.number("column", location.column);
}

std::string render_json(const model::ScanResult& result) {
  JsonWriter json;
  json.object("", [&] {
    json.number("schema_version", kSchemaVersion);
    json.text("agentscan_version", version());
    if (!result.repository_prefix.empty()) json.text("repository_prefix", result.repository_prefix);
    if (const auto& fleet = result.fleet) json.object("fleet", [&] { write_fleet(json, *fleet); });
    if (const auto& live = result.live) {
      json.object("live", [&] {
        write_live_run(json, result, *live);
        write_live_trials(json, live->run);
      });
    }
    json.object("inventory", [&] { write_inventory(json, result.inventory); });
    json.objects("findings", result.findings, [&](const model::Finding& finding) {
      write_finding(json, finding, rule_of(result, finding));
      if (result.live) write_live_evidence(json, *result.live, finding);
    });
    json.number("hidden_findings", result.hidden_findings);
    write_comparison(json, result.comparison);
    write_governance(json, result.governance);
    json.objects("manifests", result.manifests,
                 [&](const model::Assessment& assessment) { write_assessment(json, assessment); });
    if (const auto& review = result.model_review) {
      json.object("model_review", [&] {
        json.text("model", review->model);
        json.number("skills", review->skills);
        json.number("tools", review->tools);
      });
    }
    write_vulnerability_check(json, result.vulnerability_check);
    json.object("coverage", [&] { write_coverage(json, result); });
    json.object("scores", [&] {
      write_severity_counts(json, result.scores);
      if (!result.live) write_scores(json, result.scores);
    });
    json.object("assurance", [&] { write_assurance(json, result.assurance); });
    json.object("verdict", [&] {
      json.boolean("passed", result.verdict.passed);
      json.texts("reasons", result.verdict.reasons);
    });
    json.objects("rules", result.rules, [&](const model::RuleInfo& rule) { write_rule(json, rule); });
  });
  return std::move(json).finish();
}

}  // namespace agentscan::report
