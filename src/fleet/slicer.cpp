#include <algorithm>
#include <set>

#include "parts.hpp"

namespace agentscan::fleet {
namespace {

using Indexes = std::vector<std::size_t>;

template <typename Item>
const std::string& file_of(const Item& item) {
  if constexpr (requires { item.location; }) {
    return item.location.file;
  } else if constexpr (requires { item.manifest; }) {
    return item.manifest;
  } else {
    return item.file;
  }
}

template <typename Item>
std::vector<Item> picked(const std::vector<Item>& items, const Indexes& indexes) {
  std::vector<Item> some;
  some.reserve(indexes.size());
  for (const std::size_t index : indexes) some.push_back(items[index]);
  return some;
}

/// From positions in the whole list to positions among those that were picked.
void renumber(Indexes& links, const Indexes& kept) {
  std::erase_if(links, [&](std::size_t link) { return !std::ranges::binary_search(kept, link); });
  for (std::size_t& link : links)
    link = static_cast<std::size_t>(std::ranges::lower_bound(kept, link) - kept.begin());
}

}  // namespace

Slicer::Slicer(const model::ScanResult& all) : all_(all) {
  if (!all.fleet) return;
  owners_ = model::Owners(*all.fleet);
  shares_.resize(all.fleet->targets.size());
  const auto deal = [&](const auto& items, Share::Indexes Share::* list) {
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (const auto owner = owners_.of(file_of(items[index]))) (shares_[*owner].*list).push_back(index);
    }
  };
  deal(all.inventory.agents, &Share::agents);
  deal(all.inventory.tools, &Share::tools);
  deal(all.inventory.mcp_servers, &Share::servers);
  deal(all.inventory.components, &Share::components);
  deal(all.inventory.skills, &Share::skills);
  deal(all.inventory.credentials, &Share::credentials);
  deal(all.inventory.dependencies, &Share::dependencies);
  deal(all.findings, &Share::findings);
  deal(all.manifests, &Share::manifests);
  if (all.comparison) deal(all.comparison->escalations, &Share::escalations);
  deal(all.governance.notices, &Share::notices);
  deal(all.coverage.skipped, &Share::skipped);
  deal(all.coverage.gaps, &Share::gaps);
  if (all.vulnerability_check) deal(all.vulnerability_check->unchecked, &Share::unchecked);
}

model::ScanResult Slicer::part(std::size_t target) const {
  const Share& share = shares_[target];
  const model::Inventory& inventory = all_.inventory;
  model::ScanResult part{.inventory = {.agents = picked(inventory.agents, share.agents),
                                       .tools = picked(inventory.tools, share.tools),
                                       .mcp_servers = picked(inventory.mcp_servers, share.servers),
                                       .components = picked(inventory.components, share.components),
                                       .skills = picked(inventory.skills, share.skills),
                                       .credentials = picked(inventory.credentials, share.credentials),
                                       .dependencies = picked(inventory.dependencies, share.dependencies)},
                         .findings = picked(all_.findings, share.findings),
                         .manifests = picked(all_.manifests, share.manifests),
                         .governance = {.notices = picked(all_.governance.notices, share.notices)},
                         .coverage = {.skipped = picked(all_.coverage.skipped, share.skipped),
                                      .gaps = picked(all_.coverage.gaps, share.gaps)}};
  for (model::Agent& agent : part.inventory.agents) {
    renumber(agent.tools, share.tools);
    renumber(agent.delegates, share.agents);
    renumber(agent.servers, share.servers);
  }
  if (all_.comparison)
    part.comparison = {.escalations = picked(all_.comparison->escalations, share.escalations)};
  if (const auto& check = all_.vulnerability_check)
    part.vulnerability_check = {.state = check->state,
                                .unchecked = picked(check->unchecked, share.unchecked)};
  std::set<std::string_view> ids;
  for (const model::Finding& finding : part.findings) ids.insert(finding.rule);
  for (const std::string_view id : ids) {
    const auto rule = std::ranges::lower_bound(all_.rules, id, std::less{}, &model::RuleInfo::id);
    if (rule != all_.rules.end() && rule->id == id) part.rules.push_back(*rule);
  }
  return part;
}

}  // namespace agentscan::fleet
