// What a walk sees, and whose it is. tasks.cpp has what it runs next.

#include "walk.hpp"

#include "agentscan/base/redact.hpp"

namespace agentscan::analyze {
namespace {

constexpr std::uint64_t kStepsPerAgent = 8'000'000;
constexpr std::uint64_t kStepsPerTool = 1'500'000;

bool is_unknown_receiver(eval::Value receiver) {
  return has(receiver, eval::Atom::Kind::Unknown) && !has(receiver, eval::Atom::Kind::Text);
}

}  // namespace

Walk::Walk(const WalkPlan& plan, const resolve::Program& program, const rules::Catalogue& catalogue)
    : plan_(plan),
      evaluator_(program, catalogue, heap_, *this, eval::Purpose::Flow),
      budget_(kStepsPerAgent),
      parties_(1) {
  evaluator_.run_as_program();
}

Walk::Walk(const WalkPlan& plan, const discover::Discovery& discovery, const std::string& tool)
    : plan_(plan),
      heap_(discovery.heap.get()),
      evaluator_(discovery.evaluator->fork(heap_, *this)),
      budget_(kStepsPerTool),
      parties_(1) {
  if (!tool.empty()) parties_.front().tools = {tool};
}

void Walk::run_handler(const discover::Handler& handler) {
  const bool was_reached = std::ranges::any_of(handler.function.atoms, [&](const eval::Atom& atom) {
    return atom.closure() != nullptr && found_.entered.contains(&declaration_of(*atom.closure()));
  });
  if (was_reached || handler.unit == nullptr) return;
  handler_ = &handler;
  evaluator_.start_in(*handler.unit);
  call_handler(evaluator_, handler);
  drain();
}

void Walk::note(std::vector<Deed> deeds) {
  if (deeds.empty() || !counts()) return;
  for (const Activation& activation : stack_) records_[&declaration_of(activation.closure)].acts = true;
  const std::vector<std::string>& tools = parties_[party_].tools;
  for (Deed& deed : deeds) {
    std::set<model::Act>& acts = deed.is_implied ? found_.implied_acts : found_.acts;
    if (tools.empty()) acts.insert(deed.act);
    for (const std::string& tool : tools) {
      deed.act.tool = tool;
      acts.insert(deed.act);
    }
  }
}

void Walk::follow_up(const eval::Call& call, const rules::ApiRow* row) {
  for (const eval::Argument& argument : call.arguments) hand_on(argument.value);
  if (row != nullptr && row->does == rules::Operation::ImportModule && !call.arguments.empty() &&
      !constant_text(call.arguments.front().value))
    found_.computed_imports.insert(resolve::locate(*call.site.unit, call.site.span));
  if (call.path.empty() && (row == nullptr || row->only_query_text) && is_unknown_receiver(call.receiver))
    open_method(call.name.str());
}

eval::Observer::Reply Walk::called(const eval::Call& call, const rules::ApiRow* row) {
  const model::Ecosystem ecosystem = call.site.unit->ecosystem;
  const auto [known, is_new] = constructs_[ecosystem].try_emplace(call.path);
  if (is_new && !call.path.empty())
    known->second = evaluator_.catalogue().constructs_called(ecosystem, call.path.view());
  const std::vector<rules::SdkMatch>& constructs = known->second;
  const bool only_wraps = plan_.terms.has(TermList::PlainWrappers, call.path.view()) &&
                          (call.decorates || row == nullptr || row->does == rules::Operation::Wraps);
  if (counts()) {
    std::vector<Deed> deeds = deeds_of(evaluator_, plan_.terms, call, row, constructs);
    found_.steps.note(call, row, stack_.empty() ? nullptr : &declaration_of(stack_.back().closure), deeds);
    note(std::move(deeds));
    // A tool that a handler defines is not thereby called.
    if (!only_wraps && (handler_ == nullptr || constructs.empty())) follow_up(call, row);
  }
  const auto is_reply = [](const rules::SdkMatch& match) {
    return match.row->makes == rules::Construct::Reply;
  };
  if (handler_ != nullptr && handler_->picks_by_name && std::ranges::any_of(constructs, is_reply)) {
    found_.read_reply = true;
    return {.result = reply_calling(evaluator_, *handler_, call.site)};
  }
  return {.keeps_functions = !constructs.empty() || only_wraps};
}

eval::Value Walk::member_read(Symbol path, const eval::Site& site) {
  // A module that is only imported does not run its main block.
  if (site.unit != plan_.entry) {
    const bool has_common_js = eval::semantics_of(site.unit->ecosystem).has_common_js;
    if (path == "__name__" || (has_common_js && path == "module")) return heap_.text(site.unit->path);
    if (path == "require.main") return heap_.text(plan_.entry->path);
    if (path == "import.meta.main") return eval::boolean(false);
  }
  note(variables_in_member(plan_.terms, path.view(), site));
  return {};
}

void Walk::key_read(Symbol path, eval::Value key, const eval::Site& site) {
  if (plan_.terms.has(TermList::VariableTables, path.view())) note(variables_named(key, path.view(), site));
}

void Walk::made(const eval::Closure& closure) {
  if (declared_.insert(&declaration_of(closure)).second) functions_.push_back(closure);
}

void Walk::enter_party(const eval::Closure& closure) {
  const eval::Closure& shown = signature_of(closure);
  const ir::Function& function = declaration_of(shown);
  if (parties_[party_].is_handler) return;
  const auto id = std::ranges::find_if(plan_.plain_tools, [&](const std::string& tool) {
    return !function.name.empty() && model::is_same_tool_name(tool, function.name.view());
  });
  const bool is_handler = plan_.handlers.contains(&function);
  if (id == plan_.plain_tools.end() && !is_handler) return;

  Party party = parties_[party_];
  if (is_handler) {
    party = {.is_handler = true};
  } else {
    found_.confirmed.try_emplace(*id, resolve::locate(*shown.unit, function.name_span));
    // The entry function's tool stands only for what no other tool does.
    if (*id == plan_.entry_function && !party.tools.empty()) return;
    std::erase(party.tools, plan_.entry_function);
    if (std::ranges::count(party.tools, *id) == 0) party.tools.push_back(*id);
  }
  party_ = static_cast<std::uint32_t>(std::ranges::find(parties_, party) - parties_.begin());
  if (party_ == parties_.size()) parties_.push_back(std::move(party));
}

void Walk::entered(const eval::Closure& closure) {
  stack_.push_back({.closure = closure, .outer_party = party_, .spent_before = evaluator_.spent()});
  if (evaluator_.is_speculating()) return;
  const ir::Function* function = &declaration_of(closure);
  records_[function].entered_by.insert(party_);
  found_.entered.insert(function);
  found_.units.insert(closure.unit);
  enter_party(closure);
}

void Walk::left(const eval::Closure& closure) {
  records_[&declaration_of(closure)].steps += evaluator_.spent() - stack_.back().spent_before;
  party_ = stack_.back().outer_party;
  stack_.pop_back();
}

}  // namespace agentscan::analyze
