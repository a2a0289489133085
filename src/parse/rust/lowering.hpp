#pragma once

#include <bitset>
#include <map>
#include <set>
#include <string>

#include "braces/lowering.hpp"

namespace agentscan::parse::rust {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

/// A set of ASCII characters.
using Characters = std::bitset<128>;

/// Respells what the grammar cannot read, and the standard macros as plain calls, without moving a byte.
std::string mend_for_parser(std::string text);

/// `Option` and `Result` leave no trace: `Some(x)` and `Ok(x)` are `x`, and `None` and any `Err` are null.
class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  // expressions.cpp
  std::optional<NodeId> own_expression(Node node) override;
  NodeId identifier(Node node);
  NodeId invocation(Node node);
  NodeId path(Node node);
  /// Whether the path names a variant of an enum and not a struct.
  [[nodiscard]] bool is_variant(Node path) const;
  /// The value, after leaving by `exit` if it is null.
  NodeId unwrapped(Span span, NodeId value, Kind exit);
  NodeId structure(Node node);

  // methods.cpp
  /// Empty unless the node is a call of a method.
  [[nodiscard]] std::string_view method_of(Node call) const;
  static Node receiver_of(Node call);
  std::optional<NodeId> method_call(Node node);
  std::optional<NodeId> option_call(Node node);
  std::optional<NodeId> conversion(Node node);
  /// A number if the text is one, or else null.
  NodeId parsed_number(Span span, NodeId text);
  NodeId applied(Span span, Node function, NodeId value);
  [[nodiscard]] bool is_separator(Node argument) const;
  [[nodiscard]] bool is_iterator(Node node) const;

  // characters.cpp
  std::optional<NodeId> character_call(Node node);
  /// A loop over a text's characters that only leaves the function when one passes a test.
  std::optional<NodeId> character_loop(Node node);
  std::optional<Characters> listed_characters(Node node, Node after = {});
  std::optional<Characters> accepted_characters(Node test, std::string_view variable);
  std::optional<Characters> picked_characters(Node picker);
  [[nodiscard]] std::string_view variable_of(Node closure) const;

  // serde.cpp
  [[nodiscard]] std::string_view serde_option(std::span<const Node> attributes, std::string_view key) const;
  Symbol wire_name(Node field, std::span<const Node> attributes, std::string_view style);

  // macros.cpp
  /// An argument of a macro: one expression, or the tokens between two commas.
  using Run = std::vector<Node>;
  NodeId macro_call(Node node, std::string_view macro);
  NodeId formatted(Span span, std::span<const Run> arguments);

  // tokens.cpp
  /// A macro whose arguments the parser left as tokens.
  NodeId token_macro(Span span, Node macro, Node tree);
  [[nodiscard]] std::vector<Run> runs_in(Node tree) const;
  NodeId token_pattern(std::span<const Node> run, NodeId subject);
  /// Tokens that are JSON, or an attribute's arguments.
  NodeId tokens(Node tree);
  NodeId token_value(std::span<const Node> run);
  void push_token_items(Node tree, bool as_arguments);

  // statements.cpp
  bool own_statement(Node node) override;
  void function_body(Node body) override { deliver_node(body, {.is = Destination::Is::Result}); }
  void deliver_node(Node node, Destination destination);
  void deliver_block(Node node, Destination destination);
  /// Blocks that follow each other, each after a `cfg` attribute. Any one of them may be built.
  void deliver_twins(std::span<const Node> pairs, Destination destination);
  void push_let(Node node);
  void push_for_each(Node node);
  void push_match(Node node, Destination destination);
  /// A condition that also assigns the pattern's variables.
  NodeId matches(Node pattern, NodeId subject);
  /// What the pattern assigns, as a target.
  NodeId bindings(Node pattern);
  /// The test for a kind of path component, if the variant is one.
  std::optional<NodeId> is_component(Span span, std::string_view variant, NodeId subject);

  // items.cpp
  void begin_module() override { receiver_name_ = Symbol("self"); }
  void add_parameter(Node node, ir::FunctionId function) override;
  NodeId attribute(Node node) override;
  NodeId type(Node node) override;
  bool add_item(Node node);
  /// Whether it is a `cfg` attribute.
  [[nodiscard]] bool is_condition(Node node) const;
  /// A function that is declared once for each configuration may be any of its declarations.
  void add_twin(Node name, NodeId function);
  void add_use(Node node, const std::string& prefix);
  void add_type(Node node, std::span<const Node> attributes);
  void add_fields(ir::Class& declaration, Node body, std::string_view style);
  void add_impl_items(Node body, ir::ClassId owner);
  ir::FunctionId add_function(Node node, ir::ClassId owner);

  static constexpr int kLongestChain = 32;
  static constexpr int kMostTwins = 16;

  /// Those seen since the last item.
  std::vector<Node> attributes_;
  std::map<ir::VariableId, int> twins_;
  /// What `Self` stands for.
  Node own_type_;
  /// The associated types of the current `impl`.
  std::map<std::string_view, Node> associated_;
  /// Whether the next parameter was marked as holding all of a tool's arguments.
  bool is_aggregate_ = false;
  /// The value of the current `let` without its `?` and the like, and the type that it declares.
  Node initializer_;
  Node declared_;
  /// Where `break` sends its value.
  Destination loop_result_;
  /// Variables whose latest `let` plainly made a `String`, or an iterator.
  std::set<std::string_view> texts_;
  std::set<std::string_view> iterators_;
};

}  // namespace agentscan::parse::rust
