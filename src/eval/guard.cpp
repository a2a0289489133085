#include "agentscan/eval/guard.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace agentscan::eval {
namespace {

using model::only;
using model::SinkKind;

struct WeakGuard {
  Mark mark;
  model::SinkSet sinks;
  std::string_view misses;
};

constexpr auto kWeakGuards = std::to_array<WeakGuard>({
    {Mark::PrefixWithoutSeparator, only(SinkKind::Path),
     "the prefix test has no trailing separator, so a sibling folder with a longer name passes"},
    {Mark::UnresolvedContainment, only(SinkKind::Path),
     "the path is not resolved before the containment test, so `..` passes"},
    {Mark::NoDotDot, only(SinkKind::Path), "`..` is refused, but an absolute path passes"},
    {Mark::NotAbsolute, only(SinkKind::Path), "absolute paths are refused, but `..` passes"},
    {Mark::DotDotRemoved, only(SinkKind::Path),
     "`..` is cut out rather than refused, and nothing tests where the path ends up"},
    {Mark::Redirected, only(SinkKind::Url),
     "private addresses are refused, but the request follows redirects, which may lead to one"},
    {Mark::HostPrefix, only(SinkKind::Url),
     "only part of the host name is compared, so a longer name passes"},
    {Mark::HostDenyList, only(SinkKind::Url), "some hosts are refused by name, but private addresses pass"},
    {Mark::SchemeOnly, only(SinkKind::Url), "only the scheme is tested, so any host passes"},
    {Mark::CommandPrefix, only(SinkKind::Shell) | only(SinkKind::Argument) | only(SinkKind::Query),
     "only the start is tested, so anything may follow it"},
    {Mark::CharacterDenyList, only(SinkKind::Shell) | only(SinkKind::Query) | only(SinkKind::Code),
     "some characters are refused or escaped, but dangerous ones may remain"},
    {Mark::WordDenyList, only(SinkKind::Shell) | only(SinkKind::Query) | only(SinkKind::Code),
     "a deny-list refuses some words, and there are other ways to write them"},
    {Mark::SyntaxFilter, only(SinkKind::Code),
     "the syntax tree is filtered before the code runs, and such filters are often bypassed"},
    {Mark::OptionDenyList, only(SinkKind::Argument), "some options are refused, but others pass"},
    {Mark::QuotesEscaped, only(SinkKind::Shell) | only(SinkKind::Query) | only(SinkKind::Code),
     "only quotes are escaped"},
    {Mark::ShellQuoted, only(SinkKind::Shell),
     "the text is quoted for the shell, but stands inside other quotes that undo it"},
    {Mark::SingleQuoteEscaped, only(SinkKind::Shell),
     "single quotes are escaped, but the text does not stand inside them"},
});

constexpr std::uint32_t kOnSomePath = (marked(Mark::SeenPublic) | marked(Mark::SeenPrivate) |
                                       marked(Mark::SeenInside) | marked(Mark::SeenOutside))
                                          .marks;

/// A test's outcome on one path survives meeting a path without the test, but not the opposite outcome.
Guard outcomes_on_some_path(Guard left, Guard right) {
  const auto is_public = [](Guard guard) {
    return has(guard, Mark::SeenPublic) && !has(guard, Mark::SeenPrivate);
  };
  const auto is_outside = [](Guard guard) {
    return has(guard, Mark::SeenOutside) && !has(guard, Mark::SeenInside);
  };
  const Guard any = left | right;
  Guard guard = has(any, Mark::PrivateTestIgnored) ? marked(Mark::PrivateTestIgnored) : Guard{};
  if (is_public(left) || is_public(right)) {
    guard |= marked(has(any, Mark::SeenPrivate) ? Mark::PrivateTestIgnored : Mark::SeenPublic);
  } else if (has(any, Mark::SeenPrivate)) {
    guard |= marked(Mark::SeenPrivate);
  }
  if (has(any, Mark::SeenInside) != (is_outside(left) || is_outside(right)))
    guard |= marked(has(any, Mark::SeenInside) ? Mark::SeenInside : Mark::SeenOutside);
  return guard;
}

/// The marks that need not hold on a path where these sinks are cleared outright.
std::uint32_t marks_implied_by(model::SinkSet cleared) {
  if (cleared == model::kEverySink) return ~std::uint32_t{0};
  std::uint32_t marks = 0;
  for (const WeakGuard& weak : kWeakGuards) {
    if ((weak.sinks & ~cleared) == 0) marks |= marked(weak.mark).marks;
  }
  return marks;
}

/// Gives the guards of origins that are asked for in order.
class FactCursor {
 public:
  explicit FactCursor(Facts facts) : facts_(facts), next_(facts.begin()) {}

  [[nodiscard]] const Origin* next() const { return next_ == facts_.end() ? nullptr : next_->origin; }

  Guard take(const Origin* origin) {
    // Neighbours are mostly fields of one argument.
    if (origin->parent != parent_) inherited_ = guard_of(facts_, origin->parent);
    parent_ = origin->parent;
    const Guard own = next() == origin ? (next_++)->guard : Guard{};
    return (origin->is_part ? guard_of_part(inherited_) : inherited_) | own;
  }

 private:
  Facts facts_;
  const Fact* next_;
  const Origin* parent_ = nullptr;
  Guard inherited_;
};

template <typename Combine>
Facts merge(Arena& arena, FactCursor left, FactCursor right, const Combine& combine) {
  thread_local std::vector<Fact> merged;
  merged.clear();
  while (left.next() != nullptr || right.next() != nullptr) {
    const bool from_left =
        right.next() == nullptr || (left.next() != nullptr && left.next()->id <= right.next()->id);
    const Origin* origin = from_left ? left.next() : right.next();
    const Guard guard = combine(left.take(origin), right.take(origin));
    if (guard != Guard{}) merged.push_back({.origin = origin, .guard = guard});
  }
  return arena.copy<Fact>(merged);
}

bool same(Facts left, Facts right) {
  return left.is(right) || std::ranges::equal(left, right, [](const Fact& a, const Fact& b) {
           return a.origin == b.origin && a.guard == b.guard;
         });
}

}  // namespace

Guard either(Guard left, Guard right) {
  const std::uint32_t shared = (left.marks & (right.marks | marks_implied_by(right.cleared))) |
                               (right.marks & marks_implied_by(left.cleared));
  return Guard{.cleared = static_cast<model::SinkSet>(left.cleared & right.cleared),
               .marks = shared & ~kOnSomePath} |
         outcomes_on_some_path(left, right);
}

std::optional<std::string_view> weakness(Guard guard, model::SinkKind kind) {
  if (kind == SinkKind::Url && has(guard, Mark::PrivateTestIgnored))
    return "a private address is detected, but does not always stop the request";
  if (kind == SinkKind::Path && has(guard, Mark::SeenInside))
    return "the containment test is skipped on some paths";
  for (const WeakGuard& weak : kWeakGuards) {
    if (has(guard, weak.mark) && (weak.sinks & only(kind)) != 0) return weak.misses;
  }

  return std::nullopt;
}

Facts both(Arena& arena, Facts left, Facts right) {
  if (left.empty()) return right;
  if (right.empty() || same(left, right)) return left;
  return merge(arena, FactCursor(left), FactCursor(right), std::bit_or());
}

Facts either(Arena& arena, Facts left, Facts right) {
  if (same(left, right)) return left;
  return merge(arena, FactCursor(left), FactCursor(right),
               [](Guard one, Guard other) { return either(one, other); });
}

Guard guard_of(Facts facts, const Origin* origin) {
  if (origin == nullptr || facts.empty()) return {};
  const auto* own =
      std::ranges::lower_bound(facts, origin->id, {}, [](const Fact& fact) { return fact.origin->id; });
  // A parent is older than its fields.
  const Guard inherited = guard_of(std::span(facts.begin(), own), origin->parent);
  return (origin->is_part ? guard_of_part(inherited) : inherited) |
         (own != facts.end() && own->origin == origin ? own->guard : Guard{});
}

Guard guard_of_part(Guard whole) {
  if (whole.cleared != model::kEverySink)
    whole.cleared &= static_cast<model::SinkSet>(~only(SinkKind::Argument));
  return whole;
}

}  // namespace agentscan::eval
