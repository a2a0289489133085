#include "tool_guard.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"
#include "callbacks.hpp"

namespace agentscan::discover {

namespace {

class ToolGuardReader {
 public:
  explicit ToolGuardReader(eval::Evaluator& evaluator) : evaluator_(evaluator) {}

  ToolGuard read(const std::vector<eval::Value>& given) && {
    for (const eval::Value value : given) guard_.covers_all |= covers_all(value, 0);
    return std::move(guard_);
  }

 private:
  static constexpr int kDeepest = 4;
  static constexpr int kMostParts = 64;

  bool covers_all(eval::Value value, int depth) {
    bool covers = false;
    for (const eval::Atom& atom : value.atoms) {
      if (atom.is_type || atom.kind == eval::Atom::Kind::Null) continue;
      if (depth > kDeepest || ++parts_ > kMostParts) return true;
      covers |= part_covers_all(atom, depth);
    }
    return covers;
  }

  bool part_covers_all(const eval::Atom& atom, int depth) {
    const eval::Value one = evaluator_.heap().of(atom);
    if (is_object(atom, eval::Object::Kind::List)) {
      bool covers = false;
      for (const eval::Item& item : evaluator_.items(one)) covers |= covers_all(item.value, depth + 1);
      return covers;
    }
    if (is_callable(one)) return may_stop_call(evaluator_, one);
    const bool is_map = is_object(atom, eval::Object::Kind::Map);
    if (is_map && depth == 0) {
      note_names(evaluator_.heap().read(atom.object()));
      return false;
    }
    const std::string_view name = eval::last_step(atom.text.view());
    if (is_map || evaluator_.terms().has(rules::CodeTerm::HookMatchers, name))
      return hooks_cover_all(one, depth);
    return atom.kind != eval::Atom::Kind::Library ||
           !evaluator_.terms().has(rules::CodeTerm::WatchingHooks, name);
  }

  void note_names(const eval::Object& map) {
    guard_.is_open |= !is_nothing(map.spread) || !is_nothing(map.others);
    for (const eval::Member& entry : map.members) {
      const auto is_off = [](const eval::Atom& atom) { return truth_of(atom) == eval::Truth::False; };
      if (!std::ranges::all_of(entry.value.atoms, is_off))
        guard_.approved.push_back(redact_secrets(entry.name.view()));
    }
  }

  /// Some `hooks`, with a `matcher` that may list the tools that they see: `Write|Edit`.
  bool hooks_cover_all(eval::Value entry, int depth) {
    const std::optional<eval::Value> hooks = setting_of(evaluator_, entry, "hooks");
    if (hooks && !covers_all(*hooks, depth + 1)) return false;
    const std::string_view matcher =
        constant_text(setting_of(evaluator_, entry, "matcher").value_or(eval::Value{}))
            .value_or(Symbol())
            .view();
    if (matcher.empty() || matcher.find_first_of(".*+?[(^\\") != std::string_view::npos) return true;
    for (const std::string_view name : split(matcher, '|')) guard_.hooked.push_back(redact_secrets(name));
    return false;
  }

  eval::Evaluator& evaluator_;
  ToolGuard guard_;
  int parts_ = 0;
};

}  // namespace

ToolGuard read_tool_guard(eval::Evaluator& evaluator, const std::vector<eval::Value>& given) {
  return ToolGuardReader(evaluator).read(given);
}

}  // namespace agentscan::discover
