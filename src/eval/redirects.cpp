#include "redirects.hpp"

#include "agentscan/base/text.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::eval {
namespace {

bool passed_address_test(const Taint& taint) {
  return has(taint.guard, Mark::SeenPublic) && !has(taint.guard, Mark::SeenPrivate);
}

/// Such as `true`, `"follow"` or a count of hops.
bool allows_redirects(const Argument& option) {
  return std::ranges::all_of(option.value.atoms, [](const Atom& atom) {
    if (atom.kind == Atom::Kind::Number) return !atom.text.empty() && atom.text != "0";
    return atom.kind == Atom::Kind::Bool ? atom.truth == Truth::True : atom.text == "follow";
  });
}

bool follows_redirects(Evaluator& evaluator, const Call& call, const rules::RedirectRow& row) {
  const auto given = [&](rules::Selectors selectors) {
    // The receiver of a module's function is no client with options.
    if (!contains(call.path.view(), "()"))
      std::erase_if(selectors,
                    [](const rules::Selector& one) { return one.from == rules::Selector::From::Receiver; });
    return select(evaluator, call, selectors);
  };
  return (row.when.empty() || std::ranges::any_of(given(row.when), allows_redirects)) &&
         std::ranges::all_of(given(row.unless), allows_redirects);
}

}  // namespace

Arguments exposed_to_redirects(Evaluator& evaluator, const Call& call, const rules::RedirectRow& row) {
  const bool was_tested = std::ranges::any_of(call.arguments, [](const Argument& argument) {
    return std::ranges::any_of(argument.value.taints, passed_address_test);
  });
  if (!was_tested || !follows_redirects(evaluator, call, row)) return call.arguments;
  std::vector<Argument> exposed(call.arguments.begin(), call.arguments.end());
  for (Argument& argument : exposed) {
    argument.value = evaluator.heap().change_taints(argument.value, [](Taint& taint) {
      if (passed_address_test(taint)) taint.guard |= marked(Mark::Redirected);
    });
  }
  return evaluator.heap().arena().copy(Arguments(exposed));
}

}  // namespace agentscan::eval
