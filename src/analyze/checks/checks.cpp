#include "checks.hpp"

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/collect/searched_text.hpp"
#include "agentscan/model/fingerprint.hpp"
#include "fields.hpp"
#include "flow/trace.hpp"
#include "identity.hpp"
#include "weight.hpp"

namespace agentscan::analyze {
namespace {

using model::Presence;
using rules::Fields;
using rules::Subject;

constexpr std::size_t kShares = 16;

struct DataFile {
  std::string text;
  LineIndex lines{""};
};

class CheckRunner {
 public:
  CheckRunner(const Evidence& evidence, const rules::Catalogue& catalogue, const FieldSource& fields)
      : evidence_(evidence),
        inventory_(evidence.inventory),
        catalogue_(catalogue),
        fields_(fields),
        holders_(inventory_.tools.size()) {
    for (std::size_t agent = 0; agent < inventory_.agents.size(); ++agent) {
      for (const std::size_t tool : inventory_.agents[agent].tools) holders_[tool].push_back(agent);
    }
  }

  /// Checks one of `kShares` runs of the tools and agents.
  Hits run_share(std::size_t share) && {
    const std::size_t tools = inventory_.tools.size();
    const std::size_t all = tools + inventory_.agents.size();
    for (std::size_t index = all * share / kShares; index < all * (share + 1) / kShares; ++index) {
      if (index < tools) {
        check_tool(index);
        continue;
      }
      const model::Agent& agent = inventory_.agents[index - tools];
      check_place(Subject::Agent, fields_.of_agent(index - tools), agent.name, agent.location);
    }
    return std::move(hits_);
  }

  Hits run_rest() && {
    for (const model::McpServer& server : inventory_.mcp_servers)
      check_place(Subject::Server, fields_of(server), server.name, server.location);
    for (const model::Component& component : inventory_.components) {
      // Settings go by the name of their file.
      const bool has_name = component.kind != model::ComponentKind::Settings;
      check_place(Subject::Component, fields_of(component), has_name ? component.name : "",
                  component.location);
    }
    for (const ProjectSubject& one : evidence_.project)
      check_place(one.subject, one.fields, one.name, one.location);
    for (const Flow& flow : evidence_.loose_flows) check_flow(nullptr, flow);
    for (const model::Sign& sign : evidence_.signs) check_sign(sign);
    return std::move(hits_);
  }

 private:
  void add(Hit hit) { hits_.push_back(std::make_unique<Hit>(std::move(hit))); }

  template <typename Report>
  void each_firing(Subject subject, const Fields& fields, const Report& report) const {
    for (const rules::Check& check : catalogue_.checks()) {
      if (check.subject == subject && holds(*check.when, fields)) report(check);
    }
  }

  std::string line_at(const model::Location& location) {
    if (const resolve::Unit* unit = resolve::find_unit(evidence_.program, location.file))
      return source_line(*unit, location);
    const auto [entry, is_new] = data_files_.try_emplace(location.file);
    DataFile& file = entry->second;
    if (const auto index = is_new ? collect::find_file(evidence_.tree, location.file) : std::nullopt) {
      file.text = evidence_.tree.read(evidence_.tree.files[*index]).value_or("");
      file.lines = LineIndex(file.text);
    }
    return redact_secrets(file.lines.line(location.line));
  }

  /// The signs of one file come together, so only the last is kept.
  const std::string& text_of(const std::string& path) {
    if (path == searched_file_.first) return searched_file_.second;
    const auto index = collect::find_file(evidence_.tree, path);
    searched_file_ = {path,
                      index ? collect::searched_text(evidence_.tree, evidence_.tree.files[*index]) : ""};
    return searched_file_.second;
  }

  model::Finding start_finding(const rules::Check& check, std::string message,
                               const model::Location& location) {
    return {.rule = check.info.id,
            .severity = check.info.severity,
            .confidence = check.info.confidence,
            .message = std::move(message),
            .location = location,
            .source_line = line_at(location)};
  }

  static Hit at_call(model::Finding finding, const eval::Site& call) {
    const ir::Module& module = call.unit->module;
    std::string symbol;
    for (ir::FunctionId id = call.function; id != 0; id = module.functions[id].parent) {
      const ir::Function& function = module.functions[id];
      symbol.append(function.name.view())
          .append("<")
          .append(function.owner == ir::kNone ? "" : module.classes[function.owner].name.view());
    }
    return {.finding = std::move(finding),
            .subject = resolve::locate(*call.unit, call.span),
            .symbol = std::move(symbol),
            .code = redact_secrets(without_comments(
                std::string_view(*module.text).substr(call.span.begin, call.span.end - call.span.begin),
                eval::semantics_of(call.unit->ecosystem).has_hash_comments))};
  }

  void check_place(Subject subject, const Fields& fields, const std::string& name,
                   const model::Location& location) {
    each_firing(subject, fields, [&](const rules::Check& check) {
      add({.finding = start_finding(check, fill_message(check.message, fields), location),
           .subject = location,
           .symbol = name});
    });
  }

  void check_flow(const model::Tool* tool, const Flow& flow) {
    const Fields fields = fields_of(tool, flow);
    each_firing(Subject::Flow, fields, [&](const rules::Check& check) {
      const model::Location& sink = flow.trace.back().location;
      model::Finding finding = start_finding(
          check, fill_message(flow.by_design ? check.message_by_design : check.message, fields), sink);
      finding.trace = flow.trace;
      weigh(tool, flow, finding);
      if (flow.call.unit != nullptr) {
        add(at_call(std::move(finding), flow.call));
        return;
      }
      for (model::TraceStep& step : finding.trace) step.source_line = line_at(step.location);
      add({.finding = std::move(finding), .subject = sink, .symbol = flow.api, .code = flow.argument});
    });
  }

  void check_sign(const model::Sign& sign) {
    const Fields fields{{"sign", text_field(sign.kind)},
                        {"in", text_field(name_of(sign.holder))},
                        {"name", text_field(sign.holder_name)},
                        {"detail", text_field(sign.detail)},
                        {"file", text_field(sign.location.file)}};
    each_firing(Subject::Sign, fields, [&](const rules::Check& check) {
      model::Finding finding{
          .rule = check.info.id,
          .severity = std::min(check.info.severity, sign.at_most),
          .confidence = std::min(check.info.confidence, sign.confidence),
          .message = fill_message(check.message, fields),
          .location = sign.location,
          .source_line = sign.holder == model::Holder::Tool || sign.holder == model::Holder::Manifest
                             ? line_at(sign.location)
                             : sign.source_line,
          .trace = sign.trace,
          .advisory = sign.advisory};
      if (sign.advisory) finding.source_line = line_at(sign.location);
      if (!sign.note.empty()) finding.notes.push_back(sign.note);
      std::string code = code_of(sign);
      if (model::points_at_secret(check.info.id))
        code += model::harmless_digest(model::secret_at(text_of(sign.location.file), sign.location));
      add({.finding = std::move(finding),
           .subject = sign.location,
           .symbol = symbol_of(sign),
           .code = std::move(code)});
    });
  }

  void check_tool(std::size_t index) {
    const model::Tool& tool = inventory_.tools[index];
    const std::size_t first_hit = hits_.size();
    check_place(Subject::Tool, fields_.of_tool(index), tool.name, tool.location);
    std::vector<std::string> agents;
    for (const std::size_t agent : holders_[index]) {
      check_place(Subject::Grant, fields_.of_grant(agent, index), tool.name, tool.location);
      if (std::ranges::count(agents, inventory_.agents[agent].name) == 0)
        agents.push_back(inventory_.agents[agent].name);
    }
    for (const Effect& effect : evidence_.effects[index].effects) {
      const Fields fields = fields_of(tool, effect);
      each_firing(Subject::Call, fields, [&](const rules::Check& check) {
        add(at_call(start_finding(check, fill_message(check.message, fields), effect.capability.location),
                    effect.call));
      });
    }
    for (const Flow& flow : evidence_.effects[index].flows) check_flow(&tool, flow);
    for (const auto& hit : std::span(hits_).subspan(first_hit)) {
      hit->finding.reaches = {{.tool = tool.name,
                               .tool_location = tool.location,
                               .severity = hit->finding.severity,
                               .needs_approval = tool.approval == Presence::Set,
                               .agents = agents,
                               .server = tool.server}};
    }
  }

  const Evidence& evidence_;
  const model::Inventory& inventory_;
  const rules::Catalogue& catalogue_;
  const FieldSource& fields_;
  /// The agents that hold each tool.
  std::vector<std::vector<std::size_t>> holders_;
  std::map<std::string, DataFile> data_files_;
  std::pair<std::string, std::string> searched_file_;
  Hits hits_;
};

}  // namespace

Hits run_checks(const Evidence& evidence, const rules::Catalogue& catalogue, unsigned jobs) {
  const FieldSource fields(evidence.inventory, evidence.effects);
  std::array<Hits, kShares + 1> found;
  parallel_for(found.size(), jobs, [&](std::size_t share) {
    CheckRunner runner(evidence, catalogue, fields);
    found.at(share) = share < kShares ? std::move(runner).run_share(share) : std::move(runner).run_rest();
  });
  Hits hits;
  for (Hits& some : found) std::ranges::move(some, std::back_inserter(hits));
  return hits;
}

}  // namespace agentscan::analyze
