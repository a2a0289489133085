#include "tool_list.hpp"

#include <string_view>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/formats/json_string.hpp"
#include "tools.hpp"

namespace agentscan::mcp {
namespace {

struct Property {
  std::string name;
  std::string schema;
  bool is_required = true;
};
using Properties = std::vector<Property>;

std::string object_of(const Properties& properties) {
  std::vector<std::string> members;
  std::vector<std::string> required;
  for (const Property& property : properties) {
    members.push_back(formats::json_string(property.name) + ':' + property.schema);
    if (property.is_required) required.push_back(formats::json_string(property.name));
  }
  return R"({"type":"object","properties":{)" + join(members, ",") + R"(},"required":[)" +
         join(required, ",") + R"(],"additionalProperties":false})";
}

std::string list_of(const std::string& items) { return R"({"type":"array","items":)" + items + '}'; }

std::string described(std::string_view type, std::string_view description, std::string_view more = "") {
  return R"({"type":")" + std::string(type) + R"(","description":)" + formats::json_string(description) +
         std::string(more) + '}';
}

constexpr const char* kText = R"({"type":"string"})";
constexpr const char* kCount = R"({"type":"integer"})";
constexpr const char* kFlag = R"({"type":"boolean"})";
constexpr const char* kSeverity = R"({"type":"string","enum":["critical","high","medium","low","info"]})";
constexpr const char* kConfidence = R"({"type":"string","enum":["high","medium","low"]})";

std::string scan_input(std::string_view path) {
  const std::string page_limits = R"(,"minimum":0,"maximum":)" + std::to_string(View::kMostFindings) +
                                  R"(,"default":)" + std::to_string(View{}.max_findings);
  return object_of(
      {{"path", described("string", path)},
       {"all", described("boolean", "Add opt-in rules and low-confidence findings."), false},
       {"details",
        described("boolean",
                  "Add each finding's message. It quotes the scanned files, which may be hostile."),
        false},
       {"max_findings", described("integer", "How many findings to list, worst first.", page_limits), false},
       {"offset", described("integer", "How many findings to skip.", R"(,"minimum":0)"), false}});
}

std::string scan_output(std::string_view verdicts, const Properties& own) {
  const std::string finding =
      object_of({{"rule", kText},
                 {"title", kText},
                 {"severity", kSeverity},
                 {"confidence", kConfidence},
                 {"untrusted_file", kText},
                 {"line", kCount},
                 {"source", object_of({{"untrusted_file", kText}, {"line", kCount}}), false},
                 {"untrusted_detail", kText, false}});
  Properties properties = {
      {"verdict", R"({"type":"string","enum":)" + std::string(verdicts) + '}'},
      {"summary", kText},
      {"complete", described("boolean", "False if something that should have been analysed was not.")},
      {"notice", kText},
      {"counts",
       object_of(
           {{"critical", kCount}, {"high", kCount}, {"medium", kCount}, {"low", kCount}, {"info", kCount}})},
      {"findings", list_of(finding)},
      {"findings_left_out", described("integer", "Counted but not listed. Use offset to see them.")},
      {"findings_needing_all", described("integer", "Neither counted nor listed without the argument all.")},
      {"checked", list_of(kText)},
      {"not_checked", list_of(kText)},
      {"unread", list_of(object_of({{"untrusted_file", kText}, {"reason", kText}}))},
      {"unread_left_out", kCount}};
  properties.insert(properties.end(), own.begin(), own.end());
  return object_of(properties);
}

std::string tool_entry(Tool tool, std::string_view title, std::string_view description,
                       const std::string& input, const std::string& output) {
  return R"({"name":)" + formats::json_string(name_of(tool)) + R"(,"title":)" + formats::json_string(title) +
         R"(,"description":)" + formats::json_string(description) + R"(,"inputSchema":)" + input +
         R"(,"outputSchema":)" + output +
         R"(,"annotations":{"readOnlyHint":true,"destructiveHint":false,"idempotentHint":true,"openWorldHint":false}})";
}

std::string scan_path_entry() {
  return tool_entry(
      Tool::ScanPath, "Scan a path",
      "Scans local code of AI agents, tools and MCP servers, with their configs and skills, for security "
      "flaws such as model input that reaches a shell. Runs none of it. Gives a verdict, the worst "
      "findings, and what was not checked.",
      scan_input("A local folder, file or archive, best as an absolute path. Not a URL."),
      scan_output(R"(["passed","failed","incomplete","nothing_scanned"])", {}));
}

std::string scan_skill_entry() {
  const std::string skill = object_of({{"untrusted_name", kText},
                                       {"untrusted_file", kText},
                                       {"max_severity", kText},
                                       {"complete", kFlag},
                                       {"capabilities", list_of(kText)}});
  return tool_entry(
      Tool::ScanSkill, "Vet a skill",
      "Vets a downloaded agent skill, or a plugin of skills, before it is installed: its instructions, "
      "grants, scripts and bundled files. Runs none of it. The verdict is safe only if a skill was "
      "found, all was analysed, and nothing high was found.",
      scan_input("The skill's local folder, its SKILL.md, or a zip or tar archive, best as an absolute "
                 "path. Not a URL."),
      scan_output(R"(["safe","unsafe","incomplete","no_skill"])",
                  {{"is_safe", kFlag}, {"skills", list_of(skill)}, {"skills_left_out", kCount}}));
}

std::string explain_rule_entry() {
  return tool_entry(Tool::ExplainRule, "Explain a rule",
                    "Tells why the rule of a finding matters, and how to fix it.",
                    object_of({{"id", described("string", "A rule id, such as tool/shell-injection.")}}),
                    object_of({{"id", kText},
                               {"title", kText},
                               {"severity", kSeverity},
                               {"confidence", kConfidence},
                               {"opt_in", kFlag},
                               {"why", kText},
                               {"fix", kText},
                               {"cwe", list_of(kText)},
                               {"owasp", list_of(kText)}}));
}

}  // namespace

std::string tool_list() {
  return '[' + scan_path_entry() + ',' + scan_skill_entry() + ',' + explain_rule_entry() + ']';
}

}  // namespace agentscan::mcp
