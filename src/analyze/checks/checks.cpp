#include "checks.hpp"

#include "agentscan/base/redact.hpp"
#include "flow/trace.hpp"

namespace agentscan::analyze {
namespace {

using model::Presence;
using model::Severity;
using rules::Field;
using rules::Fields;
using rules::Subject;

Field list(std::vector<std::string> values) {
  return {.presence = values.empty() ? Presence::Absent : Presence::Set, .values = std::move(values)};
}
Field text(std::string_view value) { return value.empty() ? Field{} : list({std::string(value)}); }

Field capabilities(const std::vector<model::Capability>& all) {
  std::vector<std::string> names;
  for (const model::Capability& capability : all) {
    for (const std::string& name :
         {std::string(name_of(capability.kind)),
          std::string(name_of(capability.kind)).append("/").append(name_of(capability.mode))}) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return list(std::move(names));
}

Fields fields_of(const model::Tool& tool) {
  std::vector<std::string> parameters;
  std::vector<std::string> untyped;
  for (const model::Parameter& parameter : tool.parameters) {
    parameters.push_back(parameter.name);
    if (parameter.type == name_of(eval::Schema::Type::Any)) untyped.push_back(parameter.name);
  }
  return {
      {"name", text(tool.name)},
      {"sdk", text(tool.sdk)},
      {"language", text(name_of(tool.language))},
      {"server", text(tool.server)},
      {"description", {.presence = tool.description.presence, .values = text(tool.description.text).values}},
      {"approval", {.presence = tool.approval}},
      {"parameters", list(std::move(parameters))},
      {"untyped_parameters", list(std::move(untyped))},
      {"capabilities", capabilities(tool.capabilities)}};
}

Fields fields_of(const model::Agent& agent, const model::Inventory& inventory) {
  std::vector<std::string> names;
  names.reserve(agent.tools.size());
  for (const std::size_t tool : agent.tools) names.push_back(inventory.tools[tool].name);
  Fields fields{{"name", text(agent.name)},
                {"sdk", text(agent.sdk)},
                {"language", text(name_of(agent.language))},
                {"tools", list(std::move(names))},
                {"capabilities", capabilities(agent.capabilities)}};
  for (const std::string_view partial : {"tools", "capabilities"}) {
    if (!agent.tools_complete && fields[partial].presence == Presence::Absent)
      fields[partial].presence = Presence::Unresolved;
  }
  return fields;
}

Fields fields_of(const model::Tool& tool, const Effect& effect) {
  return {{"tool", text(tool.name)},
          {"api", text(effect.api)},
          {"capability", capabilities({effect.capability})},
          {"target", effect.capability.target.empty() ? Field{.presence = Presence::Unresolved}
                                                      : text(effect.capability.target)},
          {"timeout", {.presence = effect.timeout}},
          {"approval", {.presence = tool.approval}}};
}

Fields fields_of(const model::Tool& tool, const Flow& flow) {
  return {
      {"tool", text(tool.name)},        {"argument", text(flow.argument.empty() ? "input" : flow.argument)},
      {"api", text(flow.api)},          {"from", text("tool-argument")},
      {"to", text(name_of(flow.kind))}, {"approval", {.presence = tool.approval}}};
}

/// Applies what makes this flow milder than its rule, and says so.
void weigh(const model::Tool& tool, const Flow& flow, model::Finding& finding) {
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
  lower(flow.by_design && (flow.kind == model::SinkKind::Url || flow.kind == model::SinkKind::Query),
        "lower severity: taking this from the model is the tool's purpose");
  lower(flow.plain_read, "lower severity: the file is only read");
  lower(tool.approval == Presence::Set, "lower severity: the tool needs approval");
  lower(flow.sandboxed, "lower severity: it runs in a sandbox");
  if (flow.unjudged) {
    finding.confidence = model::Confidence::Low;
    finding.notes.emplace_back("low confidence: the analysis reached its limit in code that may guard this");
  } else if (flow.uncertain) {
    finding.confidence = std::min(finding.confidence, model::Confidence::Medium);
    finding.notes.emplace_back("lower confidence: a call on the way could not be resolved");
  }
  std::vector<std::string> others;
  for (const std::string& argument : flow.all_arguments) {
    if (argument != flow.argument && !argument.empty()) others.push_back('`' + argument + '`');
  }
  if (!others.empty()) finding.notes.push_back("also reached by " + join(others, ", "));
}

class CheckRunner {
 public:
  CheckRunner(const resolve::Program& program, const model::Inventory& inventory,
              const rules::Catalogue& catalogue)
      : program_(program), inventory_(inventory), catalogue_(catalogue), holders_(inventory.tools.size()) {
    for (const model::Agent& agent : inventory.agents) {
      for (const std::size_t tool : agent.tools) {
        if (std::ranges::count(holders_[tool], agent.name) == 0) holders_[tool].push_back(agent.name);
      }
    }
  }

  std::vector<Hit> run(const std::vector<ToolEffects>& effects) && {
    for (std::size_t index = 0; index < inventory_.tools.size(); ++index) check_tool(index, effects[index]);
    for (const model::Agent& agent : inventory_.agents) {
      each_firing(Subject::Agent, fields_of(agent, inventory_),
                  [&](const rules::Check& check, const Fields& fields) {
                    hits_.push_back(
                        {.finding = start_finding(check, fill_message(check.message, fields), agent.location),
                         .subject = agent.location,
                         .symbol = agent.name});
                  });
    }
    return std::move(hits_);
  }

 private:
  template <typename Report>
  void each_firing(Subject subject, const Fields& fields, const Report& report) const {
    for (const rules::Check& check : catalogue_.checks()) {
      if (check.subject == subject && holds(*check.when, fields)) report(check, fields);
    }
  }

  [[nodiscard]] model::Finding start_finding(const rules::Check& check, std::string message,
                                             const model::Location& location) const {
    return {.rule = check.info.id,
            .severity = check.info.severity,
            .confidence = check.info.confidence,
            .message = std::move(message),
            .location = location,
            .source_line = source_line(*resolve::find_unit(program_, location.file), location)};
  }

  static Hit at_call(model::Finding finding, const eval::Site& call) {
    const ir::Module& module = call.unit->module;
    std::string symbol;
    for (ir::FunctionId id = call.function; id != 0; id = module.functions[id].parent) {
      const ir::Function& function = module.functions[id];
      symbol.append(function.name.view())
          .append("<")
          .append(function.owner == ir::kNone ? "" : module.classes[function.owner].name.view());
    }
    return {.finding = std::move(finding),
            .subject = resolve::locate(*call.unit, call.span),
            .symbol = std::move(symbol),
            .code = redact_secrets(
                std::string_view(*module.text).substr(call.span.begin, call.span.end - call.span.begin))};
  }

  void check_tool(std::size_t index, const ToolEffects& found) {
    const model::Tool& tool = inventory_.tools[index];
    const auto add = [&](Hit hit) {
      hit.finding.reaches = {{.tool = tool.name,
                              .tool_location = tool.location,
                              .severity = hit.finding.severity,
                              .needs_approval = tool.approval == Presence::Set,
                              .agents = holders_[index],
                              .server = tool.server}};
      hits_.push_back(std::move(hit));
    };
    each_firing(Subject::Tool, fields_of(tool), [&](const rules::Check& check, const Fields& fields) {
      add({.finding = start_finding(check, fill_message(check.message, fields), tool.location),
           .subject = tool.location,
           .symbol = tool.name});
    });
    for (const Effect& effect : found.effects) {
      each_firing(
          Subject::Call, fields_of(tool, effect), [&](const rules::Check& check, const Fields& fields) {
            add(at_call(start_finding(check, fill_message(check.message, fields), effect.capability.location),
                        effect.call));
          });
    }
    for (const Flow& flow : found.flows) {
      each_firing(Subject::Flow, fields_of(tool, flow), [&](const rules::Check& check, const Fields& fields) {
        model::Finding finding = start_finding(
            check, fill_message(flow.by_design ? check.message_by_design : check.message, fields),
            flow.trace.back().location);
        finding.trace = flow.trace;
        weigh(tool, flow, finding);
        add(at_call(std::move(finding), flow.call));
      });
    }
  }

  const resolve::Program& program_;
  const model::Inventory& inventory_;
  const rules::Catalogue& catalogue_;
  /// The names of the agents that hold each tool.
  std::vector<std::vector<std::string>> holders_;
  std::vector<Hit> hits_;
};

}  // namespace

std::vector<Hit> run_checks(const resolve::Program& program, const model::Inventory& inventory,
                            const std::vector<ToolEffects>& effects, const rules::Catalogue& catalogue) {
  return CheckRunner(program, inventory, catalogue).run(effects);
}

}  // namespace agentscan::analyze
