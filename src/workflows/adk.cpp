#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>

#include "actions.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/formats/yaml.hpp"
#include "readers.hpp"
#include "slots.hpp"

namespace agentscan::workflows {
namespace adk {
namespace {

using model::GapKind;

/// An argument of a tool, in a map or in a list of `name` and `value`.
const Node& argument_of(const Node& tool, std::string_view name) {
  for (const Node& argument : tool.at("args").items) {
    if (argument.at("name").text == name) return argument.at("value");
  }
  return tool.at("args").at(name);
}

/// `pkg` for `@scope/pkg@1.0`, `path/to/pkg` or `pkg==1.0`.
std::string_view package_in(std::string_view word) {
  word = base_name(word);
  return word.substr(0, word.find_first_of("@=:"));
}

/// The configs among the nodes of a graph, each once. The other nodes are functions.
void add_configs(const Node& edges, std::map<std::string_view, const Node*>& configs) {
  if (edges.text.ends_with(".yaml")) configs.try_emplace(edges.text, &edges);
  for (const Node& item : edges.items) add_configs(item, configs);
  for (const formats::Entry& route : edges.entries) add_configs(route.value, configs);
}

model::Option names_option(const Node& node, std::string_view paths) {
  std::vector<std::string> names;
  for (const Node* name : scalars_at(node, paths)) names.emplace_back(name->text);
  return option_from(names);
}

model::Options options_of(const Node& config) {
  const std::string_view kind = config.at("agent_class").text;
  if (kind.ends_with("LoopAgent")) return {{"turn_limit", option_from(config.at("max_iterations"))}};
  if (!kind.empty() && !is_among(kind, "*LlmAgent Agent")) return {};
  model::Options options{
      {"description", option_from(config.at("description"))},
      {"instructions", option_from(config.at("instruction"))},
      {"input_guard", names_option(config, "before_model_callbacks.name before_agent_callbacks.name")},
      {"output_guard", names_option(config, "after_model_callbacks.name after_agent_callbacks.name")},
      {"tool_guard", names_option(config, "before_tool_callbacks.name")},
      {"output_type", names_option(config, "output_schema.name")}};
  // Without a model of its own, an agent has its parent's.
  if (config.find("model") != nullptr) options["model"] = option_from(config.at("model"));
  return options;
}

class ConfigReader {
 public:
  ConfigReader(const collect::SourceTree& tree, const rules::Catalogue& catalogue)
      : tree_(tree), catalogue_(catalogue) {}

  Declarations read(std::span<const std::size_t> configs) && {
    for (const std::size_t file : configs) agent_in(file, 0);
    return std::move(found_);
  }

 private:
  static constexpr int kDeepest = 32;

  std::optional<std::size_t> agent_in(std::size_t file, int depth) {
    const auto [entry, is_new] = agents_.try_emplace(file);
    if (!is_new) return entry->second;
    // A file that cannot be read is accounted for with the other data files.
    const auto text = tree_.read(tree_.files[file]);
    if (!text) return std::nullopt;
    found_.files.push_back(file);
    const Declarer out(found_, tree_.files[file].path, "google-adk", catalogue_);
    const Result<formats::Document> document = formats::read_yaml(*text);
    if (!document) {
      out.add_syntax_error(document.error());
      return std::nullopt;
    }
    const Node& config = document->root;
    const Node& name = config.at("name");
    if (name.text.empty()) {
      out.add_gap(GapKind::UnresolvedName, config.position, "this agent config has no `name`");
      return std::nullopt;
    }
    const std::size_t agent = out.add_agent(name.text, name.position, options_of(config));
    entry->second = agent;
    read_model(config, out);
    for (const Node& other : config.at("sub_agents").items) delegate(agent, other, file, depth, out);
    std::map<std::string_view, const Node*> steps;
    add_configs(config.at("edges"), steps);
    for (const auto& [path, step] : steps) delegate(agent, *step, file, depth, out);
    for (const Node& tool : config.at("tools").items) {
      if (tool.at("name").text.ends_with("AgentTool")) {
        delegate(agent, argument_of(tool, "agent"), file, depth, out);
      } else {
        read_tool(agent, tool, out);
      }
    }
    return agent;
  }

  void delegate(std::size_t agent, const Node& reference, std::size_t from, int depth, const Declarer& out) {
    const std::string_view written =
        (reference.is_map() ? scalar_at(reference, "config_path code") : reference).text;
    const std::filesystem::path folder = std::filesystem::path(tree_.files[from].path).parent_path();
    const auto file = collect::find_file(tree_, (folder / written).lexically_normal().generic_string());
    if (const auto other = file && depth < kDeepest ? agent_in(*file, depth + 1) : std::nullopt) {
      found_.inventory.agents[agent].delegates.push_back(*other);
      return;
    }
    found_.inventory.agents[agent].tools_complete = false;
    out.add_gap(GapKind::UnresolvedTools, reference.position,
                "the agent in `" + shown(written) + "` was not read");
  }

  static void read_model(const Node& config, const Declarer& out) {
    const Node& name = config.at("model");
    if (name.text.empty()) return;
    const Node& settings = config.at("generate_content_config");
    out.add_component(model::ComponentKind::Model, name.text, name.position,
                      {{"temperature", option_from(settings.at("temperature"))},
                       {"safety_settings", names_option(settings, "safety_settings.threshold")}});
  }

  void read_server(std::size_t agent, const Node& tool, const Declarer& out) {
    const Node& args = tool.at("args");
    const model::Option command = names_option(
        args,
        "stdio_server_params.command stdio_server_params.args "
        "stdio_connection_params.server_params.command stdio_connection_params.server_params.args");
    const Node& url = scalar_at(args, "sse_connection_params.url streamable_http_connection_params.url");
    std::string name = host_of(url.text);
    std::vector<model::Capability> served;
    const Position at = tool.at("name").position;
    for (const std::string& word : command.values) {
      const std::string_view package = package_in(word);
      if (name.empty() && (contains(word, "mcp") || contains(word, "server"))) name = package;
      const rules::ProgramRow* row =
          package.empty() || package == "*" ? nullptr : catalogue_.program(package);
      if (row == nullptr) continue;
      for (const rules::Grant& grant : row->serves)
        served.push_back({.kind = grant.kind, .mode = grant.mode, .location = out.locate(at)});
    }
    const std::size_t server =
        out.add_server(name.empty() ? tool.at("name").text : name, at, model::ServerRole::Used,
                       {{"command", command}, {"url", option_from(url)}});
    std::ranges::move(served, std::back_inserter(found_.inventory.mcp_servers[server].capabilities));
    found_.inventory.agents[agent].servers.push_back(server);
  }

  void read_tool(std::size_t agent, const Node& entry, const Declarer& out) {
    const Node& written = entry.is_scalar() ? entry : entry.at("name");
    std::string_view path = written.text;
    if (path.empty()) return;
    if (path.ends_with("FunctionTool") && !argument_of(entry, "func").text.empty())
      path = argument_of(entry, "func").text;
    const std::string_view name = path.substr(path.rfind('.') + 1);
    if (is_among(name, "McpToolset MCPToolset")) {
      read_server(agent, entry, out);
      return;
    }
    if (name.ends_with("Toolset")) {
      found_.inventory.agents[agent].tools_complete = false;
      out.add_gap(GapKind::UnresolvedTools, written.position,
                  "the tools of `" + shown(path) + "` are not listed");
      return;
    }
    // It puts examples in the prompt, and the model cannot call it.
    if (name == "ExampleTool") return;
    const std::string_view own_name = argument_of(entry, "name").text;
    found_.inventory.agents[agent].tools.push_back(out.add_tool(
        own_name.empty() ? name : own_name, written.position, argument_of(entry, "description").text));
    model::Tool& tool = found_.inventory.tools.back();
    const std::optional<Action> built_in = name == path || path.starts_with("google.adk.")
                                               ? action_named("adk-tools", name, written.position, out)
                                               : std::nullopt;
    if (!built_in) {
      out.add_gap(GapKind::UnresolvedHandler, written.position,
                  "the code of `" + shown(path) + "` is not followed");
      return;
    }
    tool.is_provided = true;
    tool.brings_untrusted_content = built_in->is_untrusted;
    if (!built_in->capability.empty())
      tool.capabilities = {out.capability(built_in->capability, written.position, "", built_in->place)};
  }

  const collect::SourceTree& tree_;
  const rules::Catalogue& catalogue_;
  Declarations found_;
  /// The agent of each file that has been read, or is being read.
  std::map<std::size_t, std::optional<std::size_t>> agents_;
};

}  // namespace
}  // namespace adk

bool is_adk_config(std::string_view path, std::string_view text) {
  static const RE2 kClass(R"((?m)^agent_class: *["']?(Llm|Loop|Sequential|Parallel)Agent\b)");
  if (path == "root_agent.yaml" || path.ends_with("/root_agent.yaml")) return true;
  return is_among(path, "*.yaml *.yml") && contains(text, "agent_class") &&
         RE2::PartialMatch({text.data(), text.size()}, kClass);
}

Declarations read_adk(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                      std::span<const std::size_t> configs) {
  return adk::ConfigReader(tree, catalogue).read(configs);
}

}  // namespace agentscan::workflows
