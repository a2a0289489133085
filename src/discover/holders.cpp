#include "holders.hpp"

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

using eval::Atom;
using eval::Value;

constexpr int kMaxNesting = 6;
constexpr std::uint64_t kStepsPerNode = 30'000;

std::string fallback_name(const rules::CodeTerms& terms, const Sighting& sighting, const eval::Site& site) {
  // Each subclass gives its base other tools, so each is an agent of its own.
  if (!sighting.subclass.empty()) return sighting.subclass.str();
  const Symbol binding = sighting.binding;
  const std::string_view word = binding.view().substr(binding.view().starts_with('$') ? 1 : 0);
  if (!word.empty() && !terms.has(rules::CodeTerm::ResultVariables, word)) return binding.str();
  const eval::Object* object = sighting.call != nullptr ? sighting.call->instance : sighting.object;
  if (object != nullptr && object->type != nullptr) return object->type->declaration->name.str();
  const ir::Module& module = site.unit->module;
  for (ir::FunctionId id = site.function; id != 0; id = module.functions[id].parent) {
    const ir::Function& function = module.functions[id];
    if (function.role == ir::Role::Constructor) return module.classes[function.owner].name.str();
    if (!function.name.empty()) return function.name.str();
  }
  const std::string_view file = base_name(site.unit->path);
  return std::string(file.substr(0, file.rfind('.')));
}

/// What is spread into a map may have any member, so only its own members make it a tool or an agent.
bool spells_out(const eval::Object& map, const rules::SdkRow& row) {
  return std::ranges::any_of(map.members, [&](const eval::Member& member) {
    return std::ranges::any_of(std::array{&row.description, &row.schema, &row.handler}, [&](const auto* at) {
      return std::ranges::count(*at, member.name.view(), &rules::Selector::name) > 0;
    });
  });
}

bool is_bare_description(const rules::SdkRow& row) {
  return row.makes == rules::Construct::Tool && row.shape && row.by_name;
}

/// Notes every library call that a function makes or builds on.
class CallRecorder final : public eval::Observer {
 public:
  Reply called(const eval::Call& call, const rules::ApiRow* /*row*/) override {
    calls.push_back(&call);
    return {};
  }

  std::vector<const eval::Call*> calls;
};

}  // namespace

Holders::Holders(Drafts& drafts, const std::vector<Sighting>& sightings) : drafts_(drafts) {
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes == rules::Construct::Delegate)
      delegates_.emplace(sighting.call, &sighting);
  }
  delegates_.erase(nullptr);
  for (std::size_t tool = 0; tool < drafts.handlers.size(); ++tool) note_class_of(tool);
}

void Holders::note_class_of(std::size_t tool) {
  const eval::Closure* handler = closure_of(drafts_.handlers[tool].front().function);
  if (handler != nullptr && signature_of(*handler).owner != nullptr)
    tools_by_class_[signature_of(*handler).owner].insert(tool);
}

std::size_t Holders::declare(const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts_.evaluator, sighting);
  const eval::Site site = reader.site();
  const std::optional<std::string> name = reader.name(row.name);
  Holder holder{.agent = {.name = name.value_or(
                              redact_secrets(fallback_name(drafts_.evaluator.terms(), sighting, site))),
                          .sdk = sighting.construct.sdk->id,
                          .language = site.unit->module.language,
                          .location = locate(site),
                          .options = reader.options()},
                .is_agent = row.makes == rules::Construct::Agent,
                .is_unnamed = !name};
  const auto [entry, is_new] =
      by_identity_.try_emplace({holder.agent.location, holder.agent.name, holder.is_agent}, holders_.size());
  if (is_new) holders_.push_back(std::move(holder));
  const eval::Object* object = sighting.call != nullptr ? sighting.call->instance : sighting.object;
  if (sighting.call != nullptr) by_value_.emplace(sighting.call, entry->second);
  if (object != nullptr) by_value_.emplace(object, entry->second);
  by_site_.emplace(std::pair(site.unit, site.span), entry->second);
  return entry->second;
}

std::vector<std::size_t> Holders::find(Value value, int depth) {
  std::vector<std::size_t> found;
  for (const Atom& atom : depth < kMaxNesting ? value.atoms : eval::Atoms()) {
    if (const auto own = by_value_.find(atom.object()); own != by_value_.end()) add_once(found, own->second);
    for (const eval::Call* call : chain_of(atom.call())) {
      if (const auto own = by_value_.find(call); own != by_value_.end()) {
        add_once(found, own->second);
        break;
      }
      const auto delegate = delegates_.find(call);
      if (delegate == delegates_.end()) continue;
      const Sighting& sighting = *delegate->second;
      for (const Value target :
           SightingReader(drafts_.evaluator, sighting).values(sighting.construct.row->of)) {
        for (const std::size_t holder : find(target, depth + 1)) add_once(found, holder);
      }
      break;
    }
  }
  return found;
}

void Holders::fill(std::size_t holder, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts_.evaluator, sighting);
  const auto add = [&](const rules::Selectors& selectors, Given given) {
    bool is_complete = true;
    for (const Value value : reader.values(selectors))
      is_complete &= attach({.holder = holder, .sighting = &sighting, .given = given}, value);
    return is_complete;
  };
  bool is_complete = add(row.tools, Given::Tool);
  is_complete &= add(row.servers, Given::Server);
  is_complete &= add(row.delegates, Given::Delegate) || row.gathers;
  add(row.steps, Given::Step);
  holders_[holder].agent.tools_complete &= is_complete;
  apply_permissions(holder, sighting);
  const ToolGuard guard = read_tool_guard(drafts_.evaluator, reader.values(selectors_of(row, "tool_guard")));
  holders_[holder].guard.add_names(guard);
}

void Holders::apply_permissions(std::size_t holder, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts_.evaluator, sighting);
  const Target target{.holder = holder, .sighting = &sighting};
  const bool bypasses = is_on(option_of(holders_[holder].agent.options, "bypass"));
  const std::vector<std::size_t> approved = holders_[holder].agent.tools;
  const std::vector<Value> asked_for = reader.values(row.asks_for);
  for (const Value value : asked_for) {
    const bool is_complete = attach(target, value);
    holders_[holder].agent.tools_complete &= is_complete;
  }
  for (const std::string& name :
       bypasses&& asked_for.empty() ? row.default_tools : std::vector<std::string>())
    attach_named(target, name, reader.site());
  std::vector<model::Tool>& tools = drafts_.inventory.tools;
  std::vector<std::size_t>& held = holders_[holder].agent.tools;
  for (const std::size_t tool : std::span(held).subspan(approved.size())) {
    if (!bypasses && tools[tool].is_provided) tools[tool].approval = model::Presence::Set;
  }
  for (const Value value : reader.values(row.denied)) {
    for (const Symbol name : exact_texts(drafts_.evaluator.any_item(value))) {
      std::erase_if(held, [&](std::size_t tool) {
        const bool is_denied = tools[tool].name == name.view();
        if (is_denied && tools[tool].location == locate(reader.site())) drafts_.withdrawn_tools.insert(tool);
        return is_denied;
      });
    }
  }
}

bool Holders::attach(Target target, Value value) {
  bool is_complete = ++target.depth <= kMaxNesting;
  for (const Atom& atom : is_complete ? value.atoms : eval::Atoms()) {
    if (atom.kind == Atom::Kind::Null || atom.kind == Atom::Kind::Bool || atom.is_type) continue;
    is_complete &= attach_atom(target, atom);
  }
  return is_complete;
}

bool Holders::attach_atom(const Target& target, const Atom& atom) {
  const Value one{.atoms = {&atom, 1}};
  if (const std::vector<std::size_t> others = find(one); !others.empty()) {
    for (const std::size_t other : others) hold(target, other);
    return true;
  }
  if (const std::optional<std::size_t> tool = tool_for(drafts_, atom)) {
    hold_tool(target, *tool);
    return true;
  }
  if (const std::optional<std::size_t> server = server_for(drafts_, atom)) {
    add_once(holders_[target.holder].agent.servers, *server);
    return true;
  }
  if (is_object(atom, eval::Object::Kind::List)) {
    Target inner = target;
    inner.key = {};
    bool is_complete = true;
    for (const eval::Item& item : drafts_.evaluator.items(one)) is_complete &= attach(inner, item.value);
    return is_complete;
  }
  if (target.given == Given::Step) {
    for (const std::size_t other : used_by(one)) hold({.holder = target.holder}, other);
    return true;
  }
  if (is_object(atom, eval::Object::Kind::Map)) return attach_map(target, atom);
  const bool is_schema =
      is_object(atom, eval::Object::Kind::Class) && atom.object()->declaration->methods.empty();
  if (is_schema && target.sighting->construct.row->plain_functions) {
    hold_tool(target, add_class_tool(drafts_, atom.object(), target.sighting->construct));
    return true;
  }
  if (atom.kind == Atom::Kind::Object)
    return attach_methods(target, atom.object()->type != nullptr ? atom.object()->type : atom.object());
  if (atom.kind == Atom::Kind::Text)
    return attach_named(target, atom.text.view(), SightingReader(drafts_.evaluator, *target.sighting).site());
  if (atom.kind == Atom::Kind::Library) return attach_library(target, atom);
  if (closure_of(one) == nullptr) return false;
  // Where a function cannot be a tool, it makes the list when it is needed.
  if (!target.sighting->construct.row->plain_functions || target.given != Given::Tool) {
    const Value made =
        target.key.empty() ? drafts_.evaluator.call_maybe(one, eval::unknown_arguments()) : Value{};
    if (target.given == Given::Server && made.atoms.size() == 1 && made.atoms.front().call() != nullptr &&
        !made.atoms.front().call()->arguments.empty())
      return attach(target, made.atoms.front().call()->arguments.front().value);
    return is_resolved(made) && !has(made, Atom::Kind::Text) && attach(target, made);
  }
  hold_tool(target, add_function_tool(drafts_, one, target.sighting->construct, target.key));
  return true;
}

bool Holders::attach_map(const Target& target, const Atom& map) {
  const Value whole{.atoms = {&map, 1}};
  const rules::SdkMatch& construct = target.sighting->construct;
  if (target.given == Given::Server) {
    if (const std::optional<std::size_t> server =
            add_configured_server(drafts_, map, *construct.sdk, target.key)) {
      add_once(holders_[target.holder].agent.servers, *server);
      return true;
    }
  }
  for (const rules::SdkRow& row : construct.row->inline_rows) {
    const Sighting entry{.construct = {.sdk = construct.sdk, .row = &row}, .object = map.object()};
    const SightingReader reader(drafts_.evaluator, entry);
    if (!spells_out(drafts_.evaluator.heap().read(map.object()), row) ||
        (reader.text(row.description).presence == model::Presence::Absent &&
         reader.schema(row.schema) == nullptr))
      continue;
    if (row.makes == rules::Construct::Tool && target.given == Given::Tool) {
      hold_tool(target, add_sighted_tool(drafts_, entry, target.key));
      return true;
    }
    if (row.makes == rules::Construct::Agent && target.given == Given::Delegate) {
      const std::size_t agent = declare(entry);
      fill(agent, entry);
      hold(target, agent);
      return true;
    }
  }
  const eval::Object object = drafts_.evaluator.heap().read(map.object());
  if (const auto type = constant_text(drafts_.evaluator.field(whole, Symbol("type")).value_or(Value{}))) {
    const Value* described = find_member(object, *type);
    return described != nullptr ? attach(target, *described)
                                : attach_named(target, type->view(), object.site, map.object());
  }
  bool is_complete = is_nothing(object.spread) || attach(target, object.spread);
  is_complete &= attach(target, object.others);
  for (const eval::Member& member : object.members) {
    Target inner = target;
    inner.key = member.name;
    is_complete &= attach(inner, member.value);
  }
  return is_complete;
}

bool Holders::attach_named(const Target& target, std::string_view text, eval::Site site,
                           eval::Object* settings) {
  const rules::Sdk& sdk = *target.sighting->construct.sdk;
  if (target.given == Given::Server && contains(text, "://")) {
    add_once(holders_[target.holder].agent.servers, add_server_at(drafts_, text, sdk, site));
    return true;
  }
  // A permission may narrow its tool: `Bash(git status)`.
  const std::string_view name = text.substr(0, text.find('('));
  const std::string_view scope =
      name.size() + 2 < text.size() ? text.substr(name.size() + 1, text.size() - name.size() - 2) : "";
  for (const rules::SdkRow& row : sdk.rows) {
    const bool is_named = std::ranges::any_of(row.named, [&](std::string_view pattern) {
      return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1))
                                    : name == pattern;
    });
    if (!is_named) continue;
    hold_tool(target, add_provided_tool(drafts_, {.sdk = &sdk, .row = &row}, name, scope, site, settings));
    return true;
  }
  // The server's own entry covers such a tool.
  if (text.starts_with("mcp__")) return true;
  if (target.given == Given::Delegate) {
    const auto is_meant = [&](const Holder& other) {
      return other.agent.name == text && other.agent.location.file == site.unit->path;
    };
    const auto found = std::ranges::find_if(holders_, is_meant);
    if (found != holders_.end()) hold(target, static_cast<std::size_t>(found - holders_.begin()));
    return found != holders_.end() || text == "user";
  }
  const std::vector<model::Tool>& tools = drafts_.inventory.tools;
  const auto nearest = std::ranges::max_element(tools, {}, [&](const model::Tool& tool) {
    const bool is_named = tool.name == text;
    return std::pair(is_named, is_named ? resolve::closeness(tool.location.file, site.unit->path) : 0);
  });
  if (nearest == tools.end() || nearest->name != text) return false;
  hold_tool(target, static_cast<std::size_t>(nearest - tools.begin()));
  return true;
}

bool Holders::attach_library(const Target& target, const Atom& atom) {
  if (target.given != Given::Tool) return false;
  const eval::Site site =
      atom.call() != nullptr ? atom.call()->site : SightingReader(drafts_.evaluator, *target.sighting).site();
  const std::string_view name = eval::last_step(atom.text.view());
  for (const rules::SdkMatch& match :
       drafts_.evaluator.catalogue().constructs_called(site.unit->ecosystem, atom.text.view())) {
    if (match.row->makes != rules::Construct::Tool || !match.row->handler.empty()) continue;
    hold_tool(target, add_provided_tool(drafts_, match, name, "", site));
    return true;
  }
  const bool is_built =
      atom.call() != nullptr && atom.call()->maker == nullptr && atom.text.view().ends_with("()") &&
      !name.empty() && name.front() >= 'A' && name.front() <= 'Z' &&
      (!traits_of(site.unit->ecosystem).has_namespaces || (atom.call()->flags & ir::kNew) != 0);
  if (is_built && !drafts_.evaluator.terms().has(rules::CodeTerm::DescriptionClasses, name))
    hold_tool(target, add_library_tool(drafts_, *target.sighting->construct.sdk, name, site));
  return false;
}

bool Holders::attach_methods(const Target& target, eval::Object* type) {
  std::set<std::size_t> tools;
  for (const eval::Object* owner : lineage(type)) {
    if (const auto found = tools_by_class_.find(owner); found != tools_by_class_.end())
      tools.insert(found->second.begin(), found->second.end());
  }
  for (const std::size_t tool : tools) add_once(holders_[target.holder].agent.tools, tool);
  return !tools.empty();
}

std::vector<std::size_t> Holders::used_by(Value function) {
  std::vector<std::size_t> used;
  if (!is_callable(function) && !has(function, eval::Object::Kind::Instance)) return used;
  eval::Heap heap(&drafts_.evaluator.heap());
  CallRecorder recorder;
  eval::Evaluator evaluator = drafts_.evaluator.fork(heap, recorder);
  evaluator.start_in(drafts_.evaluator.current_unit(), kStepsPerNode);
  evaluator.call_maybe(function, eval::unknown_arguments());
  for (const eval::Call* made : recorder.calls) {
    std::vector<const eval::Call*> calls = chain_of(made);
    if (!made->arguments.empty()) {
      for (const Atom& first : made->arguments.front().value.atoms)
        std::ranges::copy(chain_of(first.call()), std::back_inserter(calls));
    }
    for (const eval::Call* call : calls) {
      if (const auto known = by_value_.find(call); known != by_value_.end()) {
        add_once(used, known->second);
      } else if (const auto alike = by_site_.find({call->site.unit, call->site.span});
                 alike != by_site_.end()) {
        add_once(used, alike->second);
      }
    }
  }
  return used;
}

void Holders::add_agents_run_by_tools(std::size_t holder) {
  for (const std::size_t tool : holders_[holder].agent.tools) {
    const Handler& handler = drafts_.handlers[tool].front();
    const eval::Closure* closure = closure_of(handler.function);
    if (closure == nullptr || handler.picks_by_name ||
        signature_of(*closure).unit->mentions[signature_of(*closure).function].sdk_distance ==
            resolve::kFarFromSdk)
      continue;
    const auto [entry, is_new] = used_by_tool_.try_emplace(tool);
    if (is_new) entry->second = used_by(handler.function);
    for (const std::size_t other : entry->second) {
      if (holders_[other].is_agent) hold({.holder = holder}, other);
    }
  }
}

void Holders::hold_tool(const Target& target, std::size_t tool) {
  // Several SDKs describe tools by the same map, which is that of the one it is given to.
  if (target.sighting != nullptr && is_bare_description(*drafts_.handlers[tool].front().construct.row) &&
      std::ranges::any_of(target.sighting->construct.sdk->rows, is_bare_description))
    drafts_.inventory.tools[tool].sdk = target.sighting->construct.sdk->id;
  if (!target.key.empty()) tool = name_by_key(drafts_, tool, target.key);
  note_class_of(tool);
  add_once(holders_[target.holder].agent.tools, tool);
}

void Holders::hold(const Target& target, std::size_t other) {
  if (other == target.holder) return;
  Holder& held = holders_[other];
  if (!target.key.empty() && std::exchange(held.is_unnamed, false))
    held.agent.name = redact_secrets(target.key.view());
  add_once(held.is_agent ? holders_[target.holder].agent.delegates : holders_[target.holder].toolsets, other);
}

}  // namespace agentscan::discover
