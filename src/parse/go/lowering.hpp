#pragma once

#include <unordered_map>
#include <unordered_set>

#include "braces/lowering.hpp"

namespace agentscan::parse::go {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  // expressions.cpp
  std::optional<NodeId> own_expression(Node node) override;
  NodeId type(Node node) override;
  NodeId literal(Span span, Node of_type, Node body);
  NodeId zero_value(Span span, Node of_type);
  /// The value, as what `to` names if that says anything.
  NodeId narrowed(Span span, NodeId value, Node to);
  /// Several results, or the only one.
  NodeId results(Node list);

  // standard_library.cpp
  std::optional<NodeId> standard_constant(Node member);
  std::optional<NodeId> standard_call(Node node);
  NodeId formatted_write(Span span, Node arguments);
  NodeId plain_write(Span span, Node arguments);
  /// For `command.Stdin = value`, pushes the call `command.Stdin(value)`. Gives the value to assign.
  NodeId feed_input(Node left, NodeId value);
  NodeId cut(Span span, std::string_view callee, Node arguments);
  /// Whether one name in a `range` over it is an item, not a key.
  [[nodiscard]] bool yields_values(Node collection) const;

  // statements.cpp
  bool own_statement(Node node) override;
  void push_assignment(Node left, Node right, bool declares);
  void push_if(Node node);
  void push_range(Node node, Node clause);
  void push_cases(Node node);
  void push_return(Node node);

  // declarations.cpp
  void add_parameter(Node node, ir::FunctionId function) override;
  void end_module() override;
  void add_import(Node node);
  void add_function(Node node);
  void add_specs(Node node);
  NodeId structure(Node node, Node name);
  braces::Lowering::Signature signature_of(Node node);

  /// The named results of each function that has them.
  std::unordered_map<ir::FunctionId, std::vector<Node>> named_results_;
  std::vector<NodeId> initializers_;
  /// Those of the function that is being lowered.
  std::unordered_set<std::string_view> type_parameters_;
};

}  // namespace agentscan::parse::go
