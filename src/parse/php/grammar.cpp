#include "grammar.hpp"

#include <array>

#include "braces/kinds.hpp"

extern "C" const TSLanguage* tree_sitter_php();

namespace agentscan::parse::php {

const Grammar& grammar() {
  using braces::Is;
  static constexpr auto kRows = std::to_array<KindRow>({
      {"comment", Is::Other, Shape::Comment},
      each("php_tag text text_interpolation heredoc_start heredoc_end reference_modifier", Is::Other,
           Shape::Dropped),
      each("name variable_name primitive_type cast_type relative_scope", Is::Identifier, Shape::Leaf),
      each("qualified_name namespace_name relative_name", Is::Path, Shape::Leaf),
      {"null", Is::Null, Shape::Leaf},
      {"boolean", Is::Boolean, Shape::Leaf},
      each("integer float", Is::Number, Shape::Leaf),
      each("string encapsed_string heredoc heredoc_body nowdoc nowdoc_body", Is::String),
      {"shell_command_expression", Is::Shell},
      each("string_content nowdoc_string", Is::Fragment, Shape::Leaf),
      {"escape_sequence", Is::Escape, Shape::Leaf},
      each("parenthesized_expression error_suppression_expression clone_expression by_ref named_type "
           "optional_type",
           Is::Wrapper),
      {"binary_expression", Is::Binary},
      {"unary_op_expression", Is::Unary},
      {"update_expression", Is::Update},
      each("assignment_expression augmented_assignment_expression reference_assignment_expression",
           Is::Assignment),
      {"conditional_expression", Is::Ternary},
      each("member_access_expression nullsafe_member_access_expression", Is::Member),
      each("class_constant_access_expression scoped_property_access_expression", Is::StaticMember),
      {"subscript_expression", Is::Index},
      {"function_call_expression", Is::Call},
      each("member_call_expression nullsafe_member_call_expression scoped_call_expression", Is::MethodCall),
      {"object_creation_expression", Is::New},
      {"anonymous_class", Is::Struct},
      {"arguments", Is::Arguments},
      {"argument", Is::Argument},
      {"variadic_placeholder", Is::Reference, Shape::Leaf},
      {"variadic_unpacking", Is::Spread},
      {"array_creation_expression", Is::ArrayNew},
      each("array_element_initializer pair", Is::Entry),
      {"list_literal", Is::Tuple},
      each("anonymous_function arrow_function", Is::Lambda),
      {"anonymous_function_use_clause", Is::Delegation},
      {"cast_expression", Is::Cast},
      {"union_type", Is::OrPattern},
      each("include_expression include_once_expression require_expression require_once_expression",
           Is::Macro),
      each("echo_statement print_intrinsic", Is::Echo),
      {"yield_expression", Is::Yield},
      each("compound_statement colon_block", Is::Block, Shape::Container),
      each("declaration_list enum_declaration_list sequence_expression", Is::Statements, Shape::Container),
      {"expression_statement", Is::ExpressionStatement},
      {"if_statement", Is::If},
      {"else_clause", Is::Else},
      {"else_if_clause", Is::Clause},
      {"while_statement", Is::While},
      {"do_statement", Is::Do},
      {"for_statement", Is::For},
      {"foreach_statement", Is::ForEach},
      {"switch_statement", Is::Switch},
      {"match_expression", Is::SwitchValue},
      each("case_statement match_conditional_expression", Is::Case),
      each("default_statement match_default_expression", Is::Default),
      {"return_statement", Is::Return},
      {"break_statement", Is::Break, Shape::Leaf},
      {"continue_statement", Is::Continue, Shape::Leaf},
      each("throw_expression exit_statement", Is::Throw),
      {"try_statement", Is::Try},
      {"catch_clause", Is::Catch},
      {"finally_clause", Is::Finally},
      each("class_declaration trait_declaration", Is::Class),
      {"interface_declaration", Is::Interface},
      {"enum_declaration", Is::Enum},
      {"enum_case", Is::EnumConstant},
      each("base_clause class_interface_clause", Is::Bases),
      {"use_declaration", Is::Impl},
      {"method_declaration", Is::Method},
      {"function_definition", Is::Function},
      {"property_declaration", Is::Fields},
      {"const_declaration", Is::Constant},
      each("property_element const_element", Is::Declarator),
      {"formal_parameters", Is::Parameters},
      {"simple_parameter", Is::Parameter},
      {"property_promotion_parameter", Is::Property},
      {"variadic_parameter", Is::RestParameter},
      {"static_modifier", Is::Modifier, Shape::Leaf},
      each("attribute_list attribute_group", Is::Attributes),
      {"attribute", Is::Attribute},
      {"namespace_definition", Is::Package},
      {"namespace_use_declaration", Is::Import},
      {"namespace_use_group", Is::ImportGroup},
      {"namespace_use_clause", Is::ImportAlias},
      each("empty_statement declare_statement goto_statement named_label_statement global_declaration "
           "unset_statement",
           Is::Ignored, Shape::Leaf),
  });
  static const Grammar kGrammar(tree_sitter_php(), kRows);
  return kGrammar;
}

}  // namespace agentscan::parse::php
