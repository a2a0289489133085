#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "agentscan/eval/value.hpp"

namespace agentscan::eval {

/// A set of ASCII characters. No other character is special to a sink.
using Alphabet = std::bitset<128>;

Alphabet alphabet_of(std::string_view characters);

/// What a regular expression can match, as far as guards need to know.
struct RegexShape {
  Alphabet alphabet;
  Alphabet first;
  /// Of the capturing groups, if it has any.
  std::optional<Alphabet> captured;
  bool admits_dot_dot = false;
  bool anchored_at_start = true;
  bool anchored_at_end = true;
  /// It is one character class or a choice of them, perhaps repeated.
  bool is_one_class = true;
  /// What its negative look-aheads refuse.
  Guard refused;
  /// The pattern without backslashes, for finding words in it.
  std::string plain;
};

RegexShape shape_of(std::string_view pattern);

/// What holds of text made only of these characters.
Guard guard_for_alphabet(const Alphabet& alphabet, const Alphabet& first);
/// What holds of text in which this was looked for and not found.
Guard guard_for_missing(std::string_view text);
Guard guard_for_missing(const RegexShape& shape);
/// What holds of text that matches from its start, and to its end if `to_end`.
Guard guard_for_match(const RegexShape& shape, bool to_end);
/// What holds of text that starts with this.
Guard guard_for_prefix(std::string_view prefix);

}  // namespace agentscan::eval
