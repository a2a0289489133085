#pragma once

#include "braces/lowering.hpp"

namespace agentscan::parse::php {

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
  NodeId target(Node node) override;
  NodeId type(Node node) override;
  NodeId path(Node node);
  NodeId member(Node node, Node object, Node step);
  NodeId array(Node node, bool is_target);
  NodeId closure(Node node);

  // statements.cpp
  void begin_module() override { receiver_name_ = Symbol("$this"); }
  bool own_statement(Node node) override;
  bool own_member(Node node, ir::ClassId owner) override;
  void add_parameter(Node node, ir::FunctionId function) override;
  void add_imports(Node node, const std::string& prefix);
  void push_for_each(Node node);
  void push_cases(Node node);
  void push_arms(Node node, Destination destination);
};

}  // namespace agentscan::parse::php
