#include "sinks.hpp"

#include "agentscan/eval/text_context.hpp"

namespace agentscan::analyze {

std::vector<eval::Taint> taints_of(eval::Evaluator& evaluator, eval::Value value) {
  return evaluator.taints_within(evaluator.heap().filter_atoms(
      value, [](const eval::Atom& atom) { return is_object(atom, eval::Object::Kind::List); }));
}

bool is_safe(const eval::Taint& taint, model::SinkKind kind) {
  using eval::Mark;
  const eval::Guard guard = taint.guard;
  if (taint.read_by != nullptr || is_cleared(guard, kind)) return true;
  switch (kind) {
    case model::SinkKind::Shell: {
      const char quote = eval::open_quote(taint.before.view());
      if (quote == '\'') return has(guard, Mark::SingleQuoteEscaped);
      return quote == '"' && has(guard, Mark::DoubleQuoteEscaped) && has(guard, Mark::DollarEscaped) &&
             has(guard, Mark::BacktickEscaped);
    }
    case model::SinkKind::Path:
      return has(guard, Mark::NoDotDot) &&
             (has(guard, Mark::NotAbsolute) || (!taint.before.empty() && !taint.may_replace_base));
    case model::SinkKind::Url:
      return eval::fixes_host(taint.before.view()) ||
             (has(guard, Mark::SeenPublic) && !has(guard, Mark::SeenPrivate));
    default: return false;
  }
}

}  // namespace agentscan::analyze
