#include <array>

#include "file_kinds.hpp"

namespace agentscan::rules {
namespace {

Passed read_passed(FileReader& reader, const Node& node, std::string_view key) {
  Passed passed{.key = std::string(key)};
  if (node.is_map()) {
    passed.what = Passed::What::Map;
    for (const formats::Entry& entry : node.entries) {
      passed.fields.push_back(read_passed(reader, entry.value, entry.key));
    }
    return passed;
  }
  // In the order of `Passed::What`.
  constexpr auto kNames = std::to_array<std::string_view>({"other", "input", "tool-name"});
  passed.what = static_cast<Passed::What>(
      reader.one_of(node.text, node.position, "passed argument", kNames).value_or(0));
  return passed;
}

std::vector<std::string> read_patterns(FileReader& reader, const Node& node) {
  std::vector<std::string> patterns;
  for (const Node& pattern : one_or_many(node)) {
    if (!reader.choices(pattern).empty()) patterns.emplace_back(pattern.text);
  }
  return patterns;
}

SdkRow read_row(FileReader& reader, const Node& node) {
  if (!reader.expect_map(node, "a row", {"makes"},
                         {"call",      "extends",    "shape",       "method",          "when",
                          "name",      "fixed_name", "description", "schema",          "handler",
                          "approval",  "timeout",    "passes",      "capabilities",    "place",
                          "untrusted", "tools",      "delegates",   "plain_functions", "of"})) {
    return {};
  }
  SdkRow row{.makes = reader.named<Construct>(node.at("makes"), "construct"),
             .call = read_patterns(reader, node.at("call")),
             .extends = read_patterns(reader, node.at("extends")),
             .shape = reader.flag(node.at("shape")),
             .method = reader.texts(node.at("method")),
             .name = reader.selectors(node.at("name")),
             .fixed_name = std::string(reader.text(node.at("fixed_name"))),
             .description = reader.selectors(node.at("description")),
             .schema = reader.selectors(node.at("schema")),
             .handler = reader.selectors(node.at("handler")),
             .approval = reader.selectors(node.at("approval")),
             .timeout = reader.selectors(node.at("timeout")),
             .untrusted = reader.flag(node.at("untrusted")),
             .tools = reader.selectors(node.at("tools")),
             .delegates = reader.selectors(node.at("delegates")),
             .plain_functions = reader.flag(node.at("plain_functions")),
             .of = reader.selectors(node.at("of"))};
  reader.value_test(node.at("when"), "`when`", row.when_at, row.when_is);
  for (const Node& passed : one_or_many(node.at("passes")))
    row.passes.push_back(read_passed(reader, passed, ""));
  for (const Node& capability : one_or_many(node.at("capabilities"))) {
    row.capabilities.push_back(reader.grant(capability, node.at("place")));
  }

  const int triggers = static_cast<int>(node.find("call") != nullptr) +
                       static_cast<int>(node.find("extends") != nullptr) + static_cast<int>(row.shape);
  if (triggers > 1 || (triggers == 0 && row.method.empty()))
    reader.fault(node.position, "a row needs exactly one of call, extends, `shape: true`");
  return row;
}

}  // namespace

Sdk read_sdk_file(FileReader& reader, const Node& root) {
  reader.expect_map(root, "an sdk file", {"kind", "id", "language", "rows"},
                    {"modules", "packages", "injected"});
  Sdk sdk{.id = std::string(reader.text(root.at("id"))),
          .ecosystem = reader.named<model::Ecosystem>(root.at("language"), "language"),
          .modules = reader.texts(root.at("modules")),
          .packages = reader.texts(root.at("packages")),
          .injected = reader.texts(root.at("injected"))};
  for (const Node& row : one_or_many(root.at("rows"))) sdk.rows.push_back(read_row(reader, row));
  return sdk;
}

}  // namespace agentscan::rules
