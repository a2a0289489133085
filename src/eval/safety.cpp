#include "agentscan/eval/safety.hpp"

#include "agentscan/base/text.hpp"
#include "agentscan/eval/text_context.hpp"
#include "operations/regex_shape.hpp"

namespace agentscan::eval {
namespace {

bool follows_whole_host(const Taint& taint) {
  const std::string_view before = taint.before.view();
  return has(taint.guard, Mark::LeadingSlash) && taint.view == View::Whole && !taint.origin->is_part &&
         contains(before, "://") && !before.ends_with('/');
}

}  // namespace

bool is_safe(const Taint& taint, model::SinkKind kind) {
  const Guard guard = taint.guard;
  if (taint.read_by != nullptr || guard.cleared == model::kEverySink) return true;
  if (kind == model::SinkKind::Argument && taint.is_word) return has(guard, Mark::NoPieceIsOption);
  const bool is_requoted =
      kind == model::SinkKind::Shell && has(guard, Mark::ShellQuoted) && open_quote(taint.before.view()) != 0;
  if (is_cleared(guard, kind) && !is_requoted) return true;
  switch (kind) {
    case model::SinkKind::Shell: {
      const char quote = open_quote(taint.before.view());
      if (quote == '\'') return has(guard, Mark::SingleQuoteEscaped);
      return quote == '"' && has(guard, Mark::DoubleQuoteEscaped) && has(guard, Mark::DollarEscaped) &&
             has(guard, Mark::BacktickEscaped);
    }
    // With backslashes escaped too, text cannot leave a string literal.
    case model::SinkKind::Code:
    case model::SinkKind::Query:
      return has(guard, Mark::QuotesEscaped) && has(guard, Mark::BackslashEscaped) &&
             taint.before.view().find_first_of("'\"") != std::string_view::npos;
    case model::SinkKind::Path:
      return has(guard, Mark::NoDotDot) &&
             (has(guard, Mark::NotAbsolute) || (!taint.before.empty() && !taint.may_replace_base));
    case model::SinkKind::Url:
      return fixes_host(taint.before.view()) || follows_whole_host(taint) ||
             (has(guard, Mark::SeenPublic) && !has(guard, Mark::SeenPrivate) &&
              !has(guard, Mark::Redirected));
    default: return false;
  }
}

Guard guard_for_search(std::string_view pattern) {
  const RegexShape shape = shape_of(pattern);
  return shape.anchored_at_start ? guard_for_match(shape, shape.anchored_at_end) : Guard{};
}

}  // namespace agentscan::eval
