#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "javascript/grammar.hpp"
#include "lower/binder.hpp"
#include "lower/builder.hpp"

namespace agentscan::parse::javascript {

/// Lowers one JavaScript, TypeScript or TSX file. A method that returns nothing pushes its result on the
/// builder's stack.
class Lowering {
 public:
  Lowering(ir::Module& module, const SyntaxTree& tree);
  void run();

 private:
  using Reach = Binder::Reach;
  using Meaning = Binder::Meaning;
  /// Where a pattern declares its names, or nothing if it only assigns them.
  using Declares = std::optional<Reach>;

  /// What `this` means: a function's receiver, or in a static field or block the class's variable.
  struct Receiver {
    ir::FunctionId function = kNone;
    ir::VariableId type = kNone;
  };

  /// A class whose body is being lowered.
  struct ClassBody {
    ir::ClassId id = kNone;
    ir::VariableId variable = kNone;
    /// The initializer's statements.
    std::vector<NodeId> instance_values;
    /// What runs once the class exists.
    std::vector<NodeId> static_statements;
    /// The decorators that stand before the next method.
    std::vector<Node> decorators;
  };

  /// A declaration, with the `export` and `declare` around it.
  struct Declaration {
    Node node;
    Node statement;
    bool is_ambient = false;
  };

  /// The module, or the namespace being lowered.
  struct Exporter {
    std::vector<ir::Export>* exports = nullptr;
    ir::FunctionId function = 0;
  };

  /// Arguments that the grammar attached to a whole expression, and the operand that they belong to.
  struct MisplacedCall {
    Node callee;
    Node arguments;
  };

  // statements.cpp
  NodeId block(Node node);
  NodeId body(Node node);
  void statements(Node container);
  void statement(Node node);
  void expression_statement(Node node);
  void if_statement(Node node);
  void switch_statement(Node node);
  void loop(Node node, bool is_labelled = false);
  void for_in_statement(Node node);
  void labelled_statement(Node node);
  void try_statement(Node node);
  void stray_clause(Node node);

  // declarations.cpp
  static Declaration unwrap(Node statement);
  void declaration(Declaration declared);
  void variables(Declaration declared);
  void function_declaration(Declaration declared);
  void class_declaration(Declaration declared);
  void enum_declaration(Declaration declared);
  void namespace_declaration(Declaration declared);
  void type_declaration(Declaration declared);
  void export_declared(Declaration declared, Span name);
  Symbol doc_before(Node node);

  // modules.cpp
  void import_statement(Node node);
  void import_names(Node clause, ir::ImportId id, Span source);
  void import_alias(Declaration declared);
  void export_statement(Node node);
  void export_clause(Node node);
  void export_default(Node node);
  void add_export(Symbol name, NodeId value);
  ir::ImportId add_import(Node source, bool types_only);
  NodeId imported(Span span, ir::ImportId id, Symbol name);

  // commonjs.cpp
  NodeId module_call(Node node);
  NodeId required(Node node);
  NodeId define_export(Node node);
  void note_require_maker(Node declarator);
  void export_assignment(Node node);
  ir::VariableId exports_variable();
  void bind_commonjs();

  // functions.cpp
  NodeId function_expression(Node node);
  NodeId function_value(Node node, ir::Function header);
  ir::FunctionId function(Node node, ir::Function header);
  ir::Function method_header(Node node);
  void parameter(Node node, ir::Function& function);
  void parameter_properties(Node list, ir::Function& constructor);
  [[nodiscard]] bool is_placeholder(Node body) const;
  [[nodiscard]] Span first_token(Node node) const;
  NodeId receiver(Span span);

  // classes.cpp
  NodeId class_expression(Node node);
  NodeId class_value(Node node, Node statement, ClassBody& body);
  void heritage(Node clause, ir::Class& declared);
  void class_member(Node node, ClassBody& body);
  void method(Node node, ClassBody& body);
  void field(Node node, ClassBody& body);

  // patterns.cpp
  NodeId assignment(Node node);
  NodeId target(Node node, Declares declares = {});
  NodeId array_target(Node node, Declares declares);
  NodeId object_target(Node node, Declares declares);
  NodeId assign(Span span, NodeId target, NodeId value, Node documented = {});
  void holes(Span gap, bool follows_item);

  // expressions.cpp
  NodeId expression(Node node);
  NodeId optional_expression(Node node) { return node ? expression(node) : kNone; }
  NodeId name(Span span);
  NodeId member(Node node);
  NodeId item(Node node);
  NodeId array(Node node);
  NodeId object(Node node);

  NodeId cast(Node node, Node value, Node declared);
  NodeId unary(Node node);
  NodeId update(Node node);
  NodeId yield(Node node);
  void markup(Node node);
  static ir::Operator operator_of(Node node);

  // calls.cpp
  NodeId call(Node node);
  NodeId call_last_operand(Node called, Node arguments);
  NodeId call_with(Span span, Node called, Node arguments);
  NodeId binary(Node node);

  // literals.cpp
  Symbol string_value(Node node);
  void template_parts(Node node);
  NodeId regex(Node node);
  Symbol key_name(Node node);
  NodeId key(Node node);

  // types.cpp
  NodeId type(Node node);
  NodeId optional_type(Node node) { return node ? type(node) : kNone; }
  NodeId type_name(Node node);
  NodeId with_arguments(Span span, NodeId generic, Node arguments);
  NodeId union_type(Node node);
  NodeId tuple_type(Node node);
  void interface_members(Node node, ir::ClassId id);

  Node root_;
  std::span<const Span> doc_comments_;
  Builder build_;
  Binder names_;
  Receiver receiver_;
  Exporter exporter_;
  MisplacedCall misplaced_;
  /// So that a second declaration adds to the first.
  std::unordered_map<ir::VariableId, ir::ClassId> interfaces_;
  /// Each `exports` and `module.exports`, which are CommonJS unless the file declares the name.
  std::vector<NodeId> commonjs_uses_;
  /// Other names for `require`.
  std::unordered_set<Symbol> requires_;
  bool in_type_ = false;
};

}  // namespace agentscan::parse::javascript
