#include "agentscan/analyze/analyze.hpp"

#include <atomic>
#include <map>

#include "agentscan/base/parallel.hpp"
#include "checks/checks.hpp"
#include "checks/powers.hpp"
#include "flow/entries.hpp"

namespace agentscan::analyze {
namespace {

Flow flow_of(const workflows::Wire& wire) {
  return {.kind = wire.to,
          .from = wire.from,
          .api = wire.api,
          .argument = wire.argument,
          .trace = wire.trace,
          .by_design = wire.by_design,
          .sandboxed = wire.sandboxed};
}

/// The flows that no tool starts. A reply that is read as a tool call is that tool's flow.
std::vector<Flow> loose_flows(const std::vector<EntryFlows>& of_entries,
                              const std::vector<ToolEffects>& of_tools) {
  std::set<model::Location> sinks_of_tools;
  for (const ToolEffects& tool : of_tools) {
    for (const Flow& flow : tool.flows) sinks_of_tools.insert(flow.trace.back().location);
  }
  std::vector<Flow> flows;
  for (const EntryFlows& entry : of_entries) {
    std::ranges::copy_if(entry.flows, std::back_inserter(flows), [&](const Flow& flow) {
      return !sinks_of_tools.contains(flow.trace.back().location);
    });
  }
  return flows;
}

std::vector<EntryFlows> trace_entries(const resolve::Program& program, const discover::Discovery& discovery,
                                      const EffectTerms& terms, unsigned jobs) {
  const std::vector<discover::Entry> entries = promising_entries(program, discovery);
  std::vector<EntryFlows> found(entries.size());
  parallel_for(entries.size(), jobs,
               [&](std::size_t index) { found[index] = trace_entry(discovery, terms, entries[index]); });
  return found;
}

void add_agent_capabilities(model::Inventory& inventory) {
  for (model::McpServer& server : inventory.mcp_servers) {
    if (server.role != model::ServerRole::Used) continue;
    for (const std::size_t tool : tools_behind(inventory, server))
      std::ranges::copy(inventory.tools[tool].capabilities, std::back_inserter(server.capabilities));
    tidy(server.capabilities);
  }
  for (std::size_t index = 0; index < inventory.agents.size(); ++index) {
    model::Agent& agent = inventory.agents[index];
    if (!agent.delegates.empty())
      agent.capabilities.push_back({.kind = model::CapabilityKind::Delegation,
                                    .mode = model::Mode::Execute,
                                    .location = agent.location});
    for (const std::size_t reached : agents_reached(inventory, index)) {
      const model::Agent& holder = inventory.agents[reached];
      for (const std::size_t tool : holder.tools)
        std::ranges::copy(inventory.tools[tool].capabilities, std::back_inserter(agent.capabilities));
      for (const std::size_t server : holder.servers)
        std::ranges::copy(inventory.mcp_servers[server].capabilities, std::back_inserter(agent.capabilities));
    }
    tidy(agent.capabilities);
  }
}

}  // namespace

struct Traces {
  /// A copy of what was discovered, made while the other threads trace.
  model::Inventory inventory;
  std::vector<ToolEffects> of_tools;
  std::vector<EntryFlows> of_entries;
};

std::shared_ptr<Traces> trace(const resolve::Program& program, const discover::Discovery& discovery,
                              unsigned jobs, const resolve::Progress& progress) {
  const std::size_t tools = discovery.inventory.tools.size();
  auto traces = std::make_shared<Traces>();
  traces->of_tools.resize(tools);
  const EffectTerms terms(discovery.evaluator->catalogue());
  std::atomic<std::size_t> done = 0;
  parallel_for(1 + tools, jobs, [&](std::size_t task) {
    if (task == 0) {
      traces->inventory = discovery.inventory;
      traces->of_entries = trace_entries(program, discovery, terms, jobs);
      return;
    }
    traces->of_tools[task - 1] = trace_tool(discovery, terms, discovery.handlers[task - 1]);
    if (progress) progress("tracing tools", ++done, tools);
  });
  return traces;
}

Analysis analyze(const collect::SourceTree& tree, const resolve::Program& program,
                 const discover::Discovery& discovery, Traces& traces, const std::vector<model::Sign>& signs,
                 const rules::Catalogue& catalogue, unsigned jobs) {
  Analysis analysis{.inventory = std::move(traces.inventory)};
  std::vector<model::Tool>& tools = analysis.inventory.tools;
  std::vector<ToolEffects> effects = std::move(traces.of_tools);
  std::map<model::Location, std::vector<std::string>> tools_cut_short;
  for (std::size_t index = 0; index < tools.size(); ++index) {
    model::Tool& tool = tools[index];
    for (Effect& effect : effects[index].effects) {
      tool.capabilities.push_back(effect.capability);
      tool.brings_untrusted_content = tool.brings_untrusted_content || effect.untrusted;
      if (discovery.handlers[index].front().has_timeout) effect.timeout = model::Presence::Set;
    }
    tidy(tool.capabilities);
    if (const std::optional<eval::Site>& site = effects[index].limit_reached) {
      tools_cut_short[resolve::locate(*site->unit, site->span)].push_back(tool.name);
    }
  }
  for (const auto& [location, names] : tools_cut_short) {
    analysis.gaps.push_back(
        {.location = location,
         .kind = model::GapKind::AnalysisLimit,
         .detail = "the step or depth limit was reached here, so these tools were followed only in part: " +
                   join(names, ", ")});
  }
  for (const EntryFlows& entry : traces.of_entries) {
    if (!entry.limit_reached) continue;
    analysis.gaps.push_back(
        {.location = resolve::locate(*entry.limit_reached->unit, entry.limit_reached->span),
         .kind = model::GapKind::AnalysisLimit,
         .detail = "the step or depth limit was reached here, so code that asks a model was followed only in "
                   "part"});
  }
  add_agent_capabilities(analysis.inventory);
  std::vector<Flow> loose = loose_flows(traces.of_entries, effects);
  for (const workflows::Wire& wire : discovery.wires)
    (wire.tool ? effects[*wire.tool].flows : loose).push_back(flow_of(wire));
  analysis.findings =
      merge_hits(run_checks({.tree = tree,
                             .program = program,
                             .inventory = analysis.inventory,
                             .effects = effects,
                             .loose_flows = loose,
                             .signs = signs,
                             .project = project_subjects(tree, program, discovery, catalogue)},
                            catalogue, jobs));
  // For the comparison with a baseline, which has only the inventory.
  for (std::size_t index = 0; index < tools.size(); ++index) {
    std::vector<std::string> choices = powers_of(tools[index], effects[index]).chooses;
    std::ranges::sort(choices);
    tools[index].options["chooses"] = {
        .presence = choices.empty() ? model::Presence::Absent : model::Presence::Set, .values = choices};
  }
  return analysis;
}

std::vector<model::Finding> judge_signs(const collect::SourceTree& tree,
                                        const std::vector<model::Sign>& signs,
                                        const rules::Catalogue& catalogue) {
  return merge_hits(run_checks({tree, resolve::Program{}, model::Inventory{}, {}, {}, signs}, catalogue, 1));
}

}  // namespace agentscan::analyze
