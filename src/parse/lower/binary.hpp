#pragma once

#include <vector>

#include "lower/builder.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse {

/// Whether regrouping a run of this operator keeps its meaning in the IR.
constexpr bool may_regroup(ir::Operator op) {
  return op == ir::Operator::Add || op == ir::Operator::BitOr || op == ir::Operator::And ||
         op == ir::Operator::Or || op == ir::Operator::Coalesce || op == ir::Operator::Arithmetic;
}

/// Lowers a node with `Left` and `Right` fields. A run such as `a + b + c` is followed without recursion,
/// since generated code joins thousands of terms.
template <typename Node>
NodeId lower_binary(Builder& build, Node node, const auto& operator_of, const auto& lower) {
  const ir::Operator op = operator_of(node);
  std::vector<Node> middle;
  Node first = node[Field::Left];
  for (; may_regroup(op) && first.is(node.kind()) && operator_of(first) == op; first = first[Field::Left]) {
    middle.push_back(first[Field::Right]);
  }

  const auto mark = build.mark();
  build.push(lower(first));
  for (; !middle.empty(); middle.pop_back()) build.push(lower(middle.back()));
  build.push(lower(node[Field::Right]));
  const NodeId result = build.collect_chain(mark, op);
  build[result].span = node.span();
  return result;
}

}  // namespace agentscan::parse
