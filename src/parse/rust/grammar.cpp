#include "grammar.hpp"

#include <array>

#include "braces/kinds.hpp"

extern "C" const TSLanguage* tree_sitter_rust();

namespace agentscan::parse::rust {

const Grammar& grammar() {
  using braces::Is;
  static constexpr auto kRows = std::to_array<KindRow>({
      each("line_comment block_comment", Is::Other, Shape::Comment),
      each("mutable_specifier visibility_modifier lifetime label inner_attribute_item where_clause "
           "function_modifiers",
           Is::Other, Shape::Dropped),
      each(", = : :: .", Is::Token, Shape::Token),
      each("identifier field_identifier type_identifier primitive_type shorthand_field_identifier self crate "
           "super",
           Is::Identifier, Shape::Leaf),
      {"boolean_literal", Is::Boolean, Shape::Leaf},
      each("integer_literal float_literal negative_literal", Is::Number, Shape::Leaf),
      each("string_literal raw_string_literal", Is::String),
      {"string_content", Is::Fragment, Shape::Leaf},
      {"escape_sequence", Is::Escape, Shape::Leaf},
      {"char_literal", Is::Quoted, Shape::Leaf},
      each("parenthesized_expression reference_expression reference_type pointer_type dynamic_type "
           "abstract_type bracketed_type reference_pattern ref_pattern mut_pattern "
           "shorthand_field_initializer",
           Is::Wrapper),
      {"await_expression", Is::Await},
      {"binary_expression", Is::Binary},
      {"unary_expression", Is::Unary},
      each("assignment_expression compound_assignment_expr", Is::Assignment),
      {"field_expression", Is::Member},
      each("scoped_identifier scoped_type_identifier", Is::Path),
      {"index_expression", Is::Index},
      {"range_expression", Is::Range},
      {"call_expression", Is::Call},
      {"arguments", Is::Arguments},
      each("array_expression tuple_expression unit_expression", Is::List),
      {"closure_expression", Is::Lambda},
      {"type_cast_expression", Is::Cast},
      {"try_expression", Is::Question},
      {"struct_expression", Is::New},
      each("field_initializer field_pattern", Is::Entry),
      {"base_field_initializer", Is::Spread},
      {"macro_invocation", Is::Macro},
      {"token_tree", Is::Tokens},
      each("generic_type generic_function generic_type_with_turbofish", Is::Generic),
      {"type_arguments", Is::TypeArguments},
      {"array_type", Is::ArrayType},
      each("tuple_pattern slice_pattern", Is::Tuple),
      {"tuple_struct_pattern", Is::VariantPattern},
      {"struct_pattern", Is::FieldsPattern},
      {"or_pattern", Is::OrPattern},
      {"captured_pattern", Is::BindingPattern},
      {"match_pattern", Is::Guard},
      {"let_condition", Is::IsPattern},
      {"let_chain", Is::AndPattern},
      {"block", Is::Block, Shape::Container},
      {"declaration_list", Is::Statements, Shape::Container},
      each("async_block unsafe_block const_block try_block", Is::Defer),
      {"expression_statement", Is::ExpressionStatement},
      {"let_declaration", Is::Let},
      {"if_expression", Is::If},
      {"else_clause", Is::Else},
      {"while_expression", Is::While},
      {"loop_expression", Is::Loop},
      {"for_expression", Is::ForEach},
      {"match_expression", Is::Switch},
      {"match_arm", Is::Case},
      {"return_expression", Is::Return},
      {"break_expression", Is::Break},
      {"continue_expression", Is::Continue, Shape::Leaf},
      {"struct_item", Is::Struct},
      {"enum_item", Is::Enum},
      {"enum_variant", Is::EnumConstant},
      {"trait_item", Is::Interface},
      {"impl_item", Is::Impl},
      {"field_declaration", Is::Fields},
      each("function_item function_signature_item", Is::Function),
      each("parameters closure_parameters", Is::Parameters),
      {"parameter", Is::Parameter},
      {"self_parameter", Is::This, Shape::Leaf},
      each("const_item static_item", Is::Constant),
      {"type_item", Is::TypeSpec},
      {"attribute_item", Is::Attribute},
      {"mod_item", Is::Package},
      {"use_declaration", Is::Import},
      {"use_list", Is::ImportGroup},
      {"scoped_use_list", Is::Clause},
      {"use_as_clause", Is::ImportAlias},
      {"use_wildcard", Is::Wildcard},
      each("macro_definition empty_statement extern_crate_declaration foreign_mod_item associated_type "
           "union_item remaining_field_pattern shebang",
           Is::Ignored, Shape::Leaf),
  });
  static const Grammar kGrammar(tree_sitter_rust(), kRows);
  return kGrammar;
}

}  // namespace agentscan::parse::rust
