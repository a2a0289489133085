#include "agentscan/eval/select.hpp"
#include "operations/operations.hpp"
#include "redirects.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxPathLength = 300;

bool is_instance_path(Symbol path) { return contains(path.view(), "()"); }

std::vector<Argument> operands_of(Evaluator& evaluator, const rules::ApiRow& row, const Call& call) {
  std::vector<Argument> operands;
  if (row.operands.empty()) {
    if (row.takes_receiver) operands.push_back({.value = call.receiver, .span = call.site.span});
    std::ranges::copy_if(call.arguments, std::back_inserter(operands), [](const Argument& argument) {
      return argument.kind == Argument::Kind::Positional || argument.kind == Argument::Kind::MorePositional;
    });
  }
  for (const rules::Selector& selector : row.operands) {
    const std::vector<Argument> picked = select(evaluator, call, std::span(&selector, 1));
    operands.insert(operands.end(), picked.begin(), picked.end());
    if (picked.empty() && selector.from != rules::Selector::From::PositionsFrom) operands.emplace_back();
  }
  return operands;
}

}  // namespace

Value Evaluator::invoke_outside_method(Value receiver, Symbol name, Arguments arguments,
                                       const CallSite& where) {
  const rules::ApiRow* row = method_row(name);
  const bool is_unresolved = !is_guessing() && !is_resolved(receiver) && receiver.taints.empty();
  if (is_unresolved && (row == nullptr || row->only_query_text)) {
    const bool has_input = std::ranges::any_of(
        arguments, [&](const Argument& argument) { return !taints_within(argument.value).empty(); });
    if (const Value guesses = methods_named(name, nullptr, has_input); is_callable(guesses)) {
      const Override guessing(guess_depth_, guess_depth_ + 1);
      const Override facts(facts_, facts_);
      const Value result = call_maybe(guesses, arguments, where.span);
      if (row == nullptr) return heap_.join(result, unknown());
    }
  }
  return invoke_library({}, name, receiver, arguments, where);
}

const rules::ApiRow* Evaluator::method_row(Symbol name) {
  return notes().methods.recall(name, [&] { return catalogue_.method(ecosystem(), name.view()); });
}

const rules::ApiRow* Evaluator::value_row(Symbol path) {
  return notes().values.recall(path, [&] { return catalogue_.value(ecosystem(), path.view()); });
}

std::vector<rules::SdkMatch> Evaluator::constructs_called(const Call& call) {
  if (call.path.empty()) return {};
  const model::Ecosystem home = call.site.unit->ecosystem;
  return library_notes_[static_cast<std::size_t>(home)].constructs.recall(
      call.path, [&] { return catalogue_.constructs_called(home, call.path.view()); });
}

const rules::ApiRow* Evaluator::row_for(const Call& call) {
  const rules::ApiRow* row = nullptr;
  if (!call.path.empty())
    row = notes().calls.recall(call.path, [&] { return catalogue_.call(ecosystem(), call.path.view()); });
  if (is_nothing(call.receiver)) return row;
  const rules::ApiRow* method = method_row(call.name);
  // A value annotated as a path or a string is the string when it is given two arguments to replace.
  const bool is_text_method = method != nullptr && semantics().replace_also_renames &&
                              method->does == rules::Operation::ReplaceAll && call.arguments.size() > 1 &&
                              is_instance_path(call.path);
  return row == nullptr || is_text_method ? method : row;
}

Value Evaluator::invoke_library(const Atom& callee, Symbol name, Value receiver, Arguments arguments,
                                const CallSite& where) {
  Call& call = *heap_.arena().make(Call{.path = callee.text,
                                        .name = name,
                                        .receiver = receiver,
                                        .maker = callee.call(),
                                        .arguments = heap_.keep(arguments),
                                        .site = site(where.span),
                                        .binding = where.binding,
                                        .serial = heap_.next_serial(),
                                        .flags = where.flags,
                                        .decorates = where.decorates,
                                        .instance = where.instance});
  const rules::ApiRow* row = row_for(call);
  if (row != nullptr && row->redirects) call.arguments = exposed_to_redirects(*this, call, *row->redirects);
  const Observer::Reply reply = observer_.called(call, row);
  if (reply.keeps_functions) ++constructs_met_;
  if (!is_nothing(reply.result)) return reply.result;
  // A decorator that an unknown receiver gave out is recognised by the call that made it.
  if (reply.keeps_functions && call.path.empty())
    return heap_.join(heap_.of(Atom{.referent = &call}), {.taints = reply.taints});
  Value result = row != nullptr ? apply_row(*row, call) : pass_through(call, result_of(call));
  if (reply.replaces_input) result.taints = {};
  result = heap_.join(result, {.taints = reply.taints});
  const bool is_modelled = row != nullptr && row->does && *row->does != rules::Operation::Opaque;
  return is_modelled || reply.keeps_functions || call.decorates ? result : run_callbacks(call, result);
}

Value Evaluator::result_of(const Call& call) {
  if (call.path.empty() || call.path.view().size() > kMaxPathLength) return unknown();
  const Symbol path =
      result_paths_.recall(call.path, [&] { return heap_.arena().keep(call.path.str() + "()"); });
  return heap_.of(Atom{.kind = Atom::Kind::Library, .text = path, .referent = &call});
}

Value Evaluator::apply_row(const rules::ApiRow& row, const Call& call) {
  const bool is_computed = row.does && *row.does != rules::Operation::Opaque;
  Value result =
      is_computed
          ? operate(*row.does,
                    {.evaluator = *this, .call = call, .row = row, .values = operands_of(*this, row, call)})
          : Value{};
  if (!row.does && row.clears != 0) {
    for (const Argument& argument : call.arguments) {
      const std::vector<Taint> within = taints_within(argument.value);
      result = heap_.join(result, heap_.change_taints({.taints = within}, [&](Taint& taint) {
        taint.joined |= has(argument.value, Object::Kind::List);
      }));
    }
    result = heap_.change_taints(heap_.join(result, {.taints = call.receiver.taints}), [&](Taint& taint) {
      taint.raw = false;
      taint.before = {};
      // A test of a base name says nothing about the path that it came from.
      if (row.clears == model::only(model::SinkKind::Path)) taint.view = View::Part;
    });
  }
  if (row.clears != 0) {
    result = heap_.change_taints(result, [&](Taint& taint) {
      if (row.clears == model::only(model::SinkKind::Shell) && has(taint.guard, Mark::ShellQuoted))
        taint.guard |= marked(Mark::ShellQuotedTwice);
      if (row.clears == model::only(model::SinkKind::Shell) &&
          !is_cleared(taint.guard, model::SinkKind::Shell))
        taint.guard |= marked(Mark::ShellQuoted);
      taint.guard.cleared |= row.clears;
    });
  }
  if (row.returns == "self") return call.receiver;
  if (!row.returns.empty()) {
    return heap_.join(result, heap_.of(Atom{.kind = Atom::Kind::Library,
                                            .is_type = is_computed,
                                            .text = Symbol(row.returns),
                                            .referent = &call}));
  }
  // A library's `get` or `filter` need not be the built-in one, so its path goes on.
  const bool may_be_other =
      row.takes_receiver && is_instance_path(call.path) && has(result, Atom::Kind::Unknown);
  return !is_computed || may_be_other ? heap_.join(result, result_of(call)) : result;
}

/// A call that no row describes may return its input in some form, unless it looks like a request.
Value Evaluator::pass_through(const Call& call, Value result) {
  if (origin_count_ == 0 || (call.flags & ir::kTagged) != 0) return result;
  const bool is_foreign = !call.path.empty() || !call.name.empty();
  const bool is_request = (is_foreign && (call.flags & ir::kAwaited) != 0) ||
                          (is_instance_path(call.path) && call.receiver.taints.empty());
  std::vector<Taint> carried(call.receiver.taints.begin(), call.receiver.taints.end());
  for (const Argument& argument : is_request ? Arguments() : call.arguments) {
    for (Taint taint : taints_within(argument.value)) {
      // It is unlikely to lead the result unless it leads the arguments.
      if (&argument != call.arguments.data() || has(argument.value, Atom::Kind::Object))
        taint.before = Symbol({&kHole, 1});
      heap_.gather(carried, taint);
    }
  }
  for (Taint& taint : carried) {
    if (!taint.uncertain) taint.trace = step(Step::Kind::Unresolved, taint, call.site.span, call.name);
    taint.uncertain = true;
    taint.raw = false;
    if (taint.view != View::Host) taint.view = View::Part;
  }
  return heap_.join(result, {.taints = carried});
}

/// A library that is given a function may call it, or may return a wrapper that does.
Value Evaluator::run_callbacks(const Call& call, Value result) {
  const Value received = result;
  for (const Argument& argument : call.arguments) {
    if (!is_callable(argument.value)) continue;
    const Value functions = heap_.filter_atoms({.atoms = argument.value.atoms}, [](Atom& atom) {
      atom.is_type = true;
      return atom.kind == Atom::Kind::Function || atom.kind == Atom::Kind::Bound;
    });
    if (!is_instance_path(call.path)) result = heap_.join(result, functions);
    if (purpose_ == Purpose::Discovery || is_speculating()) continue;
    const std::array passed{Argument{.value = new_list({{.value = received, .repeated = true}}),
                                     .kind = Argument::Kind::MorePositional}};
    const Override facts(facts_, facts_);
    result = heap_.join(result, without_null(heap_, call_maybe(functions, passed, call.site.span)));
  }
  return result;
}

}  // namespace agentscan::eval
