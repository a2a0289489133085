#include "code.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"

namespace agentscan::fix {
namespace {

using ir::Kind;

template <typename Fits>
const ir::Node* innermost_call(const ir::Module& module, Fits fits) {
  const ir::Node* found = nullptr;
  for (const ir::Node& node : module.nodes) {
    if (node.kind == Kind::Call && fits(node) && (found == nullptr || holds(found->span, node.span)))
      found = &node;
  }
  return found;
}

}  // namespace

const ir::Node& Code::child(const ir::Node& node, std::size_t index) const {
  static const ir::Node kAbsent;
  const ir::NodeId id = index < node.child_count ? children(module_, node)[index] : ir::kNone;
  return id == ir::kNone ? kAbsent : module_.nodes[id];
}

const ir::Node* Code::call_around(Span span) const {
  return innermost_call(module_, [&](const ir::Node& call) { return holds(call.span, span); });
}

const ir::Node* Code::call_given(Span span) const {
  return innermost_call(module_, [&](const ir::Node& call) { return holds(child(call, 1).span, span); });
}

std::string Code::library_path(const ir::Node& node) const {
  constexpr int kMostSteps = 8;
  std::string members;
  const ir::Node* at = &node;
  for (int step = 0; step < kMostSteps && at != nullptr; ++step) {
    if (at->kind == Kind::Import) {
      std::string_view library = module_.imports[at->ref].specifier.view();
      if (library.starts_with("node:")) library.remove_prefix(library.find(':') + 1);
      return std::string(library) + members;
    }
    if (at->kind == Kind::Member) {
      if (text(*at).view() != "default") members.insert(0, '.' + std::string(text(*at).view()));
      at = &child(*at, 0);
    } else if (at->kind == Kind::Name && at->ref != ir::kNone &&
               module_.variables[at->ref].alias != ir::kNone) {
      at = &module_.nodes[module_.variables[at->ref].alias];
    } else {
      at = only_value(*at);
    }
  }
  return {};
}

std::size_t Code::mentions(ir::VariableId variable) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      module_.nodes, [&](const ir::Node& node) { return node.kind == Kind::Name && node.ref == variable; }));
}

const ir::Node* Code::only_value(const ir::Node& name) const {
  if (name.kind != Kind::Name || name.ref == ir::kNone) return nullptr;
  const ir::Node* value = nullptr;
  for (const ir::Node& node : module_.nodes) {
    if (node.kind != Kind::Assign || child(node, 0).kind != Kind::Name || child(node, 0).ref != name.ref)
      continue;
    if (value != nullptr) return nullptr;
    value = &child(node, 1);
  }
  return value;
}

bool Code::has_spread(const ir::Node& node) const {
  return std::ranges::any_of(children(module_, node), [&](ir::NodeId id) {
    const Kind kind = id == ir::kNone ? Kind::Unknown : module_.nodes[id].kind;
    return kind == Kind::Spread || kind == Kind::SpreadNamed;
  });
}

std::optional<Edit> Code::append(const ir::Node& holder, const std::string& item) const {
  if (written(holder.span) == "{}") return Edit{holder.span, "{ " + item + " }"};
  if (holder.child_count <= (holder.kind == Kind::Call ? 1U : 0U) || has_spread(holder)) return std::nullopt;
  const ir::Node& last = child(holder, holder.child_count - 1);
  if (last.kind == Kind::Comprehension || last.span.end >= holder.span.end) return std::nullopt;
  const std::string_view rest = trim(written({last.span.end, holder.span.end - 1}));
  if (!rest.empty() && rest != ",") return std::nullopt;

  const std::string_view before = written({0, last.span.begin});
  const std::string_view indent = before.substr(before.rfind('\n') + 1);
  const std::string gap = trim(indent).empty() ? '\n' + std::string(indent) : " ";
  return Edit{{last.span.end, last.span.end}, ',' + gap + item};
}

std::optional<Edit> Code::drop_argument(const ir::Node& call, std::size_t index) const {
  const Span previous = child(call, index - 1).span;
  const Span argument = child(call, index).span;
  if (previous.end > argument.begin || trim(written({previous.end, argument.begin})) != ",")
    return std::nullopt;
  return Edit{{previous.end, argument.end}, ""};
}

std::optional<Edit> Code::rename_member(const ir::Node& member, std::string_view name) const {
  const std::string_view old_name = text(member).view();
  if (member.kind != Kind::Member || !written(member.span).ends_with(old_name)) return std::nullopt;
  return Edit{{member.span.end - static_cast<std::uint32_t>(old_name.size()), member.span.end},
              std::string(name)};
}

}  // namespace agentscan::fix
