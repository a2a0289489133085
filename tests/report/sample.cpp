#include "sample.hpp"

namespace agentscan::report {

using model::Severity;

model::ScanResult sample_result() {
  const model::Location tool{"tools/logs.py", 12, 5, 12, 14};
  const model::Location sink{"ops/shell.py", 9, 27, 9, 30};
  const std::string sink_line = "    return subprocess.run(cmd, shell=True).stdout";
  const std::string tool_line = "def tail_logs(service) -> str:";
  const model::Capability shell{.kind = model::CapabilityKind::Shell,
                                .mode = model::Mode::Execute,
                                .target = "journalctl",
                                .location = sink};

  model::ScanResult result;
  result.inventory.tools.push_back({.name = "tail_logs",
                                    .sdk = "openai-agents",
                                    .location = tool,
                                    .server = "ops",
                                    .description = {model::Presence::Set, "Shows logs."},
                                    .parameters = {{"service", "any"}},
                                    .capabilities = {shell}});
  result.inventory.agents.push_back({.name = "oncall",
                                     .sdk = "openai-agents",
                                     .language = model::Language::Tsx,
                                     .location = {"agent.tsx", 21},
                                     .tools = {0},
                                     .capabilities = {shell}});
  result.inventory.mcp_servers.push_back({.name = "ops", .sdk = "mcp", .location = {"server.py", 3}});
  result.findings.push_back(
      {.rule = "tool/shell-injection",
       .severity = Severity::Critical,
       .message = "the model controls part of a shell command",
       .location = sink,
       .source_line = sink_line,
       .notes = {"the check misses newlines"},
       .reaches = {{.tool = "tail_logs",
                    .tool_location = tool,
                    .severity = Severity::Critical,
                    .agents = {"oncall"}}},
       .trace = {{{"tools/logs.py", 12, 15, 12, 22}, "the model chooses this", tool_line},
                 {{"tools/logs.py", 13, 32, 13, 41},
                  "joined in",
                  R"(    return run(f"journalctl -u {service}"))"},
                 {sink, "run by a shell", sink_line}},
       .fingerprint = "f1"});
  result.findings.push_back({.rule = "tool/untyped",
                             .message = "service has no type",
                             .location = tool,
                             .source_line = tool_line,
                             .fingerprint = "f2"});
  result.hidden_findings = 2;
  result.rules = {{.id = "tool/shell-injection",
                   .title = "Shell injection",
                   .severity = Severity::Critical,
                   .cwe = {"CWE-78"},
                   .why = "It runs anything.",
                   .fix = "Pass an\nargument list.\n"},
                  {.id = "tool/untyped", .title = "No type", .why = "It is not checked.", .fix = "Add one."}};
  result.coverage = {.files_scanned = 41,
                     .files_parsed = 4,
                     .skipped = {{"big.py", model::SkipReason::TooLarge, "over 2 MiB"},
                                 {"dist/", model::SkipReason::Ignored, ".gitignore"}},
                     .gaps = {{{"old.py", 7}, model::GapKind::SyntaxError, ""}}};
  result.scores.findings_by_severity = {0, 1, 0, 0, 1};
  result.verdict = {.passed = false, .reasons = {"1 finding is high or above (--fail-on high)."}};
  return result;
}

model::ScanResult result_filled_with(const std::string& text) {
  model::ScanResult result = sample_result();
  model::Tool& tool = result.inventory.tools.front();
  tool.name = tool.location.file = tool.server = tool.description.text = tool.capabilities.front().target =
      text;
  result.inventory.agents.front().name = result.inventory.mcp_servers.front().name = text;
  result.inventory.skills = {{.name = text,
                              .location = {text},
                              .description = text,
                              .grants = {text},
                              .capabilities = tool.capabilities,
                              .max_severity = Severity::High}};
  for (model::Finding& finding : result.findings) {
    finding.message = finding.location.file = finding.source_line = text;
    finding.notes = {text};
    finding.reaches = {{.tool = text, .tool_location = {text}, .agents = {text}, .server = text}};
    for (model::TraceStep& step : finding.trace) step.location.file = step.note = step.source_line = text;
  }
  for (model::Skip& skip : result.coverage.skipped) skip.file = skip.detail = text;
  for (model::Gap& gap : result.coverage.gaps) gap.location.file = gap.detail = text;
  return result;
}

}  // namespace agentscan::report
