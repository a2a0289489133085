#include "sinks.hpp"

namespace agentscan::analyze {

std::vector<eval::Taint> taints_of(eval::Evaluator& evaluator, eval::Value value) {
  return evaluator.taints_within(evaluator.heap().filter_atoms(
      value, [](const eval::Atom& atom) { return is_object(atom, eval::Object::Kind::List); }));
}

bool is_surely_on(eval::Value flag) {
  return !flag.atoms.empty() && std::ranges::all_of(flag.atoms, [](const eval::Atom& atom) {
    return truth_of(atom) == eval::Truth::True;
  });
}

}  // namespace agentscan::analyze
