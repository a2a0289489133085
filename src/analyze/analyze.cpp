#include "agentscan/analyze/analyze.hpp"

#include <atomic>
#include <map>

#include "agentscan/base/parallel.hpp"
#include "checks/checks.hpp"

namespace agentscan::analyze {
namespace {

/// Keeps the first place for each kind, mode, target and place.
void tidy(std::vector<model::Capability>& capabilities) {
  std::ranges::sort(capabilities);
  const auto repeats = std::ranges::unique(capabilities, {}, [](const model::Capability& one) {
    return std::tie(one.kind, one.mode, one.target, one.place);
  });
  capabilities.erase(repeats.begin(), repeats.end());
}

void add_agent_capabilities(model::Inventory& inventory) {
  for (std::size_t index = 0; index < inventory.agents.size(); ++index) {
    model::Agent& agent = inventory.agents[index];
    if (!agent.delegates.empty())
      agent.capabilities.push_back({.kind = model::CapabilityKind::Delegation,
                                    .mode = model::Mode::Execute,
                                    .location = agent.location});
    std::vector<std::size_t> reached{index};
    for (std::size_t at = 0; at < reached.size(); ++at) {
      const model::Agent& holder = inventory.agents[reached[at]];
      for (const std::size_t tool : holder.tools)
        std::ranges::copy(inventory.tools[tool].capabilities, std::back_inserter(agent.capabilities));
      for (const std::size_t delegate : holder.delegates) {
        if (std::ranges::count(reached, delegate) == 0) reached.push_back(delegate);
      }
    }
    tidy(agent.capabilities);
  }
}

}  // namespace

Analysis analyze(const resolve::Program& program, const discover::Discovery& discovery,
                 const rules::Catalogue& catalogue, unsigned jobs, const resolve::Progress& progress) {
  Analysis analysis{.inventory = discovery.inventory};
  std::vector<model::Tool>& tools = analysis.inventory.tools;
  std::vector<ToolEffects> effects(tools.size());
  std::atomic<std::size_t> done = 0;
  parallel_for(tools.size(), jobs, [&](std::size_t index) {
    effects[index] = trace_tool(discovery, discovery.handlers[index]);
    if (progress) progress("tracing tools", ++done, tools.size());
  });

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
  add_agent_capabilities(analysis.inventory);
  analysis.findings = merge_hits(run_checks(program, analysis.inventory, effects, catalogue));
  return analysis;
}

}  // namespace agentscan::analyze
