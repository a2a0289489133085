#pragma once

#include <cstdint>

#include "syntax/grammar.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse::bash {

/// The kinds of syntax node.
enum class Is : std::uint8_t {
  Absent,
  Other,
  Error,

  // Statements and their parts
  Assignment,
  Case,
  CaseItem,
  Command,
  CommandName,
  CountingLoop,
  Declaration,
  Else,
  For,
  Function,
  Group,
  If,
  List,
  Pipeline,
  Redirected,
  While,

  // Redirects
  Descriptor,
  FileRedirect,
  HereBody,
  HereDocument,
  HereString,

  // Words
  Array,
  Concatenation,
  EscapedString,
  Expansion,
  ProcessSubstitution,
  RawString,
  String,
  Subscript,
  Substitution,
  VariableName,
  Word,
};

static_assert(static_cast<std::uint8_t>(Is::Error) == kErrorKind);

using Node = Syntax<Is>;

const Grammar& grammar();

}  // namespace agentscan::parse::bash
