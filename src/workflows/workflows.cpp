#include "agentscan/workflows/workflows.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "agentscan/base/lists.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/yaml.hpp"
#include "agentscan/model/inventory.hpp"
#include "readers.hpp"

namespace agentscan::workflows {
namespace {

struct Format {
  std::string_view sdk;
  std::string_view files;
  /// A file is parsed only if it has this text, and then the pattern.
  std::string_view literal;
  LazyRE2 pattern;
  void (*read)(const Node&, const Declarer&);
};

constexpr std::string_view kDataFiles = "*.json *.yaml *.yml *.template";
/// Often large, and never a declaration.
constexpr std::string_view kLockFiles = "*-lock.json *-lock.yaml *.lock.json *-shrinkwrap.json";

const Format* format_of(std::string_view path, std::string_view text) {
  static const std::array<Format, 4> kFormats{{
      {"n8n", "*.json", "n8n-nodes-", {R"("type"\s*:\s*"[^"]*n8n-nodes-[\w-]+\.)"}, read_n8n},
      {"bedrock-agents",
       kDataFiles,
       "AWS::Bedrock::",
       {R"(\bType["']?\s*:\s*["']?AWS::Bedrock::(Agent|Guardrail)\b)"},
       read_bedrock},
      // Early exports have no `kind`.
      {"dify",
       "*.yaml *.yml",
       "app",
       {R"((?m)^["']?kind["']? *: *["']?app["']? *(#|$)|^app:\n( .*\n)*? +mode: (workflow|\w+-chat)$)"},
       read_dify},
      {"openshell",
       "*.yaml *.yml",
       "_polic",
       {R"((?m)^["']?(filesystem_policy|network_policies)["']? *:)"},
       read_openshell},
  }};
  for (const Format& format : kFormats) {
    if (is_among(path, format.files) && contains(text, format.literal) &&
        RE2::PartialMatch({text.data(), text.size()}, *format.pattern))
      return &format;
  }
  return nullptr;
}

/// Gives nothing for an ADK config. Those name each other, so they are read together.
std::optional<Declarations> read_data_file(const collect::SourceTree& tree, std::size_t index,
                                           const rules::Catalogue& catalogue) {
  Declarations found;
  const collect::File& file = tree.files[index];
  const auto text = tree.read(file);
  if (!text) {
    const bool may_declare = text.error().reason == model::SkipReason::TooLarge
                                 ? format_of(to_lower(file.path), tree.read_start(file)) != nullptr
                                 : text.error().reason != model::SkipReason::Binary;
    if (may_declare) found.failed.push_back(text.error());
    return found;
  }
  const std::string path = to_lower(file.path);
  if (is_adk_config(path, *text)) return std::nullopt;
  const Format* format = format_of(path, *text);
  if (format == nullptr) return found;
  const bool is_json =
      path.ends_with(".json") || (path.ends_with(".template") && trim(*text).starts_with('{'));
  const Result<formats::Document> document = is_json ? formats::read_json(*text) : formats::read_yaml(*text);
  const Declarer out(found, file.path, format->sdk, catalogue);
  if (document) {
    format->read(document->root, out);
  } else {
    out.add_syntax_error(document.error());
  }
  if (!found.inventory.components.empty() || !found.inventory.agents.empty() || !found.gaps.empty())
    found.files.push_back(index);
  return found;
}

void append(Declarations& all, Declarations part) {
  for (Wire& wire : part.wires) {
    if (wire.tool) *wire.tool += all.inventory.tools.size();
  }
  model::append(all.inventory, part.inventory);
  move_onto(all.wires, part.wires);
  move_onto(all.gaps, part.gaps);
  move_onto(all.files, part.files);
  move_onto(all.failed, part.failed);
}

}  // namespace

Declarations read_declarations(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                               unsigned jobs) {
  std::vector<std::size_t> candidates;
  for (std::size_t index = 0; index < tree.files.size(); ++index) {
    const collect::File& file = tree.files[index];
    if (file.left_out || file.language) continue;
    const std::string path = to_lower(file.path);
    if (is_among(path, kDataFiles) && !is_among(path, kLockFiles)) candidates.push_back(index);
  }
  std::vector<std::optional<Declarations>> parts(candidates.size());
  parallel_for(candidates.size(), jobs,
               [&](std::size_t index) { parts[index] = read_data_file(tree, candidates[index], catalogue); });
  Declarations all;
  std::vector<std::size_t> adk_configs;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (std::optional<Declarations>& part = parts[index]) {
      append(all, std::move(*part));
    } else {
      adk_configs.push_back(candidates[index]);
    }
  }
  append(all, read_adk(tree, catalogue, adk_configs));
  return all;
}

}  // namespace agentscan::workflows
