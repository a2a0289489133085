#include "sinks.hpp"

namespace agentscan::analyze {

std::vector<eval::Taint> taints_of(eval::Evaluator& evaluator, eval::Value value) {
  return evaluator.taints_within(evaluator.heap().filter_atoms(
      value, [](const eval::Atom& atom) { return is_object(atom, eval::Object::Kind::List); }));
}

}  // namespace agentscan::analyze
