#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "agentscan/base/name_outline.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/vet/vet.hpp"

namespace agentscan::vet {
namespace {

using model::McpServer;
using model::Severity;
using model::Tool;

/// Offered servers, as indexes into the inventory.
using ServerSet = std::set<std::size_t>;

bool is_name_byte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_'; }

/// A plain word such as `search` counts only in backticks.
bool names_tool(std::string_view text, const std::string& name) {
  if (name.find_first_of("_-ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1) == std::string::npos)
    return contains(text, '`' + name + '`') || contains(text, ' ' + name + " tool");
  const std::size_t at = text.find(name);
  return at != std::string_view::npos && at > 0 && !is_name_byte(text[at - 1]) &&
         (at + name.size() == text.size() || !is_name_byte(text[at + name.size()]));
}

/// Which of the project's own servers one agent or one config uses together.
class Company {
 public:
  explicit Company(const model::Inventory& inventory) : inventory_(inventory) {
    for (std::size_t index = 0; index < inventory.mcp_servers.size(); ++index) {
      const McpServer& server = inventory.mcp_servers[index];
      if (server.role != model::ServerRole::Offered) continue;
      by_name_.emplace(server.name, index);
      by_file_name_.emplace(base_name(server.location.file), index);
    }
  }

  [[nodiscard]] std::optional<std::size_t> server_of(const Tool& tool) const {
    return nearest(by_name_, tool.server, tool.location.file, "");
  }

  [[nodiscard]] std::set<ServerSet> groups() const {
    std::set<ServerSet> groups;
    if (by_name_.size() < 2) return groups;
    std::vector<bool> is_held(inventory_.mcp_servers.size());
    for (const model::Agent& agent : inventory_.agents) {
      ServerSet group;
      for (const std::size_t index : agent.servers) {
        is_held[index] = true;
        add_behind(index, group);
      }
      groups.insert(std::move(group));
    }
    std::map<std::string_view, ServerSet> configs;
    for (std::size_t index = 0; index < is_held.size(); ++index) {
      const McpServer& server = inventory_.mcp_servers[index];
      if (!is_held[index] && server.role == model::ServerRole::Used)
        add_behind(index, configs[server.location.file]);
    }
    for (auto& [file, group] : configs) groups.insert(std::move(group));
    std::erase_if(groups, [](const ServerSet& group) { return group.size() < 2; });
    return groups;
  }

 private:
  using Index = std::multimap<std::string_view, std::size_t>;

  [[nodiscard]] std::optional<std::size_t> nearest(const Index& index, std::string_view key,
                                                   std::string_view from, std::string_view path) const {
    std::optional<std::size_t> best;
    std::size_t best_rank = 0;
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
      const std::string& file = inventory_.mcp_servers[entry->second].location.file;
      const std::size_t rank = shared_start(file, from) + 1;
      if (rank <= best_rank || (!file.ends_with(path) && !path.ends_with(file))) continue;
      best = entry->second;
      best_rank = rank;
    }
    return best;
  }

  /// A connection leads to the server whose file its command names, or else to the one with its name.
  void add_behind(std::size_t index, ServerSet& group) const {
    const McpServer& server = inventory_.mcp_servers[index];
    std::optional<std::size_t> found;
    if (server.role == model::ServerRole::Offered) found = index;
    for (std::string_view word : option_of(server.options, "command").values) {
      if (const std::size_t dots = word.rfind("./"); dots != std::string_view::npos)
        word.remove_prefix(dots + 2);
      if (!found) found = nearest(by_file_name_, base_name(word), server.location.file, word);
    }
    if (!found) found = nearest(by_name_, server.name, server.location.file, "");
    if (found) group.insert(*found);
  }

  const model::Inventory& inventory_;
  Index by_name_;
  Index by_file_name_;
};

class ToolVetter {
 public:
  ToolVetter(const model::Inventory& inventory, const prose::Reader& reader)
      : inventory_(inventory), reader_(reader) {}

  std::vector<model::Sign> run() && {
    for (const Tool& tool : inventory_.tools) read_descriptions(tool);
    const Company company(inventory_);
    const std::set<ServerSet> groups = company.groups();
    if (groups.empty()) return std::move(signs_);

    std::map<std::size_t, std::vector<const Tool*>> offered;
    for (const Tool& tool : inventory_.tools) {
      const auto server = company.server_of(tool);
      if (server && tool.kind == model::ToolKind::Tool) offered[*server].push_back(&tool);
    }
    for (const ServerSet& group : groups) {
      std::map<std::string, Offer> by_outline;
      for (const std::size_t server : group) {
        for (const Tool* tool : offered[server]) {
          const Offer& first =
              by_outline.try_emplace(outline_of_name(tool->name), server, tool).first->second;
          if (first.first != server) report_namesake(*tool, *first.second);
        }
      }
      for (const std::size_t server : group) {
        for (const Tool* tool : offered[server]) find_redirects({server, tool}, by_outline);
      }
    }
    return std::move(signs_);
  }

 private:
  using Offer = std::pair<std::size_t, const Tool*>;

  /// Tools that are made in a loop share their texts.
  const std::vector<model::Sign>& signs_in(const std::string& text) {
    const auto [entry, is_new] = read_.try_emplace(text);
    if (is_new) entry->second = reader_.read(text, prose::Genre::Description);
    return entry->second;
  }

  void read_descriptions(const Tool& tool) {
    if (tool.is_provided) return;
    judge(tool, "in its name", reader_.read(tool.name, prose::Genre::Code));
    judge(tool, "in its description", signs_in(tool.description.text));
    for (const model::Parameter& parameter : tool.parameters) {
      if (const auto& seen = signs_in(parameter.description); !seen.empty())
        judge(tool, "in the description of \"" + parameter.name + '"', seen);
    }
  }

  /// Reports the weightiest sign of each of the two kinds.
  void judge(const Tool& tool, std::string_view place, const std::vector<model::Sign>& seen) {
    const auto weight = [](const model::Sign& sign) { return std::pair(sign.confidence, sign.at_most); };
    for (const bool is_hijack : {false, true}) {
      const model::Sign* best = nullptr;
      for (const model::Sign& sign : seen) {
        if (sign.kind == "tool-redirect" || (sign.kind == "tool-hijack") != is_hijack) continue;
        if (best == nullptr || weight(sign) > weight(*best)) best = &sign;
      }
      if (best == nullptr) continue;
      model::Sign sign = *best;
      sign.kind = is_hijack ? "tool-shadowing" : "tool-poisoning";
      sign.detail = std::string(place) + ", " + sign.detail;
      add(tool, std::move(sign));
    }
  }

  void report_namesake(const Tool& tool, const Tool& other) {
    if (!shadowing_.insert(&tool).second) return;
    const bool is_equal = tool.name == other.name;
    add(tool,
        {.kind = "tool-shadowing",
         .detail = (is_equal ? "it has the name of a tool" : "its name looks like \"" + other.name + '"') +
                   " of server \"" + other.server + "\", which is used together with \"" + tool.server + '"',
         .at_most = Severity::Medium});
  }

  void find_redirects(const Offer& offer, const std::map<std::string, Offer>& company) {
    const auto& [server, tool] = offer;
    for (const model::Sign& sign : signs_in(tool->description.text)) {
      if (sign.kind != "tool-redirect") continue;
      for (const auto& [outline, other] : company) {
        if (other.first == server || other.second->name == tool->name ||
            !names_tool(sign.detail, other.second->name) || !shadowing_.insert(tool).second)
          continue;
        add(*tool, {.kind = "tool-shadowing",
                    .detail = "its description takes calls from \"" + other.second->name + "\" of server \"" +
                              other.second->server + '"' + sign.detail.substr(sign.detail.find(':')),
                    .at_most = Severity::Medium});
      }
    }
  }

  void add(const Tool& tool, model::Sign sign) {
    sign.location = tool.location;
    sign.detail = redact_secrets(sign.detail);
    sign.holder = model::Holder::Tool;
    sign.holder_name = redact_secrets(tool.name);
    signs_.push_back(std::move(sign));
  }

  const model::Inventory& inventory_;
  const prose::Reader& reader_;
  std::unordered_map<std::string_view, std::vector<model::Sign>> read_;
  std::set<const Tool*> shadowing_;
  std::vector<model::Sign> signs_;
};

}  // namespace

std::vector<model::Sign> vet_tools(const model::Inventory& inventory, const prose::Reader& reader) {
  return ToolVetter(inventory, reader).run();
}

}  // namespace agentscan::vet
