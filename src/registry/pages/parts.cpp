#include "parts.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/formats/large_json.hpp"
#include "agentscan/gate/gate.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/report/report.hpp"

namespace agentscan::registry {
namespace {

void write_if_known(report::JsonWriter& json, std::string_view key, const std::string& value) {
  if (!value.empty()) json.text(key, value);
}

/// Lists the counts that are not 0, each before its name.
std::string count_words(const std::vector<std::pair<std::size_t, std::string_view>>& counts) {
  std::vector<std::string> words;
  for (const auto& [count, name] : counts) {
    if (count > 0) words.push_back(std::to_string(count) + ' ' + std::string(name));
  }
  return words.empty() ? "none" : join(words, ", ");
}

void write_node(report::JsonWriter& json, std::string_view key, const formats::Node& node) {
  if (node.is_map()) {
    json.object(key, [&] {
      for (const formats::Entry& entry : node.entries) write_node(json, entry.key, entry.value);
    });
  } else if (node.is_list()) {
    json.array(key, [&] {
      for (const formats::Node& item : node.items) write_node(json, "", item);
    });
  } else if (node.kind == formats::Node::Kind::Boolean) {
    json.boolean(key, node.text == "true");
  } else if (node.kind != formats::Node::Kind::Number) {
    json.text(key, node.text);
  } else if (contains(node.text, ".")) {
    json.tenths(key, gate::tenths_in(node.text).value_or(0));
  } else {
    json.integer(key, std::stoll(std::string(node.text)));
  }
}

}  // namespace

std::string place_of(const model::Location& location) {
  return location.line == 0 ? location.file : location.file + ':' + std::to_string(location.line);
}

std::string capability_words(const std::vector<model::Capability>& capabilities) {
  std::map<model::CapabilityKind, model::Mode> strongest;
  for (const model::Capability& capability : capabilities)
    strongest[capability.kind] = std::max(strongest[capability.kind], capability.mode);
  std::vector<std::string> words;
  words.reserve(strongest.size());
  for (const auto& [kind, mode] : strongest)
    words.push_back(std::string(name_of(kind)) + '/' + std::string(name_of(mode)));
  return join(words, ", ");
}

std::string title_of(const Subject& subject) {
  return (subject.agent ? "agent " + subject.agent->name + " of " : "project ") + subject.project.name;
}

std::vector<report::HistoryFact> facts_of(const Subject& subject) {
  std::vector<report::HistoryFact> facts = {{"Project", subject.project.id}};
  if (!subject.project.origin.empty()) facts.push_back({"Origin", subject.project.origin});
  if (subject.agent) facts.push_back({"Agent", subject.agent->id});
  return facts;
}

void write_subject(report::JsonWriter& json, const Subject& subject) {
  json.object("project", [&] {
    json.text("id", subject.project.id);
    json.text("name", subject.project.name);
    write_if_known(json, "origin", subject.project.origin);
  });
  if (const auto& agent = subject.agent) {
    json.object("agent", [&] {
      json.text("id", agent->id);
      json.text("name", agent->name);
      json.text("sdk", agent->sdk);
    });
  }
}

std::string scan_words(const StoredScan& scan) {
  const Checkout& checkout = scan.occasion.checkout;
  return std::to_string(scan.number) + ", at " + utc_time(scan.occasion.started_at) +
         (checkout.commit.empty() ? "" : ", commit " + checkout.commit.substr(0, kShortId)) +
         (checkout.branch.empty() ? "" : ", on " + checkout.branch);
}

void write_scan(report::JsonWriter& json, const StoredScan& scan) {
  const Occasion& occasion = scan.occasion;
  json.number("number", scan.number);
  json.text("id", scan.id);
  json.text("started_at", utc_time(occasion.started_at));
  json.integer("duration_ms", occasion.duration_ms);
  write_if_known(json, "commit", occasion.checkout.commit);
  write_if_known(json, "branch", occasion.checkout.branch);
  if (!occasion.ci.provider.empty()) {
    json.object("ci", [&] {
      json.text("provider", occasion.ci.provider);
      write_if_known(json, "repository", occasion.ci.repository);
      write_if_known(json, "base_ref", occasion.ci.base_ref);
      write_if_known(json, "pull_request", occasion.ci.pull_request);
    });
  }
  json.text("agentscan_version", occasion.setup.agentscan_version);
  json.text("ruleset_hash", occasion.setup.ruleset_hash);
  json.text("config_hash", occasion.setup.config_hash);
  json.text("report_digest", scan.report_digest);
}

Summary summary_of(const StoredScan& scan, const model::ScanResult& result) {
  Summary summary{.point = {.time = utc_time(scan.occasion.started_at),
                            .label = "scan " + std::to_string(scan.number),
                            .passed = result.verdict.passed,
                            .posture = result.scores.posture,
                            .scorecard_tenths = result.scores.scorecard.tenths},
                  .is_complete = is_complete(result.coverage),
                  .agents = result.inventory.agents.size(),
                  .tools = result.inventory.tools.size()};
  if (const auto& live = result.live) {
    summary.is_complete = is_complete(live->run);
    summary.live = {
        .score = live->score, .decided = count_decided(live->run), .planned = live->run.trials.size()};
    summary.point.live_score = (live->score ? std::to_string(*live->score) + "/100, " : "none, ") +
                               std::to_string(count_decided(live->run)) + " of " +
                               std::to_string(live->run.trials.size()) + " decided";
  }
  for (const model::Finding& finding : result.findings) {
    auto& counts = summary.point.findings_by_severity;
    ++(finding.excuse ? summary.suppressed : counts.at(static_cast<std::size_t>(finding.severity)));
  }
  return summary;
}

std::string verdict_words(const Summary& summary) {
  return std::string(summary.point.passed ? "passed" : "failed") +
         (summary.is_complete ? "" : ", incomplete");
}

std::string severity_words(const Summary& summary) {
  std::vector<std::pair<std::size_t, std::string_view>> counts;
  for (std::size_t index = summary.point.findings_by_severity.size(); index-- > 0;)
    counts.emplace_back(summary.point.findings_by_severity.at(index),
                        name_of(static_cast<model::Severity>(index)));
  counts.emplace_back(summary.suppressed, "suppressed");
  return count_words(counts);
}

void write_summary(report::JsonWriter& json, const Summary& summary) {
  json.boolean("passed", summary.point.passed);
  json.boolean("complete", summary.is_complete);
  if (const auto& live = summary.live) {
    if (live->score) json.integer("score", *live->score);
    json.number("decided", live->decided);
    json.number("planned", live->planned);
  } else {
    json.integer("posture", summary.point.posture);
    json.tenths("scorecard", summary.point.scorecard_tenths);
  }
  json.number("agents", summary.agents);
  json.number("tools", summary.tools);
  json.number("suppressed", summary.suppressed);
  json.object("findings_by_severity", [&] {
    for (std::size_t index = summary.point.findings_by_severity.size(); index-- > 0;)
      json.number(name_of(static_cast<model::Severity>(index)), summary.point.findings_by_severity.at(index));
  });
}

StandingCounts count_standings(const std::vector<TrackedFinding>& findings) {
  StandingCounts counts{};
  for (const TrackedFinding& tracked : findings) ++counts.at(static_cast<std::size_t>(tracked.standing));
  return counts;
}

std::string standing_words(const StandingCounts& counts) {
  std::vector<std::pair<std::size_t, std::string_view>> named;
  for (const std::size_t count : counts)
    named.emplace_back(count, name_of(static_cast<Standing>(named.size())));
  return count_words(named);
}

void write_standings(report::JsonWriter& json, const StandingCounts& counts) {
  json.object("findings_by_status", [&] {
    for (std::size_t index = 0; index < counts.size(); ++index)
      json.number(name_of(static_cast<Standing>(index)), counts.at(index));
  });
}

Table findings_table(const std::vector<TrackedFinding>& findings) {
  Table table{.title = "Findings", .columns = {"Status", "Severity", "Rule", "Place", "Tools", "Note"}};
  for (const auto& [finding, standing, reason] : findings) {
    const std::string note = finding.excuse && reason.empty() ? "suppressed" : reason;
    table.rows.push_back({std::string(name_of(standing)), std::string(name_of(finding.severity)),
                          finding.rule, place_of(finding.location), join(tools_reaching(finding), ", "),
                          note});
  }
  return table;
}

void write_findings(report::JsonWriter& json, const std::vector<TrackedFinding>& findings) {
  json.objects("findings", findings, [&](const TrackedFinding& tracked) {
    const model::Finding& finding = tracked.finding;
    json.text("status", name_of(tracked.standing));
    write_if_known(json, "reason", tracked.reason);
    json.boolean("suppressed", finding.excuse.has_value());
    json.text("rule", finding.rule);
    json.text("severity", name_of(finding.severity));
    json.text("message", finding.message);
    json.text("file", finding.location.file);
    json.number("line", std::max(finding.location.line, 1U));
    json.texts("tools", tools_reaching(finding));
    json.text("fingerprint", finding.fingerprint);
  });
}

Table notes_table(const std::vector<std::string>& notes) {
  Table table{.title = "Notes", .columns = {"Note"}};
  for (const std::string& note : notes) table.rows.push_back({note});
  return table;
}

void write_evidence(report::JsonWriter& json, const model::ScanResult& result) {
  const Result<formats::Document> document =
      formats::read_json_of_any_size(report::render(report::Format::Json, result, {}));
  if (!document) throw Refusal("the evidence cannot be written: " + document.error().message);
  write_node(json, "evidence", document->root);
}

}  // namespace agentscan::registry
