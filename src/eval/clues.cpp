// Signs of a guard that facts cannot hold, since it is not on every path to the sink.

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::eval {

void Evaluator::note_refusal() {
  for (const Fact& fact : facts_) {
    if (has(fact.guard, Mark::SeenPrivate)) refused_as_private_.push_back(whole_of(fact.origin));
  }
}

bool Evaluator::refuses_private_addresses(const Origin* origin) const {
  return std::ranges::count(refused_as_private_, whole_of(origin)) > 0;
}

void Evaluator::note_ordering(Value input, Value bound) {
  if (input.taints.empty()) return;
  const Symbol end = constant_text(bound).value_or(Symbol());
  if (end != "z" && end != "9") return;
  for (const Taint& taint : input.taints) {
    // A finished text is taken apart to be rewritten, not to be refused.
    if (!taint.joined) range_ends_.emplace(whole_of(taint.origin), end.view().front());
  }
}

bool Evaluator::tests_characters(const Origin* origin) const {
  return range_ends_.contains({whole_of(origin), 'z'}) && range_ends_.contains({whole_of(origin), '9'});
}

}  // namespace agentscan::eval
