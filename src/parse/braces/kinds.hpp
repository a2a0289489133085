#pragma once

#include "syntax/syntax.hpp"

/// What Go, Java, C#, PHP and Rust share. Each maps its grammar to these kinds, and lowers only what is its
/// own.
namespace agentscan::parse::braces {

enum class Is : std::uint8_t {
  Absent,
  Other,
  Error,

  // Expressions that every language lowers alike.
  Identifier,
  Null,
  Boolean,
  Number,
  This,
  Super,
  /// Its children are `Fragment`, `Escape`, `String`, `Interpolation` or expressions.
  String,
  Fragment,
  Escape,
  Interpolation,
  /// A leaf in quotes.
  Quoted,
  /// It means what its last child means.
  Wrapper,
  Await,
  Binary,
  Unary,
  Update,
  Assignment,
  Ternary,
  Member,
  Index,
  Call,
  Arguments,
  Argument,
  Spread,
  List,
  Lambda,
  Cast,

  // Types, besides `Identifier`, `Member` and `Wrapper`.
  Generic,
  TypeArguments,
  ArrayType,

  // Statements.
  Block,
  /// Statements without a scope of their own.
  Statements,
  ExpressionStatement,
  If,
  Else,
  While,
  Do,
  For,
  ForEach,
  Return,
  Break,
  Continue,
  Throw,
  Try,
  Catch,
  Finally,
  Variables,
  Declarator,
  Ignored,

  // Declarations.
  Class,
  Interface,
  Enum,
  Bases,
  Method,
  Constructor,
  Function,
  Fields,
  EnumConstant,
  Parameters,
  Parameter,
  RestParameter,
  Modifiers,
  Modifier,
  Attributes,
  Attribute,

  // Each language gives these its own meaning, or has no use for them.
  Package,
  Import,
  ImportGroup,
  ImportAlias,
  Wildcard,
  New,
  ArrayNew,
  Initializer,
  Entry,
  MapType,
  Slice,
  Switch,
  SwitchValue,
  Case,
  Default,
  Label,
  Guard,
  Yield,
  Property,
  Accessor,
  Reference,
  Delegation,
  Resource,
  Constant,
  TypeSpec,
  Struct,
  Tuple,
  Clause,
  Range,
  Send,
  Defer,
  Echo,
  Shell,
  Path,
  StaticMember,
  MethodCall,
  Let,
  Loop,
  Macro,
  Tokens,
  Token,
  Impl,
  Question,
  IsPattern,
  TypePattern,
  BindingPattern,
  NotPattern,
  OrPattern,
  AndPattern,
  FieldsPattern,
  VariantPattern,
};

static_assert(static_cast<std::uint8_t>(Is::Error) == kErrorKind);

using Node = Syntax<Is>;

inline Node first(Node parent) {
  return parent.find_if([](Node child) { return !child.is(Is::Error) && !child.is(Is::Token); });
}

inline Node last(Node parent) {
  Node found;
  for (const Node child : parent.children_and_tokens()) {
    if (!child.is(Is::Error) && !child.is(Is::Token)) found = child;
  }
  return found;
}

inline Node either(Node wanted, Node otherwise) { return wanted ? wanted : otherwise; }

}  // namespace agentscan::parse::braces
