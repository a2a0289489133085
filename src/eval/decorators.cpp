// Making functions, and applying decorators and attributes.

#include <ranges>

#include "agentscan/base/text.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {

Value Evaluator::make_function(ir::FunctionId id, Object* owner) {
  Frame* scope = frame_;
  if (!scope->captured) heap_.write(scope).captured = true;
  // Each pass of a loop has its own variables.
  if (activation_.loop_depth > 0) {
    Frame copy = heap_.read(frame_);
    copy.original = frame_;
    scope = heap_.make(std::move(copy));
  }
  const Value function =
      heap_.of(Closure{.unit = frame_->unit, .function = id, .frame = scope, .owner = owner});
  observer_.made(*function.atoms.front().closure());
  return decorate(function, module().functions[id].decorators);
}

Value Evaluator::decorate(Value value, const std::vector<ir::NodeId>& decorators) {
  for (const ir::NodeId decorator : std::views::reverse(decorators)) {
    const Override alive(alive_, true);
    const ir::Node& syntax = node(decorator);
    const std::array arguments{Argument{.value = value, .span = syntax.span}};
    const CallSite where{.span = syntax.span, .decorates = true};
    const Value result = syntax.kind == ir::Kind::Member
                             ? invoke_method(evaluate(parts(syntax)[0]), text(syntax), arguments, where)
                             : invoke(evaluate(decorator), arguments, where);
    // A decorator that gives nothing we can follow is taken to leave the function as it is.
    const Value kept = heap_.filter_atoms(result, [](const Atom& atom) {
      return atom.kind == Atom::Kind::Function || is_object(atom, Object::Kind::Instance);
    });
    if (!kept.atoms.empty() && !has(value, Object::Kind::Class))
      value = showing_signature(heap_, kept, value);
  }
  return value;
}

Value Evaluator::evaluate_annotation(Frame* frame, ir::NodeId annotation, Object* owner) {
  const Scope scope(*this, frame);
  activation_.owner = owner;
  return evaluate(annotation);
}

void Evaluator::annotate(Frame* frame, const std::vector<ir::NodeId>& annotations, Value subject,
                         Object* owner) {
  const Scope scope(*this, frame);
  for (const ir::NodeId annotation : annotations) {
    Value made = evaluate_annotation(frame, annotation, owner);
    const ir::Node& syntax = node(annotation);
    // A row may know the project's own attribute by its name.
    const bool is_own = has(made, Object::Kind::Instance) && syntax.kind == ir::Kind::Call;
    if (is_own) {
      const Override inside(activation_.owner, owner);
      made = invoke_library({}, text(node(parts(syntax)[0])), {},
                            evaluate_arguments(parts(syntax).subspan(1)), {.span = syntax.span});
    }
    const std::array arguments{Argument{.value = subject}};
    if (is_own || has(made, Atom::Kind::Library))
      invoke(made, arguments, {.span = syntax.span, .decorates = true});
  }
}

}  // namespace agentscan::eval
