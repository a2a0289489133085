#include "grammar.hpp"

#include <array>

#include "braces/kinds.hpp"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace agentscan::parse::csharp {

const Grammar& grammar() {
  using braces::Is;
  static constexpr auto kRows = std::to_array<KindRow>({
      {"comment", Is::Other, Shape::Comment},
      each("preproc_region preproc_endregion preproc_pragma preproc_nullable preproc_define preproc_line "
           "interpolation_brace interpolation_start interpolation_quote raw_string_start raw_string_end "
           "string_literal_encoding",
           Is::Other, Shape::Dropped),
      each("identifier predefined_type implicit_parameter implicit_type discard", Is::Identifier,
           Shape::Leaf),
      each("null_literal default_expression", Is::Null, Shape::Leaf),
      {"boolean_literal", Is::Boolean, Shape::Leaf},
      each("integer_literal real_literal", Is::Number, Shape::Leaf),
      {"this", Is::This, Shape::Token},
      {"base", Is::Super, Shape::Token},
      each("string_literal raw_string_literal interpolated_string_expression", Is::String),
      each("string_literal_content raw_string_content string_content", Is::Fragment, Shape::Leaf),
      {"escape_sequence", Is::Escape, Shape::Leaf},
      {"interpolation", Is::Interpolation},
      each("character_literal verbatim_string_literal", Is::Quoted, Shape::Leaf),
      each("parenthesized_expression arrow_expression_clause bracketed_argument_list nullable_type ref_type "
           "ref_expression checked_expression typeof_expression collection_element expression_element "
           "alias_qualified_name parenthesized_pattern constant_pattern",
           Is::Wrapper),
      {"await_expression", Is::Await},
      {"binary_expression", Is::Binary},
      each("prefix_unary_expression postfix_unary_expression", Is::Unary),
      {"assignment_expression", Is::Assignment},
      {"conditional_expression", Is::Ternary},
      each("member_access_expression qualified_name", Is::Member),
      {"conditional_access_expression", Is::Question},
      {"element_access_expression", Is::Index},
      {"range_expression", Is::Range},
      {"invocation_expression", Is::Call},
      each("object_creation_expression implicit_object_creation_expression", Is::New),
      each("array_creation_expression implicit_array_creation_expression", Is::ArrayNew),
      {"anonymous_object_creation_expression", Is::Struct},
      {"with_expression", Is::Clause},
      {"property_pattern_clause", Is::FieldsPattern},
      {"initializer_expression", Is::Initializer},
      {"element_binding_expression", Is::Entry},
      each("argument_list attribute_argument_list", Is::Arguments),
      each("argument attribute_argument", Is::Argument),
      {"spread_element", Is::Spread},
      each("collection_expression tuple_expression", Is::List),
      each("tuple_pattern parenthesized_variable_designation", Is::Tuple),
      each("lambda_expression anonymous_method_expression", Is::Lambda),
      each("cast_expression as_expression", Is::Cast),
      {"is_pattern_expression", Is::IsPattern},
      each("type_pattern relational_pattern list_pattern", Is::TypePattern),
      each("declaration_pattern declaration_expression var_pattern recursive_pattern", Is::BindingPattern),
      {"negated_pattern", Is::NotPattern},
      {"or_pattern", Is::OrPattern},
      {"and_pattern", Is::AndPattern},
      {"generic_name", Is::Generic},
      {"type_argument_list", Is::TypeArguments},
      {"tuple_type", Is::Struct},
      {"array_type", Is::ArrayType},
      {"block", Is::Block, Shape::Container},
      each("declaration_list enum_member_declaration_list global_statement local_declaration_statement "
           "using_statement lock_statement preproc_if preproc_elif preproc_else",
           Is::Statements, Shape::Container),
      each("expression_statement labeled_statement checked_statement unsafe_statement",
           Is::ExpressionStatement),
      {"if_statement", Is::If},
      {"while_statement", Is::While},
      {"do_statement", Is::Do},
      {"for_statement", Is::For},
      {"foreach_statement", Is::ForEach},
      {"switch_statement", Is::Switch},
      {"switch_expression", Is::SwitchValue},
      each("switch_section switch_expression_arm", Is::Case),
      {"default", Is::Default, Shape::Token},
      {"when_clause", Is::Guard},
      {"yield_statement", Is::Yield},
      {"return_statement", Is::Return},
      {"break_statement", Is::Break, Shape::Leaf},
      {"continue_statement", Is::Continue, Shape::Leaf},
      each("throw_statement throw_expression", Is::Throw),
      {"try_statement", Is::Try},
      {"catch_clause", Is::Catch},
      {"finally_clause", Is::Finally},
      {"variable_declaration", Is::Variables},
      {"variable_declarator", Is::Declarator},
      {"constructor_initializer", Is::Delegation},
      each("class_declaration record_declaration struct_declaration", Is::Class),
      {"interface_declaration", Is::Interface},
      {"enum_declaration", Is::Enum},
      {"enum_member_declaration", Is::EnumConstant},
      each("base_list primary_constructor_base_type", Is::Bases),
      {"method_declaration", Is::Method},
      {"constructor_declaration", Is::Constructor},
      {"local_function_statement", Is::Function},
      {"field_declaration", Is::Fields},
      {"property_declaration", Is::Property},
      {"accessor_declaration", Is::Accessor},
      {"parameter_list", Is::Parameters},
      each("parameter catch_declaration", Is::Parameter),
      {"modifier", Is::Modifier, Shape::Leaf},
      {"attribute_list", Is::Attributes},
      {"attribute", Is::Attribute},
      each("namespace_declaration file_scoped_namespace_declaration", Is::Package),
      {"using_directive", Is::Import},
      each("empty_statement goto_statement delegate_declaration global_attribute extern_alias_directive "
           "shebang_directive ignored_directive",
           Is::Ignored, Shape::Leaf),
  });
  static const Grammar kGrammar(tree_sitter_c_sharp(), kRows);
  return kGrammar;
}

}  // namespace agentscan::parse::csharp
