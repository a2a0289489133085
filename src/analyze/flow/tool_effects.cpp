#include "tool_effects.hpp"

#include <map>
#include <set>
#include <unordered_set>

#include "agentscan/base/lists.hpp"
#include "agentscan/eval/select.hpp"
#include "capabilities.hpp"
#include "entries.hpp"
#include "path_table.hpp"
#include "path_uses.hpp"
#include "sinks.hpp"
#include "statements.hpp"
#include "trace.hpp"
#include "written_files.hpp"

namespace agentscan::analyze {
namespace {

using model::CapabilityKind;
using model::SinkKind;

/// Lower is worse.
auto mildness(const Flow& flow) {
  const bool is_narrow = !why_path_is_minor(flow.path).empty();
  return std::tuple(flow.unjudged, flow.start_unknown, !flow.likely_guard.empty(), is_narrow,
                    is_narrow && !flow.path.has_base, flow.weakness.has_value(), flow.sandboxed,
                    flow.plain_read, flow.uncertain, flow.by_design && flow.kind >= SinkKind::Url,
                    !flow.path.ending.empty());
}

/// What a browser reads is a page, and the path that it is given is where it saves that.
bool reads_its_path(const model::Capability& capability) {
  return capability.mode == model::Mode::Read && capability.kind != CapabilityKind::Browser;
}

/// Caches, logs, temporary files and refreshed tokens are written on the side by tools that only read.
bool is_scratch(const EffectTerms& terms, std::string_view place) {
  std::string words = to_lower(place);
  std::ranges::replace_if(words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  return std::ranges::any_of(
      split(words, ' '), [&](std::string_view word) { return terms.has(EffectTerm::ScratchWords, word); });
}

bool is_request(const rules::ApiRow& row) {
  return row.capability && row.capability->kind == CapabilityKind::Network;
}

/// Its language can only search, so a query that is all the model's has no limit to break out of.
bool is_search_service(const rules::ApiRow& row) {
  return row.capability && row.capability->kind == CapabilityKind::Network &&
         row.capability->mode == model::Mode::Read && !row.service.empty();
}

bool sounds_like_sending(const rules::CodeTerms& terms, std::string_view name) {
  const std::string lower = to_lower(name);
  return terms.occurs_in(rules::CodeTerm::StatementSenders, lower) &&
         !terms.occurs_in(rules::CodeTerm::StatementReaders, lower);
}

constexpr std::uint64_t kStepsPerEntry = 100'000;

bool is_open_to_strangers(const rules::ApiRow& row, CapabilityKind kind) {
  return row.untrusted && (!is_request(row) || !row.service.empty()) && kind != CapabilityKind::Database &&
         kind != CapabilityKind::Rag;
}

class EffectRecorder final : public eval::Observer {
 public:
  explicit EffectRecorder(const EffectTerms& terms) : terms_(terms), path_uses_(terms, found_.flows) {}

  ToolEffects follow(eval::Evaluator& evaluator, const std::vector<discover::Handler>& handlers) && {
    evaluator_ = &evaluator;
    for (const discover::Handler& handler : handlers) {
      const bool was_reached = std::ranges::any_of(handler.function.atoms, [&](const eval::Atom& atom) {
        return atom.closure() != nullptr && entered_.contains(&declaration_of(*atom.closure()));
      });
      if (was_reached || handler.unit == nullptr) continue;
      handler_ = &handler;
      evaluator.start_in(*handler.unit);
      call_handler(evaluator, handler);
      if (!found_.limit_reached) found_.limit_reached = evaluator.limit_reached();
    }
    return std::move(found_);
  }

  EntryFlows follow(eval::Evaluator& evaluator, const discover::Entry& entry) && {
    evaluator_ = &evaluator;
    evaluator.start_in(*entry.function.unit, kStepsPerEntry);
    call_entry(evaluator, entry);
    return {.flows = std::move(found_.flows), .limit_reached = evaluator.limit_reached()};
  }

  void entered(const eval::Closure& closure) override {
    if (!evaluator_->is_speculating()) entered_.insert(&declaration_of(closure));
  }

  Reply called(const eval::Call& call, const rules::ApiRow* row) override {
    if (handler_ != nullptr && handler_->picks_by_name && gives_reply(call))
      return {.result = reply_calling(*evaluator_, *handler_, call.site)};
    const Reply reply = handler_ == nullptr ? called_from_entry(call, row) : record(call, row);
    if (!evaluator_->is_speculating()) path_uses_.note_contents_written(*evaluator_, call, row);
    return reply;
  }

 private:
  using FlowKey = std::tuple<const resolve::Unit*, Span, SinkKind, model::SourceKind>;

  Reply called_from_entry(const eval::Call& call, const rules::ApiRow* row) {
    if (evaluator_->is_speculating()) return record(call, row);
    bool is_reply = false;
    for (const rules::SdkMatch& match : evaluator_->constructs_called(call)) {
      is_reply |= match.row->makes == rules::Construct::Reply;
      for (const eval::Argument& prompt : discover::instructions_in(*evaluator_, call, *match.row)) {
        for (const eval::Taint& taint : taints_of(*evaluator_, prompt.value)) {
          if (taint.guard.cleared != model::kEverySink && taint.joined)
            record_flow(call, {.kind = SinkKind::Prompt, .taint = taint, .span = prompt.span}, false, false,
                        false);
        }
      }
    }
    Reply reply = is_reply ? Reply{.keeps_functions = true} : record(call, row);
    const bool is_outside = row != nullptr && row->untrusted &&
                            (!row->capability || is_open_to_strangers(*row, row->capability->kind));
    if (!is_reply && !is_outside) return reply;
    const eval::Value source =
        evaluator_->input(call.name, nullptr, call.site,
                          is_reply ? model::SourceKind::ModelReply : model::SourceKind::OutsideInput);
    reply.taints =
        evaluator_->heap().change_taints(source, [](eval::Taint& taint) { taint.raw = false; }).taints;
    reply.replaces_input = true;
    return reply;
  }

  Reply record(const eval::Call& call, const rules::ApiRow* row) {
    note_dates_parsed(call);
    path_uses_.note_found_names_sifted(call);
    if (row == nullptr || is_request(*row)) note_statements_sent(call, row != nullptr);
    if (row == nullptr) return {.keeps_functions = defines_construct(call)};
    if (evaluator_->is_speculating() || !has_effects(*evaluator_, call, *row)) return {};

    Launch launch = row->process ? read_launch(*evaluator_, call, *row->process) : Launch{};
    const bool sinks_are_off = std::ranges::any_of(
        select(*evaluator_, call, row->safe_when_at),
        [&](const eval::Argument& option) { return is_one_of(option.value, row->safe_when_is); });
    if (!sinks_are_off) add_arrivals(call, *row, launch);
    written_files_.note(*evaluator_, call, *row);
    const model::Capability capability =
        row->capability ? record_effects(call, *row, *row->capability, launch) : model::Capability{};

    std::vector<eval::Taint> contents;
    for (Arrival arrival : launch.arrivals) {
      if (arrival.kind == SinkKind::Shell && is_safe(arrival.taint, arrival.kind)) {
        const std::optional<SinkKind> inner = sink_behind_shell(*evaluator_, arrival.taint);
        // The first shell takes the quotes off before the second sees the text.
        if (inner == SinkKind::Shell && arrival.taint.guard.cleared != model::kEverySink)
          arrival.taint.guard = {};
        arrival.kind = inner.value_or(arrival.kind);
      }
      const bool reads_file = arrival.kind == SinkKind::Path && reads_its_path(capability);
      if (arrival.kind == SinkKind::Path) path_uses_.note_found_file_used(arrival);
      if (is_safe(arrival.taint, arrival.kind)) continue;
      // Options reach the program that starts a container, which runs on the host.
      const bool is_sandboxed = capability.place == model::Place::Sandbox ||
                                (launch.sandboxed && arrival.kind != SinkKind::Argument);
      if (arrival.kind == SinkKind::Query && !arrival.taint.joined)
        arrival.limit = limit_on_queries(call, *row);
      record_flow(call, arrival, is_sandboxed, reads_file, row->only_query_text);
      if (reads_file && contents.empty())
        contents.push_back({.origin = arrival.taint.origin,
                            .guard = eval::kHarmless,
                            .view = eval::View::Part,
                            .trace = arrival.taint.trace,
                            .read_by = &call});
    }
    if (row->capability &&
        (capability.kind == CapabilityKind::Network || capability.kind == CapabilityKind::Messaging ||
         capability.kind == CapabilityKind::Cloud))
      path_uses_.note_contents_sent(*evaluator_, call);
    return {.taints = evaluator_->heap().arena().copy(std::span<const eval::Taint>(contents))};
  }

  /// Why a query that is all the model's can change nothing, or empty.
  [[nodiscard]] std::string_view limit_on_queries(const eval::Call& call, const rules::ApiRow& row) const {
    if (is_search_service(row)) return "the service's query language can only search";
    return is_on_read_only_connection(*evaluator_, terms_, call) ? "the connection is read-only" : "";
  }

  [[nodiscard]] bool gives_reply(const eval::Call& call) const {
    return std::ranges::any_of(evaluator_->constructs_called(call), [](const rules::SdkMatch& match) {
      return match.row->makes == rules::Construct::Reply;
    });
  }

  /// A tool that a handler defines is not thereby called.
  [[nodiscard]] bool defines_construct(const eval::Call& call) const {
    return !call.path.empty() && std::ranges::any_of(call.arguments, [](const eval::Argument& argument) {
      return is_callable(argument.value);
    }) && !evaluator_->constructs_called(call).empty();
  }

  void add_arrivals(const eval::Call& call, const rules::ApiRow& row, Launch& launch) {
    for (const rules::SinkRow& sink : row.sinks) {
      for (const eval::Argument& argument : select(*evaluator_, call, sink.at)) {
        // Arguments spread from input name only the options that the model was told about.
        if (argument.kind == eval::Argument::Kind::MoreNamed &&
            std::ranges::any_of(argument.value.taints,
                                [](const eval::Taint& taint) { return taint.schema == nullptr; }))
          continue;
        if (sink.kind == SinkKind::Query && holds_bound_values(call, argument)) continue;
        const std::vector<eval::Taint> taints = taints_of(*evaluator_, argument.value);
        PathReach reach;
        if (sink.kind == SinkKind::Path && !taints.empty()) {
          const bool is_read =
              !row.capability || reads_its_path(capability_of(*evaluator_, call, row, *row.capability));
          reach = reach_of(evaluator_->terms(), call, argument.value, taints, is_read);
          if (is_read && !reach.has_base && path_uses_.is_found_file_of_one_kind(taints))
            reach.name = PathReach::Name::PartlyCode;
        }
        for (const eval::Taint& taint : taints)
          launch.arrivals.push_back(
              {.kind = sink.kind, .taint = taint, .span = argument.span, .reach = reach});
        if (const auto script =
                sink.kind == SinkKind::Shell ? script_in(evaluator_->catalogue(), argument) : std::nullopt)
          launch.scripts.push_back(*script);
      }
    }
    for (const Script& script : launch.scripts)
      std::ranges::copy(written_files_.arrivals_in(script), std::back_inserter(launch.arrivals));
  }

  model::Capability record_effects(const eval::Call& call, const rules::ApiRow& row,
                                   const rules::Grant& grant, const Launch& launch) {
    model::Capability capability = capability_of(*evaluator_, call, row, grant);
    if (!launch.program.empty()) capability.target = launch.program;
    const bool takes_input = std::ranges::any_of(call.arguments, [&](const eval::Argument& argument) {
      return !evaluator_->taints_within(argument.value).empty();
    });
    const auto note = [&](const model::Capability& effect) {
      const model::Presence timeout = timeout_of(*evaluator_, call, row);
      if (!seen_effects_.emplace(call.site.unit, call.site.span, effect, timeout).second) return;
      found_.effects.push_back(
          {.call = call.site,
           .api = api_name(call),
           .capability = effect,
           .timeout = timeout,
           .untrusted = row.untrusted,
           .is_open_to_strangers = is_open_to_strangers(row, effect.kind),
           .takes_input = takes_input,
           .is_on_scratch = is_scratch(
               terms_, effect.kind == CapabilityKind::Database ? opening_of_statement(call) : effect.target),
           .names_change = terms_.occurs_in(EffectTerm::ChangingMethods, to_lower(api_name(call)))});
      found_.effects.back().capability.location = resolve::locate(*call.site.unit, call.site.span);
    };
    note(capability);
    if (const auto further = capability_of_program(evaluator_->catalogue(), capability)) note(*further);
    return capability;
  }

  void record_flow(const eval::Call& call, const Arrival& arrival, bool is_sandboxed, bool reads_file,
                   bool is_guess) {
    const eval::Taint& taint = arrival.taint;
    const bool is_part = taint.view == eval::View::Part || taint.origin->is_part;
    // A limit added to the end of a query leaves it the model's own, as does a name added to a program's
    // folder.
    const bool leads_whole =
        arrival.kind == SinkKind::Query
            ? starts_statement(terms_, taint) && !continues_query(terms_, call, arrival.span)
            : arrival.role == kRunAsProgram && taint.before.empty();
    const bool is_whole = (!taint.joined || leads_whole) && !is_part &&
                          (arrival.kind != SinkKind::Argument || !arrival.role.empty());
    Flow flow{.kind = arrival.kind,
              .from = root_of(*taint.origin).source,
              .call = call.site,
              .span = arrival.span,
              .api = api_name(call),
              .argument = argument_name(*taint.origin),
              .weakness = weakness(taint.guard, arrival.kind),
              .by_design = is_whole && arrival.kind != SinkKind::Path,
              .uncertain = taint.uncertain || is_guess || evaluator_->is_guessing(),
              .sandboxed = is_sandboxed,
              .plain_read = reads_file && (taint.before.empty() || is_part),
              .reads_file = reads_file,
              .path = arrival.reach,
              .likely_guard = likely_guard_of(arrival)};
    flow.unjudged = (flow.weakness || taint.uncertain) && evaluator_->was_cut_off(taint.origin);
    flow.start_unknown =
        taint.uncertain && flow.from == model::SourceKind::ToolArgument &&
        (arrival.kind == SinkKind::Url || (arrival.kind == SinkKind::Argument && arrival.role.empty()));
    const auto [entry, is_new] = flow_index_.try_emplace(
        {call.site.unit, call.site.span, arrival.kind, flow.from}, found_.flows.size());
    if (is_new) found_.flows.emplace_back();
    Flow& worst = found_.flows[entry->second];
    std::vector<std::string> arguments = std::move(worst.all_arguments);
    add_once(arguments, flow.argument);
    if (is_new || mildness(flow) < mildness(worst)) {
      flow.trace = build_trace(arrival, call, evaluator_->call_stack());
      worst = std::move(flow);
    }
    worst.all_arguments = std::move(arguments);
    if (arrival.kind == SinkKind::Path) path_uses_.note_opened(call, entry->second);
  }

  /// A statement with input joined into it is meant to be run, whichever client or service receives it.
  void note_statements_sent(const eval::Call& call, bool is_known_request) {
    if (evaluator_->is_speculating() ||
        (!is_known_request && !sounds_like_sending(evaluator_->terms(), call.name.view())))
      return;
    for (const eval::Argument& argument : call.arguments) {
      for (const eval::Taint& taint : evaluator_->taints_within(argument.value)) {
        const bool is_tagged = (call.flags & ir::kTagged) != 0;
        if (is_tagged || is_safe(taint, SinkKind::Query) || !reads_like_query(taint.before.view())) continue;
        record_flow(
            call,
            {.kind = SinkKind::Query, .taint = taint, .span = argument.span, .role = "sent on as a query"},
            false, false, true);
      }
    }
  }

  void note_dates_parsed(const eval::Call& call) {
    const std::string_view name = call.name.view();
    const bool may_parse = contains(name, "arse") || name == "strptime" || name == "fromisoformat";
    if (!may_parse || !evaluator_->terms().has(rules::CodeTerm::DateParsers, to_lower(call.path.view())))
      return;
    for (const eval::Argument& argument : call.arguments) {
      for (const eval::Taint& taint : argument.value.taints) {
        if (taint.view == eval::View::Whole && !taint.joined) dates_.insert(taint.origin);
      }
    }
  }

  [[nodiscard]] std::string_view likely_guard_of(const Arrival& arrival) const {
    const eval::Taint& taint = arrival.taint;
    if (arrival.kind == SinkKind::Url) {
      const bool is_excepted = has(taint.guard, eval::Mark::PrivateTestIgnored) &&
                               evaluator_->refuses_private_addresses(taint.origin);
      return is_excepted ? "private addresses are refused, except where the code allows them" : "";
    }
    if (!arrival.limit.empty()) return arrival.limit;
    if (dates_.contains(taint.origin)) return "the input is first parsed as a date";
    const bool is_sifted = arrival.kind != SinkKind::Prompt && evaluator_->tests_characters(taint.origin);
    return is_sifted ? "the code tests whether its characters are letters or digits" : "";
  }

  const EffectTerms& terms_;
  eval::Evaluator* evaluator_ = nullptr;
  const discover::Handler* handler_ = nullptr;
  ToolEffects found_;
  PathUses path_uses_;
  WrittenFiles written_files_;
  std::set<const eval::Origin*> dates_;
  std::unordered_set<const ir::Function*> entered_;
  std::set<std::tuple<const resolve::Unit*, Span, model::Capability, model::Presence>> seen_effects_;
  std::map<FlowKey, std::size_t> flow_index_;
};

}  // namespace

ToolEffects trace_tool(const discover::Discovery& discovery, const EffectTerms& terms,
                       const std::vector<discover::Handler>& handlers) {
  eval::Heap heap(discovery.heap.get());
  EffectRecorder recorder(terms);
  eval::Evaluator evaluator = discovery.evaluator->fork(heap, recorder);
  ToolEffects found = std::move(recorder).follow(evaluator, handlers);
  found.habits = habits_of(evaluator.terms(), handlers.front());
  return found;
}

EntryFlows trace_entry(const discover::Discovery& discovery, const EffectTerms& terms,
                       const discover::Entry& entry) {
  eval::Heap heap(discovery.heap.get());
  EffectRecorder recorder(terms);
  eval::Evaluator evaluator = discovery.evaluator->fork(heap, recorder);
  return std::move(recorder).follow(evaluator, entry);
}

}  // namespace agentscan::analyze
