#include "callbacks.hpp"

#include <set>

namespace agentscan::discover {

namespace {

constexpr std::uint64_t kStepsPerCallback = 10'000;

/// Whether returning this lets the tool run: nothing, an empty map, or `{continue: true}`.
bool lets_call_pass(const ir::Module& module, ir::NodeId result) {
  if (result == ir::kNone) return true;
  const ir::Node& node = module.nodes[result];
  const auto parts = children(module, node);
  switch (node.kind) {
    case ir::Kind::Null: return true;
    case ir::Kind::Call: {
      const Symbol name = text_of(module, parts[0]);
      return name == "print" || name == "log" || name == "info" || name == "debug" || name == "empty";
    }
    case ir::Kind::Entry:
      return text_of(module, parts[0]).view().starts_with("continue") &&
             module.nodes[parts[1]].kind == ir::Kind::True;
    case ir::Kind::List:
    case ir::Kind::Map:
      return std::ranges::all_of(parts, [&](ir::NodeId part) { return lets_call_pass(module, part); });
    default: return false;
  }
}

/// A write to an argument or an event may change the call. One to the session's state does not.
bool writes_to_call(const ir::Module& module, ir::NodeId target) {
  bool is_part = false;
  const ir::Node* node = &module.nodes[target];
  for (; node->kind == ir::Kind::Member || node->kind == ir::Kind::Index; is_part = true) {
    if (text_of(module, *node) == "state") return false;
    node = &module.nodes[children(module, *node)[0]];
  }
  return is_part &&
         (node->kind != ir::Kind::Name || node->ref == ir::kNone || module.variables[node->ref].owner != 0);
}

/// Read off the syntax, since a branch that does not run at start-up may run later.
bool body_intervenes(const ir::Module& module, const ir::Function& function, bool result_counts) {
  std::vector<ir::NodeId> pending{function.body};
  while (!pending.empty()) {
    const ir::NodeId id = pending.back();
    pending.pop_back();
    if (id == ir::kNone) continue;
    const ir::Node& node = module.nodes[id];
    const auto parts = children(module, node);
    if (node.kind == ir::Kind::Throw || (node.kind == ir::Kind::Assign && writes_to_call(module, parts[0])) ||
        (node.kind == ir::Kind::Return && result_counts && !lets_call_pass(module, parts[0])))
      return true;
    pending.insert(pending.end(), parts.begin() + (node.kind == ir::Kind::Assign ? 1 : 0), parts.end());
  }
  return false;
}

class InterventionWatcher final : public eval::Observer {
 public:
  explicit InterventionWatcher(const rules::CodeTerms& terms) : terms_(terms) {}

  Reply called(const eval::Call& call, const rules::ApiRow* row) override {
    const bool edits_text =
        row != nullptr && row->does >= rules::Operation::ToText && row->does <= rules::Operation::IsInstance;
    intervenes |= !edits_text && !terms_.has(rules::CodeTerm::ReportingCalls, to_lower(call.name.view()));
    return {};
  }

  void entered(const eval::Closure& closure) override {
    if (read_.insert(&declaration_of(closure)).second)
      intervenes |= body_intervenes(closure.unit->module, declaration_of(closure), read_.size() == 1);
  }

  [[nodiscard]] bool saw_code() const { return !read_.empty(); }

  bool intervenes = false;

 private:
  const rules::CodeTerms& terms_;
  std::set<const ir::Function*> read_;
};

}  // namespace

bool may_stop_call(eval::Evaluator& evaluator, eval::Value callback) {
  eval::Heap heap(&evaluator.heap());
  InterventionWatcher watcher(evaluator.terms());
  eval::Evaluator apart = evaluator.fork(heap, watcher);
  apart.start_in(evaluator.current_unit(), kStepsPerCallback);
  apart.call_maybe(callback, eval::unknown_arguments());
  return watcher.intervenes || !watcher.saw_code() || apart.limit_reached().has_value();
}

}  // namespace agentscan::discover
