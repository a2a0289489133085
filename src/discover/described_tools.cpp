// Tools that are only described to the SDK, while the project's own code runs them by name.

#include "drafts.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

constexpr std::size_t kMaxHandlers = 3;

struct Candidate {
  eval::Value function;
  bool picks_by_name = false;
};

/// Such a function gives a tool's label or group. It has no way to get the arguments.
bool takes_only_name(const eval::Closure& closure) {
  const ir::Function& function = declaration_of(closure);
  const auto own = std::ranges::count_if(function.parameters, [](const ir::Parameter& parameter) {
    return parameter.name != "self" && parameter.name != "cls";
  });
  if (own != 1) return false;
  const std::string name = squashed(function.parameters.back().name.view());
  return name == "name" || name == "toolname" || name == "functionname";
}

class HandlerFinder {
 public:
  HandlerFinder(Drafts& drafts, const resolve::Program& program, const Collector& collector)
      : drafts_(drafts), collector_(collector) {
    eval::Heap& heap = drafts.evaluator.heap();
    const auto note_comparisons = [&](const eval::Closure& closure) {
      for (const Symbol text : closure.unit->mentions[closure.function].compared) {
        std::vector<eval::Closure>& known = comparing_[text];
        if (known.empty() || &declaration_of(known.back()) != &declaration_of(closure))
          known.push_back(closure);
      }
    };
    for (const eval::Closure& closure : collector.functions()) {
      note_comparisons(closure);
      if (!declaration_of(closure).is_abstract)
        named_[squashed(declaration_of(closure).name.view())].push_back(closure);
    }
    for (const auto& unit : program.units) {
      if (eval::Frame* frame = heap.module_frame(unit.get()))
        note_comparisons({.unit = unit.get(), .frame = frame});
    }
  }

  /// The nearest code that compares the name, holds it as a key, or is named so; in that order.
  std::vector<Candidate> find(const std::string& name, const Sighting& sighting, const resolve::Unit& home) {
    eval::Heap& heap = drafts_.evaluator.heap();
    std::vector<Candidate> found = returned_beside(sighting);
    if (!found.empty()) return found;
    for (const eval::Closure& closure : comparing_[heap.arena().keep(name)])
      found.push_back({.function = heap.of(closure), .picks_by_name = true});
    const auto [first, last] = collector_.tables().equal_range(Symbol(name));
    for (const auto& entry : std::ranges::subrange(first, last)) found.push_back({.function = entry.second});
    for (const std::string& spelling : {name, "handle" + name, name + "handler"}) {
      for (const eval::Closure& closure : named_[squashed(spelling)]) {
        // A private function elsewhere only happens to have the tool's name.
        const bool is_stranger = spelling == name && closure.owner == nullptr && closure.unit != &home &&
                                 declaration_of(closure).name.view().starts_with('_');
        if (!is_stranger) found.push_back({.function = heap.of(closure)});
      }
    }
    const auto rank = [&](const Candidate& candidate) {
      const eval::Closure* closure = closure_of(candidate.function);
      const bool fits = closure != nullptr && closure->unit->ecosystem == home.ecosystem;
      return std::pair(fits, fits ? resolve::closeness(closure->unit->path, home.path) : 0);
    };
    if (found.empty()) return found;
    const auto only_looks_up = [](const Candidate& candidate) {
      return candidate.picks_by_name && takes_only_name(*closure_of(candidate.function));
    };
    if (!std::ranges::all_of(found, only_looks_up)) std::erase_if(found, only_looks_up);
    const auto best = rank(*std::ranges::max_element(found, {}, rank));
    std::erase_if(found, [&](const Candidate& candidate) { return !best.first || rank(candidate) != best; });
    return found;
  }

 private:
  /// A function that makes one description and one closure returns them as a pair.
  std::vector<Candidate> returned_beside(const Sighting& sighting) {
    if (sighting.call == nullptr || sighting.call->site.function == 0 ||
        sighting.construct.row->passes.empty())
      return {};
    const eval::Site& site = sighting.call->site;
    std::vector<Candidate> inner;
    for (const eval::Closure& closure : collector_.functions()) {
      if (closure.unit == site.unit && declaration_of(closure).parent == site.function)
        inner.push_back({.function = drafts_.evaluator.heap().of(closure)});
    }
    return inner.size() == 1 ? inner : std::vector<Candidate>();
  }

  Drafts& drafts_;
  const Collector& collector_;
  std::unordered_map<Symbol, std::vector<eval::Closure>> comparing_;
  std::unordered_map<std::string, std::vector<eval::Closure>> named_;
};

/// A tool of this name that was found with its handler, nearby or from the same literal.
std::optional<std::size_t> already_known(const Drafts& drafts, std::size_t count, const std::string& name,
                                         const SightingReader& reader, const rules::SdkRow& row) {
  const char* identity = reader.name_identity(row.name);
  for (std::size_t index = 0; index < count; ++index) {
    const model::Tool& tool = drafts.inventory.tools[index];
    if (tool.name == name &&
        (drafts.name_identities.contains({index, identity}) ||
         tool.location.file == reader.site().unit->path ||
         drafts.handlers[index].front().construct.row->makes == rules::Construct::Dispatcher ||
         tool.sdk == "custom"))
      return index;
  }
  return std::nullopt;
}

/// The fields that name and describe a tool are not among its arguments.
void drop_own_settings(model::Tool& tool, const rules::SdkRow& row) {
  std::erase_if(tool.parameters, [&](const model::Parameter& parameter) {
    return std::ranges::count(row.name, parameter.name, &rules::Selector::name) > 0 ||
           std::ranges::count(row.description, parameter.name, &rules::Selector::name) > 0;
  });
}

bool is_imported_beside(const Sighting& sighting) {
  return std::ranges::any_of(sighting.object->site.unit->imports, [&](const resolve::ImportTarget& target) {
    return resolve::belongs_to(*sighting.construct.sdk, target.path);
  });
}

/// Where a map fits several SDKs, those that its file imports come first.
std::vector<const Sighting*> descriptions_among(const std::vector<Sighting>& sightings) {
  std::vector<const Sighting*> described;
  for (auto first = sightings.begin(); first != sightings.end();) {
    const auto last = std::find_if(first + 1, sightings.end(), [&](const Sighting& next) {
      return next.object == nullptr || next.object != first->object;
    });
    const auto start = std::ssize(described);
    for (; first != last; ++first) {
      if (first->construct.row->by_name) described.push_back(&*first);
    }
    if (std::ssize(described) > start + 1)
      std::stable_partition(described.begin() + start, described.end(),
                            [](const Sighting* one) { return is_imported_beside(*one); });
  }
  return described;
}

}  // namespace

void find_described_tools(Drafts& drafts, const resolve::Program& program, const Collector& collector) {
  const std::size_t known_count = drafts.handlers.size();
  std::optional<HandlerFinder> finder;
  for (const Sighting* described : descriptions_among(collector.sightings())) {
    const Sighting& sighting = *described;
    const rules::SdkRow& row = *sighting.construct.row;
    if (sighting.object != nullptr && drafts.tool_by_value.contains(sighting.object)) continue;
    const SightingReader reader(drafts.evaluator, sighting);
    const std::optional<std::string> name = reader.name(row.name);
    if (!name || (row.shape && reader.schema(row.schema) == nullptr)) continue;
    if (const std::optional<std::size_t> known = already_known(drafts, known_count, *name, reader, row)) {
      drafts.tool_by_value.emplace(
          sighting.call != nullptr ? static_cast<const void*>(sighting.call) : sighting.object, *known);
      continue;
    }
    const std::size_t index = add_sighted_tool(drafts, sighting, {});
    std::vector<Handler>& handlers = drafts.handlers[index];
    if (picks_self(row.schema)) drop_own_settings(drafts.inventory.tools[index], row);
    if (!is_nothing(handlers.front().function)) continue;
    if (!finder) finder.emplace(drafts, program, collector);
    Handler handler = handlers.front();
    handler.tool_name = drafts.evaluator.heap().text(*name);
    std::vector<Handler> found;
    for (const Candidate& candidate : finder->find(*name, sighting, *handler.unit)) {
      handler.function = candidate.function;
      handler.picks_by_name = candidate.picks_by_name;
      found.push_back(handler);
    }
    if (found.size() > kMaxHandlers) {
      found.resize(kMaxHandlers);
      drafts.gaps.push_back(
          {.location = drafts.inventory.tools[index].location,
           .kind = model::GapKind::AnalysisLimit,
           .detail = "many functions may run tool \"" + *name + "\", and only the first were analysed"});
    }
    if (!found.empty()) {
      handlers = std::move(found);
      continue;
    }
    drafts.gaps.push_back(
        {.location = drafts.inventory.tools[index].location,
         .kind = model::GapKind::UnresolvedHandler,
         .detail = "the code that runs tool \"" + *name + "\" could not be found, so it was not analysed"});
  }
}

}  // namespace agentscan::discover
