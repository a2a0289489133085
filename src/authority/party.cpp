#include "party.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/name_words.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::authority {
namespace {

constexpr std::string_view kOptionsWithoutAuthority =
    "description destructive end_strategy error_handler instructions model output_is_final output_type "
    "resets_tool_choice session strict temperature timeout tool_choice tracing_off";

template <typename Item>
Party party_from(Kind kind, std::string_view label, const Item& item) {
  Party party{.kind = kind, .label = label, .name = item.name, .location = item.location};
  if constexpr (requires { item.sdk; }) party.sdk = item.sdk;
  if (kind != Kind::Agent) party.capabilities = item.capabilities;
  for (const auto& [name, option] : item.options) {
    if (!is_one_of(name, kOptionsWithoutAuthority)) party.options.emplace(name, option);
  }
  return party;
}

Party party_of(const model::Tool& tool) {
  Party party = party_from(Kind::Tool, name_of(tool.kind), tool);
  party.tool = &tool;
  party.server = tool.server;
  party.description = tool.description.text;
  const bool is_conditional =
      tool.approval == model::Presence::Set && has(option_of(tool.options, "approval").values, "(function)");
  party.options["approval"] = {.presence = tool.approval,
                               .values = is_conditional ? Texts{"(function)"} : Texts{}};
  return party;
}

Party party_of(const model::Agent& agent) {
  Party party = party_from(Kind::Agent, "agent", agent);
  party.agent = &agent;
  party.description = join(option_of(agent.options, "description").values, " ");
  party.is_subagent = agent.language == model::Language::Workflow && agent.options.contains("restriction");
  party.is_opaque = !agent.tools_complete && !party.is_subagent;
  return party;
}

Party party_of(const model::McpServer& server) {
  Party party = party_from(Kind::Server, "mcp_server", server);
  party.is_offered = server.role == model::ServerRole::Offered;
  // The project's own tools behind it answer for themselves.
  std::erase_if(party.capabilities, [&](const model::Capability& capability) {
    return capability.kind == model::CapabilityKind::Mcp ||
           capability.location.file != server.location.file ||
           capability.location.line != server.location.line;
  });
  return party;
}

Party party_of(const model::Skill& skill) {
  Party party = party_from(Kind::Skill, "skill", skill);
  party.description = skill.description;
  party.is_opaque = !skill.is_complete;
  if (!skill.grants.empty())
    party.options["grants"] = {.presence = model::Presence::Set, .values = skill.grants};
  return party;
}

std::optional<Kind> kind_of(const model::Component& component) {
  switch (component.kind) {
    case model::ComponentKind::Guardrail: return Kind::Guardrail;
    case model::ComponentKind::Policy: return Kind::Policy;
    case model::ComponentKind::Workflow: return Kind::Workflow;
    case model::ComponentKind::Settings: return Kind::Settings;
    case model::ComponentKind::Plugin: return Kind::Plugin;
    case model::ComponentKind::Hook: return Kind::Hook;
    default: return std::nullopt;
  }
}

std::string signature_of(const Party& party) {
  std::set<std::string> parts;
  for (const model::Capability& capability : party.capabilities) {
    parts.insert(std::string(name_of(capability.kind)) + '/' + std::string(name_of(capability.mode)) + '/' +
                 std::string(name_of(capability.place)) + '/' + capability.target);
  }
  for (const auto& [name, option] : party.options) {
    if (option.presence == model::Presence::Unresolved) parts.insert(name + '?');
    // A server's own code answers for itself.
    if (!is_on(option) || (party.kind == Kind::Server && name == "scripts")) continue;
    parts.insert(name == "command" && party.kind == Kind::Server ? name + '=' + join(option.values, " ")
                                                                 : name);
    for (const std::string& value : option.values) parts.insert((name + ':').append(value));
  }
  if (party.kind == Kind::Agent) {
    for (const Party* held : party.holds) parts.insert("holds " + held->name);
    for (const Party* delegate : party.delegates) parts.insert("calls " + delegate->name);
  }
  if (party.is_opaque) parts.insert("opaque");
  if (party.was_cut_short) parts.insert("cut short");
  if (party.tool != nullptr && party.tool->brings_untrusted_content) parts.insert("untrusted");
  return join({parts.begin(), parts.end()}, "\n");
}

void mark_unseen_tools(std::span<Party> tools, const model::Coverage& coverage) {
  std::multimap<std::pair<std::string_view, std::uint32_t>, std::string_view> unresolved;
  std::set<std::string_view> cut_short;
  for (const model::Gap& gap : coverage.gaps) {
    if (gap.kind == model::GapKind::UnresolvedHandler)
      unresolved.emplace(std::pair(std::string_view(gap.location.file), gap.location.line), gap.detail);
    const std::size_t list = gap.detail.find(": ");
    if (gap.kind != model::GapKind::AnalysisLimit || list == std::string::npos) continue;
    for (const std::string_view name : split(std::string_view(gap.detail).substr(list + 1), ','))
      cut_short.insert(trim(name));
  }
  for (Party& tool : tools) {
    const auto [first, last] = unresolved.equal_range({tool.location.file, tool.location.line});
    tool.is_opaque = std::any_of(
        first, last, [&](const auto& gap) { return contains(gap.second, '"' + tool.name + '"'); });
    tool.was_cut_short = cut_short.contains(tool.name);
  }
}

bool is_named_with(const Party& party, std::string_view words) {
  return std::ranges::any_of(words_in_name(party.name),
                             [&](const std::string& word) { return is_one_of(word, words); });
}

void give_servers_their_tools(std::span<Party> servers, std::span<Party> tools) {
  std::multimap<std::string_view, Party*> offered;
  for (Party& server : servers) {
    if (server.is_offered) offered.emplace(server.name, &server);
  }
  for (Party& tool : tools) {
    const auto [first, last] = offered.equal_range(tool.server);
    const auto nearest = std::ranges::max_element(first, last, {}, [&](const auto& entry) {
      return shared_start(entry.second->location.file, tool.location.file);
    });
    if (nearest == last) continue;
    nearest->second->holds.push_back(&tool);
    tool.offerer = nearest->second;
  }
}

}  // namespace

Side::Side(const model::ScanResult& scanned) : result(scanned) {
  const model::Inventory& inventory = scanned.inventory;
  for (const model::Tool& tool : inventory.tools) parties.push_back(party_of(tool));
  for (const model::McpServer& server : inventory.mcp_servers) parties.push_back(party_of(server));
  for (const model::Agent& agent : inventory.agents) parties.push_back(party_of(agent));
  for (const model::Skill& skill : inventory.skills) parties.push_back(party_of(skill));
  for (const model::Component& component : inventory.components) {
    if (const auto kind = kind_of(component))
      parties.push_back(party_from(*kind, name_of(component.kind), component));
  }
  const std::span<Party> tools = std::span(parties).first(inventory.tools.size());
  const std::span<Party> servers = std::span(parties).subspan(tools.size(), inventory.mcp_servers.size());
  const std::span<Party> agents =
      std::span(parties).subspan(tools.size() + servers.size(), inventory.agents.size());
  for (Party& agent : agents) {
    const auto hold = [&](Party& held) {
      agent.holds.push_back(&held);
      held.holders.push_back(&agent);
    };
    for (const std::size_t tool : agent.agent->tools) hold(tools[tool]);
    for (const std::size_t server : agent.agent->servers) hold(servers[server]);
    for (const std::size_t delegate : agent.agent->delegates) agent.delegates.push_back(&agents[delegate]);
  }
  mark_unseen_tools(tools, scanned.coverage);
  give_servers_their_tools(servers, tools);
  for (Party& party : parties) party.signature = signature_of(party);
}

const model::Option& option_in(const Party& party, std::string_view name) {
  static const model::Option kAbsent;
  const auto found = party.options.find(name);
  return found == party.options.end() ? kAbsent : found->second;
}

const Texts& values_in(const Party& party, std::string_view name) {
  static const Texts kNone;
  const model::Option& option = option_in(party, name);
  return is_on(option) ? option.values : kNone;
}

bool has(const Texts& texts, std::string_view text) { return std::ranges::find(texts, text) != texts.end(); }

Texts without(const Texts& texts, const Texts& others) {
  std::set<std::string_view> seen(others.begin(), others.end());
  Texts rest;
  for (const std::string& text : texts) {
    if (seen.insert(text).second) rest.push_back(text);
  }
  return rest;
}

bool executes(const model::Capability& capability) {
  using enum model::CapabilityKind;
  return capability.kind == Shell || capability.kind == Code ||
         (capability.kind == Container && capability.mode != model::Mode::Read);
}

bool is_powerful(const model::Capability& capability) {
  using enum model::CapabilityKind;
  return capability.mode != model::Mode::Read && capability.kind != Memory && capability.kind != Rag &&
         capability.kind != Delegation;
}

bool is_powerful(const Party& party) {
  return party.kind == Kind::Server ||
         std::ranges::any_of(party.capabilities,
                             [](const model::Capability& one) { return is_powerful(one); });
}

bool lets_choose(const Party& party, std::string_view what) { return has(values_in(party, "chooses"), what); }

bool runs_anything(const Party& party) { return lets_choose(party, "shell") || lets_choose(party, "code"); }

bool claims_to_change(const Party& party) {
  return party.tool != nullptr && (is_on(option_of(party.tool->options, "destructive")) ||
                                   is_named_with(party,
                                                 "create update delete remove drop write edit modify send "
                                                 "post put patch upload deploy merge push "
                                                 "destroy execute exec kill cancel transfer"));
}

bool claims_to_read(const Party& party) {
  return party.tool != nullptr && !claims_to_change(party) &&
         (is_on(option_in(party, "read_only")) ||
          is_named_with(party, "get list read search find lookup describe"));
}

std::string_view folder_of(const Party& party) { return agentscan::folder_of(party.location.file); }

}  // namespace agentscan::authority
