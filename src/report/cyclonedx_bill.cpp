#include "cyclonedx_bill.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/model/owners.hpp"
#include "ci/places.hpp"
#include "cyclonedx_names.hpp"
#include "wording.hpp"

namespace agentscan::report::bom {
namespace {

std::string_view first_value(const model::Options& options, std::string_view name) {
  const std::vector<std::string>& values = model::option_of(options, name).values;
  return values.empty() ? std::string_view() : values.front();
}

void note_capabilities(Part& part, const std::vector<model::Capability>& capabilities) {
  for (const model::Capability& capability : capabilities) {
    std::string text = std::string(name_of(capability.kind)) + '/' + std::string(name_of(capability.mode));
    if (capability.place == model::Place::Sandbox) text += " in sandbox";
    if (!capability.target.empty()) text += " (" + capability.target + ')';
    note(part, "capability", text);
  }
}

/// A plugin's manifest lies in its folder, or in a hidden one within it.
std::string folder_of_plugin(const model::Component& plugin) {
  const std::string_view folder = folder_of(plugin.location.file);
  if (folder.empty()) return {};
  const std::string_view above = folder_of(folder.substr(0, folder.size() - 1));
  return std::string(folder[above.size()] == '.' ? above : folder);
}

class GraphBuilder {
 public:
  explicit GraphBuilder(const model::ScanResult& result)
      : result_(result),
        inventory_(result.inventory),
        graph_{.bill = Bill(result.repository_prefix.empty()
                                ? "project"
                                : result.repository_prefix.substr(0, result.repository_prefix.size() - 1))} {}

  Graph build() && {
    if (result_.fleet) add_targets(*result_.fleet);
    add_holders();
    add_servers();
    add_tools();
    add_agents();
    add_loose_parts();
    add_libraries(graph_, result_, servers_);
    return std::move(graph_);
  }

 private:
  /// A ref has no line in it, so that it outlives an edit.
  template <typename Item>
  Part& add(std::string_view kind, const Item& item) {
    Part& part = graph_.bill.add(
        kind, std::string(kind) + ':' + ci::uri_path(item.location.file) + '#' + encoded(item.name),
        item.name);
    note_place(part, item.location);
    note_capabilities(part, item.capabilities);
    if constexpr (requires { item.sdk; }) note(part, "sdk", item.sdk);
    return part;
  }

  void hand_to_holder(const Part& part, const model::Location& location) {
    graph_.bill.holder_of(location.file).needs.insert(part.ref);
  }

  void add_targets(const model::Fleet& fleet) {
    for (const model::Target& target : fleet.targets) {
      Part& part = graph_.bill.add("target", "target:" + ci::uri_path(target.name), target.name);
      note(part, "error", target.error);
      part.knowledge = target.error.empty() ? Knowledge::Listed : Knowledge::Unknown;
      graph_.bill.project().needs.insert(part.ref);
      graph_.bill.let_hold(part, model::prefix_of(target.name, target.kind));
      owners_.add(target.name);
      targets_.push_back(&part);
    }
    const auto mark = [&](const std::string& file) {
      Part* target = target_of(file);
      if (target != nullptr) target->knowledge = std::min(target->knowledge, Knowledge::Partial);
    };
    for (const model::Gap& gap : result_.coverage.gaps) mark(gap.location.file);
    for (const model::Skip& skip : result_.coverage.skipped) {
      if (!is_deliberate(skip.reason)) mark(skip.file);
    }
  }

  [[nodiscard]] Part* target_of(std::string_view file) const {
    const std::optional<std::size_t> owner = owners_.of(file);
    return owner ? targets_[*owner] : nullptr;
  }

  /// Outer ones first, so that each is held by the one around it.
  void add_holders() {
    std::multimap<std::string, Part*> by_folder;
    std::vector<std::pair<const Part*, const model::Location*>> without_folder;
    for (const model::Component& component : inventory_.components) {
      if (component.kind != model::ComponentKind::Plugin) continue;
      Part& part = add("plugin", component);
      if (component.options.contains("url")) {
        part.address = public_address(first_value(component.options, "url"));
        without_folder.emplace_back(&part, &component.location);
      } else {
        part.knowledge = Knowledge::Listed;
        by_folder.emplace(folder_of_plugin(component), &part);
      }
    }
    for (const model::Skill& skill : inventory_.skills) {
      Part& part = add(kind_of(skill), skill);
      part.description = skill.description;
      part.knowledge = skill.is_complete ? Knowledge::Listed : Knowledge::Partial;
      note(part, "verdict", verdict_of(skill));
      for (const std::string& grant : skill.grants) note(part, "grant", grant);
      if (skill.is_command) without_folder.emplace_back(&part, &skill.location);
      if (!skill.is_command) by_folder.emplace(skill.folder, &part);
    }
    for (const auto& [folder, part] : by_folder) {
      graph_.bill.holder_of(folder).needs.insert(part->ref);
      graph_.bill.let_hold(*part, folder);
    }
    for (const auto& [part, location] : without_folder) hand_to_holder(*part, *location);
  }

  void add_servers() {
    for (const model::McpServer& server : inventory_.mcp_servers) {
      Part& part = *servers_.emplace_back(&add("mcp-server", server));
      const std::string_view transport = first_value(server.options, "transport");
      note(part, "role", name_of(server.role));
      note(part, "transport", transport);
      if (server.role == model::ServerRole::Offered) {
        part.knowledge = Knowledge::Listed;
        offered_[{target_of(server.location.file), server.name}].emplace(server.location.file, &part);
        continue;
      }
      part.is_service = model::option_of(server.options, "url").presence == model::Presence::Set ||
                        contains(transport, "http") || is_one_of(transport, "sse ws");
      part.address = public_address(first_value(server.options, "url"));
      part.is_authenticated = model::is_on(model::option_of(server.options, "auth"));
    }
  }

  /// A tool knows its server only by name. Of several, it is the one whose path is most like its own.
  Part* server_of(const model::Tool& tool) {
    const std::string& file = tool.location.file;
    const auto named = offered_.find({target_of(file), tool.server});
    if (tool.server.empty() || named == offered_.end()) return nullptr;
    const auto after = named->second.lower_bound(file);
    if (after == named->second.begin()) return after->second;
    const auto shared = [&](auto entry) { return shared_start(file, entry->first); };
    const auto before = std::prev(after);
    return after == named->second.end() || shared(before) > shared(after) ? before->second : after->second;
  }

  void add_tools() {
    for (const model::Tool& tool : inventory_.tools) {
      Part& part = *tools_.emplace_back(&add(name_of(tool.kind), tool));
      part.description = tool.description.text;
      note(part, "approval", name_of(tool.approval));
      if (tool.brings_untrusted_content) note(part, "brings-untrusted-content", "true");
      if (tool.is_provided) note(part, "provided-by-sdk", "true");
      if (Part* server = server_of(tool)) link(*server, part);
    }
  }

  void link(Part& from, const Part& to) {
    if (&from == &to) return;
    from.needs.insert(to.ref);
    needed_.insert(&to);
  }

  Part& model_named(const std::string& name, const model::Location& location) {
    Part*& part = models_[name];
    if (part == nullptr) part = &graph_.bill.add("model", "model:" + ci::uri_path(name), name);
    note_place(*part, location);
    return *part;
  }

  void add_agents() {
    std::vector<Part*> agents;
    agents.reserve(inventory_.agents.size());
    for (const model::Agent& agent : inventory_.agents) agents.push_back(&add("agent", agent));
    std::set<std::string_view> declared;
    for (const model::Component& component : inventory_.components) {
      if (component.kind == model::ComponentKind::Model) declared.insert(component.name);
    }
    for (std::size_t at = 0; at < agents.size(); ++at) {
      const model::Agent& agent = inventory_.agents[at];
      Part& part = *agents[at];
      part.description = first_value(agent.options, "description");
      for (const std::size_t tool : agent.tools) link(part, *tools_.at(tool));
      for (const std::size_t server : agent.servers) link(part, *servers_.at(server));
      for (const std::size_t delegate : agent.delegates) link(part, *agents.at(delegate));
      bool knows_model = false;
      // For a model that is an object, these are all its constants, down to its address and key.
      const std::vector<std::string>& values = model::option_of(agent.options, "model").values;
      for (const std::string& name : values) {
        if (!may_name_model(name) ||
            (values.size() > 1 && !declared.contains(name) && !is_of_model_family(name)))
          continue;
        link(part, model_named(name, agent.location));
        knows_model = true;
      }
      if (!knows_model) note(part, "model", "unknown");
      part.knowledge = agent.tools_complete && knows_model ? Knowledge::Listed : Knowledge::Partial;
      hand_to_holder(part, agent.location);
    }
  }

  /// What no agent or server uses belongs to whatever holds its file.
  void add_loose_parts() {
    for (const model::Component& component : inventory_.components) {
      if (component.kind != model::ComponentKind::Model) continue;
      if (!may_name_model(component.name)) {
        note(graph_.bill.holder_of(component.location.file), "unknown-model-at",
             file_and_line(component.location));
        continue;
      }
      Part& part = model_named(component.name, component.location);
      note(part, "sdk", component.sdk);
      if (!needed_.contains(&part)) hand_to_holder(part, component.location);
    }
    for (std::size_t at = 0; at < tools_.size(); ++at) {
      if (!needed_.contains(tools_[at])) hand_to_holder(*tools_[at], inventory_.tools[at].location);
    }
    for (std::size_t at = 0; at < servers_.size(); ++at) {
      if (!needed_.contains(servers_[at])) hand_to_holder(*servers_[at], inventory_.mcp_servers[at].location);
    }
  }

  const model::ScanResult& result_;
  const model::Inventory& inventory_;
  Graph graph_;
  std::vector<Part*> servers_;
  std::vector<Part*> tools_;
  std::map<std::string, Part*> models_;
  model::Owners owners_;
  std::vector<Part*> targets_;
  /// By target and name, then by file.
  std::map<std::pair<const Part*, std::string>, std::map<std::string, Part*>> offered_;
  std::set<const Part*> needed_;
};

}  // namespace

void note_place(Part& part, const model::Location& location) {
  part.occurrences.emplace(location.file, location.line);
}

void note(Part& part, std::string_view property, std::string_view value) {
  if (!value.empty()) part.properties.emplace(property, value);
}

Bill::Bill(std::string project_name) {
  add("project", "project", std::move(project_name)).knowledge = Knowledge::Listed;
}

Part& Bill::add(std::string_view kind, const std::string& wanted_ref, std::string name) {
  // Every space in a wanted ref is encoded, so a count after one meets no other ref.
  const std::size_t uses = ++uses_of_refs_[wanted_ref];
  return parts_.emplace_back(Part{.ref = uses == 1 ? wanted_ref : wanted_ref + ' ' + std::to_string(uses),
                                  .kind = kind,
                                  .name = std::move(name)});
}

Part& Bill::holder_of(std::string_view file) {
  for (std::string_view folder = folder_of(file);; folder = folder_of(folder.substr(0, folder.size() - 1))) {
    if (const auto found = holders_.find(folder); found != holders_.end()) return *found->second;
    if (folder.empty()) return project();
  }
}

Graph graph_of(const model::ScanResult& result) { return GraphBuilder(result).build(); }

}  // namespace agentscan::report::bom
