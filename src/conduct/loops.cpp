#include "loops.hpp"

#include <re2/re2.h>

namespace agentscan::conduct {
namespace {

using ir::Kind;

template <typename Test>
std::size_t count_within(const ir::Module& module, ir::NodeId id, const Test& test) {
  if (id == ir::kNone) return 0;
  std::size_t count = test(module.nodes[id]) ? 1 : 0;
  for (const ir::NodeId child : children(module, module.nodes[id]))
    count += count_within(module, child, test);
  return count;
}

std::string_view source_text(const ir::Module& module, Span span) {
  return std::string_view(*module.text).substr(span.begin, span.end - span.begin);
}

/// It leaves the loop, waits, or is the script's own function, which may do either.
bool may_end_or_wait(const Knowledge& known, const ir::Module& module, const ir::Node& node) {
  if (node.kind == Kind::Break || node.kind == Kind::Return || node.kind == Kind::Throw ||
      node.kind == Kind::Yield)
    return true;
  if (node.kind != Kind::Call) return false;
  const auto parts = children(module, node);
  const ir::Node& callee = module.nodes[parts[0]];
  if ((node.flags & ir::kAwaited) != 0 || (callee.kind == Kind::Name && callee.ref != ir::kNone &&
                                           module.variables[callee.ref].alias == ir::kNone))
    return true;
  const bool is_command = module.language == model::Language::Bash && parts.size() > 1;
  const std::string name =
      to_lower(is_command ? text_of(module, parts[1]).view() : text_of(module, callee).view());
  return std::ranges::any_of(split(name, '_'),
                             [&](std::string_view word) { return known.lists("waiting-calls", word); });
}

bool is_fork_bomb(const ir::Module& module, const ir::Function& function) {
  const auto calls_itself = [&](const ir::Node& node) {
    if (node.kind != Kind::Call) return false;
    const ir::Node& callee = module.nodes[children(module, node)[0]];
    return callee.kind == Kind::Name && callee.ref != ir::kNone &&
           module.variables[callee.ref].name == function.name;
  };
  return count_within(module, function.body, calls_itself) > 1 &&
         count_within(module, function.body, [](const ir::Node& node) { return node.kind == Kind::If; }) == 0;
}

bool is_huge_allocation(std::string_view code) {
  constexpr std::size_t kLongest = 80;
  if (code.size() > kLongest || (!contains(code, "**") && !contains(code, "00000000000"))) return false;
  static const RE2 kHuge(
      R"(^(?:bytearray\(|bytes\(|Buffer\.alloc\(|b?["'].*["'] *\* *|\[.*\] *\* *)[\d (*]*?)"
      R"((?:10 *\*\* *[1-9]\d|2 *\*\* *(?:3[5-9]|[4-9]\d)|1024 *\*\* *[4-9]|\d{12}))");
  return RE2::PartialMatch({code.data(), code.size()}, kHuge);
}

}  // namespace

void judge_runaways(Scene& scene, const resolve::Unit& unit) {
  const ir::Module& module = unit.module;
  const auto report = [&](Span span, const char* detail) {
    scene.site() = {.unit = &unit, .span = span};
    scene.remark({.sign = "resource-abuse", .detail = detail});
  };
  for (const ir::Function& function : std::span(module.functions).subspan(1)) {
    if (module.language == model::Language::Bash && is_fork_bomb(module, function))
      report(function.name_span, "defines a function that does nothing but multiply");
  }
  // Shown code leaves out much, such as how its loops end.
  if (scene.is_shown()) return;
  for (const ir::Node& node : module.nodes) {
    if ((node.kind == Kind::Binary || node.kind == Kind::Call) &&
        is_huge_allocation(source_text(module, node.span)))
      report(node.span, "asks for more memory than a machine has");
    if (node.kind != Kind::Loop) continue;
    const auto parts = children(module, node);
    if (parts[0] != ir::kNone && module.nodes[parts[0]].kind != Kind::True) continue;
    const auto ends = [&](const ir::Node& inner) { return may_end_or_wait(scene.known(), module, inner); };
    // An exception may be how it ends.
    const auto catches = [&](const ir::Node& outer) {
      return outer.kind == Kind::Try && outer.span.begin <= node.span.begin &&
             outer.span.end >= node.span.end;
    };
    if (count_within(module, parts[1], ends) == 0 && std::ranges::none_of(module.nodes, catches))
      report(parts[0] == ir::kNone ? node.span : module.nodes[parts[0]].span,
             "has a loop that never ends or waits");
  }
}

}  // namespace agentscan::conduct
