#include <re2/re2.h>

#include "shell_words.hpp"

namespace agentscan::fix {
namespace {

constexpr const char* kArgumentList = "Pass the command as a list of arguments, without a shell";

Proposal without_shell_option(const Site& site, const ir::Node& call, std::string_view option) {
  const Code& code = *site.code;
  const ir::Node* literal = &code.child(call, 1);
  // A variable that nothing else reads may as well hold the list.
  if (const ir::Node* value = code.only_value(*literal);
      value != nullptr && code.mentions(literal->ref) == 2 &&
      code.module().variables[literal->ref].type == ir::kNone)
    literal = value;
  const std::vector<std::string> words = words_of_command(site, *literal);
  if (words.empty()) return {};

  std::optional<Edit> dropped;
  for (std::size_t index = 2; index < call.child_count; ++index) {
    const ir::Node& argument = code.child(call, index);
    // That names the shell, and would then name the program.
    if (argument.kind != ir::Kind::Named || code.text(argument).view() == "executable") return {};
    if (code.text(argument).view() == option && code.child(argument, 0).kind == ir::Kind::True)
      dropped = code.drop_argument(call, index);
  }
  return {kArgumentList, {Edit{literal->span, '[' + join(words, ", ") + ']'}, dropped}};
}

/// Makes the sibling of a name known where that is imported: in its place, if nothing else uses it.
std::optional<Edit> import_sibling(const Site& site, const ir::Node& callee, const std::string& sibling) {
  const std::string name(site.code->written(callee.span));
  const RE2 listed(R"(\{(?:[\w\s,]*,)?\s*()" + RE2::QuoteMeta(name) +
                   R"()\s*(?:,[\w\s,]*)?\}\s*(?:from|=\s*require))");
  const re2::StringPiece text(site.text.data(), site.text.size());
  re2::StringPiece found;
  if (!RE2::PartialMatch(text, listed, &found)) return std::nullopt;
  const auto begin = static_cast<std::uint32_t>(found.data() - text.data());
  const auto end = begin + static_cast<std::uint32_t>(found.size());
  const auto count = [&](const std::string& word) {
    std::size_t times = 0;
    const RE2 whole(R"(\b)" + RE2::QuoteMeta(word) + R"(\b)");
    for (re2::StringPiece rest = text; RE2::FindAndConsume(&rest, whole);) ++times;
    return times;
  };
  if (count(sibling) == 0)
    return count(name) == 2 ? Edit{{begin, end}, sibling} : Edit{{end, end}, ", " + sibling};
  const ir::Module& module = site.code->module();
  const bool is_imported = std::ranges::any_of(module.variables, [&](const ir::Variable& variable) {
    return variable.name.view() == sibling && variable.alias != ir::kNone &&
           site.code->library_path(module.nodes[variable.alias]).ends_with('.' + sibling);
  });
  return is_imported ? std::optional(Edit{{end, end}, ""}) : std::nullopt;
}

Proposal with_sibling_call(const Site& site, const ir::Node& call, const std::string& sibling) {
  const Code& code = *site.code;
  const ir::Node& callee = code.child(call, 0);
  const ir::Node& literal = code.child(call, 1);
  const std::vector<std::string> words = words_of_command(site, literal);
  if (words.empty()) return {};
  Proposal proposal{
      kArgumentList,
      {Edit{literal.span, words.front() + ", [" + join({words.begin() + 1, words.end()}, ", ") + ']'}}};
  if (callee.kind == ir::Kind::Member) {
    proposal.edits.push_back(code.rename_member(callee, sibling));
  } else {
    proposal.edits.insert(proposal.edits.end(),
                          {Edit{callee.span, sibling}, import_sibling(site, callee, sibling)});
  }
  return proposal;
}

}  // namespace

Proposal use_argument_list(const Site& site) {
  if (site.code == nullptr) return {};
  const ir::Node* call = site.code->call_given(site.span);
  if (call == nullptr || site.code->has_spread(*call)) return {};
  const std::string path = site.code->library_path(site.code->child(*call, 0));
  if (const auto row = row_for_call(site, "fix-shell-options", path); !row.empty())
    return without_shell_option(site, *call, row[0]);
  const auto row = row_for_call(site, "fix-shell-calls", path);
  return row.empty() ? Proposal() : with_sibling_call(site, *call, std::string(row[0]));
}

}  // namespace agentscan::fix
