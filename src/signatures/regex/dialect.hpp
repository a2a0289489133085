#pragma once

#include <string>
#include <string_view>

namespace agentscan::signatures {

/// A Python regex in the syntax that RE2 and PCRE2 share.
struct Translation {
  std::string exact;
  /// Without lookaround and backreferences. It matches wherever `exact` does, so RE2 can tell which lines
  /// are worth PCRE2's time.
  std::string wider;
  /// RE2 would accept it but read it otherwise: its `\b` knows only ASCII.
  bool needs_backtracking = false;
  /// It has `\n` outside a character class.
  bool spans_lines = false;
};

Translation translate_regex(std::string_view python);

}  // namespace agentscan::signatures
