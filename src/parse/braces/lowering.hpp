#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "kinds.hpp"
#include "lower/binder.hpp"
#include "lower/builder.hpp"

namespace agentscan::parse::braces {

using ir::Kind;
using ir::Operator;

class Lowering {
 public:
  Lowering(ir::Module& module, const SyntaxTree& tree)
      : build_(module, tree), binder_(build_), root_(tree.nodes.data()) {}
  Lowering(const Lowering&) = delete;
  Lowering& operator=(const Lowering&) = delete;
  virtual ~Lowering() = default;

  void run();

 protected:
  /// The name of every constructor, in languages that name it after its class.
  static constexpr Symbol kConstructor{"(constructor)"};

  /// Where the value of a block or a branch goes.
  struct Destination {
    enum class Is : std::uint8_t { Nowhere, Result, Variable };
    Is is = Is::Nowhere;
    NodeId variable = kNone;
  };

  struct Signature {
    Node name;
    Node parameters;
    Node result;
    Node body;
    ir::Role role = ir::Role::Plain;
    ir::ClassId owner = kNone;
    /// What the body calls its receiver, if it has one.
    Symbol receiver;
    std::vector<NodeId> annotations;
    /// Lowers statements that come before the body.
    std::function<void(ir::FunctionId)> prologue;
  };

  // What a language adds or does differently.
  virtual std::optional<NodeId> own_expression(Node node) = 0;
  virtual bool own_statement(Node node) = 0;
  virtual bool own_member(Node /*node*/, ir::ClassId /*owner*/) { return false; }
  virtual NodeId type(Node node);
  virtual void add_parameter(Node node, ir::FunctionId function);
  virtual void function_body(Node body);
  virtual NodeId attribute(Node node);
  /// The target of an assignment.
  virtual NodeId target(Node node) { return binder_.written(expression(node)); }
  virtual void begin_module() {}
  virtual void end_module() {}

  // expressions.cpp
  NodeId expression(Node node);
  NodeId optional_expression(Node node) { return node ? expression(node) : kNone; }
  NodeId name(Node node) { return binder_.use(node.span(), symbol(node)); }
  /// `more` pushes further arguments.
  NodeId call(Span span, NodeId callee, Node arguments, const std::function<void()>& more = {});
  /// A call of a function that only rows describe.
  NodeId call_built_in(Span span, std::string_view function, std::initializer_list<NodeId> arguments);
  NodeId call_on(Span span, NodeId object, std::string_view method, std::initializer_list<NodeId> arguments);
  NodeId named(Span span, Symbol key, NodeId value) {
    return build_.node_with_text(Kind::Named, span, key, {value});
  }
  NodeId list_of(Node parent);
  NodeId converted(Span span, NodeId value, Node to);
  NodeId is_null(NodeId value, bool is_null = true);
  NodeId constant(Kind kind, Span span) { return build_.node(kind, span); }
  NodeId assignment(NodeId to, NodeId value);
  NodeId temporary(Span span) { return binder_.name_of(binder_.hidden(binder_.function()), span); }
  /// Something that can be read many times. Unless the value is a name, this pushes an assignment.
  NodeId kept(NodeId value);
  /// The text between two nodes, which is an operator.
  [[nodiscard]] std::string_view between(Node left, Node right) const;

  // strings.cpp
  NodeId string(Node node);
  NodeId quoted(Node node);
  NodeId escape(Node node);
  /// The comment that ends just before this offset, without its markers.
  Symbol comment_before(std::uint32_t offset);

  // statements.cpp
  void statement(Node node);
  /// A `Block` with a scope of its own.
  NodeId block(Node node);
  /// A `Block` of what `lower` pushes, with a scope of its own.
  NodeId block(Span span, const std::function<void()>& lower);
  void deliver(NodeId value, Destination destination);
  /// The value that `lower` delivers.
  NodeId value_of(Span span, const std::function<void(Destination)>& lower);
  NodeId local(Node name, NodeId declared_type = kNone);
  /// Pushes a `Switch` whose cases `lower` pushes, each with a condition for its value.
  void push_switch(Span span, const std::function<void()>& lower);
  void push_case(Span span, NodeId condition, NodeId body) {
    build_.push(build_.node(Kind::Case, span, {condition, body}));
  }

  // declarations.cpp
  ir::FunctionId function(Node node, Signature signature);
  NodeId function_value(Node node, Signature signature);
  /// Binds a name to an expression that is evaluated when it is needed, so the order of declarations is free.
  void declare(Node name, NodeId value);
  void alias(Symbol name, NodeId value);
  NodeId import(Span span, std::string_view path, bool is_wildcard = false);
  /// The name as written, with dots between its steps.
  [[nodiscard]] std::string dotted(Node node) const;

  // classes.cpp
  NodeId class_value(Node node, Node body, NodeId base = kNone);
  void add_members(Node body, ir::ClassId owner);
  void add_field(ir::ClassId owner, Node name, NodeId declared_type, Node value, bool is_static);
  /// Stores a parameter in a field of the same name.
  void promote(const ir::Parameter& parameter, ir::ClassId owner, Span span);
  std::vector<NodeId> attributes_of(Node declaration);
  [[nodiscard]] bool has_modifier(Node declaration, std::string_view word) const;
  NodeId receiver(Span span) { return binder_.use(span, receiver_name_); }

  [[nodiscard]] std::string_view source(Node node) const { return build_.source(node.span()); }
  [[nodiscard]] Symbol symbol(Node node) const { return build_.symbol(node.span()); }

  Builder build_;
  Binder binder_;
  Node root_;
  Symbol receiver_name_{"this"};
  /// The class whose body is being lowered.
  ir::ClassId class_ = kNone;
  /// The declared type of what is being initialised.
  Node expected_type_;

 private:
  struct InstanceValue {
    Node name;
    Node value;
    Node declared_type;
  };

  NodeId common_expression(Node node);
  NodeId binary(Node node);
  NodeId unary(Node node);
  NodeId assign(Node node);
  void push_pieces(Node node);
  void push_if(Node node);
  void push_for(Node node);
  void push_try(Node node);
  void push_variables(Node node);
  void add_member(Node node, ir::ClassId owner);
  void add_initializer(Node node, ir::ClassId owner);

  /// The fields of the current class that each instance is given.
  std::vector<InstanceValue> instance_values_;
};

}  // namespace agentscan::parse::braces
