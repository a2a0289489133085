#include <algorithm>

#include "n8n_wires.hpp"
#include "readers.hpp"

namespace agentscan::workflows {
namespace n8n {
namespace {

using model::ComponentKind;

/// A value that starts with `=` is worked out when the workflow runs.
model::Option setting_of(const Step& step, std::string_view paths, std::string_view fallback = {}) {
  const Node& value = scalar_at(step.parameters, paths);
  if (value.text.starts_with('=') && contains(value.text, "{{"))
    return {.presence = model::Presence::Unresolved};
  return option_from(value, fallback);
}

model::Option auth_of(const Step& step) {
  const std::string_view method = step.parameters.at("authentication").text;
  return method == "none" ? model::Option{} : setting_of(step, "authentication");
}

std::string_view model_name_of(const Step& step) {
  const Node& name = scalar_at(step.parameters, "model model.value modelName modelId.value");
  return name.text.empty() || name.text.starts_with('=') ? step.type : name.text;
}

bool waits_for_person(const Step& step) {
  return step.kind.role == Role::Review || step.parameters.at("operation").text == "sendAndWait" ||
         (step.type == "wait" && is_among(step.parameters.at("resume").text, "form webhook"));
}

class WorkflowReader {
 public:
  WorkflowReader(const Node& workflow, const Declarer& out)
      : workflow_(workflow), graph_(graph_of(workflow, out)), out_(out) {}

  void read() {
    for (std::size_t index = 0; index < graph_.steps.size(); ++index) {
      if (!graph_.steps[index].is_disabled) declare(index);
    }
    for (const auto& [index, agent] : agents_) {
      for_each_tool(graph_.steps[index], [&, holder = agent](std::size_t tool, bool is_reviewed) {
        grant(holder, tool, is_reviewed);
      });
    }
    wire_steps(graph_, out_);
    declare_workflow();
  }

 private:
  template <typename Visit>
  void for_each_tool(const Step& holder, const Visit& visit) const {
    for (const std::size_t index : holder.linked("ai_tool")) {
      const Step& step = graph_.steps[index];
      if (step.kind.role != Role::Review) {
        visit(index, false);
        continue;
      }
      for (const std::size_t reviewed : step.linked("ai_tool")) visit(reviewed, true);
    }
  }

  void declare(std::size_t index) {
    const Step& step = graph_.steps[index];
    const Position at = step.name.position;
    const Role role = step.kind.role;
    if (role == Role::Agent || (role == Role::Chain && !step.linked("ai_tool").empty())) {
      agents_[index] = out_.add_agent(step.name.text, at, agent_options(step));
    } else if (role == Role::Model) {
      out_.add_component(ComponentKind::Model, model_name_of(step), at,
                         {{"temperature", setting_of(step, "options.temperature")}});
    } else if (role == Role::Memory) {
      out_.add_component(ComponentKind::Session, step.name.text, at);
    } else if (role == Role::Guardrail) {
      out_.add_component(ComponentKind::Guardrail, step.name.text, at);
    } else if (role == Role::McpClient) {
      servers_[index] =
          out_.add_server(step.name.text, at, model::ServerRole::Used,
                          {{"url", setting_of(step, "endpointUrl sseEndpoint")}, {"approval", {}}});
    } else if (role == Role::McpServer) {
      out_.add_server(
          step.name.text, at, model::ServerRole::Offered,
          {{"transport", option_from(std::vector<std::string>{"http"})}, {"auth", auth_of(step)}});
      for_each_tool(step, [&](std::size_t tool, bool is_reviewed) {
        out_.inventory().tools[tool_of(tool, is_reviewed)].server = shown(step.name.text);
      });
    }
  }

  [[nodiscard]] model::Options agent_options(const Step& step) const {
    std::vector<std::string> models;
    std::vector<std::string> sessions;
    if (step.kind.role == Role::Chain) models.emplace_back(model_name_of(step));
    for (const std::size_t index : step.linked("ai_languageModel"))
      models.emplace_back(model_name_of(graph_.steps[index]));
    for (const std::size_t index : step.linked("ai_memory"))
      sessions.emplace_back(graph_.steps[index].name.text);
    model::Options options{{"model", option_from(models)},
                           {"session", option_from(sessions)},
                           {"output_type", flag_option(!step.linked("ai_outputParser").empty())}};
    if (is_among(step.type, "agent agentTool")) {
      options["instructions"] =
          option_from(scalar_at(step.parameters, step.kind.sink_at), "You are a helpful assistant");
      options["turn_limit"] = setting_of(step, "options.maxIterations", "10");
    }
    return options;
  }

  void grant(std::size_t agent, std::size_t index, bool is_reviewed) {
    model::Inventory& inventory = out_.inventory();
    if (const auto delegate = agents_.find(index); delegate != agents_.end()) {
      inventory.agents[agent].delegates.push_back(delegate->second);
    } else if (const auto server = servers_.find(index); server != servers_.end()) {
      inventory.agents[agent].servers.push_back(server->second);
      inventory.mcp_servers[server->second].options["approval"] = flag_option(is_reviewed);
    } else {
      inventory.agents[agent].tools.push_back(tool_of(index, is_reviewed));
    }
  }

  std::size_t tool_of(std::size_t index, bool is_reviewed) {
    if (const auto known = tools_.find(index); known != tools_.end()) {
      if (!is_reviewed) set_approval(out_.inventory().tools[known->second], false);
      return known->second;
    }
    const Step& step = graph_.steps[index];
    // Older tool nodes have a name of their own for the model.
    const Node& own_name = scalar_at(step.parameters, step.type.starts_with("tool") ? "name" : "toolName");
    const std::size_t added = tools_[index] =
        out_.add_tool(own_name.text.empty() ? step.name.text : own_name.text, step.name.position,
                      scalar_at(step.parameters, "toolDescription description").text);
    model::Tool& tool = out_.inventory().tools[added];
    set_approval(tool, is_reviewed);
    if (const auto capability = capability_of(step, out_)) {
      tool.capabilities = {*capability};
      tool.brings_untrusted_content = step.kind.is_untrusted && capability->mode == model::Mode::Read;
    }
    if (step.type == "toolWorkflow") {
      out_.add_gap(
          model::GapKind::UnresolvedHandler, step.name.position,
          "tool \"" + tool.name + "\" runs a sub-workflow, into which its arguments are not followed");
    }
    wire_arguments(step, added, out_);
    return added;
  }

  void declare_workflow() const {
    model::Options options{{"approval", {}}, {"validation", {}}, {"model", {}}};
    std::vector<model::Capability> dangerous;
    std::vector<std::string> unsafe;
    for (const Step& step : graph_.steps) {
      if (step.is_disabled) continue;
      const Role role = step.kind.role;
      if (const auto can = capability_of(step, out_); can && is_dangerous(*can)) dangerous.push_back(*can);
      if (waits_for_person(step)) options["approval"] = flag_option(true);
      if (role == Role::Test || role == Role::Guardrail) options["validation"] = flag_option(true);
      if (role == Role::Agent || role == Role::Chain) options["model"] = flag_option(true);
      if (scalar_at(step.parameters, "options.allowUnauthorizedCerts allowUnauthorizedCerts").text == "true")
        unsafe.push_back("no certificate check in \"" + shown(step.name.text) + '"');
      // A chat is open only to the editor's user until it is made public.
      const bool is_served = role == Role::McpServer ||
                             (role == Role::WebTrigger &&
                              (step.type != "chatTrigger" || step.parameters.at("public").text == "true"));
      // One open trigger opens the workflow.
      if (is_served && (!options.contains("auth") || is_on(options["auth"]))) options["auth"] = auth_of(step);
    }
    options["unsafe"] = option_from(unsafe);
    const Node& name = workflow_.at("name");
    out_.add_component(ComponentKind::Workflow, name.text.empty() ? out_.file_stem() : name.text,
                       name.text.empty() ? workflow_.position : name.position, std::move(options),
                       std::move(dangerous));
  }

  const Node& workflow_;
  Graph graph_;
  const Declarer& out_;
  /// From a step's index to that of its entry in the inventory.
  std::map<std::size_t, std::size_t> agents_;
  std::map<std::size_t, std::size_t> tools_;
  std::map<std::size_t, std::size_t> servers_;
};

/// False if it holds none.
bool read_workflows(const Node& root, const Declarer& out) {
  const auto is_n8n_node = [](const Node& node) { return contains(node.at("type").text, "n8n-nodes-"); };
  if (std::ranges::any_of(root.at("nodes").items, is_n8n_node)) {
    const Node& links = root.at("connections");
    if (!links.items.empty() || (links.is_scalar() && !links.is_null()))
      out.add_wrong_shape(links.position, "`connections` is not a map");
    WorkflowReader(root, out).read();
    return true;
  }
  // Backups hold a list of workflows, and the API wraps them.
  bool has_any = false;
  for (const Node& item : root.items) has_any |= read_workflows(item, out);
  for (const formats::Entry& entry : root.entries) has_any |= read_workflows(entry.value, out);
  return has_any;
}

}  // namespace
}  // namespace n8n

void read_n8n(const Node& root, const Declarer& out) {
  if (!n8n::read_workflows(root, out))
    out.add_wrong_shape(root.position, "its steps are not in a list `nodes`");
}

}  // namespace agentscan::workflows
