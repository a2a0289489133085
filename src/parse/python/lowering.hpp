#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lower/binder.hpp"
#include "lower/builder.hpp"
#include "python/grammar.hpp"

namespace agentscan::parse::python {

/// Lowers one Python file. A method that returns nothing pushes its result on the builder's stack.
class Lowering {
 public:
  Lowering(ir::Module& module, const SyntaxTree& tree);
  void run();

 private:
  using Reach = Binder::Reach;

  /// A class whose body is being lowered.
  struct ClassBody {
    ir::ClassId id = kNone;
    /// Indexes into its fields.
    std::unordered_map<Symbol, std::size_t> fields;
    std::unordered_map<Symbol, ir::FunctionId> methods;
    /// The attributes that later statements of the body read.
    std::unordered_map<Symbol, ir::VariableId> variables;
  };

  /// The method being lowered, for `self.x: T`.
  struct Method {
    ClassBody* owner = nullptr;
    Symbol receiver;
  };

  /// A pattern that is still to be matched against a variable.
  struct Submatch {
    Node pattern;
    ir::VariableId subject = kNone;
  };

  // statements.cpp
  NodeId block(Node node);
  void statements(Node container, Node skipped = {});
  void statement(Node node);
  void expression_statement(Node node);
  void if_statement(Node node);
  void for_statement(Node node);
  void while_statement(Node node);
  void try_statement(Node node);
  NodeId except_clause(Node node);
  void with_statement(Node node);
  void with_item(Node node);
  void assert_statement(Node node);
  void return_statement(Node node);
  void keyword_call(Node node, std::string_view name);
  void stray_clause(Node node);

  // imports.cpp
  void import_statement(Node node);
  void import_from_statement(Node node);
  ir::ImportId add_import(Span specifier);

  // match.cpp
  void match_statement(Node node);
  bool case_clause(Node node, NodeId subject);
  NodeId pattern_test(Node pattern, NodeId subject);
  NodeId pattern_value(Node pattern);
  void captures(Node pattern, NodeId subject);
  void destructure(Node pattern, NodeId subject);
  NodeId pattern_target(Node pattern, std::vector<Submatch>& later);
  NodeId pattern_entries(Node pattern, std::vector<Submatch>& later);

  // functions.cpp
  void definition(Node node);
  ir::FunctionId function(Node decorated, ClassBody* owner);
  bool apply_decorators(Node decorated, ir::Function& function);
  NodeId lambda(Node node);
  std::vector<Node> parameters(Node node, ir::Function& function);
  void bind_parameters(const std::vector<Node>& names, ir::Function& function);
  [[nodiscard]] bool is_placeholder(Node body) const;

  // classes.cpp
  NodeId class_value(Node decorated);
  void class_members(Node body, ClassBody& type, Node skipped = {});
  void class_member(Node node, ClassBody& type);
  void class_attribute(Node assignment, ClassBody& type);
  void conditional_members(Node node, ClassBody& type);
  ir::Field& field(ClassBody& type, Node name);
  NodeId class_level_name(Span span, Symbol name);

  // assignments.cpp
  NodeId assignment(Node node);
  void annotate(Node node);
  NodeId augmented_assignment(Node node);
  NodeId enter(Node node, NodeId value);
  NodeId target(Node node, Reach reach = Reach::Function);
  NodeId assign(Span span, NodeId target, NodeId value);

  // expressions.cpp
  NodeId expression(Node node);
  NodeId optional_expression(Node node) { return node ? expression(node) : kNone; }
  NodeId name(Span span);
  NodeId item(Node node);
  NodeId list(Node node);
  NodeId call(Node node);
  NodeId subscript(Node node);
  NodeId slice(Node node, NodeId object, Span span);
  NodeId dictionary(Node node);
  NodeId comprehension(Node node);
  NodeId iterated(Node clause);
  NodeId conditional(Node node);
  NodeId unary(Node node);
  NodeId binary(Node node);
  NodeId type_test(Node node);
  NodeId comparison(Node node);
  NodeId yield(Node node);
  /// `c` for `c`, `a.b.c` and `a.b.c()`.
  [[nodiscard]] std::string_view last_name(Node node) const;
  static ir::Operator operator_of(Node token);

  // strings.cpp
  NodeId string(Node node);
  void string_parts(Node node);
  NodeId interpolation(Node node);
  static Node docstring(Node body);
  Symbol doc(Node statement);

  // types.cpp
  NodeId type(Node node);
  NodeId optional_type(Node node) { return node ? type(node) : kNone; }
  NodeId generic_type(Node node, Node head, Node arguments);
  NodeId union_type(Node node);
  NodeId type_name(Span span);
  NodeId quoted_type(Node node);
  NodeId quoted_union(Span& rest);
  NodeId quoted_primary(Span& rest);
  bool skip(Span& rest, char wanted);
  void type_alias(Node node);

  Node root_;
  Builder build_;
  Binder names_;
  /// Set only directly in a class body, since the functions in it do not see its names.
  ClassBody* class_body_ = nullptr;
  Method method_;
  bool types_only_ = false;
};

}  // namespace agentscan::parse::python
