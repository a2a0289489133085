#include <algorithm>
#include <map>
#include <set>

#include "actions.hpp"
#include "agentscan/formats/json.hpp"
#include "readers.hpp"
#include "slots.hpp"

namespace agentscan::workflows {
namespace dify {
namespace {

using model::ComponentKind;
using model::Place;
using model::SinkKind;

/// Nodes whose result is what a model said.
constexpr std::string_view kModelNodes = "llm agent parameter-extractor";

std::optional<Action> action_of(const Node& data, const Declarer& out) {
  const bool is_tool = data.at("type").text == "tool";
  const Node& name = data.at(is_tool ? "tool_name" : "type");
  return action_named(is_tool ? "dify-tools" : "dify-nodes", name.text, name.position, out);
}

/// Whether the variable of this name is declared as something other than free text.
bool is_constrained(const Node& declared, std::string_view name) {
  return std::ranges::any_of(declared.items, [&](const Node& variable) {
    return scalar_at(variable, "variable name").text == name &&
           is_among(variable.at("type").text, "number bool* select checkbox array[number]");
  });
}

class AppReader {
 public:
  AppReader(const Node& root, const Declarer& out)
      : root_(root), nodes_(root.at("workflow").at("graph").at("nodes").items), out_(out) {
    for (const Node& node : nodes_) by_id_.try_emplace(node.at("id").text, &node.at("data"));
  }

  void read() {
    const Node& name = root_.at("app").at("name");
    const Node& config = root_.at("model_config");
    if (config.is_map()) read_chat_app(name, config);
    for (const Node& node : nodes_) read_node(node.at("data"));
    for (const Node* holder : {&config, &root_.at("workflow").at("features")}) {
      const Node& enabled = holder->at("sensitive_word_avoidance").at("enabled");
      if (enabled.boolean() != true) continue;
      out_.add_component(ComponentKind::Guardrail, "sensitive_word_avoidance", enabled.position);
      options_["validation"] = flag_option(true);
    }
    // Many apps only turn the user's text into an answer for that user, and then there is nothing to hijack.
    const bool acts = has_tools_ || !dangerous_.empty() ||
                      std::ranges::count(wires_, model::SourceKind::ModelReply, &Wire::from) > 0;
    for (Wire& found : acts ? std::span(wires_) : std::span<Wire>()) out_.add_wire(std::move(found));
    if (budget_.ran_out()) {
      out_.add_gap(model::GapKind::AnalysisLimit, name.position,
                   "the step or depth limit was reached, so this app's variables were followed only in part");
    }
    options_["unsafe"] = option_from(unsafe_);
    out_.add_component(ComponentKind::Workflow, name.text.empty() ? out_.file_stem() : name.text,
                       name.position, options_, dangerous_);
  }

 private:
  void read_model(const Node& settings) {
    const Node& name = scalar_at(settings, "name model");
    if (name.text.empty()) return;
    options_["model"] = flag_option(true);
    out_.add_component(ComponentKind::Model, name.text, name.position,
                       {{"temperature", option_from(settings.at("completion_params").at("temperature"))}});
  }

  void read_chat_app(const Node& name, const Node& config) {
    read_model(config.at("model"));
    const Node& mode = config.at("agent_mode");
    if (mode.at("enabled").boolean() != true) return;
    const std::size_t agent = out_.add_agent(name.text, name.position,
                                             {{"instructions", option_from(config.at("pre_prompt"))},
                                              {"model", option_from(config.at("model").at("name"))},
                                              {"turn_limit", option_from(mode.at("max_iteration"), "5")}});
    for (const Node& tool : mode.at("tools").items) read_tool(agent, tool);
    for (const Node* id : scalars_at(config, "dataset_configs.datasets.datasets.dataset.id")) {
      const std::size_t tool = out_.add_tool("dataset", id->position, "");
      out_.inventory().tools[tool].capabilities = {out_.capability("rag/read", id->position, id->text)};
      out_.inventory().tools[tool].is_provided = true;
      out_.inventory().agents[agent].tools.push_back(tool);
    }
  }

  void read_tool(std::size_t agent, const Node& entry) {
    const Node& name = entry.at("tool_name");
    if (name.text.empty() || entry.at("enabled").boolean() == false) return;
    const std::size_t index =
        out_.add_tool(name.text, name.position, entry.at("extra").at("description").text);
    out_.inventory().agents[agent].tools.push_back(index);
    has_tools_ = true;
    model::Tool& tool = out_.inventory().tools[index];
    tool.is_provided = true;
    for (const Node& schema : entry.at("schemas").items) {
      if (schema.at("form").text == "llm")
        add_parameter(tool, schema.at("name").text, schema.at("type").text);
    }
    const std::optional<Action> action = action_named("dify-tools", name.text, name.position, out_);
    if (!action || action->capability.empty()) return;
    tool.capabilities = {out_.capability(action->capability, name.position, "", action->place)};
    tool.brings_untrusted_content = action->is_untrusted;
    for (const formats::Entry& parameter : entry.at("parameters").entries) {
      if (is_among(parameter.key, action->sink_at) && parameter.value.at("auto").text == "0")
        tool.options["restriction"] = flag_option(true);
    }
    if (is_dangerous(tool.capabilities.front())) dangerous_.push_back(tool.capabilities.front());
  }

  void read_agent(const Node& data) {
    const Node& title = scalar_at(data, "title type");
    const Node& parameters = data.at("agent_parameters");
    const auto value = [&](std::string_view key) -> const Node& { return parameters.at(key).at("value"); };
    read_model(value("model"));
    model::Options options{{"model", option_from(value("model").at("model"))}};
    // Each strategy plug-in has parameters and defaults of its own.
    if (!value("instruction").is_null()) options["instructions"] = option_from(value("instruction"));
    if (!value("maximum_iterations").is_null())
      options["turn_limit"] = option_from(value("maximum_iterations"));
    const std::size_t agent = out_.add_agent(title.text, title.position, std::move(options));
    for (const Node& tool : value("tools").items) read_tool(agent, tool);
    const auto connect = [&](std::string_view name, const Node& url, Position position) {
      has_tools_ = true;
      out_.inventory().agents[agent].servers.push_back(
          out_.add_server(name, position, model::ServerRole::Used, {{"url", option_from(url)}}));
    };
    if (const Node& url = value("mcp_server"); !url.text.empty()) {
      const std::string host = host_of(url.text);
      connect(host.empty() ? "mcp_server" : host, url, url.position);
    }
    const Node& listed = value("mcp_servers_config");
    if (listed.text.empty()) return;
    const Result<formats::Document> servers = formats::read_json(listed.text);
    if (!servers) {
      out_.inventory().agents[agent].tools_complete = false;
      out_.add_gap(model::GapKind::UnresolvedTools, listed.position, "the list of MCP servers is not JSON");
      return;
    }
    const Node* inner = servers->root.find("mcpServers");
    for (const formats::Entry& server : (inner != nullptr ? *inner : servers->root).entries)
      connect(server.key, server.value.at("url"), listed.position);
  }

  void read_node(const Node& data) {
    const std::string_view type = data.at("type").text;
    const Node& title = scalar_at(data, "title type");
    if (type == "agent") read_agent(data);
    read_model(data.at("model"));
    if (type == "human-input") options_["approval"] = flag_option(true);
    if (is_among(type, "if-else question-classifier")) options_["validation"] = flag_option(true);
    if (data.at("ssl_verify").boolean() == false)
      unsafe_.push_back("no certificate check in \"" + shown(title.text) + '"');
    for (const Node& message : data.at("prompt_template").items) {
      if (message.at("role").text == "system") wire(data, message.at("text"), {});
    }
    if (type == "code") wire_script(data);
    const std::optional<Action> action = action_of(data, out_);
    if (!action) return;
    for (const Node* setting : scalars_at(data, type == "tool" ? "" : action->sink_at))
      wire(data, *setting, *action);
    for (const formats::Entry& parameter : data.at("tool_parameters").entries) {
      if (is_among(parameter.key, action->sink_at)) wire(data, parameter.value.at("value"), *action);
    }
    if (action->capability.empty()) return;
    model::Capability capability = out_.capability(action->capability, title.position, "", action->place);
    capability.mode = mode_of_verb(data.at("method").text).value_or(capability.mode);
    if (type == "http-request") capability.target = shown(host_of(data.at("url").text));
    if (is_dangerous(capability)) dangerous_.push_back(std::move(capability));
  }

  /// A script that hands one of its inputs straight to the interpreter.
  void wire_script(const Node& data) {
    const Node& script = data.at("code");
    for (const std::string_view call : {" eval(", " exec("}) {
      for (const Slot& slot : slots_in(script.text, call, ")")) {
        const std::string_view name = slot.expression.substr(0, slot.expression.find(','));
        for (const Node& input : data.at("variables").items) {
          if (input.at("variable").text != name) continue;
          start_search(SinkKind::Code);
          finish_wire(in_selector(input.at("value_selector"), 0), data, script, Place::Sandbox, true);
        }
      }
    }
  }

  void wire(const Node& data, const Node& setting, const Action& action) {
    start_search(action.sink);
    if (setting.is_list()) finish_wire(in_selector(setting, 0), data, setting, action.place, true);
    for (const Slot& slot : slots_in(setting.text, "{{#", "#}}")) {
      if (sink_ == SinkKind::Url && !leaves_host_open(slot.before)) continue;
      const std::vector<std::string_view> path = split(slot.expression, '.');
      if (path.size() > 1)
        finish_wire(in_result(path[0], path[1], 0), data, setting, action.place, slot.is_whole);
    }
  }

  void start_search(SinkKind sink) {
    sink_ = sink;
    seen_.clear();
  }

  void finish_wire(std::optional<Origin> origin, const Node& data, const Node& setting, Place place,
                   bool is_whole) {
    if (!origin) return;
    origin->trace.push_back({.location = out_.locate(setting.position), .note = sink_note(sink_)});
    wires_.push_back({.from = origin->kind,
                      .to = sink_,
                      .argument = shown(origin->name),
                      .api = shown(scalar_at(data, "tool_name type").text),
                      .trace = std::move(origin->trace),
                      .by_design = is_whole,
                      .sandboxed = place == Place::Sandbox});
  }

  std::optional<Origin> in_selector(const Node& selector, int depth) {
    if (selector.items.size() < 2) return std::nullopt;
    return in_result(selector.items[0].text, selector.items[1].text, depth + 1);
  }

  std::optional<Origin> in_result(std::string_view id, std::string_view variable, int depth) {
    if (!budget_.allows(depth) || !seen_.emplace(id, variable).second) return std::nullopt;
    const bool wants_input = sink_ == SinkKind::Prompt;
    if (wants_input && id == "sys" && variable == "query") return Origin{source_for(sink_), "sys.query", {}};
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return std::nullopt;
    const Node& data = *found->second;
    const Node& title = scalar_at(data, "title type");
    const std::string_view type = data.at("type").text;
    if (is_among(type, wants_input ? "start" : kModelNodes)) {
      if (is_constrained(data.at(wants_input ? "variables" : "parameters"), variable)) return std::nullopt;
      return Origin{
          .kind = source_for(sink_),
          .name = std::string(wants_input ? variable : title.text),
          .trace = {{.location = out_.locate(title.position),
                     .note = wants_input ? "input from outside arrives here" : "the model replies here"}}};
    }
    // A template may fix the host.
    const bool hands_on =
        type == "variable-aggregator" || (type == "template-transform" && sink_ != SinkKind::Url);
    for (const Node& input : hands_on ? data.at("variables").items : std::span<const Node>()) {
      if (auto origin = in_selector(input.is_list() ? input : input.at("value_selector"), depth)) {
        origin->trace.push_back({.location = out_.locate(title.position), .note = "handed on"});
        return origin;
      }
    }
    return std::nullopt;
  }

  const Node& root_;
  std::span<const Node> nodes_;
  const Declarer& out_;
  std::map<std::string_view, const Node*> by_id_;

  model::Options options_{{"approval", {}}, {"validation", {}}, {"model", {}}};
  std::vector<model::Capability> dangerous_;
  std::vector<std::string> unsafe_;
  std::vector<Wire> wires_;
  bool has_tools_ = false;

  SinkKind sink_ = SinkKind::Prompt;
  std::set<std::pair<std::string_view, std::string_view>> seen_;
  SearchBudget budget_;
};

}  // namespace
}  // namespace dify

void read_dify(const Node& root, const Declarer& out) {
  const bool has_graph = root.at("workflow").at("graph").at("nodes").is_list();
  if (root.at("app").is_map() && (has_graph || root.at("model_config").is_map())) {
    dify::AppReader(root, out).read();
  } else if (root.find("app") != nullptr || root.find("workflow") != nullptr) {
    // Other tools have a `kind: app` too, but neither of these keys.
    out.add_wrong_shape(root.position, "it needs an `app`, with `workflow.graph.nodes` or a `model_config`");
  }
}

}  // namespace agentscan::workflows
