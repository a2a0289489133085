#include <algorithm>
#include <utility>

#include "agentscan/base/utf8.hpp"
#include "agentscan/base/version.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/report/json_writer.hpp"
#include "agentscan/report/rule_json.hpp"
#include "fleet.hpp"
#include "formats.hpp"
#include "json_sections.hpp"
#include "vulnerabilities.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kMaxSourceLineBytes = 1000;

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

void write_rule(JsonWriter& json, const model::RuleInfo& rule) {
  write_rule_basics(json, rule);
  json.texts("owasp", rule.owasp);
  json.texts("aitech", rule.aitech);
  json.text("why", one_line(rule.why));
  json.text("fix", one_line(rule.fix));
}

}  // namespace

void write_rule_basics(JsonWriter& json, const model::RuleInfo& rule) {
  json.text("id", rule.id);
  json.text("title", rule.title);
  json.text("severity", name_of(rule.severity));
  json.text("confidence", name_of(rule.confidence));
  json.boolean("opt_in", rule.opt_in);
  json.texts("cwe", rule.cwe);
}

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
