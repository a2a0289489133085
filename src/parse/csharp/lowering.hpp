#pragma once

#include <unordered_map>
#include <unordered_set>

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
  /// An `out` argument. The callee is given a record, and sets its field `kOutput`.
  struct Output {
    Node target;
    NodeId record = kNone;
  };
  static constexpr std::string_view kOutput = "(out)";

  // expressions.cpp
  std::optional<NodeId> own_expression(Node node) override;
  std::optional<NodeId> property(Node node);
  std::optional<NodeId> search_test(Node node);
  NodeId verbatim(Node node);

  // calls.cpp
  NodeId invocation(Node node);
  /// The record that stands for an `out` argument is pushed in its place.
  void push_arguments(Node arguments, bool skips_first, std::vector<Output>& outputs);

  // objects.cpp
  /// The type as written of what a bare `new()` makes here.
  [[nodiscard]] Node wanted_type() const;
  NodeId creation(Node node);
  NodeId items(Node parent, Node of_type);
  NodeId collection(Node initializer, Node of_type);
  NodeId anonymous_object(Node node);
  NodeId named_tuple(Node node, Node of_type);
  NodeId changed_copy(Node node);
  NodeId entry(Span span, Node key, NodeId value);

  // patterns.cpp
  /// A condition that also assigns the pattern's variables.
  NodeId matches(Node pattern, NodeId subject);
  NodeId matches_first(Node pattern, NodeId subject);
  NodeId matches_members(Node pattern, NodeId subject);
  NodeId condition_of(Node arm, NodeId subject);
  void push_sections(Node node);
  void push_arms(Node node, Destination destination);

  // declarations.cpp
  void begin_module() override;
  bool own_statement(Node node) override;
  bool own_member(Node node, ir::ClassId owner) override;
  void add_parameter(Node node, ir::FunctionId function) override;
  NodeId attribute(Node node) override;
  /// `#if` in a function, either side of which may be compiled.
  NodeId conditional_code(Node node);
  void add_property(Node node, ir::ClassId owner);
  bool add_generated_regex(Node node, ir::ClassId owner);
  /// The first argument of the declaration's attribute of that name.
  [[nodiscard]] Node attribute_value(Node declaration, std::string_view name) const;

  /// The types of the fields and properties met so far, for `field = new()`.
  std::unordered_map<std::string_view, Node> member_types_;
  /// The `out` parameters of the function that last declared any.
  std::unordered_set<std::string_view> outputs_;
  ir::FunctionId outputs_owner_ = kNone;
};

}  // namespace agentscan::parse::csharp
