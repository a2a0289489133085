#pragma once

#include <string>

#include "braces/lowering.hpp"

namespace agentscan::parse::rust {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

/// Makes calls of the standard macros whose arguments are expressions parse as plain calls, without moving a
/// byte.
std::string expose_macro_arguments(std::string text);

/// `Option` and `Result` leave no trace: `Some(x)` and `Ok(x)` are `x`, and `None` and any `Err` are null.
class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  // expressions.cpp
  std::optional<NodeId> own_expression(Node node) override;
  NodeId identifier(Node node);
  NodeId invocation(Node node);
  std::optional<NodeId> method_call(Node node, Node callee);
  /// The value, after leaving by `exit` if it is null.
  NodeId unwrapped(Span span, NodeId value, Kind exit);
  NodeId structure(Node node);

  // macros.cpp
  NodeId macro_call(Node node, std::string_view macro);
  NodeId formatted(Span span, std::span<const Node> arguments);
  /// Tokens that are JSON, or an attribute's arguments.
  NodeId tokens(Node tree);
  NodeId token_value(std::span<const Node> run);
  void push_token_items(Node tree, bool as_arguments);

  // statements.cpp
  bool own_statement(Node node) override;
  void function_body(Node body) override { deliver_node(body, {.is = Destination::Is::Result}); }
  void deliver_node(Node node, Destination destination);
  void push_let(Node node);
  void push_match(Node node, Destination destination);
  /// A condition that also assigns the pattern's variables.
  NodeId matches(Node pattern, NodeId subject);
  /// What the pattern assigns, as a target.
  NodeId bindings(Node pattern);

  // items.cpp
  void begin_module() override { receiver_name_ = Symbol("self"); }
  void add_parameter(Node node, ir::FunctionId function) override;
  NodeId attribute(Node node) override;
  bool add_item(Node node);
  void add_use(Node node, const std::string& prefix);
  void add_type(Node node);
  void add_impl_items(Node body, ir::ClassId owner);
  Signature signature_of(Node node);

  /// Those seen since the last item.
  std::vector<Node> attributes_;
  /// What `Self` stands for.
  Node own_type_;
};

}  // namespace agentscan::parse::rust
