#include <limits>

#include "call_key.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxCallDepth = 48;
constexpr std::size_t kMaxRecursion = 4;
/// How many different calls of one function are followed for one tool.
constexpr int kMaxPlainCalls = 12;
constexpr int kMaxInputCalls = 200;
/// Each of the outer calls keeps this much back, so that one costly callee cannot hide what follows it.
constexpr std::uint64_t kStepsKeptBack = 20'000;
constexpr std::size_t kCallsKeepingBack = 10;
/// What discovery spends on a call that leads to no SDK construct, to learn its result.
constexpr std::uint64_t kDetourSteps = 1000;
/// A function that used up its detour this often is not tried again.
constexpr int kMaxAbandonedDetours = 2;
/// Past this, a function that only seemed to lead to an SDK counts as a detour.
constexpr std::uint64_t kMaxWastedSteps = 20'000;
/// The same for a function whose name suggests that it fills a table of tools, or whose result a flow needs.
constexpr std::uint64_t kLongDetourSteps = 10'000;

std::uint64_t detour_steps(const Closure& closure) {
  const ir::Function& function = declaration_of(closure);
  const std::string_view name =
      (function.role == ir::Role::Constructor ? closure.unit->module.classes[function.owner].name
                                              : function.name)
          .view();
  const bool fills_registry = contains(name, "ools") || contains(name, "oolkit") || contains(name, "andlers");
  return fills_registry ? kLongDetourSteps : kDetourSteps;
}

bool seeks_constructs(Purpose purpose, bool is_detour) { return purpose == Purpose::Discovery && !is_detour; }

/// Tools may be registered from nested tables, so on the way to an SDK any new argument makes a new call.
std::uint64_t identity_in_recursion(const CallKey& key, Purpose purpose, bool is_detour) {
  return seeks_constructs(purpose, is_detour) ? key.hash : key.input_hash;
}

/// Whether a function that calls an SDK itself is given a list or map with something in it.
bool registers_from_table(const Heap& heap, const Closure& closure, Arguments arguments) {
  const auto is_table = [&](const Atom& atom) {
    return (is_object(atom, Object::Kind::List) || is_object(atom, Object::Kind::Map)) &&
           (!heap.read(atom.object()).items.empty() || !heap.read(atom.object()).members.empty());
  };
  return closure.unit->mentions[closure.function].sdk_distance == 0 &&
         std::ranges::any_of(arguments, [&](const Argument& argument) {
           return std::ranges::any_of(argument.value.atoms, is_table);
         });
}

bool is_positional(const Argument& argument) {
  return argument.kind == Argument::Kind::Positional || argument.kind == Argument::Kind::MorePositional;
}

}  // namespace

Evaluator::History& Evaluator::history_of(const ir::Function& function) {
  return *histories_by_function_.recall(&function, [&] { return &histories_.emplace_back(); });
}

bool Evaluator::leads_to_sdk(const Closure& callee) const {
  const std::uint8_t distance = callee.unit->mentions[callee.function].sdk_distance;
  if (distance == resolve::kFarFromSdk) return false;
  // A detour leads back only through a callback.
  if (detour_limit_)
    return !call_stack_.empty() && declaration_of(callee).parent != 0 &&
           callee.frame->serial < call_stack_.back().time && distance == 0;
  return distance == 0 || distance < frame_->unit->mentions[frame_->function].sdk_distance;
}

Value Evaluator::invoke_function(const Closure& closure, Arguments arguments, Span span) {
  const ir::Function& function = declaration_of(closure);
  const CallKey key =
      key_for(heap_, closure, arguments, facts_,
              (is_speculating() ? 1U : 0U) | (is_guessing() ? 2U : 0U) | (observer_.context() << 2U));
  steps_ += static_cast<std::uint64_t>(key.values) / 4;
  if (function.is_abstract) {
    observer_.skipped(closure, arguments);
    const Value overrides = methods_named(function.name, closure.owner, key.has_input);
    if (is_callable(overrides)) return invoke(overrides, arguments, {.span = span});
    return typed(skip_call({}, arguments), closure.frame, function.return_type);
  }
  if (const auto known = summaries_.find(key.hash); known != summaries_.end()) return reuse(known->second);

  History& history = history_of(function);
  const bool is_start = call_stack_.empty() && span.end == 0 && !is_speculating();
  const bool is_on_course = is_start || history.replaces_sdk_method ||
                            (leads_to_sdk(closure) && history.wasted_steps <= kMaxWastedSteps);
  const bool is_detour = purpose_ == Purpose::Flow ? is_speculating() : !is_on_course;
  const std::uint64_t cuts_before = cuts_;
  if (!may_follow(closure, history, key, is_detour, span)) {
    observer_.skipped(closure, arguments);
    if (seeks_constructs(purpose_, is_detour) && history.running.size() >= kMaxRecursion &&
        std::ranges::count(history.running, key.hash) == 0 && registers_from_table(heap_, closure, arguments))
      note_limit(span);
    if (cuts_ != cuts_before && key.has_input && !is_detour) note_cut_off(arguments);
    return typed(skip_call(history, arguments), closure.frame, function.return_type);
  }
  if (!key.sees_live_variables && !is_speculating())
    ++(key.has_input ? history.input_calls : history.plain_calls);

  const bool starts_detour = is_detour && !detour_limit_;
  const Override detour(
      detour_limit_,
      is_detour ? std::optional(detour_limit_.value_or(
                      spent() + (purpose_ == Purpose::Flow ? kLongDetourSteps : detour_steps(closure))))
                : std::nullopt);
  const bool keeps_back = purpose_ == Purpose::Flow && call_stack_.size() < kCallsKeepingBack &&
                          spent() + (2 * kStepsKeptBack) < step_limit_;
  const Override limit(step_limit_, step_limit_ - (keeps_back ? kStepsKeptBack : 0));
  const std::uint64_t outer_write = std::exchange(oldest_write_, std::numeric_limits<std::uint64_t>::max());
  const std::uint64_t outer_cuts = std::exchange(cuts_, 0);
  const std::uint64_t spent_before = spent();
  const std::uint64_t constructs_before = constructs_met_;
  if (!is_speculating()) history.open_positions |= key.open_positions;
  history.running.push_back(identity_in_recursion(key, purpose_, is_detour));
  const Summary summary = run_function(closure, arguments, span);
  history.running.pop_back();
  history.last_result = summary.result;
  if (constructs_met_ == constructs_before && !key.sees_live_variables)
    history.wasted_steps += spent() - spent_before;
  if (starts_detour && cuts_ > 0) ++history.abandoned_detours;
  // A summary cannot replay writes to its arguments, nor stand for a call that was cut short.
  // Each call of a factory of builders gives another.
  const bool makes_builder =
      traits_of(closure.unit->ecosystem).has_namespaces && purpose_ == Purpose::Discovery &&
      std::ranges::any_of(summary.result.atoms, [&](const Atom& atom) {
        return (atom.call() != nullptr && atom.call()->serial > summary.began) ||
               (is_object(atom, Object::Kind::Instance) && atom.object()->serial > summary.began);
      });
  if (!makes_builder && !key.sees_live_variables && oldest_write_ > summary.began && cuts_ == 0) {
    Summary& kept = summaries_.emplace(key.hash, summary).first->second;
    // Without input, the caller's facts are no part of the key, and may not hold at the next call.
    if (!key.has_input) kept.facts = {};
  }
  oldest_write_ = std::min(oldest_write_, outer_write);
  cuts_ += outer_cuts;

  alive_ = goes_on_after(summary);
  assume(summary.facts);
  return summary.result;
}

bool Evaluator::goes_on_after(const Summary& summary) const {
  return summary.returns || purpose_ == Purpose::Discovery || is_program_;
}

bool Evaluator::may_follow(const Closure& closure, const History& history, const CallKey& key, bool is_detour,
                           Span span) {
  const bool carries_input = key.has_input || key.sees_live_variables;
  // Recursion has reached its fixed point once the same input is in the same places again.
  if (std::ranges::count(history.running, identity_in_recursion(key, purpose_, is_detour)) > 0 &&
      !key.sees_live_variables)
    return false;
  if (history.running.size() >=
      (carries_input || seeks_constructs(purpose_, is_detour) ? kMaxRecursion : 1)) {
    // Going deeper into the same argument, as a walk over a tree does, meets no new sink.
    if (!is_detour && (key.open_positions & ~history.open_positions) != 0) note_limit(span);
    return false;
  }
  if (is_detour &&
      (history.abandoned_detours >= kMaxAbandonedDetours || spent() > detour_limit_.value_or(step_limit_))) {
    ++cuts_;
    return false;
  }
  if (purpose_ == Purpose::Flow && !carries_input && history.plain_calls >= kMaxPlainCalls &&
      !observer_.insists_on(closure))
    return false;

  const std::uint64_t limit =
      purpose_ == Purpose::Flow && !carries_input ? std::min(plain_step_limit_, step_limit_) : step_limit_;
  const bool is_overused =
      purpose_ == Purpose::Flow && key.has_input && history.input_calls >= kMaxInputCalls;
  if (spent() <= limit && call_stack_.size() < kMaxCallDepth && !is_overused) return true;
  ++cuts_;
  if (!is_detour) note_limit(span);
  return false;
}

void Evaluator::note_cut_off(Arguments arguments) {
  for (const Argument& argument : arguments) {
    for (const Taint& taint : taints_within(argument.value)) cut_off_origins_.insert(whole_of(taint.origin));
  }
}

bool Evaluator::was_cut_off(const Origin* origin) const {
  return origin != nullptr && (cut_off_origins_.contains(origin) || was_cut_off(origin->parent));
}

/// The result of a call that is not followed: the kind of thing it gave before, carrying its input.
Value Evaluator::skip_call(const History& history, Arguments arguments) {
  const Value earlier = purpose_ == Purpose::Flow ? history.last_result : Value{};
  Value result = heap_.join(unknown(), heap_.filter_atoms({.atoms = earlier.atoms}, [](Atom& atom) {
    atom.given = {};
    return atom.kind == Atom::Kind::Library || is_object(atom, Object::Kind::Instance);
  }));
  // A recursive call gives what the outer call's other paths give.
  if (!history.running.empty()) return result;
  for (const Argument& argument : arguments) result = heap_.join(result, {.taints = argument.value.taints});
  return heap_.change_taints(result, [](Taint& taint) {
    taint.uncertain = true;
    taint.raw = false;
    taint.view = View::Part;
  });
}

Value Evaluator::reuse(const Summary& summary) {
  alive_ = goes_on_after(summary);
  assume(summary.facts);
  // Each caller gets its own copy of a container that the function built, since it may add to it.
  return heap_.filter_atoms(summary.result, [&](Atom& atom) {
    if (atom.kind == Atom::Kind::Object && atom.object()->serial > summary.began) {
      const auto original = std::ranges::find(summary.fresh, atom.object()->serial, &Object::serial);
      if (original == summary.fresh.end()) return true;
      atom.referent = heap_.make(*original);
      atom.object()->branch = branch_;
    }
    return true;
  });
}

Evaluator::Summary Evaluator::run_function(const Closure& closure, Arguments arguments, Span span) {
  const ir::Function& function = declaration_of(closure);
  const ir::Module& home = closure.unit->module;
  Summary summary{.began = heap_.next_serial()};
  observer_.entered(closure);
  call_stack_.push_back({.kind = Step::Kind::Passed,
                         .time = summary.began,
                         .site = site(span),
                         .name = declaration_of(signature_of(closure)).name});

  std::vector<Argument> passed(arguments.begin(), arguments.end());
  if (home.receiver_is_first_parameter && !is_nothing(closure.receiver))
    passed.insert(passed.begin(), {.value = closure.receiver});
  const Value receiver = home.receiver_is_first_parameter && closure.owner != nullptr && !passed.empty()
                             ? passed.front().value
                             : closure.receiver;
  Frame* frame = heap_.make(Frame{.unit = closure.unit,
                                  .function = closure.function,
                                  .parent = closure.frame,
                                  .receiver = receiver,
                                  .owner = closure.owner,
                                  .slots = std::vector<Value>(function.slot_count)});
  {
    const Scope scope(*this, frame);
    const Facts facts_before = facts_;
    if (function.receiver != ir::kNone) frame->slots[home.variables[function.receiver].slot] = receiver;
    if (function.is_generator) {
      activation_.yielded = new_object(Object::Kind::List);
      activation_.yielded->is_generator = true;
    }
    bind_parameters(function, std::move(passed));
    execute(function.body);
    if (alive_) leave_function(null());
    State& exited = activation_.exited;
    summary.returns = exited.alive || function.is_generator;
    summary.facts = exited.alive ? exited.facts : facts_before;
    summary.result = function.is_generator ? heap_.of(activation_.yielded) : activation_.returned;
    if (!exited.slots.empty()) frame->slots = std::move(exited.slots);
    facts_ = facts_before;
    alive_ = true;
  }
  if (!frame->captured) heap_.release(frame);
  call_stack_.pop_back();
  observer_.left(closure);
  if (summary.returns) summary.result = typed(summary.result, closure.frame, function.return_type);
  for (const Atom& atom : summary.result.atoms) {
    const bool is_container = is_object(atom, Object::Kind::List) || is_object(atom, Object::Kind::Map);
    if (is_container && atom.object()->serial > summary.began) summary.fresh.push_back(*atom.object());
  }
  return summary;
}

void Evaluator::bind_parameters(const ir::Function& function, std::vector<Argument> arguments) {
  for (const ir::Parameter& parameter : function.parameters) {
    if (parameter.kind == ir::ParameterKind::Rest || parameter.kind == ir::ParameterKind::NamedRest) {
      assign(parameter.target, take_rest(parameter, arguments));
      continue;
    }
    Value value = take_argument(parameter, arguments);
    const bool may_be_missing = is_nothing(value) || has(value, Atom::Kind::Unknown) ||
                                (semantics().null_is_missing && may_be_null(value));
    if (parameter.fallback != ir::kNone && may_be_missing)
      value = heap_.join(without_null(heap_, value), evaluate(parameter.fallback));
    assign(parameter.target, typed(is_nothing(value) ? null() : value, frame_, parameter.type));
  }
}

Value Evaluator::take_argument(const ir::Parameter& parameter, std::vector<Argument>& arguments) {
  auto found = parameter.name.empty() ? arguments.end()
                                      : std::ranges::find(arguments, parameter.name, &Argument::name);
  if (found == arguments.end() && parameter.kind == ir::ParameterKind::Plain)
    found = std::ranges::find_if(arguments, is_positional);
  if (found != arguments.end() && found->kind != Argument::Kind::MorePositional) {
    const Value value = found->value;
    arguments.erase(found);
    return value;
  }
  Value value;
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::MoreNamed) {
      const Value named = field(argument.value, parameter.name).value_or(Value{});
      value = heap_.join(value, heap_.change_taints(named, [&](Taint& taint) {
        if (taint.raw && parameter.target != ir::kNone)
          taint.trace = step(Step::Kind::Picked, taint, node(parameter.target).span, parameter.name);
      }));
    } else if (is_positional(argument) && parameter.kind == ir::ParameterKind::Plain) {
      value = heap_.join(
          value, argument.kind == Argument::Kind::Positional ? argument.value : any_item(argument.value));
    }
  }
  return value;
}

Value Evaluator::take_rest(const ir::Parameter& parameter, std::vector<Argument>& arguments) {
  if (parameter.kind == ir::ParameterKind::NamedRest) return map_of_named(*this, arguments);
  const std::vector<Item> given = positional_items(*this, arguments);
  const bool is_array = traits_of(ecosystem()).has_overloads && given.size() == 1 &&
                        has(given.front().value, Object::Kind::List);
  const Value rest = is_array ? given.front().value : new_list(given);
  std::erase_if(arguments, is_positional);
  return rest;
}

}  // namespace agentscan::eval
