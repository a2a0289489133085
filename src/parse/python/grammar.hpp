#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "syntax/grammar.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse::python {

/// The kinds of syntax node.
enum class Is : std::uint8_t {
  Absent,
  Other,
  Error,

  // Statements and their parts
  Assert,
  Block,
  Break,
  Case,
  ClassDefinition,
  Continue,
  Decorated,
  Decorator,
  Elif,
  Else,
  Except,
  Exec,
  ExpressionStatement,
  Finally,
  For,
  FunctionDefinition,
  Global,
  If,
  Match,
  Nonlocal,
  Pass,
  Print,
  Raise,
  Return,
  Try,
  TypeAlias,
  While,
  With,
  WithClause,

  // Imports
  AliasedImport,
  DottedName,
  Import,
  ImportFrom,
  Wildcard,

  // Parameters
  DefaultParameter,
  KeywordSeparator,
  PositionalSeparator,
  TypedParameter,

  // Expressions and their parts
  ArgumentList,
  As,
  Assignment,
  Attribute,
  AugmentedAssignment,
  Await,
  Binary,
  Call,
  Comparison,
  Comprehension,
  Conditional,
  Dictionary,
  DictionarySplat,
  Ellipsis,
  ForClause,
  Identifier,
  IfClause,
  KeywordArgument,
  Lambda,
  List,
  ListSplat,
  Not,
  Pair,
  Parenthesized,
  Slice,
  Subscript,
  TuplePattern,
  Unary,
  Walrus,
  Yield,

  // Literals
  Concatenation,
  Conversion,
  False,
  FormatSpecifier,
  Interpolation,
  None,
  Number,
  String,
  True,

  // Types
  GenericType,
  MemberType,
  Type,
  UnionType,

  // Patterns of `match`
  CasePattern,
  ClassPattern,
  DictionaryPattern,
  KeywordPattern,
  SplatPattern,
  UnionPattern,

  // Tokens
  And,
  Bar,
  Equal,
  From,
  In,
  Minus,
  NotEqual,
  NotIn,
  Or,
  Order,
  Percent,
  Plus,
  Slash,
  Underscore,
};

static_assert(static_cast<std::uint8_t>(Is::Error) == kErrorKind);

using Node = Syntax<Is>;

const Grammar& grammar();

/// The `Mender` for Python.
void mend(std::string& text, std::span<const Span> lines);

}  // namespace agentscan::parse::python
