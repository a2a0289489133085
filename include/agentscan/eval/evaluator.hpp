#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "agentscan/eval/heap.hpp"
#include "agentscan/eval/observer.hpp"
#include "agentscan/eval/semantics.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/rules/catalogue.hpp"
#include "agentscan/rules/code_terms.hpp"

namespace agentscan::eval {

struct CallKey;

/// The budget of one module's top level, one unprompted function or one tool.
constexpr std::uint64_t kStepsPerStart = 500'000;

/// The ways that a condition can go, each with what then holds.
struct Outcomes {
  std::optional<Facts> if_true;
  std::optional<Facts> if_false;
};

enum class Purpose : std::uint8_t {
  /// Looking for SDK constructs: calls that do not lead to one get little effort.
  Discovery,
  /// Following one tool's handler wherever it goes.
  Flow,
};

/// An abstract interpreter over the IR. It answers both "what is this expression?" and "where does this
/// input go?", so that discovery and flow analysis see through the same aliases, wrappers and tables.
/// A function is summarised once for each abstract input that it is called with. All limits count steps.
class Evaluator {
 public:
  Evaluator(const resolve::Program& program, const rules::Catalogue& catalogue, Heap& heap,
            Observer& observer, Purpose purpose);
  /// An evaluator that continues from this one's frozen state, on a heap that stands on its heap.
  [[nodiscard]] Evaluator fork(Heap& heap, Observer& observer) const;

  Heap& heap() { return heap_; }
  [[nodiscard]] const rules::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const rules::CodeTerms& terms() const { return *terms_; }
  [[nodiscard]] model::Ecosystem ecosystem() const { return frame_->unit->ecosystem; }
  [[nodiscard]] const Semantics& semantics() const { return semantics_of(ecosystem()); }
  [[nodiscard]] Site site(Span span) const {
    return {.unit = frame_->unit, .function = frame_->function, .span = span};
  }

  // Starting points: evaluator.cpp.
  /// Runs a module's top level, once. That of a script is followed in full, as a tool's handler is.
  Frame* run_module(const resolve::Unit& unit, bool is_script = false);
  /// Starts afresh, with a new budget, as if at the top level of this file.
  void start_in(const resolve::Unit& unit, std::uint64_t budget = kStepsPerStart);
  /// For a whole program, whose callbacks run in an order that is not known: every top level is a script, any
  /// object may have changed, and every call returns.
  void run_as_program() { is_program_ = true; }
  /// The work done so far. Memory counts too, since one step can build a large value.
  [[nodiscard]] std::uint64_t spent() const { return steps_ + (heap_.bytes_made() / kBytesPerStep); }
  /// The module whose top level is under way, if any.
  [[nodiscard]] Frame* running_module() const { return running_module_; }
  /// Where a limit first kept a call from being followed since the start.
  [[nodiscard]] const std::optional<Site>& limit_reached() const { return limit_reached_; }
  /// Whether a limit cut short a call that was given this input, and that may have checked it.
  [[nodiscard]] bool was_cut_off(const Origin* origin) const;
  /// Whether the code throws, somewhere, on finding that this input names a private address.
  [[nodiscard]] bool refuses_private_addresses(const Origin* origin) const;
  /// Whether the code compares characters of this input with the ends of the letters and of the digits.
  [[nodiscard]] bool tests_characters(const Origin* origin) const;
  /// The calls under way, outermost first.
  [[nodiscard]] std::span<const Step> call_stack() const { return call_stack_; }
  /// In code that runs only to learn a type, and that no tool need reach.
  [[nodiscard]] bool is_speculating() const { return speculation_depth_ > 0; }
  /// In a method that was picked by its name alone.
  [[nodiscard]] bool is_guessing() const { return guess_depth_ > 0; }

  // Input and what is known of it: input.cpp.
  Value input(Symbol name, const Schema* schema, const Site& site,
              model::SourceKind source = model::SourceKind::ToolArgument);
  /// The value as a validator with this schema returns it.
  Value validated(Value value, const Schema* schema);
  const Step* step(Step::Kind kind, const Taint& taint, Span span, Symbol name = {});
  /// What a validator establishes about its first argument by returning or, with `by_verdict`, by returning
  /// true. With `field`, what holds of that field of the argument afterwards.
  Guard probe(Value validator, bool by_verdict, Symbol field = {});
  /// Notes that the fields of this input have passed the schema.
  void assume_valid(Value value, const Schema* schema);
  /// The taints of the value and of what it holds.
  std::vector<Taint> taints_within(Value value);
  [[nodiscard]] Facts facts() const { return facts_; }
  void assume(Facts facts) { facts_ = both(heap_.arena(), facts_, facts); }
  void stop() { alive_ = false; }
  Outcomes test(Value condition);
  Value verdict(const Outcomes& outcomes);
  void note_made(Object* object) { observer_.made(object); }
  void tool_name_tested(Symbol name) { observer_.tool_name_tested(name); }

  // members.cpp
  Value member(Value value, Symbol name, Span span = {});
  Value index(Value value, Value key, Span span = {});
  /// The member or key, unless it is known to be absent.
  std::optional<Value> field(Value value, Symbol name);

  // writes.cpp
  void set_member(Value target, Symbol name, Value value);
  void set_index(Value target, Value key, Value value);

  // containers.cpp
  Object* new_object(Object::Kind kind, Span span = {});
  Value new_list(std::vector<Item> items, Span span = {});
  /// A data file's content, as if it were written at this place.
  Value from_document(const formats::Node& data, Span span);
  /// What iterating over the value gives.
  std::vector<Item> items(Value value);
  /// Any one of its items.
  Value any_item(Value value);
  void add_items(Value list, std::vector<Item> added, bool at_front = false);
  void spread_into(Object* map, Value source);

  // calls.cpp
  Value call(Value callee, Arguments arguments, Span span = {});
  Value call_method(Value receiver, Symbol name, Arguments arguments, Span span = {});
  /// For a function that may or may not be called: its effects are kept, but it cannot end the path.
  Value call_maybe(Value callee, Arguments arguments, Span span = {});

  // decorators.cpp
  /// Applies attributes to the function or class that has them.
  void annotate(Frame* frame, const std::vector<ir::NodeId>& annotations, Value subject, Object* owner);
  /// The value of an attribute or decorator of a member of `owner`.
  Value evaluate_annotation(Frame* frame, ir::NodeId annotation, Object* owner);

  // library_calls.cpp
  std::vector<rules::SdkMatch> constructs_called(const Call& call);

  // classes.cpp
  /// An instance made with unknown arguments, or the last real one.
  Value sample_instance(Object* type);

  // names.cpp
  /// The value of a declaration's annotation, default or other expression, in the scope that holds it.
  Value evaluate_in(Frame* frame, ir::NodeId node);
  Value library(std::string_view path, const Call* call = nullptr);
  Value module_value(const resolve::Unit& unit);
  std::vector<Member> module_members(const resolve::Unit& unit);
  /// The running function's variables that are set, as a dictionary.
  Value local_scope();
  Value import_by_name(std::string_view name);
  [[nodiscard]] const resolve::Unit& current_unit() const { return *frame_->unit; }

 private:
  /// The variables and facts at one point of the running function.
  struct State {
    std::vector<Value> slots;
    Facts facts;
    bool alive = false;
  };
  struct JumpTarget {
    bool is_loop = false;
    State broken;
    State continued;
  };
  /// Everything about the running function that no closure can see.
  struct Activation {
    Value returned;
    State exited;
    std::vector<JumpTarget> jump_targets;
    Object* yielded = nullptr;
    Object* collected = nullptr;
    /// What holds of any item that the comprehension leaves out.
    std::optional<Facts> passed_over;
    Symbol binding;
    /// The expression whose value is about to be dropped, or only tested.
    const ir::Node* unkept = nullptr;
    /// The class whose members are in scope, outside any of its methods.
    Object* owner = nullptr;
    int loop_depth = 0;
    /// Inside an operand that may not run.
    int optional_depth = 0;
  };
  struct Summary {
    Value result;
    Facts facts;
    bool returns = false;
    /// The heap's serial when the call began.
    std::uint64_t began = 0;
    /// The containers that it built and returned, as they were then.
    std::vector<Object> fresh;
  };
  struct History {
    /// The input hashes of the calls under way.
    std::vector<std::uint64_t> running;
    /// Of every call that was followed.
    std::uint64_t open_positions = 0;
    int plain_calls = 0;
    int input_calls = 0;
    int abandoned_detours = 0;
    /// What discovery spent in calls of it that met no SDK construct.
    std::uint64_t wasted_steps = 0;
    Value last_result;
    /// It was put in the place of a method that makes an SDK construct.
    bool replaces_sdk_method = false;
  };
  /// The syntax of a call.
  struct CallSite {
    Span span;
    std::uint16_t flags = 0;
    Symbol binding;
    bool decorates = false;
    /// Its result is neither awaited nor kept.
    bool is_let_go = false;
    Object* instance = nullptr;
  };
  struct LibraryStep {
    struct Hash {
      std::size_t operator()(const LibraryStep& step) const noexcept {
        return (step.from.hash() * std::size_t{31}) + step.name.hash();
      }
    };
    Symbol from;
    Symbol name;
    bool operator==(const LibraryStep&) const = default;
  };
  /// What the catalogue has said of one language's libraries.
  struct LibraryNotes {
    FlatMap<LibraryStep, Symbol, LibraryStep::Hash> steps;
    FlatMap<Symbol, const rules::ApiRow*> calls;
    FlatMap<Symbol, const rules::ApiRow*> methods;
    FlatMap<Symbol, const rules::ApiRow*> values;
    FlatMap<Symbol, std::vector<rules::SdkMatch>> constructs;
  };
  static constexpr std::size_t kBytesPerStep = 112;
  class Scope;
  class Speculation;
  class Branch;

  Evaluator(const Evaluator& parent, Heap& heap, Observer& observer);

  [[nodiscard]] const ir::Module& module() const { return frame_->unit->module; }
  [[nodiscard]] const ir::Node& node(ir::NodeId id) const { return module().nodes[id]; }
  [[nodiscard]] Symbol text(const ir::Node& node) const { return text_of(module(), node); }
  [[nodiscard]] std::span<const ir::NodeId> parts(const ir::Node& parent) const {
    return ir::children(module(), parent);
  }
  std::vector<Value>& slots() { return heap_.write(frame_).slots; }

  /// Keeps the first place at which a limit was reached.
  void note_limit(Span span);

  // statements.cpp
  void execute(ir::NodeId id);
  void execute_if(const ir::Node& statement);
  void execute_switch(const ir::Node& statement);
  void execute_try(const ir::Node& statement);
  void execute_return(const ir::Node& statement);
  void leave_function(Value value);
  void jump(const ir::Node& statement);
  State snapshot();
  void resume(State state);
  void merge(State& into, State other);

  // loops.cpp
  void execute_loop(const ir::Node& statement);
  void execute_for_each(const ir::Node& statement);
  std::vector<Item> items_to_visit(const ir::Node& statement);
  template <typename Pass>
  void repeat(Span loop, const Pass& pass);
  void execute_body(ir::NodeId body);

  // expressions.cpp
  Value evaluate(ir::NodeId id);
  Value evaluate_bare(const ir::Node& expression);
  Value evaluate_list(const ir::Node& expression);
  Value evaluate_map(const ir::Node& expression);
  Value evaluate_comprehension(const ir::Node& expression);
  Value evaluate_assignment(const ir::Node& expression);
  void collect(const ir::Node& expression, Object* into);
  void assign(ir::NodeId target, Value value);
  void assign_member(const ir::Node& target, Value value);
  void assign_list(const ir::Node& pattern, Value value);
  void assign_results(const ir::Node& pattern, Value value);
  void assign_map(const ir::Node& pattern, Value value);

  // operators.cpp
  Value evaluate_unary(const ir::Node& expression);
  Value evaluate_binary(const ir::Node& expression);
  Value evaluate_logical(const ir::Node& expression);
  Value evaluate_conditional(const ir::Node& expression);
  Value evaluate_template(const ir::Node& expression);
  /// Evaluates an operand that runs only under `facts`, and joins what holds after it into `after`.
  Value evaluate_operand(ir::NodeId id, Facts facts, bool is_certain, std::optional<Facts>& after);

  // names.cpp
  Value read_name(const ir::Node& name);
  Value read_variable(Frame* frame, const ir::Variable& variable);
  Value read_global(Symbol name);
  void write_variable(const ir::Variable& variable, Value value);
  [[nodiscard]] Frame* frame_of(const ir::Variable& variable) const;
  Value import_value(const resolve::Unit& unit, ir::ImportId id);
  Value local_module(std::string_view path);
  Value module_member(const Atom& module, Symbol name);

  // namespaces.cpp
  [[nodiscard]] const resolve::Declarations& declarations() const;
  Value declared_in(std::optional<std::string_view> package, Symbol name, int depth = 0);
  Value namespace_member(const Atom& atom, Symbol name);
  Value qualified(std::string_view path);
  /// The receiver or class whose member a bare name is, or nothing.
  Value holder_of(Symbol name);
  Value read_in_namespaces(Symbol name);
  void add_parts(Object* type);
  Value extension_method(Symbol name);

  // members.cpp
  Value atom_member(const Atom& atom, Value whole, Symbol name, Span span);
  [[nodiscard]] bool may_be_reassigned(Symbol member) const;
  [[nodiscard]] bool outlives_call(const Object& object) const;
  Value prototype_of(const Atom& function);
  Value context_member(Symbol name, Span span);
  Value object_member(Object* object, Symbol name, Span span);
  Value library_member(const Atom& atom, Value whole, Symbol name, Span span);
  Value object_index(Object* object, Value key, Span span);
  Value table_lookup(const Object& table, Value key);
  Value input_member(Value value, Symbol name, Span span);

  // writes.cpp
  void store(Object* object, Symbol name, Value value);
  Object& modify(Object* object);
  Object* attachment(const Atom& atom, bool create);
  void note_replacement(const Atom& library, Symbol method, Value replacement);

  // containers.cpp
  void add_object_items(const Object& object, std::vector<Item>& all);

  // calls.cpp
  Value evaluate_call(const ir::Node& expression);
  std::vector<Argument> evaluate_arguments(std::span<const ir::NodeId> nodes);
  void add_named_spread(std::vector<Argument>& arguments, Value value, Span span);
  Value invoke(Value callee, Arguments arguments, const CallSite& where);
  Value invoke_atom(const Atom& callee, Arguments arguments, const CallSite& where);
  Value invoke_closure(const Atom& callee, Arguments arguments, const CallSite& where);
  Value invoke_bound(const Atom& callee, Arguments arguments, const CallSite& where);
  Value invoke_method(Value receiver, Symbol name, Arguments arguments, const CallSite& where);
  std::optional<Value> invoke_by_convention(Value receiver, Symbol name, Arguments arguments,
                                            const CallSite& where);
  Value project_method(const Atom& receiver, Symbol name, Span span);
  template <typename Choices, typename Run>
  Value run_choices(const Choices& choices, const Run& run);
  Value enter_context(Value value, Span span);

  // decorators.cpp
  Value make_function(ir::FunctionId id, Object* owner);
  Value decorate(Value value, const std::vector<ir::NodeId>& decorators);

  // tagged_commands.cpp
  /// Nothing, unless the tag is one that starts programs.
  std::optional<Value> run_tagged_commands(Value tag, const ir::Node& expression);

  // functions.cpp
  Value invoke_function(const Closure& closure, Arguments arguments, Span span);
  /// Its address does not change.
  History& history_of(const ir::Function& function);
  [[nodiscard]] bool leads_to_sdk(const Closure& callee) const;
  bool may_follow(const Closure& closure, const History& history, const CallKey& key, bool is_detour,
                  Span span);
  [[nodiscard]] bool goes_on_after(const Summary& summary) const;
  void note_cut_off(Arguments arguments);
  Value skip_call(const History& history, Arguments arguments);
  Summary run_function(const Closure& closure, Arguments arguments, Span span);
  void bind_parameters(const ir::Function& function, std::vector<Argument> arguments);
  Value take_argument(const ir::Parameter& parameter, std::vector<Argument>& arguments);
  Value take_rest(const ir::Parameter& parameter, std::vector<Argument>& arguments);
  Value reuse(const Summary& summary);

  // library_calls.cpp
  Value invoke_library(const Atom& callee, Symbol name, Value receiver, Arguments arguments,
                       const CallSite& where);
  Value invoke_outside_method(Value receiver, Symbol name, Arguments arguments, const CallSite& where);
  LibraryNotes& notes() { return library_notes_[static_cast<std::size_t>(ecosystem())]; }
  const rules::ApiRow* method_row(Symbol name);
  const rules::ApiRow* value_row(Symbol path);
  const rules::ApiRow* row_for(const Call& call);
  Value apply_row(const rules::ApiRow& row, const Call& call);
  Atom library_step(const Atom& from, Symbol name);
  Value result_of(const Call& call);
  Value pass_through(const Call& call, Value result);
  Value run_callbacks(const Call& call, Value result);

  // classes.cpp
  Value make_class(ir::ClassId id);
  void add_members(Object* type, const ir::Class& declaration);
  Value construct(Object* type, Arguments arguments, const CallSite& where);
  void run_constructor(Value instance, std::span<Object* const> classes, Arguments arguments,
                       const CallSite& where);
  void fill_fields(Object* instance, Arguments arguments);
  Value class_member(Value receiver, std::span<Object* const> classes, Symbol name, Span span);
  Value inherited_member(Object* object, Symbol name);
  Value bind(Value value, Value receiver, bool is_class_member, Span span);
  Value instance_member(Object* instance, Symbol name, Span span);
  Value invoke_super(Symbol name, Arguments arguments, const CallSite& where);

  // inference.cpp
  Value typed(Value value, Frame* frame, ir::NodeId annotation);
  Value instance_of(Frame* frame, ir::NodeId annotation);
  Value instance_of_type(ir::NodeId annotation, int depth);
  Value instance_of_generic(const ir::Node& annotation, int depth);
  void run_variable_writers(Frame* frame, const ir::Variable& variable);
  void run_member_writers(Object* instance, Symbol name);
  Value methods_named(Symbol name, Object* base, bool has_input);

  // clues.cpp
  void note_refusal();
  void note_ordering(Value input, Value bound);

  // input.cpp
  const Origin* field_origin(const Origin* parent, Symbol name);
  Value with_own_origins(Value value, const ir::Variable& variable);

  const resolve::Program& program_;
  const rules::Catalogue& catalogue_;
  std::shared_ptr<const rules::CodeTerms> terms_;
  Heap& heap_;
  Observer& observer_;
  Purpose purpose_;
  bool is_program_ = false;

  Frame* frame_ = nullptr;
  Frame* running_module_ = nullptr;
  Activation activation_;
  Facts facts_;
  bool alive_ = true;
  std::uint64_t branch_ = 0;
  std::vector<Step> call_stack_;
  int speculation_depth_ = 0;
  int guess_depth_ = 0;
  int depth_ = 0;

  std::uint64_t steps_ = 0;
  /// Past this step no call is followed. The functions under way get a little longer to finish.
  std::uint64_t step_limit_ = 0;
  /// The same for calls that carry no input, which leaves the rest of a tool's budget to those that do.
  std::uint64_t plain_step_limit_ = 0;
  /// A detour is a call made only to learn a value. This is the step at which the current one runs out.
  std::optional<std::uint64_t> detour_limit_;
  std::optional<Site> limit_reached_;
  std::set<const Origin*> cut_off_origins_;
  std::vector<const Origin*> refused_as_private_;
  std::set<std::pair<const Origin*, char>> range_ends_;
  /// The serial of the oldest list or map written during the current call.
  std::uint64_t oldest_write_ = 0;
  /// How many calls a limit stopped during the current call.
  std::uint64_t cuts_ = 0;
  std::uint64_t constructs_met_ = 0;

  std::unordered_map<std::uint64_t, Summary> summaries_;
  std::deque<History> histories_;
  FlatMap<const ir::Function*, History*> histories_by_function_;
  FlatMap<const ir::Node*, Value> instances_by_annotation_;
  FlatMap<const ir::Variable*, Value> aliases_;
  std::array<LibraryNotes, names_of(model::Ecosystem{}).size()> library_notes_;
  FlatMap<Symbol, Symbol> result_paths_;
  std::map<model::Ecosystem, std::unordered_map<Symbol, std::vector<std::string_view>>> library_names_;
  std::set<std::pair<const void*, std::string_view>> under_way_;
  std::map<std::pair<const Origin*, std::string_view>, const Origin*> field_origins_;
  std::map<std::pair<const Origin*, const ir::Variable*>, const Origin*> part_origins_;
  std::uint32_t origin_count_ = 0;
};

}  // namespace agentscan::eval
