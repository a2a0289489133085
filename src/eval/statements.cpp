#include <ranges>

#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {

namespace {

constexpr std::uint64_t kStepsToFinish = 5'000;

}  // namespace

Evaluator::State Evaluator::snapshot() {
  return alive_ ? State{.slots = slots(), .facts = facts_, .alive = true} : State{};
}

void Evaluator::resume(State state) {
  alive_ = state.alive;
  if (!alive_) return;
  slots() = std::move(state.slots);
  facts_ = state.facts;
}

void Evaluator::merge(State& into, State other) {
  if (!other.alive) return;
  if (!into.alive) {
    into = std::move(other);
    return;
  }
  for (std::size_t slot = 0; slot < into.slots.size(); ++slot) {
    Value& left = into.slots[slot];
    const Value& right = other.slots[slot];
    if (left.atoms.is(right.atoms) && left.taints.is(right.taints)) continue;
    // Facts that hold on one side only live on in the value that came from that side.
    left = heap_.join(heap_.under(left, into.facts), heap_.under(right, other.facts));
  }
  into.facts = either(heap_.arena(), into.facts, other.facts);
}

void Evaluator::execute(ir::NodeId id) {
  if (id == ir::kNone || !alive_) return;
  const Override depth(depth_, depth_ + 1);
  const ir::Node& statement = node(id);
  if (spent() > detour_limit_.value_or(step_limit_ + kStepsToFinish)) {
    if (!detour_limit_) note_limit(statement.span);
    ++cuts_;
    observer_.abandoned(*frame_->unit, frame_->function);
    leave_function(unknown());
    return;
  }
  switch (statement.kind) {
    case ir::Kind::Block:
      for (const ir::NodeId part : parts(statement)) execute(part);
      break;
    case ir::Kind::If: execute_if(statement); break;
    case ir::Kind::Switch: execute_switch(statement); break;
    case ir::Kind::Loop: execute_loop(statement); break;
    case ir::Kind::ForEach: execute_for_each(statement); break;
    case ir::Kind::Try: execute_try(statement); break;
    case ir::Kind::Return: execute_return(statement); break;
    case ir::Kind::Break:
    case ir::Kind::Continue: jump(statement); break;
    case ir::Kind::Throw:
      evaluate(parts(statement)[0]);
      note_refusal();
      alive_ = false;
      break;
    default: activation_.unkept = &statement; evaluate(id);
  }
  if (heap_.has_lost_input()) note_limit(statement.span);
}

void Evaluator::execute_if(const ir::Node& statement) {
  const auto branches = parts(statement);
  if (branches[0] != ir::kNone) activation_.unkept = &node(branches[0]);
  Outcomes outcomes = test(evaluate(branches[0]));
  if (!alive_) return;
  if (activation_.collected != nullptr && outcomes.if_false)
    include(heap_.arena(), activation_.passed_over, both(heap_.arena(), facts_, *outcomes.if_false));
  // Code that refuses to start with its default settings still defines tools.
  if (purpose_ == Purpose::Discovery && !outcomes.if_false && branches[2] == ir::kNone) {
    const ir::Node& body = node(branches[1]);
    if (body.kind == ir::Kind::Throw || (body.kind == ir::Kind::Block && body.child_count > 0 &&
                                         node(parts(body).back()).kind == ir::Kind::Throw))
      return;
  }
  if (!outcomes.if_true || !outcomes.if_false) {
    assume(outcomes.if_true.value_or(outcomes.if_false.value_or(Facts())));
    execute(branches[outcomes.if_true ? 1 : 2]);
    return;
  }
  State before = snapshot();
  const auto run = [&](Facts facts, ir::NodeId body) {
    const Branch branch(*this);
    assume(facts);
    execute(body);
    return snapshot();
  };
  State after = run(*outcomes.if_true, branches[1]);
  resume(std::move(before));
  merge(after, run(*outcomes.if_false, branches[2]));
  resume(std::move(after));
}

void Evaluator::execute_switch(const ir::Node& statement) {
  const Value subject = evaluate(parts(statement)[0]);
  const auto cases = parts(statement).subspan(1);
  std::vector<std::optional<Facts>> entries(cases.size());
  std::optional<Facts> unmatched = facts_;
  std::optional<std::size_t> default_case;
  for (std::size_t at = 0; at < cases.size() && unmatched; ++at) {
    const ir::NodeId label = parts(node(cases[at]))[0];
    if (label == ir::kNone) {
      default_case = at;
      continue;
    }
    const Outcomes outcomes = test_equal(*this, subject, evaluate(label));
    if (outcomes.if_true) entries[at] = both(heap_.arena(), *unmatched, *outcomes.if_true);
    unmatched =
        outcomes.if_false ? std::optional(both(heap_.arena(), *unmatched, *outcomes.if_false)) : std::nullopt;
  }
  if (default_case) entries[*default_case] = std::exchange(unmatched, std::nullopt);

  const bool is_certain =
      !unmatched && std::ranges::count_if(entries, [](const auto& entry) { return entry.has_value(); }) == 1;
  const State before = snapshot();
  const auto entering = [&](Facts facts) {
    return State{.slots = before.slots, .facts = facts, .alive = before.alive};
  };
  activation_.jump_targets.emplace_back();
  alive_ = false;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (const std::optional<Facts> entry = entries[at]) {
      State state = snapshot();
      merge(state, entering(*entry));
      resume(std::move(state));
    }
    const Branch branch(*this, is_certain);
    execute(parts(node(cases[at]))[1]);
  }
  State after = std::move(activation_.jump_targets.back().broken);
  activation_.jump_targets.pop_back();
  merge(after, snapshot());
  if (unmatched) merge(after, entering(*unmatched));
  resume(std::move(after));
}

void Evaluator::execute_try(const ir::Node& statement) {
  const auto sections = parts(statement);
  const State before = snapshot();
  const std::size_t refusals = refused_as_private_.size();
  execute(sections[0]);
  // A handler may start anywhere in the body: with any of its assignments, and none of its checks.
  State caught = before;
  merge(caught, {.slots = slots(), .facts = before.facts, .alive = true});
  execute(sections[1]);
  State after = snapshot();
  for (const ir::NodeId handler : sections.subspan(3)) {
    resume(caught);
    const Branch branch(*this);
    if (const ir::NodeId target = parts(node(handler))[0]; target != ir::kNone) assign(target, unknown());
    execute(parts(node(handler))[1]);
    // A handler that goes on swallows the body's refusals.
    if (alive_) refused_as_private_.resize(std::min(refusals, refused_as_private_.size()));
    merge(after, snapshot());
  }
  if (after.alive || sections[2] == ir::kNone) {
    resume(std::move(after));
    execute(sections[2]);
    return;
  }
  // Cleanup after a return mostly undoes what the body did, under the body's checks.
  caught.facts =
      activation_.exited.alive ? both(heap_.arena(), caught.facts, activation_.exited.facts) : caught.facts;
  resume(std::move(caught));
  execute(sections[2]);
  alive_ = false;
}

void Evaluator::execute_return(const ir::Node& statement) {
  const ir::NodeId operand = parts(statement)[0];
  const Value value = operand == ir::kNone ? null() : evaluate(operand);
  if (alive_) leave_function(value);
}

void Evaluator::leave_function(Value value) {
  activation_.returned = heap_.join(activation_.returned, heap_.given(value, facts_));
  // Only closures can see the variables afterwards.
  State state{.slots = frame_->captured ? slots() : std::vector<Value>(), .facts = facts_, .alive = true};
  const std::size_t size = std::max(state.slots.size(), activation_.exited.slots.size());
  state.slots.resize(size);
  activation_.exited.slots.resize(size);
  merge(activation_.exited, std::move(state));
  alive_ = false;
}

void Evaluator::jump(const ir::Node& statement) {
  const bool is_break = statement.kind == ir::Kind::Break;
  for (JumpTarget& target : std::views::reverse(activation_.jump_targets)) {
    if (!is_break && !target.is_loop) continue;
    merge(is_break ? target.broken : target.continued, snapshot());
    alive_ = false;
    return;
  }
}

}  // namespace agentscan::eval
