// Servers that list their tools in one handler and run them all in another. The second is called once
// for each name, so any way of branching on the name works without being recognised.

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"
#include "drafts.hpp"
#include "handler.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {
namespace {

using eval::Atom;
using eval::Value;

constexpr int kMaxListingDepth = 4;

/// A field of a tool's description, as any language spells it, or its place among a constructor's arguments.
rules::Selectors listed(std::string name, std::uint32_t position) {
  rules::Selectors selectors = named({name});
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  selectors.push_back(named({name}).front());
  selectors.push_back({.from = rules::Selector::From::Position, .position = position});
  return selectors;
}

rules::Selectors schema_places() {
  rules::Selectors selectors = listed("inputSchema", 2);
  selectors.push_back(named({"input_schema"}).front());
  return selectors;
}

/// Whether the tool is one that the dispatcher's own file or class registers, so that it only hands the call
/// on.
bool is_registered_beside(const Drafts& drafts, std::size_t count, const Sighting& dispatcher,
                          const Handler& handler, std::optional<std::string_view> name) {
  for (std::size_t index = 0; index < count; ++index) {
    const model::Tool& tool = drafts.inventory.tools[index];
    const eval::Closure* own = closure_of(drafts.handlers[index].front().function);
    const bool shares_class =
        own != nullptr && dispatcher.object != nullptr && own->owner == dispatcher.object->type;
    if (own != nullptr && tool.kind == model::ToolKind::Tool && (!name || tool.name == *name) &&
        (shares_class || (!name && tool.location.file == handler.unit->path)))
      return true;
  }
  return false;
}

model::Options hints_in(eval::Evaluator& evaluator, const std::vector<Value>& annotations) {
  model::Options options;
  for (const Value given : annotations) {
    for (const std::string_view name : evaluator.terms().all(rules::CodeTerm::ReadOnlyHints)) {
      const std::optional<Value> hint = setting_of(evaluator, given, name);
      if (hint && is_resolved(*hint)) options["read_only"] = read_option(evaluator, {}, {*hint});
    }
  }
  return options;
}

struct ListedTool {
  std::string name;
  model::Location location;
  model::Setting description{.presence = model::Presence::Unresolved};
  const eval::Schema* schema = nullptr;
  model::Options options;
};

struct Listing {
  std::vector<ListedTool> tools;
  bool is_complete = true;
};

/// Finds tool descriptions in what a list handler returned: in lists, and under `tools`.
void read_listing(Drafts& drafts, Value value, int depth, Listing& listing) {
  for (const Atom& atom : value.atoms) {
    if (atom.kind == Atom::Kind::Null || atom.is_type) continue;
    if (is_object(atom, eval::Object::Kind::List) && depth < kMaxListingDepth) {
      for (const eval::Item& item : drafts.evaluator.items({.atoms = {&atom, 1}}))
        read_listing(drafts, item.value, depth + 1, listing);
      continue;
    }
    const Sighting entry{.call = atom.kind == Atom::Kind::Library ? atom.call() : nullptr,
                         .object = atom.object()};
    if ((entry.call == nullptr && entry.object == nullptr) || depth == kMaxListingDepth) {
      listing.is_complete = false;
      continue;
    }
    const SightingReader reader(drafts.evaluator, entry);
    if (const auto name = reader.name(listed("name", 0))) {
      // A server may choose between two descriptions of one tool.
      if (std::ranges::count(listing.tools, *name, &ListedTool::name) > 0) continue;
      listing.tools.push_back({.name = *name,
                               .location = locate(reader.site()),
                               .description = reader.text(listed("description", 1)),
                               .schema = reader.schema(schema_places()),
                               .options = hints_in(drafts.evaluator, reader.values(named({"annotations"})))});
      continue;
    }
    const std::vector<Value> nested = reader.values(named({"tools", "Tools"}));
    for (const Value tools : nested) read_listing(drafts, tools, depth + 1, listing);
    listing.is_complete = listing.is_complete && !nested.empty();
  }
}

/// The list handlers of the same server, or failing that of the same file, or any.
std::vector<const Sighting*> listings_for(const Sighting& dispatcher,
                                          const std::vector<Sighting>& sightings) {
  const auto closeness = [&](const Sighting& listing) {
    if (listing.call == nullptr || dispatcher.call == nullptr)
      return listing.object == dispatcher.object ? 3 : 0;
    const bool shares_server =
        listing.call == dispatcher.call ||
        (listing.call->maker != nullptr && listing.call->maker == dispatcher.call->maker);
    if (shares_server) return 3;
    if (listing.call->maker != nullptr && dispatcher.call->maker != nullptr) return 0;
    return listing.call->site.unit == dispatcher.call->site.unit ? 2 : 1;
  };
  std::vector<const Sighting*> closest;
  int best = 1;
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Listing ||
        sighting.construct.sdk != dispatcher.construct.sdk)
      continue;
    if (closeness(sighting) > best) closest.clear();
    best = std::max(best, closeness(sighting));
    if (closeness(sighting) == best) closest.push_back(&sighting);
  }
  return best == 1 && closest.size() > 1 ? std::vector<const Sighting*>() : closest;
}

class NameRecorder final : public eval::Observer {
 public:
  void tool_name_tested(Symbol name) override {
    if (!name.empty() && std::ranges::count(names_, name.view()) == 0) names_.push_back(name.str());
  }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
};

/// The names that a dispatcher compares the tool's name with.
std::vector<std::string> names_tested_by(Drafts& drafts, Handler handler) {
  eval::Heap heap(&drafts.evaluator.heap());
  NameRecorder recorder;
  eval::Evaluator evaluator = drafts.evaluator.fork(heap, recorder);
  handler.tool_name = heap.of(Atom{.kind = Atom::Kind::AnyToolName, .truth = eval::Truth::True});
  evaluator.start_in(*handler.unit);
  call_handler(evaluator, handler);
  return recorder.names();
}

Listing list_tools(Drafts& drafts, const Sighting& dispatcher, const std::vector<Sighting>& sightings) {
  Listing listing;
  for (const Sighting* sighting : listings_for(dispatcher, sightings)) {
    const Value lister = SightingReader(drafts.evaluator, *sighting).handler();
    read_listing(drafts, drafts.evaluator.call_maybe(lister, eval::unknown_arguments()), 0, listing);
  }
  return listing;
}

}  // namespace

void find_dispatched_tools(Drafts& drafts, const std::vector<Sighting>& sightings) {
  const std::size_t registered = drafts.handlers.size();
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Dispatcher) continue;
    const SightingReader reader(drafts.evaluator, sighting);
    Handler handler{
        .function = reader.handler(), .construct = sighting.construct, .unit = reader.site().unit};
    const model::Location here = locate(reader.site());
    if (is_nothing(handler.function)) {
      const bool was_given =
          sighting.application != nullptr || !reader.values(sighting.construct.row->handler).empty();
      if (was_given && !sighting.is_guess && sighting.call != nullptr)
        drafts.gaps.push_back(
            {.location = here,
             .kind = model::GapKind::UnresolvedHandler,
             .detail =
                 "the handler for this server's tool calls could not be found, so it was not analysed"});
      continue;
    }
    Listing listing = list_tools(drafts, sighting, sightings);
    for (const std::string& name : listing.is_complete && !listing.tools.empty()
                                       ? std::vector<std::string>()
                                       : names_tested_by(drafts, handler)) {
      if (std::ranges::count(listing.tools, name, &ListedTool::name) == 0)
        listing.tools.push_back({.name = redact_secrets(name), .location = here});
    }
    const bool is_opaque = listing.tools.empty();
    if (is_opaque && is_registered_beside(drafts, registered, sighting, handler, std::nullopt)) continue;
    if (is_opaque) {
      drafts.gaps.push_back(
          {.location = here,
           .kind = model::GapKind::UnresolvedTools,
           .detail =
               "this server's tools are listed at run time, so its call handler was analysed as one tool"});
      listing.tools.push_back({.name = "(any tool)", .location = here});
    }
    for (ListedTool& entry : listing.tools) {
      if (is_registered_beside(drafts, registered, sighting, handler, entry.name)) continue;
      handler.schema = entry.schema;
      handler.tool_name = is_opaque ? eval::unknown() : drafts.evaluator.heap().text(entry.name);
      add_tool(drafts,
               {.name = std::move(entry.name),
                .sdk = sighting.construct.sdk->id,
                .language = handler.unit->module.language,
                .location = std::move(entry.location),
                .server = server_of(drafts, sighting),
                .description = std::move(entry.description),
                .parameters = parameters_of(drafts.evaluator, handler),
                .options = std::move(entry.options)},
               handler);
    }
  }
}

}  // namespace agentscan::discover
