#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "agentscan/model/language.hpp"
#include "syntax/grammar.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse::javascript {

/// The kinds of syntax node in JavaScript, TypeScript and TSX.
enum class Is : std::uint8_t {
  Absent,
  Other,
  Error,

  // Statements and their parts
  Block,
  Break,
  Case,
  Clause,
  Continue,
  Do,
  ExpressionStatement,
  For,
  ForIn,
  If,
  Labelled,
  Return,
  Switch,
  Throw,
  Try,
  While,
  With,

  // Declarations
  Ambient,
  ClassDeclaration,
  Declarator,
  Enum,
  EnumAssignment,
  FunctionDeclaration,
  FunctionSignature,
  Interface,
  LexicalDeclaration,
  Namespace,
  TypeAlias,
  VarDeclaration,

  // Imports and exports
  Export,
  ExportClause,
  Import,
  ImportAlias,
  ImportClause,
  ImportRequire,
  NamedImports,
  NamespaceBinding,

  // Parts of classes and functions
  AbstractMethod,
  ClassBody,
  Decorator,
  Extends,
  FieldDefinition,
  Heritage,
  Implements,
  Method,
  MethodSignature,
  Modifier,
  Parameter,
  StaticBlock,

  // Expressions and patterns
  Arguments,
  Array,
  Arrow,
  As,
  Assignment,
  AugmentedAssignment,
  Await,
  Binary,
  Call,
  Class,
  ComputedName,
  Default,
  Function,
  Identifier,
  ImportKeyword,
  Member,
  MetaProperty,
  New,
  Object,
  Pair,
  PropertyName,
  Sequence,
  Spread,
  Subscript,
  Super,
  Ternary,
  This,
  Transparent,
  TypeAssertion,
  Unary,
  Update,
  Yield,

  // JSX
  Markup,
  MarkupExpression,

  // Literals
  False,
  Null,
  Number,
  Regex,
  String,
  Substitution,
  Template,
  True,

  // Types
  ArrayType,
  GenericType,
  LiteralType,
  NestedTypeName,
  ObjectType,
  PrimitiveType,
  TransparentType,
  TupleType,
  TypeArguments,
  TypeName,
  TypeQuery,
  UnionType,

  // Tokens
  And,
  Assigns,
  Bar,
  Coalesce,
  DefaultKeyword,
  Delete,
  Equal,
  Get,
  In,
  InstanceOf,
  Let,
  Minus,
  Not,
  NotEqual,
  Or,
  Order,
  Percent,
  Plus,
  Set,
  Slash,
  Star,
  Static,
  TypeKeyword,
  TypeOf,
  Using,
  Var,
  Void,
};

static_assert(static_cast<std::uint8_t>(Is::Error) == kErrorKind);

using Node = Syntax<Is>;

const Grammar& grammar(model::Language language);

/// The `Mender` for all three.
void mend(std::string& text, std::span<const Span> lines);

}  // namespace agentscan::parse::javascript
