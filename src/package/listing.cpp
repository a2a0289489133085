#include "agentscan/base/redact.hpp"
#include "agentscan/package/describe.hpp"
#include "agentscan/report/json_writer.hpp"
#include "stages.hpp"
#include "table.hpp"

namespace agentscan::package {

Listed listing_of(const std::filesystem::path& file) {
  const Result<Package> package = open_package(file);
  if (!package) return {.path = file.string()};
  const manifest::Value& document = package->document;
  return {.path = file.string(),
          .name = redact_secrets(document.at("name").text),
          .version = redact_secrets(document.at("version").text),
          .execution_type = redact_secrets(document.at("execution").at("type").text),
          .tool_count = document.at("capabilities").at("tools").items.size(),
          .packaged_at = redact_secrets(document.at(kPackageKey).at("packaged_at").text),
          .is_valid = manifest::is_valid(package->faults)};
}

std::string list_as_text(const std::vector<Listed>& packages) {
  if (packages.empty()) return "No .agent files found.\n";
  std::vector<Row> rows = {{"name", "version", "execution", "tools", "packaged", "state", "path"}};
  for (const Listed& one : packages) {
    rows.push_back({one.name, one.version, one.execution_type, std::to_string(one.tool_count),
                    one.packaged_at.substr(0, one.packaged_at.find('T')), one.is_valid ? "valid" : "INVALID",
                    one.path});
  }
  return table_of(std::move(rows));
}

std::string list_as_json(const std::vector<Listed>& packages) {
  report::JsonWriter json;
  json.objects("", packages, [&](const Listed& one) {
    json.text("name", one.name);
    json.text("version", one.version);
    json.text("execution_type", one.execution_type);
    json.number("tool_count", one.tool_count);
    json.text("packaged_at", one.packaged_at);
    json.text("path", one.path);
    json.boolean("valid", one.is_valid);
  });
  return std::move(json).finish();
}

}  // namespace agentscan::package
