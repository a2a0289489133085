#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "agentscan/base/arena.hpp"
#include "agentscan/base/packed.hpp"
#include "agentscan/model/capability.hpp"

namespace agentscan::eval {

/// Checks that do not make input safe on their own.
enum class Mark : std::uint8_t {
  PrefixWithoutSeparator,
  UnresolvedContainment,
  NoDotDot,
  NotAbsolute,
  DotDotRemoved,
  SchemeOnly,
  HostPrefix,
  HostDenyList,
  CommandPrefix,
  CharacterDenyList,
  WordDenyList,
  SyntaxFilter,
  OptionDenyList,
  /// No piece starts with a dash, where `cleared` speaks only of the first.
  NoPieceIsOption,
  QuotesEscaped,
  // Real shell quoting, once the text stands inside the matching quotes.
  SingleQuoteEscaped,
  DoubleQuoteEscaped,
  DollarEscaped,
  BacktickEscaped,
  BackslashEscaped,
  /// Made into one word of a shell command, which holds only outside other quotes.
  ShellQuoted,
  ShellQuotedTwice,
  /// Its address was tested, but it is given to a request that follows redirects.
  Redirected,
  /// It starts with a slash, which ends a host in front of it.
  LeadingSlash,
  // The rest say that a test passed or failed on *some* path, since real tests of these two kinds
  // branch on the address family or on whether a root folder is configured.
  SeenPublic,
  SeenPrivate,
  PrivateTestIgnored,
  SeenInside,
  SeenOutside,
};

/// What is known about a piece of input.
struct Guard {
  model::SinkSet cleared = 0;
  std::uint32_t marks = 0;

  friend bool operator==(const Guard&, const Guard&) = default;
};

constexpr Guard kHarmless{.cleared = model::kEverySink};
constexpr Guard clears(model::SinkKind kind) { return {.cleared = model::only(kind)}; }
constexpr Guard marked(Mark mark) { return {.marks = 1U << static_cast<unsigned>(mark)}; }
constexpr bool has(Guard guard, Mark mark) { return (guard.marks & marked(mark).marks) != 0; }
constexpr bool is_cleared(Guard guard, model::SinkKind kind) {
  return (guard.cleared & model::only(kind)) != 0;
}

/// Both hold.
constexpr Guard operator|(Guard left, Guard right) {
  return {.cleared = static_cast<model::SinkSet>(left.cleared | right.cleared),
          .marks = left.marks | right.marks};
}
constexpr Guard& operator|=(Guard& left, Guard right) { return left = left | right; }
/// One of the two holds.
Guard either(Guard left, Guard right);

/// What a weak guard in front of this kind of sink fails to stop, if there is one.
std::optional<std::string_view> weakness(Guard guard, model::SinkKind kind);

/// A tool's argument, a field of one, or a part of one that a variable holds.
struct Origin {
  /// In order of creation.
  std::uint32_t id = 0;
  std::uint32_t depth = 0;
  Symbol name;
  const Origin* parent = nullptr;
  bool is_part = false;
  /// No check can make it harmless, so nothing is noted of it or of its parts.
  bool is_beyond_guards = false;
  /// One entry, picked by a key that does not come from it, does not stand for the whole.
  bool is_table = false;
  /// Set where there is no parent.
  model::SourceKind source = model::SourceKind::ToolArgument;
};

const Origin& root_of(Origin&&) = delete;
inline const Origin& root_of(const Origin& origin) {
  return origin.parent == nullptr ? origin : root_of(*origin.parent);
}

/// The input that a part was taken from, or else the origin itself.
inline const Origin* whole_of(const Origin* origin) { return origin->is_part ? origin->parent : origin; }

struct Fact {
  const Origin* origin = nullptr;
  Guard guard;
};

/// What holds on a path through the code, sorted by origin. Facts belong to the input rather than to
/// a variable, so a check covers every copy of the input, wherever the check is made.
using Facts = PackedSpan<Fact>;

Facts both(Arena& arena, Facts left, Facts right);
Facts either(Arena& arena, Facts left, Facts right);
/// Includes what holds of the arguments that the origin is a field of.
Guard guard_of(Facts facts, const Origin* origin);
/// How a text starts says nothing about how a part of it starts.
Guard guard_of_part(Guard whole);

}  // namespace agentscan::eval
