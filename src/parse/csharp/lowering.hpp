#pragma once

#include "braces/lowering.hpp"

namespace agentscan::parse::csharp {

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
  NodeId invocation(Node node);
  NodeId creation(Node node);
  NodeId collection(Node initializer);
  NodeId anonymous_object(Node node);

  // patterns.cpp
  /// A condition that also assigns the pattern's variables.
  NodeId matches(Node pattern, NodeId subject);
  NodeId condition_of(Node arm, NodeId subject);
  void push_sections(Node node);
  void push_arms(Node node, Destination destination);

  // declarations.cpp
  void begin_module() override;
  bool own_statement(Node node) override;
  bool own_member(Node node, ir::ClassId owner) override;
  NodeId attribute(Node node) override;
};

}  // namespace agentscan::parse::csharp
