#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr int kMaxPasses = 8;
constexpr std::size_t kMaxUnrolledInDiscovery = 1000;
constexpr std::size_t kMaxUnrolledInFlow = 100;

/// Whether another pass could learn anything from the change in a variable. Values form finite chains
/// under this test, so loops reach a fixed point.
bool grew(Value before, Value after) {
  if (is_nothing(before)) return false;
  const auto is_new = [&](const Taint& taint) {
    return std::ranges::none_of(before.taints, [&](const Taint& old) {
      return old.origin == taint.origin && (old.guard.cleared & ~taint.guard.cleared) == 0;
    });
  };
  const bool was_constant = before.atoms.size() == 1 && before.atoms.front().kind != Atom::Kind::Unknown;
  return (was_constant && after.atoms.size() > 1) || std::ranges::any_of(after.taints, is_new);
}

/// A loop that asks a model, or fetches something, gets a new answer on each pass.
bool is_same_source(const Origin& left, const Origin& right) {
  return &left == &right || (left.source != model::SourceKind::ToolArgument && left.source == right.source &&
                             left.name == right.name);
}

/// Whether a variable still has only the arguments that it had, or parts of them, and none less safe.
bool has_same_input(Value before, Value after) {
  return std::ranges::all_of(after.taints, [&](const Taint& taint) {
    return taint.guard.cleared == model::kEverySink ||
           std::ranges::any_of(before.taints, [&](const Taint& old) {
             return is_same_source(root_of(*old.origin), root_of(*taint.origin)) &&
                    (old.guard.cleared & ~taint.guard.cleared) == 0;
           });
  });
}

}  // namespace

void Evaluator::execute_body(ir::NodeId body) {
  const Override nesting(activation_.loop_depth, activation_.loop_depth + 1);
  execute(body);
  State next = std::exchange(activation_.jump_targets.back().continued, {});
  if (!next.alive) return;
  merge(next, snapshot());
  resume(std::move(next));
}

/// Runs a pass until the variables stop growing, and leaves the state after any number of passes. Checks
/// in the body count afterwards: if it never ran, there was nothing to check.
template <typename Pass>
void Evaluator::repeat(Span loop, const Pass& pass) {
  const Branch branch(*this);
  State state = snapshot();
  const Facts facts_before = facts_;
  for (int passes = 1; state.alive; ++passes) {
    pass();
    if (!alive_) break;
    const Facts facts_after = facts_;
    State next = state;
    merge(next, snapshot());
    const bool is_stable = std::ranges::equal(state.slots, next.slots,
                                              [](Value before, Value after) { return !grew(before, after); });
    if (passes == kMaxPasses && !detour_limit_ &&
        !std::ranges::equal(state.slots, next.slots, has_same_input))
      note_limit(loop);
    state = std::move(next);
    state.facts = facts_after;
    if (is_stable || passes == kMaxPasses || spent() > detour_limit_.value_or(step_limit_)) break;
    resume({.slots = state.slots, .facts = facts_before, .alive = true});
  }
  resume(std::move(state));
}

void Evaluator::execute_loop(const ir::Node& statement) {
  const auto sections = parts(statement);
  activation_.jump_targets.push_back({.is_loop = true});
  State finished;
  const auto check_condition = [&] {
    if (sections[0] == ir::kNone || !alive_) return;
    const Outcomes outcomes = test(evaluate(sections[0]));
    if (outcomes.if_false) {
      State leaving = snapshot();
      leaving.facts = both(heap_.arena(), facts_, *outcomes.if_false);
      merge(finished, std::move(leaving));
    }
    alive_ = alive_ && outcomes.if_true.has_value();
    assume(outcomes.if_true.value_or(Facts()));
  };
  if ((statement.flags & ir::kBodyFirst) == 0) check_condition();
  repeat(statement.span, [&] {
    execute_body(sections[1]);
    execute(sections[2]);
    check_condition();
  });
  merge(finished, std::move(activation_.jump_targets.back().broken));
  activation_.jump_targets.pop_back();
  resume(std::move(finished));
}

std::vector<Item> Evaluator::items_to_visit(const ir::Node& statement) {
  const Value collection = evaluate(parts(statement)[1]);
  const bool over_indexes = (statement.flags & ir::kOverKeys) != 0 && has(collection, Object::Kind::List);
  std::vector<Item> all = over_indexes ? std::vector<Item>() : items(collection);
  std::size_t limit = purpose_ == Purpose::Discovery ? kMaxUnrolledInDiscovery : kMaxUnrolledInFlow;
  if (spent() > detour_limit_.value_or(step_limit_)) limit = 0;
  // A collection that seems empty may be filled by code that did not run.
  if (all.empty()) return {{.value = unknown(), .repeated = true}};
  if (all.size() <= limit) return all;
  Item rest{.repeated = true};
  for (const Item& item : std::span(all).subspan(limit)) rest.value = heap_.join(rest.value, item.value);
  all.resize(limit);
  all.push_back(rest);
  return all;
}

void Evaluator::execute_for_each(const ir::Node& statement) {
  const auto sections = parts(statement);
  const std::vector<Item> visits = items_to_visit(statement);
  activation_.jump_targets.push_back({.is_loop = true});
  for (const Item& item : visits) {
    if (!alive_) break;
    const auto pass = [&] {
      if (activation_.collected != nullptr && item.repeated)
        activation_.collected->iterated = item.value.taints;
      assign(sections[0], item.value);
      execute_body(sections[2]);
    };
    if (item.optional || item.repeated) {
      repeat(statement.span, pass);
    } else {
      pass();
    }
  }
  State after = std::move(activation_.jump_targets.back().broken);
  activation_.jump_targets.pop_back();
  execute(sections[3]);
  merge(after, snapshot());
  resume(std::move(after));
}

}  // namespace agentscan::eval
