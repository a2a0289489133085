#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "braces/lowering.hpp"

namespace agentscan::parse::java {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  // lowering.cpp
  void begin_module() override { import({}, "java.lang", true); }
  std::optional<NodeId> own_expression(Node node) override;
  bool own_statement(Node node) override;
  bool own_member(Node node, ir::ClassId owner) override;
  void end_module() override;
  void add_parameter(Node node, ir::FunctionId function) override;
  NodeId method_call(Node node);
  /// A test of a type, which names the value if it passes.
  NodeId bind_as(NodeId subject, Node tested, Node of_type, Node bound);
  /// What `this(...)` calls. It differs by class, so that a subclass's constructors do not hide it.
  Symbol own_constructor(ir::ClassId owner);
  void push_locals(Node node);
  NodeId condition_of(Node label, NodeId subject);
  void push_cases(Node node, Destination destination);

  // idioms.cpp
  /// The standard library's calls that a row cannot describe as they are written.
  std::optional<NodeId> idiom(Node node);
  std::optional<NodeId> assertion(Node node);
  /// `value::test` as a lambda, so that the test keeps its receiver.
  std::optional<NodeId> bound_test(Node node);
  NodeId each_entry(Node node);
  std::optional<NodeId> factory(Node node);
  std::optional<NodeId> matcher_use(Node node);
  void note_variable(Node name, bool is_array, Node value);
  [[nodiscard]] bool calls(Node node, std::string_view method) const;
  [[nodiscard]] bool is_array(Node node) const;

  Destination yields_to_;
  std::unordered_set<Symbol> imported_;
  /// The names whose latest declaration is of an array.
  std::unordered_set<Symbol> arrays_;
  /// The `pattern.matcher(text)` that a name was last declared with.
  std::unordered_map<Symbol, Node> matchers_;
  std::unordered_set<Symbol> runtimes_;
  std::unordered_set<Symbol> json_objects_;
  /// The components of each record, by its name.
  std::unordered_map<Symbol, Node> components_;
  /// Records with a compact constructor, which stands for the one that their components imply.
  std::vector<ir::ClassId> checked_records_;
  std::set<ir::ClassId> delegating_classes_;
};

}  // namespace agentscan::parse::java
