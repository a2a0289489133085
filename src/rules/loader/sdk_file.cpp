#include <array>

#include "agentscan/model/inventory.hpp"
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

OptionRow read_option(FileReader& reader, std::string_view name, const Node& node) {
  OptionRow option{.name = std::string(name)};
  if (node.boolean()) {
    option.fallback = {node.boolean() == true ? "true" : "false"};
  } else if (!node.is_map()) {
    option.at = reader.selectors(node);
  } else if (reader.expect_map(node, "an option", {}, {"at", "is", "default"})) {
    option.at = reader.selectors(node.at("at"));
    option.is = reader.texts(node.at("is"));
    option.fallback = reader.texts(node.at("default"));
  }
  return option;
}

std::vector<OptionRow> read_options(FileReader& reader, const Node& row) {
  std::vector<OptionRow> options;
  for (const std::string_view key : {"approval", "timeout"}) {
    if (const Node* given = row.find(key)) options.push_back(read_option(reader, key, *given));
  }
  for (const formats::Entry& entry : reader.entries(row.at("options"), "`options`")) {
    reader.one_of(entry.key, entry.key_position, "option", model::kOptionNames);
    options.push_back(read_option(reader, entry.key, entry.value));
  }
  return options;
}

SdkRow read_row(FileReader& reader, const Node& node, bool is_inline) {
  if (!reader.expect_map(
          node, "a row", {"makes"},
          {"call",         "extends",    "shape",        "method",        "named",           "when",
           "unless",       "name",       "fixed_name",   "description",   "schema",          "handler",
           "handler_name", "kebab_name", "by_name",      "input_wrapper", "approval",        "timeout",
           "options",      "passes",     "capabilities", "place",         "untrusted",       "tools",
           "delegates",    "asks_for",   "denied",       "default_tools", "servers",         "steps",
           "gathers",      "inline",     "settings",     "messages",      "plain_functions", "of"})) {
    return {};
  }
  SdkRow row{.makes = reader.named<Construct>(node.at("makes"), "construct"),
             .call = read_patterns(reader, node.at("call")),
             .extends = read_patterns(reader, node.at("extends")),
             .shape = reader.flag(node.at("shape")),
             .method = reader.texts(node.at("method")),
             .named = reader.texts(node.at("named")),
             .name = reader.selectors(node.at("name")),
             .fixed_name = std::string(reader.text(node.at("fixed_name"))),
             .description = reader.selectors(node.at("description")),
             .schema = reader.selectors(node.at("schema")),
             .handler = reader.selectors(node.at("handler")),
             .kebab_name = reader.flag(node.at("kebab_name")),
             .handler_name = reader.selectors(node.at("handler_name")),
             .by_name = reader.flag(node.at("by_name")),
             .input_wrapper = std::string(reader.text(node.at("input_wrapper"))),
             .options = read_options(reader, node),
             .untrusted = reader.flag(node.at("untrusted")),
             .tools = reader.selectors(node.at("tools")),
             .delegates = reader.selectors(node.at("delegates")),
             .asks_for = reader.selectors(node.at("asks_for")),
             .denied = reader.selectors(node.at("denied")),
             .default_tools = reader.texts(node.at("default_tools")),
             .servers = reader.selectors(node.at("servers")),
             .steps = reader.selectors(node.at("steps")),
             .gathers = reader.flag(node.at("gathers")),
             .messages = reader.selectors(node.at("messages")),
             .plain_functions = reader.flag(node.at("plain_functions")),
             .of = reader.selectors(node.at("of"))};
  reader.value_test(node.at("when"), "`when`", row.when_at, row.when_is);
  reader.value_test(node.at("unless"), "`unless`", row.unless_at, row.unless_is);
  for (const Node& passed : one_or_many(node.at("passes")))
    row.passes.push_back(read_passed(reader, passed, ""));
  for (const Node& capability : one_or_many(node.at("capabilities"))) {
    row.capabilities.push_back(reader.grant(capability, node.at("place")));
  }
  for (const Node& inner : one_or_many(node.at("inline")))
    row.inline_rows.push_back(read_row(reader, inner, true));
  if (const Node* settings = node.find("settings");
      settings != nullptr && reader.expect_map(*settings, "`settings`", {"at", "file"}, {})) {
    row.settings_at = reader.selectors(settings->at("at"));
    row.settings_file = reader.text(settings->at("file"));
  }
  const int triggers = static_cast<int>(node.find("call") != nullptr) +
                       static_cast<int>(node.find("extends") != nullptr) + static_cast<int>(row.shape);
  if (triggers > 1 || (triggers == 0 && row.method.empty() && row.named.empty() && !is_inline))
    reader.fault(node.position, "a row needs exactly one of call, extends, `shape: true`");
  return row;
}

}  // namespace

Sdk read_sdk_file(FileReader& reader, const Node& root) {
  reader.expect_map(root, "an sdk file", {"kind", "id", "language"},
                    {"rows", "modules", "packages", "injected", "requires"});
  Sdk sdk{.id = std::string(reader.text(root.at("id"))),
          .ecosystem = reader.named<model::Ecosystem>(root.at("language"), "language"),
          .modules = reader.texts(root.at("modules")),
          .packages = reader.texts(root.at("packages")),
          .injected = reader.texts(root.at("injected"))};
  for (const Node& row : one_or_many(root.at("rows"))) sdk.rows.push_back(read_row(reader, row, false));
  return sdk;
}

}  // namespace agentscan::rules
