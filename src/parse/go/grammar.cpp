#include "grammar.hpp"

#include <array>

#include "braces/kinds.hpp"

extern "C" const TSLanguage* tree_sitter_go();

namespace agentscan::parse::go {

const Grammar& grammar() {
  using braces::Is;
  static constexpr auto kRows = std::to_array<KindRow>({
      {"comment", Is::Other, Shape::Comment},
      each("identifier field_identifier package_identifier type_identifier blank_identifier dot",
           Is::Identifier, Shape::Leaf),
      {"nil", Is::Null, Shape::Leaf},
      each("true false", Is::Boolean, Shape::Leaf),
      each("int_literal float_literal imaginary_literal", Is::Number, Shape::Leaf),
      each("interpreted_string_literal raw_string_literal", Is::String),
      each("interpreted_string_literal_content raw_string_literal_content", Is::Fragment, Shape::Leaf),
      {"escape_sequence", Is::Escape, Shape::Leaf},
      {"rune_literal", Is::Quoted, Shape::Leaf},
      each("parenthesized_expression parenthesized_type literal_element type_elem", Is::Wrapper),
      {"pointer_type", Is::Reference},
      {"binary_expression", Is::Binary},
      {"unary_expression", Is::Unary},
      each("inc_statement dec_statement", Is::Update),
      {"assignment_statement", Is::Assignment},
      each("short_var_declaration receive_statement", Is::Let),
      each("selector_expression qualified_type", Is::Member),
      {"index_expression", Is::Index},
      {"slice_expression", Is::Slice},
      {"call_expression", Is::Call},
      {"argument_list", Is::Arguments},
      {"variadic_argument", Is::Spread},
      {"expression_list", Is::Tuple},
      {"func_literal", Is::Lambda},
      each("type_assertion_expression type_conversion_expression", Is::Cast),
      {"composite_literal", Is::New},
      {"literal_value", Is::Initializer},
      {"keyed_element", Is::Entry},
      each("generic_type type_instantiation_expression", Is::Generic),
      each("type_arguments type_parameter_list", Is::TypeArguments),
      each("slice_type array_type implicit_length_array_type channel_type", Is::ArrayType),
      {"map_type", Is::MapType},
      {"struct_type", Is::Struct},
      {"interface_type", Is::Interface},
      {"field_declaration", Is::Fields},
      {"block", Is::Block, Shape::Container},
      each("statement_list import_declaration import_spec_list const_declaration var_declaration "
           "var_spec_list type_declaration",
           Is::Statements, Shape::Container),
      each("expression_statement labeled_statement", Is::ExpressionStatement),
      {"if_statement", Is::If},
      {"for_statement", Is::For},
      {"for_clause", Is::Clause},
      {"range_clause", Is::Range},
      each("expression_switch_statement type_switch_statement select_statement", Is::Switch),
      each("expression_case type_case communication_case", Is::Case),
      {"default_case", Is::Default},
      {"return_statement", Is::Return},
      {"break_statement", Is::Break, Shape::Leaf},
      {"continue_statement", Is::Continue, Shape::Leaf},
      {"send_statement", Is::Send},
      each("defer_statement go_statement", Is::Defer),
      {"var_spec", Is::Declarator},
      {"const_spec", Is::Constant},
      each("type_spec type_alias", Is::TypeSpec),
      {"import_spec", Is::Import},
      {"function_declaration", Is::Function},
      each("method_declaration method_elem", Is::Method),
      {"parameter_list", Is::Parameters},
      each("parameter_declaration type_parameter_declaration", Is::Parameter),
      {"variadic_parameter_declaration", Is::RestParameter},
      each("package_clause empty_statement goto_statement fallthrough_statement label_name", Is::Ignored,
           Shape::Leaf),
  });
  static const Grammar kGrammar(tree_sitter_go(), kRows);
  return kGrammar;
}

}  // namespace agentscan::parse::go
