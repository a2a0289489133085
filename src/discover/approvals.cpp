#include "approvals.hpp"

#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

constexpr std::uint64_t kStepsToPause = 30'000;

/// A provided tool may be listed under its class or version, and a server's tool is named with a prefix.
bool answers_to(const model::Tool& tool, std::string_view name) {
  if (name == tool.name || name.ends_with("__" + tool.name)) return true;
  return tool.is_provided && !name.empty() && squashed(tool.name).starts_with(squashed(name));
}

/// A toolkit is listed as one tool, and the names of those in it are not known.
bool may_be_toolkit(const model::Tool& tool, const rules::SdkRow& row) {
  return tool.is_provided && row.named.empty() &&
         std::ranges::count(tool.capabilities, model::CapabilityKind::Shell, &model::Capability::kind) == 0;
}

/// Whether a tool waits for a person before it does more than read.
class PauseWatcher final : public eval::Observer {
 public:
  explicit PauseWatcher(const std::set<std::pair<const resolve::Unit*, Span>>& pauses) : pauses_(pauses) {}

  Reply called(const eval::Call& call, const rules::ApiRow* row) override {
    pauses_first |= !has_acted_ && pauses_.contains({call.site.unit, call.site.span});
    has_acted_ |= row != nullptr && row->capability && row->capability->mode != model::Mode::Read;
    return {};
  }

  bool pauses_first = false;

 private:
  const std::set<std::pair<const resolve::Unit*, Span>>& pauses_;
  bool has_acted_ = false;
};

}  // namespace

Approvals::Reached Approvals::reach(std::size_t holder) const {
  Reached reached;
  std::set<std::pair<std::size_t, bool>> seen;
  std::vector<std::pair<std::size_t, bool>> pending{{holder, false}};
  while (!pending.empty()) {
    const auto [index, is_wrapped] = pending.back();
    pending.pop_back();
    if (!seen.emplace(index, is_wrapped).second) continue;
    reached.holders.insert(index);
    const model::Agent& own = holders_[index].agent;
    const model::Option& approval = option_of(own.options, "approval");
    // The option may list the tools that it is for.
    const auto is_listed = [&](std::size_t tool) {
      return std::ranges::count(approval.values, drafts_.inventory.tools[tool].name) > 0;
    };
    const bool asks = is_wrapped || (is_on(approval) && std::ranges::none_of(own.tools, is_listed));
    for (const std::size_t tool : own.tools)
      (asks || is_listed(tool) ? reached.asked_tools : reached.free_tools).insert(tool);
    if (asks) reached.asked_servers.insert(own.servers.begin(), own.servers.end());
    for (const std::size_t toolset : holders_[index].toolsets) pending.emplace_back(toolset, asks);
  }
  std::erase_if(reached.asked_tools, [&](std::size_t tool) { return reached.free_tools.contains(tool); });
  return reached;
}

std::set<std::size_t> Approvals::match(const std::vector<std::string>& wanted, const model::Agent& agent,
                                       std::set<std::string>& names) const {
  const std::vector<model::Tool>& tools = drafts_.inventory.tools;
  constexpr std::size_t kMostNames = 200;
  std::set<std::size_t> matched;
  bool has_stranger = wanted.size() > kMostNames;
  for (const std::string& name : std::span(wanted).first(std::min(wanted.size(), kMostNames))) {
    bool is_known = false;
    for (const std::size_t tool : agent.tools) {
      if (!answers_to(tools[tool], name)) continue;
      matched.insert(tool);
      is_known = true;
    }
    has_stranger |= !is_known;
  }
  for (const std::size_t tool : agent.tools) {
    if (matched.contains(tool) ||
        (has_stranger && may_be_toolkit(tools[tool], *drafts_.handlers[tool].front().construct.row)))
      names.insert(tools[tool].name);
  }
  for (const std::size_t server : has_stranger ? agent.servers : std::vector<std::size_t>())
    names.insert(drafts_.inventory.mcp_servers[server].name);
  return matched;
}

void Approvals::apply(std::size_t holder, model::Agent& agent) {
  Reached reached = reach(holder);
  std::set<std::string> names;
  for (const std::size_t index : reached.holders) {
    const Holder& part = holders_[index];
    reached.asked_tools.merge(match(part.guard.approved, agent, names));
    match(part.guard.hooked, agent, names);
    const auto guard = part.agent.options.find("tool_guard");
    if (part.is_agent || guard == part.agent.options.end() ||
        guard->second.presence == model::Presence::Absent)
      continue;
    if (!is_on(option_of(agent.options, "tool_guard"))) agent.options["tool_guard"] = guard->second;
  }
  for (const std::size_t tool : agent.tools) {
    const bool is_asked = reached.asked_tools.contains(tool);
    (is_asked ? asked_ : free_).insert(tool);
    if (is_asked) names.insert(drafts_.inventory.tools[tool].name);
  }
  for (const std::size_t server : reached.asked_servers)
    names.insert(drafts_.inventory.mcp_servers[server].name);
  if (!names.empty())
    agent.options["approval"] = {.presence = model::Presence::Set, .values = {names.begin(), names.end()}};
}

void Approvals::mark_tools() {
  // A toolset may reach its agent in a way that was not resolved.
  for (std::size_t holder = 0; holder < holders_.size(); ++holder) {
    if (is_on(option_of(holders_[holder].agent.options, "approval"))) asked_.merge(reach(holder).asked_tools);
  }
  for (const std::size_t tool : asked_) {
    if (!free_.contains(tool)) drafts_.inventory.tools[tool].approval = model::Presence::Set;
  }
}

void find_pauses_in_tools(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::set<std::pair<const resolve::Unit*, Span>> pauses;
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (row.makes == rules::Construct::Guardrail && sighting.call != nullptr &&
        std::ranges::count(row.options, "approval", &rules::OptionRow::name) > 0)
      pauses.emplace(sighting.call->site.unit, sighting.call->site.span);
  }
  for (std::size_t tool = 0; !pauses.empty() && tool < drafts.handlers.size(); ++tool) {
    const Handler& handler = drafts.handlers[tool].front();
    const eval::Closure* closure = closure_of(handler.function);
    if (closure == nullptr || closure->unit->mentions[closure->function].sdk_distance == resolve::kFarFromSdk)
      continue;
    eval::Heap heap(&drafts.evaluator.heap());
    PauseWatcher watcher(pauses);
    eval::Evaluator evaluator = drafts.evaluator.fork(heap, watcher);
    evaluator.start_in(*closure->unit, kStepsToPause);
    call_handler(evaluator, handler);
    if (watcher.pauses_first) drafts.inventory.tools[tool].approval = model::Presence::Set;
  }
}

}  // namespace agentscan::discover
