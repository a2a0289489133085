#include "drafts.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {
namespace {

using eval::Atom;
using eval::Value;

constexpr int kMaxNesting = 4;

void add_once(std::vector<std::size_t>& indexes, std::size_t index) {
  if (std::ranges::count(indexes, index) == 0) indexes.push_back(index);
}

class AgentFinder {
 public:
  explicit AgentFinder(Drafts& drafts) : drafts_(drafts) {}

  void find(const std::vector<Sighting>& sightings) {
    std::vector<const Sighting*> agents;
    for (const Sighting& sighting : sightings) {
      if (sighting.call == nullptr) continue;
      if (sighting.construct.row->makes == rules::Construct::Delegate)
        delegates_.emplace(sighting.call, &sighting);
      if (sighting.construct.row->makes == rules::Construct::Agent && declare(sighting))
        agents.push_back(&sighting);
    }
    for (const Sighting* sighting : agents) connect(*sighting);
    for (const model::Agent& agent : drafts_.inventory.agents) {
      if (agent.tools_complete) continue;
      drafts_.gaps.push_back({.location = agent.location,
                              .kind = model::GapKind::UnresolvedTools,
                              .detail = "some tools of agent \"" + agent.name +
                                        "\" are not defined in the scanned code, or are chosen at run time"});
    }
  }

 private:
  bool declare(const Sighting& sighting) {
    const SightingReader reader(drafts_.evaluator, sighting);
    const eval::Site site = reader.site();
    const Symbol fallback = sighting.call->binding.empty() ? site.unit->module.functions[site.function].name
                                                           : sighting.call->binding;
    model::Agent agent{.name = reader.name(sighting.construct.row->name)
                                   .value_or(fallback.empty() ? "(unnamed)" : fallback.str()),
                       .sdk = sighting.construct.sdk->id,
                       .language = site.unit->module.language,
                       .location = locate(site)};
    const auto [entry, is_new] =
        by_identity_.try_emplace({agent.location, agent.name}, drafts_.inventory.agents.size());
    if (is_new) drafts_.inventory.agents.push_back(std::move(agent));
    return by_call_.emplace(sighting.call, entry->second).second;
  }

  void connect(const Sighting& sighting) {
    const rules::SdkRow& row = *sighting.construct.row;
    const SightingReader reader(drafts_.evaluator, sighting);
    model::Agent& agent = drafts_.inventory.agents[by_call_.at(sighting.call)];
    const std::vector<Value> tools = reader.values(row.tools);
    const std::vector<Value> delegates = reader.values(row.delegates);
    for (const Value value : tools) agent.tools_complete &= attach(agent, value, sighting.construct, 0);
    for (const Value value : delegates) agent.tools_complete &= attach(agent, value, sighting.construct, 0);
    for (const Value original : reader.values(row.of)) {
      for (const std::size_t index : agents_in(original, 0)) {
        const model::Agent copied = drafts_.inventory.agents[index];
        for (const std::size_t tool : tools.empty() ? copied.tools : std::vector<std::size_t>())
          add_once(agent.tools, tool);
        for (const std::size_t delegate : delegates.empty() ? copied.delegates : std::vector<std::size_t>())
          add_once(agent.delegates, delegate);
      }
    }
  }

  std::vector<std::size_t> agents_in(Value value, int depth) {
    std::vector<std::size_t> found;
    for (const Atom& atom : depth < kMaxNesting ? value.atoms : std::span<const Atom>()) {
      if (const auto agent = by_call_.find(atom.call); agent != by_call_.end())
        found.push_back(agent->second);
      const auto delegate = delegates_.find(atom.call);
      if (delegate == delegates_.end()) continue;
      for (const Value target :
           SightingReader(drafts_.evaluator, *delegate->second).values(delegate->second->construct.row->of)) {
        std::ranges::copy(agents_in(target, depth + 1), std::back_inserter(found));
      }
    }
    return found;
  }

  [[nodiscard]] std::optional<std::size_t> tool_for(const Atom& atom) const {
    const eval::Closure* shown = atom.closure != nullptr ? &signature_of(*atom.closure) : nullptr;
    const std::array<const void*, 5> keys{atom.call, atom.call != nullptr ? atom.call->maker : nullptr,
                                          atom.object, shown,
                                          shown != nullptr ? &declaration_of(*shown) : nullptr};
    for (const void* key : keys) {
      if (const auto found = drafts_.tool_by_value.find(key); found != drafts_.tool_by_value.end())
        return found->second;
    }
    return std::nullopt;
  }

  /// False if some part of the value is neither a known tool nor a known agent.
  bool attach(model::Agent& agent, Value value, const rules::SdkMatch& construct, int depth) {
    bool is_complete = true;
    for (const Atom& atom : value.atoms) {
      const Value one{.atoms = {&atom, 1}};
      if (atom.kind == Atom::Kind::Null || atom.is_type) continue;
      if (const std::vector<std::size_t> delegates = agents_in(one, 0); !delegates.empty()) {
        for (const std::size_t delegate : delegates) add_once(agent.delegates, delegate);
      } else if (const auto tool = tool_for(atom)) {
        add_once(agent.tools, *tool);
      } else if (is_object(atom, eval::Object::Kind::List) && depth < kMaxNesting) {
        for (const eval::Item& item : drafts_.evaluator.items(one))
          is_complete &= attach(agent, item.value, construct, depth + 1);
      } else if (construct.row->plain_functions && closure_of(one) != nullptr) {
        add_once(agent.tools, add_function_tool(drafts_, one, construct));
      } else {
        is_complete = false;
      }
    }
    return is_complete;
  }

  Drafts& drafts_;
  std::map<std::pair<model::Location, std::string>, std::size_t> by_identity_;
  std::unordered_map<const eval::Call*, std::size_t> by_call_;
  std::unordered_map<const eval::Call*, const Sighting*> delegates_;
};

}  // namespace

void find_agents(Drafts& drafts, const std::vector<Sighting>& sightings) {
  AgentFinder(drafts).find(sightings);
}

}  // namespace agentscan::discover
