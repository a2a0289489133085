#include "bash/grammar.hpp"

#include <array>

extern "C" const TSLanguage* tree_sitter_bash();

namespace agentscan::parse::bash {
namespace {

constexpr auto kRows = std::to_array<KindRow>({
    {"comment", Is::Other, Shape::Comment},
    each("string_content heredoc_content heredoc_start heredoc_end", Is::Other, Shape::Dropped),

    {"variable_assignment", Is::Assignment},
    {"case_statement", Is::Case},
    {"case_item", Is::CaseItem},
    {"command", Is::Command},
    {"command_name", Is::CommandName},
    {"c_style_for_statement", Is::CountingLoop},
    {"declaration_command", Is::Declaration},
    each("elif_clause else_clause", Is::Else),
    {"for_statement", Is::For},
    {"function_definition", Is::Function},
    each("compound_statement subshell do_group negated_command variable_assignments", Is::Group),
    {"if_statement", Is::If},
    {"list", Is::List},
    {"pipeline", Is::Pipeline},
    {"redirected_statement", Is::Redirected},
    {"while_statement", Is::While},

    {"file_descriptor", Is::Descriptor, Shape::Leaf},
    {"file_redirect", Is::FileRedirect},
    {"heredoc_body", Is::HereBody},
    {"heredoc_redirect", Is::HereDocument},
    {"herestring_redirect", Is::HereString},

    {"array", Is::Array},
    each("concatenation translated_string", Is::Concatenation),
    {"ansi_c_string", Is::EscapedString, Shape::Leaf},
    each("expansion simple_expansion", Is::Expansion),
    {"process_substitution", Is::ProcessSubstitution},
    {"raw_string", Is::RawString, Shape::Leaf},
    {"string", Is::String},
    {"subscript", Is::Subscript},
    {"command_substitution", Is::Substitution},
    each("variable_name special_variable_name", Is::VariableName, Shape::Leaf),
    each("word number regex extglob_pattern brace_expression", Is::Word, Shape::Leaf),
});

}  // namespace

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_bash(), kRows);
  return instance;
}

}  // namespace agentscan::parse::bash
