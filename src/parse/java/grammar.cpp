#include "grammar.hpp"

#include <array>

#include "braces/kinds.hpp"

extern "C" const TSLanguage* tree_sitter_java();

namespace agentscan::parse::java {

const Grammar& grammar() {
  using braces::Is;
  static constexpr auto kRows = std::to_array<KindRow>({
      each("line_comment block_comment", Is::Other, Shape::Comment),
      each("identifier type_identifier integral_type floating_point_type boolean_type", Is::Identifier,
           Shape::Leaf),
      {"null_literal", Is::Null, Shape::Leaf},
      each("true false", Is::Boolean, Shape::Leaf),
      each("decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal "
           "decimal_floating_point_literal",
           Is::Number, Shape::Leaf),
      {"this", Is::This, Shape::Leaf},
      {"super", Is::Super, Shape::Leaf},
      {"string_literal", Is::String},
      each("string_fragment multiline_string_fragment", Is::Fragment, Shape::Leaf),
      {"escape_sequence", Is::Escape, Shape::Leaf},
      {"character_literal", Is::Quoted, Shape::Leaf},
      each("parenthesized_expression annotated_type class_literal wildcard pattern", Is::Wrapper),
      {"binary_expression", Is::Binary},
      {"unary_expression", Is::Unary},
      {"update_expression", Is::Update},
      {"assignment_expression", Is::Assignment},
      {"ternary_expression", Is::Ternary},
      each("field_access scoped_identifier scoped_type_identifier method_reference", Is::Member),
      {"array_access", Is::Index},
      {"method_invocation", Is::MethodCall},
      {"object_creation_expression", Is::New},
      {"array_creation_expression", Is::ArrayNew},
      each("argument_list annotation_argument_list", Is::Arguments),
      {"element_value_pair", Is::Argument},
      each("array_initializer element_value_array_initializer", Is::List),
      {"lambda_expression", Is::Lambda},
      {"cast_expression", Is::Cast},
      {"instanceof_expression", Is::IsPattern},
      {"type_pattern", Is::TypePattern},
      {"generic_type", Is::Generic},
      {"type_arguments", Is::TypeArguments},
      {"array_type", Is::ArrayType},
      each("block constructor_body", Is::Block, Shape::Container),
      each("class_body interface_body enum_body enum_body_declarations resource_specification "
           "static_initializer",
           Is::Statements, Shape::Container),
      each("expression_statement labeled_statement synchronized_statement", Is::ExpressionStatement),
      {"if_statement", Is::If},
      {"while_statement", Is::While},
      {"do_statement", Is::Do},
      {"for_statement", Is::For},
      {"enhanced_for_statement", Is::ForEach},
      {"switch_expression", Is::Switch},
      {"switch_block_statement_group", Is::Case},
      {"switch_rule", Is::Clause},
      {"switch_label", Is::Label},
      {"guard", Is::Guard},
      {"yield_statement", Is::Yield},
      {"return_statement", Is::Return},
      {"break_statement", Is::Break, Shape::Leaf},
      {"continue_statement", Is::Continue, Shape::Leaf},
      {"throw_statement", Is::Throw},
      each("try_statement try_with_resources_statement", Is::Try),
      {"catch_clause", Is::Catch},
      {"finally_clause", Is::Finally},
      {"resource", Is::Resource},
      {"local_variable_declaration", Is::Variables},
      {"variable_declarator", Is::Declarator},
      {"explicit_constructor_invocation", Is::Delegation},
      each("class_declaration record_declaration", Is::Class),
      {"interface_declaration", Is::Interface},
      {"enum_declaration", Is::Enum},
      {"enum_constant", Is::EnumConstant},
      each("superclass super_interfaces extends_interfaces type_list", Is::Bases),
      {"method_declaration", Is::Method},
      each("constructor_declaration compact_constructor_declaration", Is::Constructor),
      each("field_declaration constant_declaration", Is::Fields),
      each("formal_parameters inferred_parameters", Is::Parameters),
      each("formal_parameter catch_formal_parameter", Is::Parameter),
      {"spread_parameter", Is::RestParameter},
      {"modifiers", Is::Modifiers},
      {"static", Is::Modifier, Shape::Token},
      each("annotation marker_annotation", Is::Attribute),
      {"package_declaration", Is::Package},
      {"import_declaration", Is::Import},
      {"asterisk", Is::Wildcard, Shape::Leaf},
      {"dimensions", Is::Other, Shape::Dropped},
      each("annotation_type_declaration module_declaration assert_statement", Is::Ignored, Shape::Leaf),
  });
  static const Grammar kGrammar(tree_sitter_java(), kRows);
  return kGrammar;
}

}  // namespace agentscan::parse::java
