#include "weight.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "flow/path_table.hpp"

namespace agentscan::analyze {
namespace {

using model::Presence;
using model::Severity;

/// Why little can come of the flow, or empty.
std::string_view why_low(const Flow& flow) {
  return flow.likely_guard.empty() ? why_path_is_minor(flow.path) : flow.likely_guard;
}

/// Why flows like this one are too often false on real code to be shown by default, or empty.
std::string_view why_doubted(const Flow& flow) {
  if (flow.unjudged) return "the analysis reached its limit in code that may guard this";
  if (flow.start_unknown) return "a call that could not be resolved decides how the value starts";
  if (flow.weakness || !why_low(flow).empty()) return {};
  const bool is_side_file = flow.path.ending.ends_with(".tmp") || flow.path.ending.ends_with(".lock");
  return is_side_file ? "it looks like the tool's own temporary file" : "";
}

}  // namespace

void weigh(const model::Tool* tool, const Flow& flow, model::Finding& finding) {
  const auto lower = [&](bool applies, std::string_view reason) {
    if (!applies) return;
    if (finding.severity > Severity::Medium)
      finding.severity = static_cast<Severity>(static_cast<int>(finding.severity) - 1);
    finding.notes.emplace_back(reason);
  };
  if (flow.weakness) {
    finding.severity = std::min(finding.severity, Severity::Medium);
    finding.notes.push_back("weak guard: " + std::string(*flow.weakness));
  }
  lower(tool != nullptr && flow.by_design &&
            (flow.kind == model::SinkKind::Url || flow.kind == model::SinkKind::Query),
        "lower severity: taking this from the model is the tool's purpose");
  lower(flow.from == model::SourceKind::ModelReply && flow.kind != model::SinkKind::Shell &&
            flow.kind != model::SinkKind::Code,
        "lower severity: no shell or interpreter reads it");
  const std::string_view slight = why_low(flow);
  lower(flow.plain_read && slight.empty(), "lower severity: the file is only read");
  lower(tool != nullptr && tool->approval == Presence::Set, "lower severity: the tool needs approval");
  lower(flow.sandboxed, "lower severity: it runs in a sandbox");
  if (!slight.empty()) {
    finding.severity = std::min(finding.severity, Severity::Low);
    finding.notes.push_back("lower severity: " + std::string(slight));
  } else if (!flow.path.ending.empty()) {
    finding.notes.push_back("the code ends this path with `" + redact_secrets(flow.path.ending) + '`');
  }
  if (const std::string_view doubt = why_doubted(flow); !doubt.empty()) {
    finding.confidence = model::Confidence::Low;
    finding.notes.push_back("low confidence: " + std::string(doubt));
  } else if (flow.uncertain) {
    finding.confidence = std::min(finding.confidence, model::Confidence::Medium);
    finding.notes.emplace_back("lower confidence: a call on the way could not be resolved");
  }
  std::vector<std::string> others;
  for (const std::string& argument : flow.all_arguments) {
    if (argument != flow.argument && !argument.empty()) others.push_back('`' + argument + '`');
  }
  if (!others.empty() && tool != nullptr) finding.notes.push_back("also reached by " + join(others, ", "));
}

}  // namespace agentscan::analyze
