#include "n8n_wires.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "slots.hpp"

namespace agentscan::workflows::n8n {
namespace {

using model::SinkKind;

/// A slot in a parameter that is a sink.
struct SinkSlot {
  SinkKind sink;
  const Node* parameter;
  Slot slot;
};

bool has_match(std::string_view text, const RE2& pattern) {
  return RE2::PartialMatch({text.data(), text.size()}, pattern);
}

/// A parameter is a template if it starts with `=`. SQL is one in any case.
std::vector<Slot> expressions_in(std::string_view text, bool is_sql = false) {
  if (!text.starts_with('=') && !is_sql) return {};
  return slots_in(text.substr(text.starts_with('=') ? 1 : 0), "{{", "}}");
}

/// Whether the expression turns what it reads into something that is harmless there.
bool is_cleared(std::string_view expression, SinkKind sink) {
  static const RE2 kNotText(
      R"(^(Number|parseInt|parseFloat|Boolean|Math\.\w+)\(|\.(length|to(Number|Int|Boolean)\(\))$|^[^'"`]*(==|!=|\.includes\())");
  static const RE2 kQuoted(R"(^JSON\.stringify\(|\.toJsonString\(\)$)");
  static const RE2 kEscaped(
      R"(\.replace(All)?\(\s*(/['"]/g|/\[\^|"'"|'"')|\.base64Encode\(|\.urlEncode\(|^encodeURIComponent\()");
  static const RE2 kFixedHost(R"(^['"`]\w+://[\w.:-]+/)");
  return has_match(expression, kNotText) || (sink != SinkKind::Prompt && has_match(expression, kEscaped)) ||
         (sink == SinkKind::Code && has_match(expression, kQuoted)) ||
         (sink == SinkKind::Url && has_match(expression, kFixedHost));
}

/// What a script hands to an interpreter or a shell.
void add_evaluated(const Node& script, std::vector<SinkSlot>& found) {
  static const RE2 kEvaluates(
      R"((?m)^(?:[^/#\n]*?[^\w./#\n])?(eval|exec|Function|\w*\.?execSync)\(([^;\n]*)\))");
  re2::StringPiece rest(script.text.data(), script.text.size());
  std::string callee;
  for (re2::StringPiece argument; RE2::FindAndConsume(&rest, kEvaluates, &callee, &argument);) {
    found.push_back({.sink = callee.ends_with("execSync") ? SinkKind::Shell : SinkKind::Code,
                     .parameter = &script,
                     .slot = {.expression = trim({argument.data(), argument.size()})}});
  }
}

std::vector<const Node*> sink_parameters(const Step& step) {
  std::vector<const Node*> parameters = scalars_at(step.parameters, step.kind.sink_at);
  if (step.kind.role != Role::Chain) return parameters;
  const Node& messages = step.parameters.at("messages");
  for (const Node& message : messages.at("messageValues").items) {
    if (!is_among(message.at("type").text, "Human* AI*")) parameters.push_back(&message.at("message"));
  }
  for (const Node* list : {&messages, &step.parameters.at("responses")}) {
    for (const Node& message : list->at("values").items) {
      if (message.at("role").text == "system") parameters.push_back(&message.at("content"));
    }
  }
  return parameters;
}

std::vector<SinkSlot> sink_slots(const Step& step) {
  std::vector<SinkSlot> found;
  const SinkKind sink = step.kind.sink;
  for (const Node* parameter : sink_parameters(step)) {
    for (const Slot& slot : expressions_in(parameter->text, sink == SinkKind::Query)) {
      if (is_cleared(slot.expression, sink) || (sink == SinkKind::Url && !leaves_host_open(slot.before)))
        continue;
      found.push_back({.sink = sink, .parameter = parameter, .slot = slot});
    }
    if (sink == SinkKind::Code) add_evaluated(*parameter, found);
  }
  return found;
}

Wire wire_into(const Step& step, const SinkSlot& end, Origin origin, const Declarer& out) {
  origin.trace.push_back({.location = out.locate(end.parameter->position), .note = sink_note(end.sink)});
  return {.from = origin.kind,
          .to = end.sink,
          .argument = shown(origin.name),
          .api = shown(step.type),
          .trace = std::move(origin.trace),
          .by_design = end.slot.is_whole,
          .sandboxed = end.sink == SinkKind::Code};
}

/// Each `$fromAI(name, description, type)` in the text.
std::vector<model::Parameter> arguments_in(std::string_view text) {
  static const RE2 kCall(
      R"(\$from(?i:ai)\(\s*['"`]([^'"`]+)['"`])"
      R"((?:\s*,\s*(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`(?:[^`\\]|\\.)*`)\s*,\s*['"`](\w+))?)");
  std::vector<model::Parameter> arguments;
  re2::StringPiece rest(text.data(), text.size());
  for (model::Parameter one; RE2::FindAndConsume(&rest, kCall, &one.name, &one.type);)
    arguments.push_back({.name = one.name, .type = one.type.empty() ? "string" : one.type});
  return arguments;
}

void add_arguments(const Node& value, model::Tool& tool) {
  if (contains(value.text, "$from")) {
    for (const model::Parameter& one : arguments_in(value.text)) add_parameter(tool, one.name, one.type);
  }
  for (const Node& item : value.items) add_arguments(item, tool);
  for (const formats::Entry& entry : value.entries) add_arguments(entry.value, tool);
}

/// Follows expressions back through the steps that only hand on or rename what they get.
class OriginFinder {
 public:
  OriginFinder(const Graph& graph, const Declarer& out) : graph_(graph), out_(out) {}

  std::optional<Origin> find(const Step& step, const SinkSlot& end) {
    sink_ = end.sink;
    seen_.clear();
    return in_expression(step, end.slot.expression, 0);
  }

  [[nodiscard]] bool ran_out() const { return budget_.ran_out(); }

 private:
  std::optional<Origin> in_expression(const Step& step, std::string_view expression, int depth) {
    static const RE2 kReference(
        R"re((?:\$(?:\(|node\[)\s*(?:'([^']+)'|"([^"]+)")\s*[)\]][\w.()\[\]?]*?\.|\$input[\w.()\[\]?]*?\.|[$_])json\b)re"
        R"(((?:\??\.\w+|\[[^\]]+\])*))");
    static const RE2 kFirstField(R"(^(?:\??\.(\w+)|\[['"]([^\]]+)['"]\]))");
    // Services fill these in themselves.
    static const RE2 kNotFreeText(R"((?:(?:\b|_)(?:id|date|ts|timestamp)|Id|At)['"\]]*$)");
    re2::StringPiece rest(expression.data(), expression.size());
    std::array<std::string, 5> part;
    auto& [single, twofold, path, dotted, indexed] = part;
    while (RE2::FindAndConsume(&rest, kReference, &single, &twofold, &path)) {
      if (sink_ == SinkKind::Prompt && has_match(path, kNotFreeText)) continue;
      const std::string field =
          RE2::PartialMatch(path, kFirstField, &dotted, &indexed) ? dotted + indexed : "";
      const std::string name = single + twofold;
      std::optional<Origin> origin;
      if (name.empty()) {
        origin = in_input(step, field, depth);
      } else if (const auto named = graph_.by_name.find(name); named != graph_.by_name.end()) {
        origin = in_result(named->second, field, depth + 1);
      }
      if (origin) return origin;
    }
    return std::nullopt;
  }

  std::optional<Origin> in_input(const Step& step, const std::string& field, int depth) {
    for (const std::size_t before : step.linked("main")) {
      if (auto origin = in_result(before, field, depth + 1)) return origin;
    }
    return std::nullopt;
  }

  std::optional<Origin> in_result(std::size_t index, const std::string& field, int depth) {
    if (!budget_.allows(depth) || !seen_.emplace(index, field).second) return std::nullopt;
    const Step& step = graph_.steps[index];
    const Role role = step.is_disabled ? Role::Relay : step.kind.role;
    if (role == Role::Relay || role == Role::Test) return in_input(step, field, depth);
    if (role == Role::Set) return in_assignments(step, field, depth);
    if (role == Role::Split) {
      const std::string_view list = step.parameters.at("fieldToSplitOut").text;
      return in_input(step, std::string(list.substr(0, list.find_first_of(".[,"))), depth);
    }
    const bool is_wanted = sink_ == SinkKind::Prompt
                               ? role == Role::WebTrigger || role == Role::MessageTrigger
                               : role == Role::Agent || role == Role::Chain;
    if (!is_wanted || (!field.empty() && !is_among(field, step.kind.fields))) return std::nullopt;
    return Origin{.kind = source_for(sink_),
                  .name = std::string(step.name.text),
                  .trace = {{.location = out_.locate(step.name.position),
                             .note = sink_ == SinkKind::Prompt ? "input from outside arrives here"
                                                               : "the model replies here"}}};
  }

  std::optional<Origin> in_assignments(const Step& step, const std::string& field, int depth) {
    const Node& parameters = step.parameters;
    for (const Node* list : {&parameters.at("assignments").at("assignments"),
                             &parameters.at("fields").at("values"), &parameters.at("values").at("string")}) {
      for (const Node& assignment : list->items) {
        if (assignment.at("name").text != field) continue;
        if (is_among(assignment.at("type").text, "number* boolean*")) return std::nullopt;
        return in_value(step, scalar_at(assignment, "value stringValue"), depth);
      }
    }
    const bool keeps_others = parameters.at("includeOtherFields").boolean().value_or(false);
    return keeps_others ? in_input(step, field, depth) : std::nullopt;
  }

  std::optional<Origin> in_value(const Step& step, const Node& value, int depth) {
    for (const Slot& slot : expressions_in(value.text)) {
      if (is_cleared(slot.expression, sink_) || (sink_ == SinkKind::Url && !leaves_host_open(slot.before)))
        continue;
      if (auto origin = in_expression(step, slot.expression, depth)) {
        origin->trace.push_back({.location = out_.locate(value.position), .note = "copied to a field"});
        return origin;
      }
    }
    return std::nullopt;
  }

  const Graph& graph_;
  const Declarer& out_;
  SinkKind sink_ = SinkKind::Shell;
  std::set<std::pair<std::size_t, std::string>> seen_;
  SearchBudget budget_;
};

}  // namespace

void wire_arguments(const Step& step, std::size_t tool, const Declarer& out) {
  model::Tool& declared = out.inventory().tools[tool];
  add_arguments(step.parameters, declared);
  const auto wire = [&](const SinkSlot& end, std::string_view name) {
    Wire found = wire_into(
        step, end,
        {.kind = model::SourceKind::ToolArgument,
         .name = std::string(name),
         .trace = {{.location = declared.location, .note = "the model chooses this tool's arguments"}}},
        out);
    found.tool = tool;
    out.add_wire(std::move(found));
  };
  static const RE2 kQuery(R"(^_?query\b|\$\{query\b|\+ *_?query\b)");
  const bool takes_query = step.type == "toolCode";
  if (takes_query) add_parameter(declared, "query", "string");
  for (const SinkSlot& end : sink_slots(step)) {
    for (const model::Parameter& argument : arguments_in(end.slot.expression)) {
      if (!is_among(argument.type, "number boolean")) wire(end, argument.name);
    }
    if (takes_query && has_match(end.slot.expression, kQuery)) wire(end, "query");
  }
  if (step.type != "toolHttpRequest") return;
  // This older node marks the model's part of a URL as `{name}`.
  static const RE2 kPlaceholder(R"(^[\w-]+$)");
  for (const Node& placeholder : step.parameters.at("placeholderDefinitions").at("values").items)
    add_parameter(declared, placeholder.at("name").text, placeholder.at("type").text);
  const Node& url = step.parameters.at("url");
  for (const Slot& slot : slots_in(url.text.substr(url.text.starts_with('=') ? 1 : 0), "{", "}")) {
    if (!has_match(slot.expression, kPlaceholder)) continue;
    add_parameter(declared, slot.expression, "string");
    if (leaves_host_open(slot.before))
      wire({.sink = SinkKind::Url, .parameter = &url, .slot = slot}, slot.expression);
  }
}

void wire_steps(const Graph& graph, const Declarer& out) {
  OriginFinder finder(graph, out);
  for (const Step& step : graph.steps) {
    if (step.is_disabled) continue;
    for (const SinkSlot& end : sink_slots(step)) {
      if (auto origin = finder.find(step, end)) out.add_wire(wire_into(step, end, std::move(*origin), out));
    }
  }
  if (finder.ran_out()) {
    out.add_gap(
        model::GapKind::AnalysisLimit, graph.steps.front().name.position,
        "the step or depth limit was reached, so this workflow's expressions were followed only in part");
  }
}

}  // namespace agentscan::workflows::n8n
