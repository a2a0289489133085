#include "tools.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "agentscan/base/numbers.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/formats/json_string.hpp"
#include "agentscan/report/json_writer.hpp"
#include "agentscan/report/rule_json.hpp"
#include "untrusted.hpp"
#include "wire.hpp"

namespace agentscan::mcp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxRuleIdBytes = 200;
constexpr std::size_t kMaxOffset = 1'000'000;
constexpr std::size_t kMaxCauseCharacters = 400;

/// Reads a call's arguments, and keeps the first fault. A null is an argument left out.
class Arguments {
 public:
  Arguments(const formats::Node& given, const std::vector<std::string>& names) : given_(given) {
    for (const formats::Entry& entry : given.entries) {
      if (std::ranges::find(names, entry.key) == names.end())
        refuse("The only arguments are " + join(names, ", ") + '.');
    }
  }

  std::string text(const std::string& name) {
    if (!given_.at(name).is_string()) refuse("The argument " + name + " is needed, as a string.");
    return std::string(given_.at(name).text);
  }

  bool flag(const std::string& name) {
    const formats::Node& node = given_.at(name);
    if (!node.is_null() && node.kind != formats::Node::Kind::Boolean)
      refuse("The argument " + name + " must be true or false.");
    return node.text == "true";
  }

  std::size_t count(const std::string& name, std::size_t fallback, std::size_t most) {
    const formats::Node& node = given_.at(name);
    if (node.is_null()) return fallback;
    // JSON Schema counts 5.0 as an integer.
    const std::string_view digits =
        node.text.substr(0, node.text.size() - (node.text.ends_with(".0") ? 2 : 0));
    const std::optional<std::size_t> value = exact_number<std::size_t>(digits);
    if (node.kind != formats::Node::Kind::Number || !value || *value > most)
      refuse("The argument " + name + " must be an integer from 0 to " + std::to_string(most) + '.');
    return value.value_or(fallback);
  }

  [[nodiscard]] const std::optional<Error>& fault() const { return fault_; }

 private:
  void refuse(std::string message) {
    if (!fault_) fault_ = Error{std::move(message)};
  }

  const formats::Node& given_;
  std::optional<Error> fault_;
};

Result<fs::path> target_at(const Settings& settings, std::string path) {
  if (!settings.home.empty() && (path == "~" || path.starts_with("~/")))
    path.replace(0, 1, settings.home.string());
  auto target = settings.roots.confine(path);
  // The skill is the folder that holds the name, even where that is a link into a more harmless one.
  if (const fs::path named = path; target && collect::is_skill_manifest(named.filename().native()))
    target = settings.roots.confine((named.parent_path() / ".").native());
  if (target) return *std::move(target);

  std::string message = "Nothing was checked: " + target.error().message;
  std::vector<std::string> roots;
  for (const fs::path& root : settings.roots.folders()) roots.push_back(root.string());
  if (target.error().cause == service::Refusal::Cause::Outside)
    message += " They are " + join(roots, ", ") + '.';
  return failure(std::move(message));
}

}  // namespace

Result<ScanCall> read_scan_call(const Settings& settings, Tool tool, const formats::Node& arguments) {
  Arguments given(arguments, {"path", "all", "details", "max_findings", "offset"});
  const std::string path = given.text("path");
  ScanCall call{
      .tool = tool,
      .order = settings.order,
      .view = {.max_findings = given.count("max_findings", View{}.max_findings, View::kMostFindings),
               .offset = given.count("offset", 0, kMaxOffset),
               .has_details = given.flag("details")}};
  call.order.all = given.flag("all");
  if (const std::optional<Error>& fault = given.fault()) return tl::unexpected(*fault);
  Result<fs::path> target = target_at(settings, path);
  if (!target) return tl::unexpected(target.error());
  call.order.target = *std::move(target);
  return call;
}

Result<std::string> run_scan_call(const ScanCall& call) {
  const Result<service::Scanned> scanned = service::scan_apart(call.order);
  if (!scanned) {
    return failure(
        "Nothing was checked, so do not take it for safe. The cause, which may hold untrusted names: " +
        untrusted(scanned.error().message, kMaxCauseCharacters));
  }
  return call.tool == Tool::ScanSkill ? digest_of_skills(*scanned, call.view)
                                      : digest_of_path(*scanned, call.view);
}

// The examples are left out, since those of many rules are orders to a model.
Result<std::string> explain(const Settings& settings, const formats::Node& arguments) {
  Arguments given(arguments, {"id"});
  const std::string id = given.text("id");
  if (const std::optional<Error>& fault = given.fault()) return tl::unexpected(*fault);
  if (id.size() > kMaxRuleIdBytes) return failure("That is no rule id. Give the rule of a finding.");
  const Result<model::RuleInfo> rule = settings.find_rule(id);
  if (!rule) return failure(untrusted(rule.error().message, kMaxCauseCharacters));

  report::JsonWriter json;
  json.object("", [&] {
    report::write_rule_basics(json, *rule);
    json.text("why", trim(rule->why));
    json.text("fix", trim(rule->fix));
    json.texts("owasp", rule->owasp);
  });
  return std::move(json).finish();
}

std::string tool_result_fields(const Result<std::string>& result) {
  const std::string text = result ? on_one_line(*result) : result.error().message;
  // Clients before 2025-06-18 know only the text.
  return R"("content":[{"type":"text","text":)" + formats::json_string(text) + "}]," +
         (result ? R"("structuredContent":)" + text : R"("isError":true)");
}

}  // namespace agentscan::mcp
