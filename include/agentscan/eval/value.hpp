#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "agentscan/eval/guard.hpp"
#include "agentscan/resolve/program.hpp"

namespace agentscan::eval {

struct Call;
struct Closure;
struct Frame;
struct Object;
struct Schema;

struct Site {
  const resolve::Unit* unit = nullptr;
  ir::FunctionId function = 0;
  Span span;
};

/// One stop of input on its way. The calls that it is passed through come from the call stack instead.
struct Step {
  enum class Kind : std::uint8_t { Source, Picked, Joined, Written, Unresolved, Passed };

  Kind kind = Kind::Source;
  /// Orders steps among the calls on the stack.
  std::uint64_t time = 0;
  Site site;
  Symbol name;
  const Step* previous = nullptr;
};

/// Which aspect of the input a value shows, and so what a test of the value says about the input.
enum class View : std::uint8_t {
  Whole,
  /// Its first word or characters.
  Head,
  /// Each of its pieces in turn.
  Piece,
  Part,
  Host,
  Scheme,
  /// The path that leads to it from a base folder.
  Relative,
  /// The folders above it, or the one that it shares with a base.
  Ancestors,
  TypeName,
};

/// The text of an unknown atom that is whatever the application keeps in an SDK's context.
constexpr Symbol kContext("(context)");

/// Stands for unknown characters in a text.
constexpr char kHole = '\x01';

/// Model input within a value.
struct Taint {
  const Origin* origin = nullptr;
  Guard guard;
  View view = View::Whole;
  /// Still the argument as it came, so its fields are origins of their own.
  bool raw = false;
  /// Part of a longer text.
  bool joined = false;
  /// A path with `..` folded away.
  bool normalised = false;
  /// Joined onto a folder in a way that an absolute path overrides.
  bool may_replace_base = false;
  /// A word of a text split on spaces.
  bool is_word = false;
  /// A piece of a text split on slashes.
  bool slashless = false;
  /// It passed through a call that could not be resolved.
  bool uncertain = false;
  /// The text in front of it, with holes.
  Symbol before;
  const Schema* schema = nullptr;
  const Step* trace = nullptr;
  /// Set when the value is not the input, but the content of the file that this call read by it.
  const Call* read_by = nullptr;
};

enum class Truth : std::uint8_t { Unknown, True, False };

/// One thing that an expression may be.
struct Atom {
  enum class Kind : std::uint8_t {
    Unknown,
    Null,
    Bool,
    /// `text` is the literal, or empty.
    Number,
    /// `text` may have holes.
    Text,
    /// `text` is the pattern, and `flags` are those of the IR node.
    Regex,
    /// `object` is a list, map, instance or class.
    Object,
    /// `closure`
    Function,
    /// `call` holds a callable as its receiver, and its first arguments; `text` may name an operation
    /// instead.
    Bound,
    /// `unit` is its file, if it has one, and `text` its folder, if it is a package.
    Module,
    /// `text` is the library path, and `call` the last call on that path.
    Library,
    /// The name that a dispatcher is called with while its tools are being looked for.
    AnyToolName,
  };

  Kind kind = Kind::Unknown;
  Truth truth = Truth::Unknown;
  /// Not another possibility, but the type of the value's other atoms.
  bool is_type = false;
  /// For what is unknown or from a library: it is not null.
  bool is_present = false;
  std::uint16_t flags = 0;
  Symbol text;
  OnePointer<Object, Closure, Call, resolve::Unit> referent;
  /// What must hold for the expression to be this. It is how a helper's verdict guards its caller.
  Facts given;

  [[nodiscard]] Object* object() const { return referent.as<Object>(); }
  [[nodiscard]] const Closure* closure() const { return referent.as<const Closure>(); }
  [[nodiscard]] const Call* call() const { return referent.as<const Call>(); }
  [[nodiscard]] const resolve::Unit* unit() const { return referent.as<const resolve::Unit>(); }
};

using Atoms = PackedSpan<Atom>;
using Taints = PackedSpan<Taint>;

/// Everything that an expression may be. Immutable, and owned by a `Heap`. Without atoms it is nothing:
/// a variable that was never set, or the result of a call that never returns.
struct Value {
  Atoms atoms;
  Taints taints;
};

struct Argument {
  enum class Kind : std::uint8_t { Positional, Named, MorePositional, MoreNamed };

  Value value;
  Kind kind = Kind::Positional;
  Symbol name;
  Span span;
};
using Arguments = std::span<const Argument>;

/// A call that leaves the project.
struct Call {
  Symbol path;
  /// The method's name, if it is one.
  Symbol name;
  Value receiver;
  /// The call that made the receiver or the callee.
  const Call* maker = nullptr;
  Arguments arguments;
  Site site;
  /// The variable that the result is assigned to.
  Symbol binding;
  /// In order of creation.
  std::uint64_t serial = 0;
  /// Those of the IR node.
  std::uint16_t flags = 0;
  /// Applied as a decorator.
  bool decorates = false;
  /// For a library base class's constructor: the project's instance that it sets up.
  Object* instance = nullptr;
};

struct Closure {
  const resolve::Unit* unit = nullptr;
  ir::FunctionId function = 0;
  Frame* frame = nullptr;
  Value receiver;
  /// The class that declares it.
  Object* owner = nullptr;
  /// For a decorator's wrapper: the function whose name and parameters it shows.
  const Closure* wraps = nullptr;
};

struct Item {
  Value value;
  /// It may be missing, or stand for any number of items.
  bool optional = false;
  bool repeated = false;
  /// Items that one expression added share a group.
  std::uint64_t group = 0;
};

struct Member {
  Symbol name;
  Value value;
};

struct Object {
  enum class Kind : std::uint8_t { List, Map, Instance, Class };

  Kind kind = Kind::Map;
  /// A dictionary, whose keys are not members.
  bool keyed = false;
  bool is_generator = false;
  /// A function's several results.
  bool is_results = false;
  /// Stands for a model's reply of any shape, so it is its own item and holds its input out of sight.
  bool is_reply = false;
  /// Made up from a type annotation, so its fields may hold anything.
  bool assumed = false;
  /// In order of creation.
  std::uint64_t serial = 0;
  /// The branch that made it, in which a write replaces rather than adds to what is there.
  std::uint64_t branch = 0;
  Site site;
  /// For a class, its bases.
  std::vector<Item> items;
  std::vector<Member> members;
  /// Values under keys that are not known.
  Value others;
  /// Values with unknown members that were spread into it.
  Value spread;
  /// For a comprehension, the input that it went over.
  Taints iterated;
  /// For a comprehension, what holds if it passed over every item.
  Facts when_empty;
  /// For an instance.
  Object* type = nullptr;
  /// For a class.
  const ir::Class* declaration = nullptr;
  Frame* frame = nullptr;
};

/// The variables of one call, or of a module.
struct Frame {
  const resolve::Unit* unit = nullptr;
  ir::FunctionId function = 0;
  std::uint64_t serial = 0;
  Frame* parent = nullptr;
  /// For a copy that a closure took in a loop: the frame that has the variables set later.
  Frame* original = nullptr;
  Value receiver;
  Object* owner = nullptr;
  bool captured = false;
  std::vector<Value> slots;
};

Value unknown();
Value null();
Value boolean(bool truth);
Value any_boolean();
Value any_number();
/// Gives every parameter an unknown value.
Arguments unknown_arguments();

inline bool is_identical(const Atom& left, const Atom& right) {
  return left.kind == right.kind && left.truth == right.truth && left.is_type == right.is_type &&
         left.is_present == right.is_present && left.flags == right.flags && left.text == right.text &&
         left.referent == right.referent && left.given.is(right.given);
}
inline bool is_nothing(Value value) { return value.atoms.empty() && value.taints.empty(); }
inline bool has(Value value, Atom::Kind kind) {
  return std::ranges::any_of(value.atoms, [&](const Atom& atom) { return atom.kind == kind; });
}
inline bool is_exact(const Atom& atom) {
  return atom.kind == Atom::Kind::Text && atom.text.view().find(kHole) == std::string_view::npos;
}
inline bool is_object(const Atom& atom, Object::Kind kind) {
  return atom.kind == Atom::Kind::Object && atom.object()->kind == kind;
}
inline const ir::Function& declaration_of(const Closure& closure) {
  return closure.unit->module.functions[closure.function];
}
/// The function whose name, description and parameters a closure shows.
inline const Closure& signature_of(const Closure& closure) {
  return closure.wraps != nullptr ? *closure.wraps : closure;
}
const Closure& signature_of(Closure&&) = delete;

bool has(Value value, Object::Kind kind);
bool is_callable(Value value);
/// Whether anything more is known than "null or unknown".
bool is_resolved(Value value);
/// The value's one possible text.
std::optional<Symbol> constant_text(Value value);
/// The texts without holes among its possibilities.
std::vector<Symbol> exact_texts(Value value);
Truth truth_of(const Atom& atom);
const Value* find_member(const Object& object, Symbol name);
/// The class and the project classes above it, in look-up order.
std::vector<Object*> lineage(Object* type);
std::vector<Symbol> library_bases(Object* type);
bool is_enum(Object* type);
/// The last step of a library path, without `()`.
std::string_view last_step(std::string_view path);

}  // namespace agentscan::eval
