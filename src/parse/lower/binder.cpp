#include "lower/binder.hpp"

#include <algorithm>
#include <limits>

namespace agentscan::parse {
namespace {

constexpr std::uint32_t kTopLevel = 0;

std::uint64_t bit_of(Symbol name) {
  return std::uint64_t{1} << (name.hash() % std::numeric_limits<std::uint64_t>::digits);
}

}  // namespace

Binder::Scope::Scope(Binder& binder, ir::FunctionId function, Reach holds)
    : binder_(binder), outer_(binder.current_) {
  binder.current_ = static_cast<ScopeId>(binder.scopes_.size());
  const ScopeId holder = holds == Reach::Function ? binder.current_ : binder.scopes_[outer_].holder;
  binder.scopes_.push_back(
      {.parent = outer_, .holder = holder, .function = function, .depth = binder.scopes_[outer_].depth + 1});
}

Binder::Binder(Builder& builder) : builder_(builder), scopes_(1) {}

ir::VariableId Binder::declare(Symbol name, Reach reach, Meaning meaning) {
  return declare_in(reach == Reach::Block ? current_ : scopes_[current_].holder, name, meaning);
}

ir::VariableId Binder::declare_in(ScopeId scope, Symbol name, Meaning meaning) {
  const auto [entry, is_new] = bindings_.try_emplace({scope, name});
  Binding& binding = entry->second;
  if (is_new) {
    binding = {.binds = Binds::Type, .variable = hidden(scopes_[scope].function, name)};
    scopes_[scope].name_bits |= bit_of(name);
    if (scope == kTopLevel) top_level_.push_back(binding.variable);
  }
  if (binding.binds == Binds::Global) return declare_in(kTopLevel, name, meaning);
  if (binding.binds == Binds::Type && meaning == Meaning::Value) binding.binds = Binds::Value;
  return binding.variable;
}

void Binder::open_until_end() {
  // Each look-up may walk all of them.
  constexpr std::uint32_t kDeepest = 300;
  const ScopeData outer = scopes_[current_];
  if (outer.depth >= kDeepest || current_ == kTopLevel) return;
  scopes_.push_back(
      {.parent = current_, .holder = outer.holder, .function = outer.function, .depth = outer.depth + 1});
  current_ = static_cast<ScopeId>(scopes_.size() - 1);
}

bool Binder::has_value(Symbol name) const {
  const auto found = bindings_.find({current_, name});
  return found != bindings_.end() && found->second.binds == Binds::Value;
}

ir::VariableId Binder::hidden(ir::FunctionId owner, Symbol name) {
  std::vector<ir::Variable>& variables = builder_.module().variables;
  variables.push_back({.name = name, .owner = owner, .slot = builder_.function(owner).slot_count++});
  return static_cast<ir::VariableId>(variables.size() - 1);
}

void Binder::redirect(Symbol name, Binds binds) {
  const ScopeId scope = scopes_[current_].holder;
  if (scope == kTopLevel) return;
  bindings_.try_emplace({scope, name}, Binding{.binds = binds});
  scopes_[scope].name_bits |= bit_of(name);
}

void Binder::use_global(Symbol name) { redirect(name, Binds::Global); }

void Binder::use_outer(Symbol name) { redirect(name, Binds::Outer); }

NodeId Binder::use(Span span, Symbol name, Meaning meaning) {
  const NodeId node = builder_.undeclared(span, name);
  uses_.push_back({.node = node, .scope = current_, .meaning = meaning});
  return node;
}

NodeId Binder::name_of(ir::VariableId id, Span span) {
  const NodeId node = builder_.undeclared(span, variable(id).name);
  builder_[node].ref = id;
  return node;
}

NodeId Binder::written(NodeId target) {
  writes_.push_back({.target = target, .writer = function()});
  return target;
}

NodeId Binder::target(Span span, Reach reach) {
  const Symbol name = builder_.symbol(span);
  const ir::VariableId id = declare(name, reach);
  if (id == kNone) return written(use(span, name));
  return variable(id).owner == function() ? name_of(id, span) : written(name_of(id, span));
}

void Binder::set_type(ir::VariableId id, NodeId type) {
  if (id != kNone && variable(id).type == kNone) variable(id).type = type;
}

void Binder::set_alias(ir::VariableId id, NodeId alias) {
  if (id != kNone && variable(id).alias == kNone) variable(id).alias = alias;
}

bool Binder::used_since(std::size_t count, Symbol name) const {
  return std::ranges::any_of(std::span(uses_).subspan(count),
                             [&](const Use& use) { return builder_.text_of(use.node) == name; });
}

ir::VariableId Binder::look_up(const Use& use, Symbol name) const {
  const std::uint64_t bit = bit_of(name);
  for (ScopeId scope = use.scope; scope != kNone; scope = scopes_[scope].parent) {
    if ((scopes_[scope].name_bits & bit) == 0) continue;
    const auto found = bindings_.find({scope, name});
    if (found == bindings_.end()) continue;
    const auto [binds, id] = found->second;
    if (binds == Binds::Global) return look_up({.scope = kTopLevel}, name);
    if (binds == Binds::Value || (binds == Binds::Type && use.meaning == Meaning::Type)) return id;
  }
  return kNone;
}

void Binder::resolve() {
  for (const Use& use : uses_) builder_[use.node].ref = look_up(use, builder_.text_of(use.node));
}

void Binder::record_writers() {
  std::ranges::sort(writes_, {}, &Write::writer);
  for (const auto [target, writer] : writes_) {
    const ir::Node& node = builder_[target];
    if (node.kind != ir::Kind::Name || node.ref == kNone || variable(node.ref).owner == writer) continue;
    std::vector<ir::FunctionId>& writers = variable(node.ref).outside_writers;
    if (writers.empty() || writers.back() != writer) writers.push_back(writer);
  }
}

}  // namespace agentscan::parse
