#include "fixers.hpp"

namespace agentscan::fix {

Proposal use_safe_loader(const Site& site) {
  if (site.code == nullptr) return {};
  const Code& code = *site.code;
  const ir::Node* call = code.call_given(site.span);
  if (call == nullptr) call = code.call_around(site.span);
  if (call == nullptr || call->child_count > 3 || code.has_spread(*call)) return {};
  const ir::Node& callee = code.child(*call, 0);
  const auto row = row_for_call(site, "fix-loaders", code.library_path(callee));
  if (row.size() != 2) return {};

  Proposal proposal{"Call `" + std::string(row[0]) + "`, which builds only plain data",
                    {code.rename_member(callee, row[0])}};
  if (call->child_count == 3) {
    const ir::Node& second = code.child(*call, 2);
    const bool is_named = second.kind == ir::Kind::Named;
    // A loader of the project's own may know tags that the data needs.
    if ((is_named && code.text(second).view() != row[1]) ||
        code.library_path(is_named ? code.child(second, 0) : second).empty())
      return {};
    proposal.edits.push_back(code.drop_argument(*call, 2));
  }
  return proposal;
}

}  // namespace agentscan::fix
