#include <array>
#include <map>

#include "agentscan/formats/json.hpp"
#include "agentscan/formats/yaml.hpp"
#include "readers.hpp"

// The YAML reader drops tags, so `!Ref Name` arrives as `Name`, and `!If [test, a, b]` as a list.
namespace agentscan::workflows {
namespace bedrock {
namespace {

using model::GapKind;

struct Signature {
  std::string_view names;
  std::string_view capability;
  model::Place place = model::Place::Host;
};

/// The action groups that Bedrock defines. Anthropic's are carried out by the caller's own code.
constexpr auto kSignatures = std::to_array<Signature>({
    {"AMAZON.CodeInterpreter", "code/execute", model::Place::Sandbox},
    {"ANTHROPIC.Bash", "shell/execute"},
    {"ANTHROPIC.TextEditor", "filesystem/mutate"},
    {"ANTHROPIC.Computer", "browser/execute"},
});

/// The maps that a property may come to, through lists and either branch of a condition.
std::vector<const Node*> choices_in(const Node& value) {
  if (const Node* branches = value.find("Fn::If")) return choices_in(*branches);
  if (value.is_map()) return value.find("Ref") == nullptr ? std::vector{&value} : std::vector<const Node*>{};
  std::vector<const Node*> maps;
  for (const Node& item : value.items) {
    for (const Node* map : choices_in(item)) maps.push_back(map);
  }
  return maps;
}

/// The logical id that a `Ref` or `GetAtt` names.
std::string_view referent_of(const Node& value) {
  std::string_view text = value.is_map() ? scalar_at(value, "Ref Fn::GetAtt").text : value.text;
  if (!value.items.empty()) text = value.items.front().text;
  return text.substr(0, text.find('.'));
}

class TemplateReader {
 public:
  TemplateReader(const Node& root, const Declarer& out)
      : root_(root), resources_(root.at("Resources")), out_(out) {}

  void read() {
    for (const formats::Entry& resource : resources_.entries) {
      const std::string_view type = resource.value.at("Type").text;
      if (type == "AWS::Bedrock::Agent") read_agent(resource);
      if (type == "AWS::Bedrock::Guardrail")
        out_.add_component(model::ComponentKind::Guardrail, declared_name(resource, "Name"),
                           resource.key_position);
    }
    for (const auto& [id, agent] : agents_) {
      for (const Node* other : choices_in(resources_.at(id).at("Properties").at("AgentCollaborators")))
        read_collaborator(agent, *other);
    }
  }

 private:
  /// Whether it is worked out when the stack is deployed.
  [[nodiscard]] bool is_computed(const Node& value) const {
    return value.is_map() || value.is_list() || contains(value.text, "${") ||
           root_.at("Parameters").find(value.text) != nullptr;
  }

  [[nodiscard]] model::Option setting(const Node& value) const {
    return is_computed(value) ? model::Option{.presence = model::Presence::Unresolved} : option_from(value);
  }

  [[nodiscard]] std::string_view declared_name(const formats::Entry& resource, std::string_view key) const {
    const Node& name = resource.value.at("Properties").at(key);
    return name.text.empty() || is_computed(name) ? resource.key : name.text;
  }

  void read_agent(const formats::Entry& resource) {
    const Node& properties = resource.value.at("Properties");
    const model::Option guard = flag_option(!properties.at("GuardrailConfiguration").is_null());
    const std::size_t agent = agents_[resource.key] =
        out_.add_agent(declared_name(resource, "AgentName"), resource.key_position,
                       {{"description", setting(properties.at("Description"))},
                        {"instructions", setting(properties.at("Instruction"))},
                        {"model", setting(properties.at("FoundationModel"))},
                        {"session", flag_option(!properties.at("MemoryConfiguration").is_null())},
                        {"input_guard", guard},
                        {"output_guard", guard}});
    for (const Node* group : choices_in(properties.at("ActionGroups"))) {
      if (group->at("ActionGroupState").text != "DISABLED") read_group(agent, *group);
    }
    for (const Node* base : choices_in(properties.at("KnowledgeBases"))) {
      if (base->at("KnowledgeBaseState").text == "DISABLED") continue;
      const Node& id = base->at("KnowledgeBaseId");
      const std::string_view name = referent_of(id).empty() ? "knowledge-base" : referent_of(id);
      model::Tool& tool = grant(agent, name, id.position, base->at("Description").text);
      tool.is_provided = true;
      tool.capabilities = {out_.capability("rag/read", id.position, name)};
    }
  }

  [[nodiscard]] model::Tool& grant(std::size_t agent, std::string_view name, Position position,
                                   std::string_view description) const {
    out_.inventory().agents[agent].tools.push_back(out_.add_tool(name, position, description));
    return out_.inventory().tools.back();
  }

  void leave_open(std::size_t agent, Position position, const std::string& detail) const {
    out_.inventory().agents[agent].tools_complete = false;
    out_.add_gap(GapKind::UnresolvedTools, position, detail);
  }

  void read_group(std::size_t agent, const Node& group) const {
    const Node& name = group.at("ActionGroupName");
    const Position at = name.is_null() ? group.position : name.position;
    if (const Node* parent = group.find("ParentActionGroupSignature")) {
      // `AMAZON.UserInput` only lets the agent ask a question.
      if (const Signature* signature = row_named(kSignatures, parent->text)) {
        model::Tool& tool = grant(agent, name.text.empty() ? parent->text : name.text, at, "");
        tool.is_provided = true;
        tool.capabilities = {out_.capability(signature->capability, at, "", signature->place)};
      }
      return;
    }
    const std::size_t tools_before = out_.inventory().tools.size();
    for (const Node* function : choices_in(group.at("FunctionSchema").at("Functions")))
      read_function(agent, *function);
    read_api(agent, group.at("ApiSchema").at("Payload"));
    const std::string quoted = "action group \"" + shown(name.text) + '"';
    if (out_.inventory().tools.size() == tools_before) {
      leave_open(agent, at, "the schema of " + quoted + " cannot be read from this template");
    } else {
      out_.add_gap(GapKind::UnresolvedHandler, at, "the code behind " + quoted + " is not followed");
    }
  }

  void read_function(std::size_t agent, const Node& function) const {
    const Node& name = function.at("Name");
    if (name.text.empty()) return;
    model::Tool& tool = grant(agent, name.text, name.position, function.at("Description").text);
    if (function.at("Description").is_null()) tool.description = {};
    for (const formats::Entry& parameter : function.at("Parameters").entries)
      add_parameter(tool, parameter.key, parameter.value.at("Type").text);
    const Node& confirmation = function.at("RequireConfirmation");
    set_approval(tool, confirmation.text == "ENABLED");
    if (is_computed(confirmation))
      tool.approval = tool.options["approval"].presence = model::Presence::Unresolved;
  }

  /// An OpenAPI document, held as text.
  void read_api(std::size_t agent, const Node& payload) const {
    const std::string_view text = trim(payload.is_map() ? scalar_at(payload, "Fn::Sub").text : payload.text);
    const Result<formats::Document> api =
        text.starts_with('{') ? formats::read_json(text) : formats::read_yaml(text);
    if (!api) return;
    for (const formats::Entry& path : api->root.at("paths").entries) {
      for (const auto& [method, unused, operation] : path.value.entries) {
        if (!is_among(method, "get head post put patch delete")) continue;
        const std::string_view id = operation.at("operationId").text;
        model::Tool& tool =
            grant(agent, id.empty() ? std::string(method) + ' ' + std::string(path.key) : std::string(id),
                  payload.position, scalar_at(operation, "description summary").text);
        set_approval(tool, operation.at("x-requireConfirmation").text == "ENABLED");
        for (const Node& parameter : operation.at("parameters").items)
          add_parameter(tool, parameter.at("name").text, parameter.at("schema").at("type").text);
        const Node& body = operation.at("requestBody").at("content").at("application/json").at("schema");
        for (const formats::Entry& property : body.at("properties").entries)
          add_parameter(tool, property.key, property.value.at("type").text);
      }
    }
  }

  void read_collaborator(std::size_t agent, const Node& collaborator) const {
    const Node& alias = resources_.at(referent_of(collaborator.at("AgentDescriptor").at("AliasArn")));
    const auto found = agents_.find(referent_of(alias.at("Properties").at("AgentId")));
    if (found != agents_.end()) {
      out_.inventory().agents[agent].delegates.push_back(found->second);
      return;
    }
    leave_open(
        agent, collaborator.position,
        "collaborator \"" + shown(collaborator.at("CollaboratorName").text) + "\" is not in this template");
  }

  const Node& root_;
  const Node& resources_;
  const Declarer& out_;
  /// By logical id.
  std::map<std::string_view, std::size_t> agents_;
};

}  // namespace
}  // namespace bedrock

void read_bedrock(const Node& root, const Declarer& out) {
  // The Serverless Framework keeps its CloudFormation under `resources`.
  bedrock::TemplateReader(root.find("Resources") != nullptr ? root : root.at("resources"), out).read();
}

}  // namespace agentscan::workflows
