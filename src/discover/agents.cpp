#include "approvals.hpp"
#include "holders.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

using eval::Value;
using rules::Construct;

/// Whether the call at this place is in a loop that only the model can end.
class EndlessLoopFinder {
 public:
  explicit EndlessLoopFinder(const eval::Site& site) : module_(site.unit->module), call_(site.span) {
    walk(module_.functions[site.function].body);
  }

  [[nodiscard]] bool found() const { return loop_ != nullptr && !counts(*loop_); }

 private:
  void walk(ir::NodeId id) {
    if (id == ir::kNone) return;
    const ir::Node& node = module_.nodes[id];
    if (node.span.begin > call_.begin || node.span.end < call_.end) return;
    if (node.kind == ir::Kind::Loop || node.kind == ir::Kind::ForEach) {
      const ir::NodeId condition = children(module_, node)[0];
      const bool is_endless = node.kind == ir::Kind::Loop &&
                              (condition == ir::kNone || module_.nodes[condition].kind == ir::Kind::True);
      loop_ = is_endless ? &node : nullptr;
    }
    for (const ir::NodeId part : children(module_, node)) walk(part);
  }

  /// It compares a count, or waits for a person.
  [[nodiscard]] bool counts(const ir::Node& node) const {
    if (node.kind == ir::Kind::Binary && node.op == ir::Operator::Order) return true;
    if (text_of(module_, node) == "input" || text_of(module_, node) == "question" ||
        text_of(module_, node) == "ask")
      return true;
    const auto parts = children(module_, node);
    return std::ranges::any_of(
        node.kind == ir::Kind::Assign ? parts.subspan(1) : parts,
        [&](ir::NodeId part) { return part != ir::kNone && counts(module_.nodes[part]); });
  }

  const ir::Module& module_;
  Span call_;
  const ir::Node* loop_ = nullptr;
};

/// Each call of an SDK-wide switch touches every agent, and the first few say all there is to know.
constexpr int kMostSwitches = 8;

class AgentFinder {
 public:
  AgentFinder(Drafts& drafts, const std::vector<Sighting>& sightings)
      : drafts_(drafts), sightings_(sightings), holders_(drafts, sightings) {}

  void find() {
    std::vector<std::pair<std::size_t, const Sighting*>> declared;
    for (const Sighting& sighting : sightings_) {
      const Construct makes = sighting.construct.row->makes;
      if (makes != Construct::Agent && makes != Construct::Toolset) continue;
      load_settings(drafts_, sighting);
      declared.emplace_back(holders_.declare(sighting), &sighting);
    }
    for (const auto& [holder, sighting] : declared) connect(holder, *sighting);
    for (const Sighting& sighting : sightings_) amend(sighting);
    for (const auto& [holder, sighting] : declared) {
      if (sighting->construct.row->gathers) gather(holder, *sighting, declared);
    }
    for (const auto& entry : declared.size() > 1 ? declared : decltype(declared)())
      holders_.add_agents_run_by_tools(entry.first);
    withdraw_own_calls();
    publish();
  }

 private:
  std::vector<std::size_t> owners(const Sighting& sighting) {
    std::vector<std::size_t> found;
    for (const Value value : SightingReader(drafts_.evaluator, sighting).values(sighting.construct.row->of)) {
      for (const std::size_t holder : holders_.find(value)) add_once(found, holder);
    }
    return found;
  }

  void connect(std::size_t holder, const Sighting& sighting) {
    const rules::SdkRow& row = *sighting.construct.row;
    holders_.fill(holder, sighting);
    const SightingReader reader(drafts_.evaluator, sighting);
    for (const std::size_t index : owners(sighting)) {
      const Holder original = holders_.all()[index];
      Holder& copy = holders_.all()[holder];
      if (reader.values(row.tools).empty()) {
        for (const std::size_t tool : original.agent.tools) add_once(copy.agent.tools, tool);
        for (const std::size_t toolset : original.toolsets) add_once(copy.toolsets, toolset);
      }
      if (reader.values(row.delegates).empty()) {
        for (const std::size_t delegate : original.agent.delegates) add_once(copy.agent.delegates, delegate);
      }
      for (const std::size_t server : original.agent.servers) add_once(copy.agent.servers, server);
      if (index != holder) copy.guard.add_names(original.guard);
      model::Options options = original.agent.options;
      overlay(options, copy.agent.options);
      copy.agent.options = std::move(options);
    }
    model::Agent& agent = holders_.all()[holder].agent;
    if (option_of(agent.options, "turn_limit").values == std::vector<std::string>{"loop"}) {
      agent.options["turn_limit"] = {.presence = EndlessLoopFinder(reader.site()).found()
                                                     ? model::Presence::Absent
                                                     : model::Presence::Unresolved};
    }
    const std::string server = server_of(drafts_, sighting);
    for (const std::size_t tool : agent.tools) {
      if (drafts_.inventory.tools[tool].server.empty()) drafts_.inventory.tools[tool].server = server;
    }
  }

  void amend(const Sighting& sighting) {
    const rules::SdkRow& row = *sighting.construct.row;
    // A switch for the whole SDK.
    if (row.makes == Construct::Amendment && row.of.empty() && ++switches_seen_[&row] <= kMostSwitches) {
      const model::Options options = SightingReader(drafts_.evaluator, sighting).options();
      for (Holder& holder : holders_.all()) {
        if (holder.agent.sdk == sighting.construct.sdk->id) overlay(holder.agent.options, options);
      }
    }
    if (row.makes == Construct::Amendment) {
      for (const std::size_t holder : owners(sighting)) {
        overlay(holders_.all()[holder].agent.options, SightingReader(drafts_.evaluator, sighting).options());
        holders_.fill(holder, sighting);
      }
    }
    const auto tool = drafts_.tool_by_sighting.find(&sighting);
    if (tool == drafts_.tool_by_sighting.end()) return;
    std::vector<std::size_t> holders = owners(sighting);
    // One call may make both an agent and a tool that is built into it.
    const eval::Atom own{.referent = sighting.call};
    if (sighting.call != nullptr && sighting.call->maker == nullptr && holders.empty())
      holders = holders_.find({.atoms = {&own, 1}});
    for (const std::size_t holder : holders) add_once(holders_.all()[holder].agent.tools, tool->second);
  }

  void gather(std::size_t holder, const Sighting& sighting,
              const std::vector<std::pair<std::size_t, const Sighting*>>& declared) {
    const auto class_of = [](const Sighting& one) -> const ir::Class* {
      const eval::Site* site = one.call != nullptr ? &one.call->site : nullptr;
      const ir::ClassId owner =
          site != nullptr ? site->unit->module.functions[site->function].owner : ir::kNone;
      return owner == ir::kNone ? nullptr : &site->unit->module.classes[owner];
    };
    std::vector<std::size_t>& delegates = holders_.all()[holder].agent.delegates;
    if (!delegates.empty()) return;
    for (const auto& [other, made] : declared) {
      if (class_of(sighting) != nullptr && class_of(*made) == class_of(sighting) &&
          !made->construct.row->gathers && holders_.all()[other].is_agent)
        add_once(delegates, other);
    }
    holders_.all()[holder].agent.tools_complete &= !delegates.empty();
  }

  /// A provided tool that only the project's own code calls is offered to no model.
  void withdraw_own_calls() {
    std::set<std::size_t> held;
    for (const Holder& holder : holders_.all())
      held.insert(holder.agent.tools.begin(), holder.agent.tools.end());
    for (const auto& [sighting, tool] : drafts_.tool_by_sighting) {
      if (sighting->is_used && drafts_.inventory.tools[tool].is_provided && !held.contains(tool))
        drafts_.withdrawn_tools.insert(tool);
    }
  }

  /// The agent with all that its toolsets hold.
  model::Agent flattened(std::size_t index) {
    const std::vector<Holder>& holders = holders_.all();
    model::Agent agent = holders[index].agent;
    std::vector<std::size_t> toolsets = holders[index].toolsets;
    for (std::size_t at = 0; at < toolsets.size(); ++at) {
      const Holder& toolset = holders[toolsets[at]];
      for (const std::size_t tool : toolset.agent.tools) add_once(agent.tools, tool);
      for (const std::size_t server : toolset.agent.servers) add_once(agent.servers, server);
      for (const std::size_t delegate : toolset.agent.delegates) add_once(agent.delegates, delegate);
      for (const std::size_t inner : toolset.toolsets) add_once(toolsets, inner);
      agent.tools_complete &= toolset.agent.tools_complete;
    }
    return agent;
  }

  void publish() {
    std::vector<model::Agent>& agents = drafts_.inventory.agents;
    const std::size_t first = agents.size();
    std::vector<std::size_t> positions;
    Approvals approvals(drafts_, holders_.all());
    for (std::size_t index = 0; index < holders_.all().size(); ++index) {
      positions.push_back(agents.size());
      if (holders_.all()[index].is_agent) approvals.apply(index, agents.emplace_back(flattened(index)));
    }
    approvals.mark_tools();
    for (model::Agent& agent : std::span(agents).subspan(first)) {
      for (std::size_t& delegate : agent.delegates) delegate = positions[delegate];
      if (agent.tools_complete) continue;
      drafts_.gaps.push_back({.location = agent.location,
                              .kind = model::GapKind::UnresolvedTools,
                              .detail = "some tools of agent \"" + agent.name +
                                        "\" are not defined in the scanned code, or are chosen at run time"});
    }
  }

  Drafts& drafts_;
  const std::vector<Sighting>& sightings_;
  Holders holders_;
  std::map<const rules::SdkRow*, int> switches_seen_;
};

}  // namespace

void find_agents(Drafts& drafts, const std::vector<Sighting>& sightings) {
  AgentFinder(drafts, sightings).find();
}

}  // namespace agentscan::discover
