#include "mentions.hpp"

#include <algorithm>
#include <bitset>
#include <deque>
#include <optional>

#include "agentscan/base/flat_map.hpp"
#include "agentscan/base/parallel.hpp"

namespace agentscan::resolve {
namespace {

constexpr std::uint8_t kMaxSdkDistance = 3;

class MentionWalker {
 public:
  MentionWalker(const ir::Module& module, Mentions& mentions) : module_(module), mentions_(mentions) {}

  void walk(ir::NodeId id) {
    if (id == ir::kNone) return;
    const ir::Node& node = module_.nodes[id];
    const auto parts = ir::children(module_, node);
    switch (node.kind) {
      case ir::Kind::Call: note_call(parts[0]); break;
      case ir::Kind::Assign: note_assignment(module_.nodes[parts[0]]); break;
      case ir::Kind::Binary:
        if (node.op == ir::Operator::Equal || node.op == ir::Operator::NotEqual) note_compared(parts);
        break;
      case ir::Kind::Case: note_compared(parts.first(1)); break;
      case ir::Kind::Map:
        mentions_.has_tool_shape |= has_key(parts, "description") && has_key(parts, "name");
        break;
      case ir::Kind::Function: note_decorators(module_.functions[node.ref].decorators); break;
      case ir::Kind::Class: note_class(module_.classes[node.ref]); break;
      default: break;
    }
    // `a += b` shares its target with its value, so a chain of them would be walked many times over.
    for (const ir::NodeId part : node.kind == ir::Kind::Assign ? parts.subspan(1) : parts) walk(part);
  }

 private:
  void note_call(ir::NodeId callee) {
    const ir::Node& node = module_.nodes[callee];
    if (node.kind == ir::Kind::Member) {
      mentions_.called.push_back(text_of(module_, node));
    } else if (node.kind == ir::Kind::Name) {
      const ir::NodeId alias = node.ref == ir::kNone ? ir::kNone : module_.variables[node.ref].alias;
      const bool is_renamed = alias != ir::kNone && module_.nodes[alias].kind == ir::Kind::Member &&
                              text_of(module_, alias) != "default";
      mentions_.called.push_back(is_renamed ? text_of(module_, alias) : text_of(module_, node));
    }
  }

  void note_compared(std::span<const ir::NodeId> sides) {
    for (const ir::NodeId side : sides) {
      if (side != ir::kNone && module_.nodes[side].kind == ir::Kind::Text)
        mentions_.compared.push_back(text_of(module_, side));
    }
  }

  void note_assignment(const ir::Node& target) {
    const bool is_implicit = target.kind == ir::Kind::Name && target.ref == ir::kNone;
    if (target.kind == ir::Kind::Member || is_implicit)
      mentions_.assigned_members.push_back(text_of(module_, target));
  }

  void note_decorators(const std::vector<ir::NodeId>& decorators) {
    for (const ir::NodeId decorator : decorators) {
      note_call(decorator);
      walk(decorator);
    }
  }

  void note_class(const ir::Class& declaration) {
    for (const ir::NodeId base : declaration.bases) note_call(base);
    note_decorators(declaration.decorators);
  }

  [[nodiscard]] bool has_key(std::span<const ir::NodeId> entries, std::string_view key) const {
    return std::ranges::any_of(entries, [&](ir::NodeId id) {
      const ir::Node& entry = module_.nodes[id];
      return entry.kind == ir::Kind::Entry && text_of(module_, ir::children(module_, entry)[0]) == key;
    });
  }

  const ir::Module& module_;
  Mentions& mentions_;
};

/// The name by which callers reach a function: a constructor goes by its class.
Symbol called_as(const ir::Module& module, ir::FunctionId id) {
  const ir::Function& function = module.functions[id];
  if (function.owner == ir::kNone) return function.name;
  const ir::Class& owner = module.classes[function.owner];
  return function.role == ir::Role::Constructor || owner.initializer == id ? owner.name : function.name;
}

/// Words such as `create` and `clone` point to an SDK only in a file that imports one.
bool is_distinctive(Symbol word) {
  const std::string lower = to_lower(word.view());
  return contains(lower, "tool") || contains(lower, "agent") || contains(lower, "mcp") ||
         contains(lower, "handler");
}

/// Every call in the program is looked up several times over, and one bit rules most of them out.
class WantedNames {
 public:
  explicit WantedNames(const std::unordered_set<Symbol>& names) : names_(names) {
    for (const Symbol name : names) hashes_.set(name.hash() % kBits);
  }

  [[nodiscard]] bool contains(Symbol name) const {
    return hashes_.test(name.hash() % kBits) && names_.contains(name);
  }

 private:
  static constexpr std::size_t kBits = std::size_t{1} << 16U;

  const std::unordered_set<Symbol>& names_;
  std::bitset<kBits> hashes_;
};

void mark_callers(Unit& unit, const WantedNames& names, std::uint8_t distance) {
  for (ir::FunctionId id = 1; id < unit.mentions.size(); ++id) {
    const Mentions& mentions = unit.mentions[id];
    if (mentions.sdk_distance != kFarFromSdk) continue;
    if (!mentions.has_tool_shape &&
        std::ranges::none_of(mentions.called, [&](Symbol name) { return names.contains(name); }))
      continue;
    // The enclosing functions must run for this one to exist.
    for (ir::FunctionId at = id; at != 0 && unit.mentions[at].sdk_distance == kFarFromSdk;
         at = unit.module.functions[at].parent) {
      unit.mentions[at].sdk_distance = distance;
    }
  }
}

void mark_callers_in(std::span<Unit* const> units, const std::unordered_set<Symbol>& names,
                     std::uint8_t distance, unsigned jobs) {
  constexpr std::size_t kUnitsWorthAThread = 100;
  const WantedNames wanted(names);
  parallel_for(units.size(), units.size() > kUnitsWorthAThread ? jobs : 1,
               [&](std::size_t index) { mark_callers(*units[index], wanted, distance); });
}

/// Every function by the name that calls it, gathered once for several rounds.
class Namesakes {
 public:
  Namesakes(std::span<Unit* const> units, const rules::Catalogue& catalogue) : catalogue_(catalogue) {
    FlatMap<Symbol, std::size_t> numbers;
    for (const Unit* unit : units) {
      for (ir::FunctionId id = 1; id < unit->mentions.size(); ++id) {
        const Symbol name = called_as(unit->module, id);
        if (name.empty()) continue;
        const std::size_t number = numbers.recall(name, [&] {
          names_.push_back(name);
          return names_.size() - 1;
        });
        functions_.push_back({.name = number, .ecosystem = unit->ecosystem, .mentions = &unit->mentions[id]});
      }
    }
  }

  /// Names that lead to an SDK in at least half of their definitions. `get` or `run` would mark everything.
  std::unordered_set<Symbol> telling_names() {
    std::vector<int> near(names_.size());
    std::vector<int> far(names_.size());
    for (Named& function : functions_) {
      if (function.mentions->sdk_distance == kFarFromSdk) {
        ++far[function.name];
        continue;
      }
      if (!function.is_library_name)
        function.is_library_name =
            catalogue_.method(function.ecosystem, names_[function.name].view()) != nullptr;
      if (function.is_library_name == false) ++near[function.name];
    }
    std::unordered_set<Symbol> telling;
    for (std::size_t name = 0; name < names_.size(); ++name) {
      if (near[name] > 0 && near[name] >= far[name]) telling.insert(names_[name]);
    }
    return telling;
  }

 private:
  struct Named {
    std::size_t name = 0;
    model::Ecosystem ecosystem{};
    std::optional<bool> is_library_name;
    const Mentions* mentions = nullptr;
  };

  const rules::Catalogue& catalogue_;
  std::vector<Symbol> names_;
  std::vector<Named> functions_;
};

std::vector<std::string> construct_words(const rules::Sdk& sdk) {
  std::vector<std::string> words;
  for (const rules::SdkRow& row : sdk.rows) {
    for (const auto* patterns : {&row.call, &row.extends, &row.method}) {
      for (const std::string& pattern : *patterns)
        std::ranges::move(rules::final_names(pattern), std::back_inserter(words));
    }
  }
  return words;
}

/// Marks the functions that call a word of an SDK which their file imports, or a telling word of one that any
/// does.
void mark_sdk_users(std::span<Unit* const> units, const rules::Catalogue& catalogue, unsigned jobs) {
  for (Unit* unit : units) {
    for (Mentions& mentions : unit->mentions) mentions.sdk_distance = kFarFromSdk;
  }
  std::deque<std::vector<std::string>> spellings;
  std::unordered_set<Symbol> distinctive;
  for (const rules::Sdk& sdk : catalogue.sdks()) {
    std::vector<Unit*> importers;
    std::ranges::copy_if(units, std::back_inserter(importers), [&](const Unit* unit) {
      // With declared types, a file can use an SDK's objects without importing it.
      return std::ranges::count(unit->sdks, &sdk) > 0 ||
             (unit->ecosystem == sdk.ecosystem && traits_of(sdk.ecosystem).has_namespaces);
    });
    if (importers.empty() && !sdk.modules.empty()) continue;
    std::unordered_set<Symbol> names;
    for (const std::string& word : spellings.emplace_back(construct_words(sdk))) {
      names.emplace(word);
      // No import tells of an SDK without modules.
      if (sdk.modules.empty() || is_distinctive(Symbol(word))) distinctive.emplace(word);
    }
    mark_callers_in(importers, names, 0, jobs);
  }
  mark_callers_in(units, distinctive, 0, jobs);
}

}  // namespace

std::vector<Mentions> collect_mentions(const ir::Module& module) {
  std::vector<Mentions> all(module.functions.size());
  for (std::size_t id = 0; id < all.size(); ++id)
    MentionWalker(module, all[id]).walk(module.functions[id].body);
  return all;
}

std::unordered_set<Symbol> measure_sdk_distances(std::span<Unit* const> units,
                                                 const rules::Catalogue& catalogue, unsigned jobs) {
  mark_sdk_users(units, catalogue, jobs);
  Namesakes namesakes(units, catalogue);
  std::unordered_set<Symbol> names;
  for (std::uint8_t distance = 1; distance <= kMaxSdkDistance; ++distance) {
    names = namesakes.telling_names();
    mark_callers_in(units, names, distance, jobs);
  }
  std::unordered_set<Symbol> top_level;
  for (const Unit* unit : units) {
    for (ir::FunctionId id = 1; id < unit->mentions.size(); ++id) {
      const Symbol name = called_as(unit->module, id);
      const ir::Function& function = unit->module.functions[id];
      if (function.parent == 0 && unit->mentions[id].sdk_distance == 0 && names.contains(name))
        top_level.insert(name);
      if (function.is_abstract && function.owner != ir::kNone)
        top_level.insert(unit->module.classes[function.owner].name);
    }
  }
  return top_level;
}

}  // namespace agentscan::resolve
