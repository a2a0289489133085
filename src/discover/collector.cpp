#include "collector.hpp"

#include "agentscan/eval/select.hpp"

namespace agentscan::discover {
namespace {

using eval::Object;

constexpr std::uint64_t kStepsPerCaller = 100'000;

bool imports(const resolve::Program& program, const rules::Sdk& sdk) {
  return std::ranges::any_of(program.units,
                             [&](const auto& unit) { return std::ranges::count(unit->sdks, &sdk) > 0; });
}

bool passes_test(eval::Evaluator& evaluator, const eval::Call& call, const rules::Selectors& at,
                 const std::vector<std::string>& choices) {
  const std::vector<eval::Argument> given = select(evaluator, call, at);
  if (given.empty()) return std::ranges::count(choices, "absent") > 0;
  return std::ranges::any_of(given, [&](const eval::Argument& one) {
    const bool is_set = one.kind != eval::Argument::Kind::MoreNamed &&
                        std::ranges::any_of(one.value.atoms, [](const eval::Atom& atom) {
                          return truth_of(atom) != eval::Truth::False;
                        });
    return is_one_of(one.value, choices) ||
           (is_callable(one.value) && std::ranges::count(choices, "function") > 0) ||
           (is_set && std::ranges::count(choices, "set") > 0);
  });
}

bool has_any_member(const Object& object, const rules::Selectors& selectors) {
  return std::ranges::any_of(object.members, [&](const eval::Member& member) {
    return std::ranges::count(selectors, member.name.view(), &rules::Selector::name) > 0;
  });
}

bool assigns_any(const Object& type, const rules::Selectors& selectors) {
  return !selectors.empty() && std::ranges::any_of(type.declaration->methods, [&](ir::FunctionId method) {
    return std::ranges::any_of(type.site.unit->mentions[method].assigned_members, [&](Symbol name) {
      return std::ranges::count(selectors, name.view(), &rules::Selector::name) > 0;
    });
  });
}

}  // namespace

Collector::Collector(const resolve::Program& program, const rules::Catalogue& catalogue)
    : program_(program), catalogue_(catalogue) {
  for (const rules::Sdk& sdk : catalogue.sdks()) {
    const bool is_imported = sdk.modules.empty() || imports(program, sdk);
    for (const rules::SdkRow& row : sdk.rows) {
      if (is_imported && !row.method.empty()) guessing_rows_.push_back({.sdk = &sdk, .row = &row});
      for (const std::string& method : row.method) guessed_methods_[Symbol(method)] = true;
      if (is_imported && row.shape) shape_rows_.push_back({.sdk = &sdk, .row = &row});
    }
  }
  // An SDK that the project imports is a better guess than none.
  std::ranges::stable_partition(guessing_rows_,
                                [](const rules::SdkMatch& match) { return !match.sdk->modules.empty(); });
}

void Collector::run(eval::Evaluator& evaluator) {
  evaluator_ = &evaluator;
  for (const auto& unit : program_.units) {
    start_ = {};
    evaluator.start_in(*unit);
    note_limit();
  }
  apply_annotations();
  run_pending();
  match_by_members();
  // Later evaluations, such as that of a server's tool list, add nothing.
  evaluator_ = nullptr;
}

void Collector::apply_annotations() {
  const auto apply = [&](eval::Frame* frame, const std::vector<ir::NodeId>& annotations, eval::Value subject,
                         Object* owner) {
    evaluator_->start_in(*frame->unit);
    evaluator_->annotate(frame, annotations, subject, owner);
  };
  // Evaluating an annotation may declare more.
  while (functions_annotated_ < functions_.size()) {
    const eval::Closure function = functions_[functions_annotated_++];
    const std::vector<ir::NodeId>& annotations = declaration_of(function).annotations;
    if (!annotations.empty())
      apply(function.frame, annotations, evaluator_->heap().of(function), function.owner);
  }
  while (classes_annotated_ < classes_.size()) {
    Object* type = classes_[classes_annotated_++];
    if (!type->declaration->annotations.empty())
      apply(type->frame, type->declaration->annotations, evaluator_->heap().of(type), type);
  }
}

void Collector::note_limit() {
  if (const auto& site = evaluator_->limit_reached()) limits_reached_.push_back(*site);
}

void Collector::run_pending() {
  while (!pending_.empty()) {
    const eval::Closure closure = pending_.extract(pending_.begin()).mapped();
    if (entered_[&eval::declaration_of(closure)]) continue;
    // A function that only calls its way towards an SDK often never gets there.
    const bool is_caller = closure.unit->mentions[closure.function].sdk_distance > 0;
    const std::size_t sightings_before = sightings_.size();
    evaluator_->start_in(*closure.unit, is_caller ? kStepsPerCaller : eval::kStepsPerStart);
    run_unprompted(closure);
    if (!is_caller || sightings_.size() > sightings_before) note_limit();
  }
}

void Collector::run_unprompted(const eval::Closure& closure) {
  eval::Heap& heap = evaluator_->heap();
  eval::Closure bound = closure;
  const ir::Role role = eval::declaration_of(closure).role;
  if (closure.owner != nullptr) {
    const bool is_static = role == ir::Role::Static || role == ir::Role::ClassMethod;
    bound.receiver = is_static ? heap.of(closure.owner) : evaluator_->sample_instance(closure.owner);
    if (role == ir::Role::Static && closure.unit->module.receiver_is_first_parameter) bound.receiver = {};
  }
  start_ = bound;
  if (!entered_[&eval::declaration_of(closure)]) evaluator_->call(heap.of(bound), eval::unknown_arguments());
}

std::span<const std::size_t> Collector::sightings_of(const eval::Call* call) const {
  const std::vector<std::size_t>* found = sightings_by_call_.find(call);
  return found == nullptr ? std::span<const std::size_t>() : *found;
}

void Collector::note_use(const eval::Call& call) {
  if (call.instance != nullptr) base_calls_[call.instance] = &call;
  const std::string_view method = call.name.view();
  const bool runs_receiver =
      is_nothing(call.receiver) || method.ends_with("run") || method.ends_with("invoke") || method == "call";
  for (const eval::Call* maker = call.maker; maker != nullptr; maker = maker->maker) {
    const bool is_chained =
        maker->site.unit == call.site.unit && maker->site.span.begin == call.site.span.begin;
    for (const std::size_t index : sightings_of(maker)) {
      sightings_[index].is_used |= runs_receiver;
      if (is_chained && !call.binding.empty()) sightings_[index].binding = call.binding;
    }
    if (!is_chained || call.binding.empty()) break;
  }
}

bool Collector::note_application(const eval::Call& call) {
  const bool calls_a_result = call.maker != nullptr && is_nothing(call.receiver) &&
                              (call.path.empty() || call.path.view().ends_with("()"));
  if (!calls_a_result || call.arguments.empty()) return false;
  const eval::Value subject = call.arguments.front().value;
  if (!call.decorates && !is_callable(subject) && !has(subject, Object::Kind::Class)) return false;
  const std::span<const std::size_t> factories = sightings_of(call.maker);
  for (const std::size_t index : factories) {
    // One decorator may be kept in a variable and applied many times.
    if (sightings_[index].application != nullptr) sightings_.push_back(sightings_[index]);
    (sightings_[index].application == nullptr ? sightings_[index] : sightings_.back()).application = &call;
  }
  return !factories.empty();
}

eval::Observer::Reply Collector::called(const eval::Call& call, const rules::ApiRow* /*row*/) {
  if (evaluator_ == nullptr) return {};
  if (note_application(call)) return {.keeps_functions = true};
  note_use(call);
  std::vector<rules::SdkMatch> matches = evaluator_->constructs_called(call);
  const bool is_guess = matches.empty();
  if (is_guess && guessed_methods_.find(call.name) != nullptr) {
    std::ranges::copy_if(guessing_rows_, std::back_inserter(matches), [&](const rules::SdkMatch& match) {
      const bool may_apply = match.sdk->modules.empty() || !is_nothing(call.receiver);
      return may_apply && match.sdk->ecosystem == call.site.unit->ecosystem &&
             std::ranges::count(match.row->method, call.name.view()) > 0;
    });
  }
  std::erase_if(matches, [&](const rules::SdkMatch& match) {
    const rules::SdkRow& row = *match.row;
    return (!row.when_at.empty() && !passes_test(*evaluator_, call, row.when_at, row.when_is)) ||
           (!row.unless_at.empty() && passes_test(*evaluator_, call, row.unless_at, row.unless_is));
  });
  if (is_guess && matches.size() > 1) matches.resize(1);
  eval::Closure start = start_;
  if (!matches.empty() && evaluator_->running_module() != nullptr)
    start = {.unit = evaluator_->running_module()->unit, .frame = evaluator_->running_module()};
  for (const rules::SdkMatch& match : matches) {
    sightings_by_call_[&call].push_back(sightings_.size());
    sightings_.push_back({.construct = match,
                          .call = &call,
                          .is_guess = is_guess,
                          .start = start,
                          .binding = call.binding,
                          .subclass = subclasses_.empty() ? Symbol() : subclasses_.back()});
  }
  return {.keeps_functions = !matches.empty()};
}

void Collector::entered(const eval::Closure& closure) {
  const ir::Function& function = eval::declaration_of(closure);
  entered_[&function] = true;
  const Object* self = closure.receiver.atoms.empty() ? nullptr : closure.receiver.atoms.front().object();
  const bool sets_up_subclass = function.role == ir::Role::Constructor && self != nullptr &&
                                self->type != nullptr && self->type != closure.owner;
  subclasses_.push_back(sets_up_subclass ? self->type->declaration->name : Symbol());
}

void Collector::made(Object* object) {
  if (evaluator_ == nullptr) return;
  if (object->kind == Object::Kind::Class) classes_.push_back(object);
  if (object->kind == Object::Kind::Instance) instances_[object->type].push_back(object);
  if (object->kind == Object::Kind::Map) maps_.push_back(object);
}

void Collector::made(const eval::Closure& closure) {
  if (std::exchange(seen_[&eval::declaration_of(closure)], true)) return;
  functions_.push_back(closure);
  const std::uint8_t distance = closure.unit->mentions[closure.function].sdk_distance;
  if (distance != resolve::kFarFromSdk) pending_.emplace(distance, closure);
}

std::vector<rules::SdkMatch> Collector::rows_for_class(Object* type) const {
  const model::Ecosystem ecosystem = type->site.unit->ecosystem;
  for (const Symbol base : library_bases(type)) {
    std::vector<rules::SdkMatch> matches = catalogue_.constructs_extending(ecosystem, base.view());
    // One base may make a server, its listing and its dispatcher.
    std::set<rules::Construct> made;
    std::erase_if(matches,
                  [&](const rules::SdkMatch& match) { return !made.insert(match.row->makes).second; });
    if (!matches.empty()) return matches;
  }
  const std::vector<Object*> classes = lineage(type);
  std::vector<rules::SdkMatch> matches;
  std::ranges::copy_if(shape_rows_, std::back_inserter(matches), [&](const rules::SdkMatch& match) {
    const auto declares_handler = [&](const Object* ancestor) {
      return has_any_member(*ancestor, match.row->handler) || assigns_any(*ancestor, match.row->tools) ||
             std::ranges::any_of(ancestor->declaration->fields, [&](const ir::Field& field) {
               return std::ranges::count(match.row->handler, field.name.view(), &rules::Selector::name) > 0;
             });
    };
    return match.sdk->ecosystem == ecosystem && !match.row->by_name &&
           std::ranges::any_of(classes, declares_handler);
  });
  return matches;
}

void Collector::match_by_members() {
  // Making a sample instance may declare more classes.
  for (Object* type : std::vector(classes_)) {
    if (type->declaration->kind != ir::ClassKind::Class) continue;
    for (const rules::SdkMatch& match : rows_for_class(type)) {
      evaluator_->start_in(*type->site.unit);
      evaluator_->sample_instance(type);
      for (Object* instance : instances_[type])
        sightings_.push_back({.construct = match, .object = instance, .base_call = base_calls_[instance]});
    }
  }
  match_maps();
}

void Collector::match_maps() {
  // A description without a handler may have one in a table, under its name.
  std::unordered_map<Symbol, eval::Value> functions_by_key;
  for (const Object* map : maps_) {
    for (const eval::Member& entry : map->members) {
      if (!is_callable(entry.value)) continue;
      functions_by_key.emplace(entry.name, entry.value);
      tables_.emplace(entry.name, entry.value);
    }
  }
  std::unordered_set<Symbol> telling_keys;
  for (const rules::SdkMatch& match : shape_rows_) {
    for (const rules::Selectors* keys : {&match.row->handler, &match.row->schema}) {
      for (const rules::Selector& key : *keys) telling_keys.emplace(key.name);
    }
  }
  for (Object* map : maps_) {
    if (std::ranges::none_of(map->members,
                             [&](const eval::Member& entry) { return telling_keys.contains(entry.name); }))
      continue;
    for (const rules::SdkMatch& match : shape_rows_) {
      if (match.sdk->ecosystem != map->site.unit->ecosystem) continue;
      if (match.row->by_name) {
        if (has_any_member(*map, match.row->name) && has_any_member(*map, match.row->schema))
          sightings_.push_back({.construct = match, .object = map});
      } else if (has_any_member(*map, match.row->handler)) {
        sightings_.push_back({.construct = match, .object = map});
      } else if (const eval::Value* name = find_member(*map, Symbol("name"));
                 name != nullptr && has_any_member(*map, match.row->schema)) {
        const auto function = functions_by_key.find(constant_text(*name).value_or(Symbol()));
        if (function != functions_by_key.end())
          sightings_.push_back({.construct = match, .object = map, .handler = function->second});
      }
    }
  }
}

}  // namespace agentscan::discover
