#pragma once

#include <set>
#include <string>
#include <utility>

#include "braces/lowering.hpp"

namespace agentscan::parse::php {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

/// The expression given to a call at this position.
inline Node argument(Node call, unsigned position) { return last(call[Field::Arguments].child(position)); }

inline bool has_keys(Node array) {
  return array.is(Is::ArrayNew) &&
         array.find_if([](Node element) { return element.is(Is::Entry) && element.child(1); });
}

class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  // expressions.cpp
  std::optional<NodeId> own_expression(Node node) override;
  NodeId target(Node node) override;
  NodeId type(Node node) override;
  NodeId identifier(Node node);
  [[nodiscard]] bool names_own_class(Node node) const;
  NodeId path(Node node);
  NodeId member(Node node, Node object, Node step);
  NodeId closure(Node node);

  // strings.cpp
  NodeId literal(Node node);
  NodeId heredoc(Node node, Node body);
  /// Turns a `Text` that has a pattern's delimiters into a `Regex`.
  NodeId as_pattern(NodeId text);

  // arrays.cpp
  void find_empty_maps();
  NodeId array_value(Node node);
  NodeId array_target(Node node);
  NodeId array_key(Node element);
  /// A function that may be given as its name, or as an object and a method's name.
  NodeId callable(Node node);
  std::optional<NodeId> merged_arrays(Node call);
  NodeId compacted(Node call);

  // built_ins.cpp
  /// The name of the function that is called, or of the constant that is read, without a leading `\`.
  [[nodiscard]] std::string_view global_name(Node node) const;
  std::optional<NodeId> built_in(Node node);
  std::optional<NodeId> construct_like_call(Node node, std::string_view function);
  std::optional<NodeId> call_with_callable(Node node, std::string_view function);
  std::optional<NodeId> text_call(Node node, std::string_view function);
  [[nodiscard]] std::string_view variant_of(Node node, std::string_view function) const;
  [[nodiscard]] bool is_array(Node node) const;
  NodeId variant(Span span, std::string_view function, std::string_view use);
  NodeId url_parts(Node node);
  std::optional<NodeId> tested_result(Node node);

  // laravel.cpp
  std::optional<NodeId> laravel_call(Node node);
  NodeId attribute(Node node) override;
  NodeId schema_of_rules(Node rules);

  // members.cpp
  void add_class(Node node);
  bool own_member(Node node, ir::ClassId owner) override;
  void add_method(Node node, ir::ClassId owner);
  void add_parameter(Node node, ir::FunctionId function) override;
  NodeId parameter_type(Node node);

  // statements.cpp
  void begin_module() override;
  bool own_statement(Node node) override;
  void add_imports(Node node, const std::string& prefix);
  void push_for_each(Node node);
  void push_cases(Node node);
  void push_arms(Node node, Destination destination);

  bool in_method_ = false;
  /// Where each `[]` starts that is filled by key.
  std::set<std::uint32_t> empty_maps_;
  /// The variables that are known to hold arrays so far.
  std::set<std::pair<ir::FunctionId, std::string_view>> arrays_;
};

}  // namespace agentscan::parse::php
