#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "agentscan/base/arena.hpp"
#include "agentscan/base/span.hpp"
#include "agentscan/base/symbol.hpp"
#include "agentscan/model/language.hpp"

namespace agentscan::ir {

using NodeId = std::uint32_t;
using VariableId = std::uint32_t;
using FunctionId = std::uint32_t;
using ClassId = std::uint32_t;
using ImportId = std::uint32_t;
enum class TextId : std::uint32_t { Empty };  // NOLINT(performance-enum-size): it is an index.
constexpr std::uint32_t kNone = 0xFFFFFFFF;

/// Children are listed in brackets. A child marked `?` is always there, but may be `kNone`.
/// Any expression may stand as a statement, and any statement as an expression.
/// Types are expressions too: `Foo<T>` and `Foo[T]` are
/// `Index`, `T[]` is a `List` of one, a union is `Binary` with `BitOr`, an object type is a `Class`.
enum class Kind : std::uint8_t {
  /// [expression...] are evaluated for their effects only: markup, syntax errors, `delete`.
  Unknown,
  /// `None`, `null` and `undefined`.
  Null,
  True,
  False,
  /// `text` is the literal as written.
  Number,
  /// `text` is the value, with escapes decoded.
  Text,
  /// `text` is the pattern.
  Regex,
  /// [part...] joined as text.
  Template,
  /// `ref` is the variable, or `kNone` for a name that the file does not declare.
  Name,
  /// The receiver, with look-up starting at the bases of the enclosing class.
  Super,
  /// `ref` is the import. Its value is the module.
  Import,
  /// [object]; `text` is the member.
  Member,
  /// [object, key]. Several keys are one `List`.
  Index,
  /// [object, from?, to?]
  Slice,
  /// [callee, argument...], where an argument may be `Named`, `Spread` or `SpreadNamed`.
  Call,
  /// [value]; `text` is the name.
  Named,
  /// [value] in a call, `List` or `Map`.
  Spread,
  /// [value] in a call: `**options`.
  SpreadNamed,
  /// [item...]: a list, tuple or set.
  List,
  /// [(`Entry` or `Spread`)...]: a map, object or struct.
  Map,
  /// [key, value]. A key written as a bare word is `Text`.
  Entry,
  /// [statement] whose `Collect` nodes fill a new list, or with `kBuildsMap` a new map.
  Comprehension,
  /// [value] or [key, value]
  Collect,
  /// [operand]
  Unary,
  /// [left, right]. A chained comparison becomes an `And` of comparisons.
  Binary,
  /// [condition, then, else]
  Conditional,
  /// [expression...] with the value of the last.
  Sequence,
  /// [value, type]: says what the value is, and checks nothing.
  Cast,
  /// [value]: what `with value as name` binds.
  Enter,
  /// [value?]; a delegating yield has a `Spread`.
  Yield,
  /// `ref` is the function. Its value has the decorators applied.
  Function,
  /// `ref` is the class.
  Class,
  /// [target, value], with the value as its own. `a += b` becomes `a = a + b`, sharing the node `a`.
  /// A target is a `Name`, `Member` or `Index`; or a `List` or `Map` of targets, with `Spread` for
  /// the rest and `Unknown` for a hole; or a `Default`.
  Assign,
  /// [target, fallback] in a pattern.
  Default,

  /// [statement...]. Declarations that the language hoists come first.
  Block,
  /// [condition, then, else?]
  If,
  /// [subject, `Case`...]. Control falls from one case into the next unless it meets a `Break`.
  Switch,
  /// [value?, body]; the default case has no value.
  Case,
  /// [condition?, body, step?]
  Loop,
  /// [target, collection, body, else?]
  ForEach,
  Break,
  Continue,
  /// [value?]
  Return,
  /// [value?]
  Throw,
  /// [body, else?, finally?, `Catch`...]
  Try,
  /// [target?, body]
  Catch,
};

enum class Operator : std::uint8_t {
  /// One whose result is a number.
  Arithmetic,
  Add,
  Divide,
  Modulo,
  BitOr,
  And,
  Or,
  Coalesce,
  Not,
  /// Identity and loose comparisons too.
  Equal,
  NotEqual,
  /// `<`, `<=`, `>` and `>=`.
  Order,
  In,
  NotIn,
  InstanceOf,
  TypeOf,
  /// The operand, known not to be null. A variable keeps that knowledge.
  Present,
};

/// Bits of `Node::flags`.
constexpr std::uint16_t kNew = 1U << 0U;          // Call: `new`
constexpr std::uint16_t kAwaited = 1U << 1U;      // Call: the direct operand of `await`
constexpr std::uint16_t kTagged = 1U << 2U;       // Call: a tagged template, with one `Template` argument
constexpr std::uint16_t kOverKeys = 1U << 3U;     // ForEach: JavaScript's `for (key in object)`
constexpr std::uint16_t kBuildsMap = 1U << 4U;    // Comprehension
constexpr std::uint16_t kGlobalMatch = 1U << 5U;  // Regex: `g`
constexpr std::uint16_t kMultiline = 1U << 6U;    // Regex: `m`
constexpr std::uint16_t kBodyFirst = 1U << 7U;    // Loop: `do ... while`

constexpr std::uint16_t kResults = 1U << 8U;   // List: a function's several results, or their targets
constexpr std::uint16_t kRecord = 1U << 9U;    // Map: its keys are members, in any language
constexpr std::uint16_t kDecodes = 1U << 10U;  // Cast: the language guarantees the type

struct Node {
  Kind kind = Kind::Unknown;
  Operator op = Operator::Arithmetic;
  std::uint16_t flags = 0;
  std::uint32_t ref = kNone;
  Span span;
  std::uint32_t first_child = 0;
  std::uint32_t child_count = 0;
  /// An index, since most texts recur and a `Symbol` would nearly double the size of a node.
  TextId text = TextId::Empty;
};

/// Each declaration is its own variable, so shadowing and block scopes are already resolved.
struct Variable {
  Symbol name;
  FunctionId owner = 0;
  /// Its index among the owner's variables.
  std::uint32_t slot = 0;
  NodeId type = kNone;
  /// For a name bound by an import statement or a type alias: an expression to evaluate at each use,
  /// such as `Member[Import]`. Those statements leave nothing in the body, so import cycles are harmless.
  NodeId alias = kNone;
  /// Functions other than the owner that assign it.
  std::vector<FunctionId> outside_writers;
};

enum class ParameterKind : std::uint8_t { Plain, NamedOnly, Rest, NamedRest };

struct Parameter {
  /// Empty for a destructuring pattern.
  Symbol name;
  ParameterKind kind = ParameterKind::Plain;
  /// As in `Assign`.
  NodeId target = kNone;
  NodeId type = kNone;
  NodeId fallback = kNone;
};

enum class Role : std::uint8_t { Plain, Constructor, Static, ClassMethod, Getter, Setter };

struct Function {
  /// An anonymous function takes the name of the variable, key or field that it is assigned to.
  Symbol name;
  /// The name, or for an anonymous function its first token.
  Span name_span;
  FunctionId parent = kNone;
  /// The class whose body declares it.
  ClassId owner = kNone;
  Role role = Role::Plain;
  /// Where the language names the receiver itself (`this`). Without it, a method takes its receiver as the
  /// first parameter if the module says so.
  VariableId receiver = kNone;
  std::vector<Parameter> parameters;
  /// Outermost first, without those that `role` and `is_abstract` already say.
  std::vector<NodeId> decorators;
  /// Attributes, as calls. Unlike decorators they leave the function as it is, and only discovery reads them.
  std::vector<NodeId> annotations;
  NodeId return_type = kNone;
  /// A `Block`. An expression body is wrapped in a `Return`.
  NodeId body = kNone;
  /// The docstring, or the doc comment without its markers.
  Symbol doc;
  std::uint32_t slot_count = 0;
  bool is_generator = false;
  /// Set in Python and JavaScript, where a call that is not awaited goes on at once.
  bool is_async = false;
  /// A method with no body, one marked abstract, or one that only passes or throws "not implemented".
  bool is_abstract = false;
  /// The innermost class whose body holds it, at any depth.
  ClassId enclosing = kNone;
  /// A static method that is called as a method of its first argument.
  bool extends_first_parameter = false;
};

struct Field {
  Symbol name;
  Span name_span;
  NodeId type = kNone;
  /// A value that belongs to the class, evaluated where the class is declared. Values given to each
  /// instance are assignments in `Class::initializer`.
  NodeId value = kNone;
  /// Its name in JSON, where that differs.
  Symbol wire_name;
};

/// An extension adds methods, and its other bases, to the type that is its first base.
enum class ClassKind : std::uint8_t { Class, Interface, Enum, Extension };

struct Class {
  Symbol name;
  Span name_span;
  ClassKind kind = ClassKind::Class;
  /// What it extends, then what it implements.
  std::vector<NodeId> bases;
  std::vector<NodeId> decorators;
  std::vector<NodeId> annotations;
  /// Nested classes are fields too.
  std::vector<Field> fields;
  /// Their `parent` is the function that holds the class.
  std::vector<FunctionId> methods;
  /// Runs on each new instance before the constructor.
  FunctionId initializer = kNone;
  Symbol doc;
  ClassId outer = kNone;
  bool is_partial = false;
};

struct Import {
  /// As written: `..tools.logs`, `./x.js`, `node:fs`.
  Symbol specifier;
  /// The names taken from it, any of which may be a submodule.
  std::vector<Symbol> names;
  /// All its names become this module's exports (`export *`, `from x import *`).
  bool reexports_all = false;
  bool types_only = false;
};

struct Export {
  Symbol name;
  /// A `Name`, `Import` or `Member[Import]`, to evaluate in the module's scope.
  NodeId value = kNone;
};

/// One file. It depends only on its text and language.
struct Module {
  model::Language language = model::Language::Python;
  /// Spans index it and symbols borrow from it or from `arena`.
  std::unique_ptr<const std::string> text;
  Arena arena;

  std::vector<Node> nodes;
  std::vector<NodeId> edges;
  std::vector<Symbol> texts{Symbol()};
  std::vector<Variable> variables;
  /// The first is the top level. A parent comes before the functions inside it.
  std::vector<Function> functions;
  std::vector<Class> classes;
  std::vector<Import> imports;
  /// In Python, every top-level name.
  std::vector<Export> exports;
  /// For CommonJS: the variable that stands for both `exports` and `module.exports`.
  VariableId exports_variable = kNone;
  bool receiver_is_first_parameter = false;
  /// The namespace that it declares, with dots.
  Symbol package;
  /// The first few places that did not parse.
  std::vector<Span> syntax_errors;
};

inline std::span<const NodeId> children(const Module& module, const Node& node) {
  return std::span<const NodeId>(module.edges).subspan(node.first_child, node.child_count);
}

inline Symbol text_of(const Module& module, const Node& node) {
  return module.texts[static_cast<std::size_t>(node.text)];
}
inline Symbol text_of(const Module& module, NodeId id) { return text_of(module, module.nodes[id]); }

}  // namespace agentscan::ir
