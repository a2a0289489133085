// The code that a walk must run although no call that it followed did.

#include "walk.hpp"

namespace agentscan::analyze {
namespace {

/// A helper that does something may do it to another target each time, so it is followed until it has cost
/// this much.
constexpr std::uint64_t kStepsPerHelper = 50'000;
constexpr int kMostResumedCalls = 32;
constexpr int kDeepestHandedOn = 3;

}  // namespace

bool has_telling_annotation(const SurveyTerms& terms, const ir::Module& module,
                            const std::vector<ir::NodeId>& annotations) {
  return std::ranges::any_of(annotations, [&](ir::NodeId id) {
    const auto parts = children(module, module.nodes[id]);
    return !parts.empty() && !terms.has(TermList::PlainWrappers, text_of(module, parts.front()).view());
  });
}

void Walk::add_task(const eval::Closure& closure, eval::Arguments arguments,
                    const ir::Function* unless_entered) {
  const bool is_retry =
      unless_entered == nullptr && records_[&declaration_of(closure)].entered_by.contains(party_);
  (is_retry ? retries_ : tasks_)
      .push_back({.callee = heap_.of(closure),
                  .unit = closure.unit,
                  .span = declaration_of(closure).name_span,
                  .arguments = heap_.arena().copy(arguments),
                  .party = party_,
                  .unless_entered = unless_entered});
}

void Walk::hand_on_function(const eval::Closure& closure) {
  const ir::Function* function = &declaration_of(signature_of(closure));
  if (records_[function].handed_on_by.insert(party_).second)
    add_task(closure, eval::unknown_arguments(), function);
}

void Walk::hand_on(eval::Value value, int depth) {
  if (depth > kDeepestHandedOn) return;
  for (const eval::Atom& atom : value.atoms) {
    if (atom.closure() != nullptr) hand_on_function(*atom.closure());
    if (atom.kind == eval::Atom::Kind::Bound) hand_on(atom.call()->receiver, depth + 1);
    if (atom.object() == nullptr || atom.object()->kind == eval::Object::Kind::Instance ||
        atom.object()->is_reply)
      continue;
    const eval::Object& object = heap_.read(atom.object());
    if (object.kind != eval::Object::Kind::Class) {
      for (const eval::Item& item : object.items) hand_on(item.value, depth + 1);
      for (const eval::Member& member : object.members) hand_on(member.value, depth + 1);
    } else if (handed_classes_.insert(object.declaration).second) {
      tasks_.push_back({.callee = heap_.of(atom.object()),
                        .unit = object.site.unit,
                        .span = object.site.span,
                        .party = party_});
    }
  }
}

void Walk::stored(eval::Value value) {
  if (counts()) hand_on(value);
}

void Walk::hand_on_method(eval::Object* instance, Symbol name) {
  for (eval::Object* type : lineage(instance->type)) {
    const eval::Value* declared = find_member(heap_.read(type), name);
    if (declared == nullptr) continue;
    for (const eval::Atom& atom : declared->atoms) {
      if (atom.closure() == nullptr) continue;
      eval::Closure method = *atom.closure();
      if (declaration_of(signature_of(method)).role != ir::Role::Static) method.receiver = heap_.of(instance);
      hand_on_function(method);
    }
    return;
  }
}

void Walk::hand_on_member(const eval::Object& type, std::string_view name) {
  if (const eval::Value* declared = find_member(heap_.read(&type), Symbol(name))) hand_on(*declared);
}

/// A library calls what a project overrides in its classes, and nothing says which methods those are.
void Walk::hand_on_overrides(eval::Object* instance) {
  const auto is_plain = [&](Symbol base) { return plan_.terms.has(TermList::PlainBases, base.view()); };
  if (std::ranges::all_of(library_bases(instance->type), is_plain)) return;
  for (eval::Object* type : lineage(instance->type)) {
    for (const eval::Member& member : heap_.read(type).members) {
      const eval::Closure* method =
          member.value.atoms.empty() ? nullptr : member.value.atoms.front().closure();
      if (method == nullptr) continue;
      const eval::Closure& shown = signature_of(*method);
      const ir::Function& function = declaration_of(shown);
      if (function.role != ir::Role::Plain || function.owner == ir::kNone) continue;
      const bool implements_nothing = eval::semantics_of(shown.unit->ecosystem).implements_in_blocks &&
                                      shown.unit->module.classes[function.owner].bases.size() < 2;
      if (!implements_nothing) hand_on_method(instance, member.name);
    }
  }
}

void Walk::made(eval::Object* object) {
  // Rust's derived code makes instances out of sight, and a type is declared only once the code names it.
  if (object->kind == eval::Object::Kind::Class &&
      eval::semantics_of(object->site.unit->ecosystem).has_macros && counts()) {
    named_types_.push_back(object);
    for (const std::string& name : found_.open_methods) hand_on_member(*object, name);
  }
  if (object->kind != eval::Object::Kind::Instance || !counts() ||
      !instantiated_.insert(object->type->declaration).second)
    return;
  instances_.push_back(object);
  note(variables_in_settings(evaluator_, plan_.terms, object->type));
  hand_on_overrides(object);
  for (const std::string_view name : plan_.terms.all(TermList::ImplicitMethods))
    hand_on_method(object, Symbol(name));
  for (const std::string& name : found_.open_methods) hand_on_method(object, Symbol(name));
}

void Walk::open_method(const std::string& name) {
  if (name.empty() || !found_.open_methods.insert(name).second) return;
  for (eval::Object* instance : instances_) hand_on_method(instance, Symbol(name));
  for (const eval::Object* type : named_types_) hand_on_member(*type, name);
}

void Walk::run_annotated(eval::Object* type) {
  const ir::Module& module = type->site.unit->module;
  bool is_managed = has_telling_annotation(plan_.terms, module, type->declaration->annotations);
  evaluator_.start_in(*type->site.unit);
  for (const ir::FunctionId id : type->declaration->methods) {
    const ir::Function& method = module.functions[id];
    if (!has_telling_annotation(plan_.terms, module, method.annotations)) continue;
    is_managed = true;
    evaluator_.annotate(type->frame, method.annotations, eval::unknown(), type);
    hand_on_member(*type, method.name.view());
  }
  if (is_managed) hand_on(heap_.of(type));
}

bool Walk::is_worth_repeating(const Record& record) { return record.acts && record.steps < kStepsPerHelper; }

bool Walk::insists_on(const eval::Closure& closure) {
  Record& record = records_[&declaration_of(closure)];
  return counts() && (stack_.empty() || !record.entered_by.contains(party_) || is_worth_repeating(record));
}

void Walk::skipped(const eval::Closure& closure, eval::Arguments arguments) {
  const ir::Function& function = declaration_of(closure);
  if (!counts()) return;
  if (function.is_abstract) {
    open_method(function.name.str());
    return;
  }
  Record& record = records_[&function];
  const bool is_recursive = std::ranges::any_of(
      stack_, [&](const Activation& outer) { return &declaration_of(outer.closure) == &function; });
  if (!is_recursive && (is_worth_repeating(record) || !record.entered_by.contains(party_)) &&
      ++record.resumed_calls <= kMostResumedCalls) {
    add_task(closure, arguments, nullptr);
  } else if (record.retried_by.insert(party_).second) {
    // Unknown arguments take every branch.
    add_task(closure, eval::unknown_arguments(), nullptr);
  }
}

void Walk::abandoned(const resolve::Unit& unit, ir::FunctionId function) {
  if (!counts()) return;
  const ir::Function& declaration = unit.module.functions[function];
  // With a budget of its own it gets further.
  if (function != 0 && stack_.size() > 1) {
    if (records_[&declaration].retried_by.insert(party_).second)
      add_task(stack_.back().closure, eval::unknown_arguments(), nullptr);
    return;
  }
  found_.cut_short.insert(resolve::locate(unit, declaration.name_span));
}

bool Walk::is_needless(const Task& task) {
  if (task.unless_entered == nullptr) return false;
  const std::set<std::uint32_t>& parties = records_[task.unless_entered].entered_by;
  const std::vector<std::string>& tools = parties_[task.party].tools;
  const bool is_of_a_tool = !tools.empty() && tools.front() != plan_.entry_function;
  return is_of_a_tool ? parties.contains(task.party)
                      : !parties.empty() || plan_.of_tools.contains(task.unless_entered);
}

void Walk::run(const Task& task) {
  evaluator_.start_in(*task.unit);
  eval::Value callee = task.callee;
  if (const eval::Closure* closure = callee.atoms.front().closure();
      closure != nullptr && is_nothing(closure->receiver)) {
    const eval::Closure& shown = signature_of(*closure);
    const ir::Function& function = declaration_of(shown);
    if (shown.owner != nullptr && function.role != ir::Role::Static && task.unless_entered != nullptr) {
      eval::Closure method = *closure;
      method.receiver = function.role == ir::Role::ClassMethod ? heap_.of(shown.owner)
                                                               : evaluator_.sample_instance(shown.owner);
      callee = heap_.of(method);
    }
  }
  party_ = task.party;
  evaluator_.call_maybe(callee, task.arguments, task.span);
  party_ = 0;
}

void Walk::drain() {
  while (!tasks_.empty() || !retries_.empty()) {
    std::deque<Task>& waiting = tasks_.empty() ? retries_ : tasks_;
    const Task task = waiting.front();
    waiting.pop_front();
    if (is_needless(task)) continue;
    if (evaluator_.spent() > budget_) {
      found_.cut_short.insert(resolve::locate(*task.unit, task.span));
    } else {
      run(task);
    }
  }
}

}  // namespace agentscan::analyze
