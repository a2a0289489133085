// Operations on file paths, URLs and network addresses.

#include "agentscan/eval/text_context.hpp"
#include "operations.hpp"

namespace agentscan::eval {
namespace {

using model::SinkKind;
using rules::Operation;

Value join_path(const Operands& operands, bool absolute_wins) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  std::vector<Argument> pieces;
  for (Argument segment : operands.values) {
    if (segment.kind == Argument::Kind::MorePositional) segment.value = evaluator.any_item(segment.value);
    // The working directory is where any relative path starts, and confines nothing.
    if (is_nothing(segment.value) || (pieces.empty() && constant_text(segment.value) == Symbol(".")))
      continue;
    if (!pieces.empty()) {
      pieces.push_back({.value = heap.text("/")});
      segment.value = heap.change_taints(segment.value, [&](Taint& taint) {
        taint.may_replace_base = absolute_wins && taint.before.empty();
        taint.normalised = !absolute_wins && is_folded_at_root(taint);
      });
    }
    pieces.push_back(segment);
  }
  return pieces.empty() ? heap.text(".") : concatenate(evaluator, pieces);
}

Value normalised(Heap& heap, Value path, Guard guard = {}) {
  const Value trimmed = heap.filter_atoms(path, [&](Atom& atom) {
    const std::string_view text = atom.text.view();
    if (atom.kind == Atom::Kind::Text && text.size() > 1 && text.ends_with('/'))
      atom.text = Symbol(text.substr(0, text.size() - 1));
    return true;
  });
  return heap.change_taints(trimmed, [&](Taint& taint) {
    taint.normalised = true;
    taint.raw = false;
    taint.guard |= guard;
  });
}

Value resolved(const Operands& operands) {
  Heap& heap = operands.evaluator.heap();
  const Value path =
      normalised(heap, join_path(operands, true), clears(SinkKind::Argument) | clears(SinkKind::Url));
  return heap.filter_atoms(path, [&](Atom& atom) {
    // A relative constant now has an unknown start.
    if (is_exact(atom) && !atom.text.view().starts_with('/'))
      atom.text =
          heap.arena().keep(atom.text == "." ? std::string(1, kHole) : kHole + ('/' + atom.text.str()));
    return true;
  });
}

Value viewed(Heap& heap, Value value, View view) {
  return heap.change_taints(derived(heap, value), [&](Taint& taint) { taint.view = view; });
}

/// A base that the model chooses confines nothing. One within the path is judged as part of it.
bool has_free_base(const Operands& operands) {
  return std::ranges::any_of(operands[1].taints, [&](const Taint& taint) {
    return !is_cleared(taint.guard, SinkKind::Path) &&
           std::ranges::count(operands[0].taints, taint.origin, &Taint::origin) == 0;
  });
}

Outcomes test_inside(const Operands& operands) {
  if (has_free_base(operands)) return {.if_true = Facts(), .if_false = Facts()};
  const auto is_tested = [&](const Taint& taint) {
    return std::ranges::count(operands[1].taints, taint.origin, &Taint::origin) == 0;
  };
  return {.if_true = facts_about(
              operands.evaluator, operands[0],
              [&](const Taint& taint) { return is_tested(taint) ? inside_base(taint) : Guard{}; }),
          .if_false = facts_about(operands.evaluator, operands[0],
                                  [](const Taint&) { return marked(Mark::SeenOutside); })};
}

Value parse_url(const Operands& operands) {
  Heap& heap = operands.evaluator.heap();
  const Value reference = heap.change_taints(operands[0], [](Taint& taint) { taint.raw = false; });
  const bool is_absolute = std::ranges::any_of(
      reference.atoms, [](const Atom& atom) { return contains(atom.text.view(), "://"); });
  if (is_nothing(operands[1]) || is_absolute) return reference;
  // A reference that the model chooses whole replaces the base, host and all.
  const std::array pieces{operands.values[1], Argument{.value = heap.text("/")},
                          Argument{.value = {.atoms = reference.atoms}}};
  return heap.join(concatenate(operands.evaluator, pieces),
                   heap.change_taints({.taints = reference.taints}, [](Taint& taint) {
                     taint.joined = true;
                     // A second slash starts a host.
                     if (taint.before == "/") taint.before = Symbol("//");
                   }));
}

Value url_part(Heap& heap, Value url, View view) {
  return heap.change_taints(viewed(heap, url, view), [&](Taint& taint) {
    const bool is_fixed = view != View::Part && fixes_host(taint.before.view());
    if (view == View::Scheme || is_fixed) taint.guard = kHarmless;
    if (is_fixed) taint.view = View::Part;
    taint.before = view == View::Part ? Symbol("/") : Symbol();
    if (view == View::Part) taint.guard |= clears(SinkKind::Url);
  });
}

Outcomes test_private(const Operands& operands) {
  return {.if_true = facts_about(operands.evaluator, operands[0],
                                 [](const Taint&) { return marked(Mark::SeenPrivate); }),
          .if_false = facts_about(operands.evaluator, operands[0], [](const Taint& taint) {
            // Given a whole URL, a test for addresses never says yes.
            const bool is_address = taint.view == View::Host || is_cleared(taint.guard, SinkKind::Shell);
            return marked(is_address ? Mark::SeenPublic : Mark::HostDenyList);
          })};
}

}  // namespace

Guard inside_base(const Taint& taint) {
  return clears(SinkKind::Argument) | (taint.normalised ? clears(SinkKind::Path) | marked(Mark::SeenInside)
                                                        : marked(Mark::UnresolvedContainment));
}

Guard host_differs_from(std::string_view text) {
  // Whoever lists this range tests for private addresses, not just for the local machine.
  if (text == "192" || contains(text, "192.168")) return marked(Mark::SeenPublic);
  const bool is_local = contains(text, "localhost") || text.starts_with("127") || contains(text, "169.254");
  return is_local ? marked(Mark::HostDenyList) : Guard{};
}

std::optional<Value> operate_on_location(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value subject = operands[0];
  switch (operation) {
    case Operation::JoinPath: return join_path(operands, true);
    case Operation::NestPath: return join_path(operands, false);
    case Operation::AppendPath: return normalised(heap, join_path(operands, false));
    case Operation::ResolvePath: return resolved(operands);
    case Operation::NormalizePath: return normalised(heap, subject);
    case Operation::ParentPath: return derived(heap, subject);
    case Operation::Ancestors: return viewed(heap, subject, View::Ancestors);
    case Operation::CurrentFolder: return heap.text(".");
    case Operation::Separator: return heap.text("/");
    case Operation::RelativePath:
      return normalised(heap, viewed(heap, subject, has_free_base(operands) ? View::Part : View::Relative));
    case Operation::CommonPath: return viewed(heap, evaluator.any_item(subject), View::Ancestors);
    case Operation::IsAbsolute:
      return evaluator.verdict(
          {.if_true = facts_about(evaluator, subject,
                                  [](const Taint& taint) {
                                    return taint.view == View::Whole && taint.before.empty()
                                               ? clears(SinkKind::Argument)
                                               : Guard{};
                                  }),
           .if_false = facts_about(evaluator, subject, [](const Taint& taint) {
             return taint.view == View::Whole && taint.before.empty() ? marked(Mark::NotAbsolute) : Guard{};
           })});
    case Operation::IsInside: return evaluator.verdict(test_inside(operands));
    case Operation::RequireInside:
      evaluator.assume(test_inside(operands).if_true.value_or(Facts()));
      return viewed(heap, subject, View::Part);
    case Operation::ParseUrl: return parse_url(operands);
    case Operation::UrlHost: return url_part(heap, subject, View::Host);
    case Operation::UrlScheme: return url_part(heap, subject, View::Scheme);
    case Operation::UrlTail: return url_part(heap, subject, View::Part);
    case Operation::IsPrivateAddress: return evaluator.verdict(test_private(operands));
    case Operation::IsPublicAddress: return evaluator.verdict(negated(test_private(operands)));
    default: return std::nullopt;
  }
}

}  // namespace agentscan::eval
