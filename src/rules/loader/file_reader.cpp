#include "file_reader.hpp"

#include <algorithm>

#include "pattern.hpp"
#include "selector_syntax.hpp"

namespace agentscan::rules {
namespace {

bool is_among(std::string_view key, FileReader::Keys keys) {
  return std::ranges::find(keys, key) != keys.end();
}

}  // namespace

std::string backticked(std::string_view text) { return "`" + std::string(text) + "`"; }

std::string listed(std::span<const std::string_view> names) {
  return join(std::vector<std::string>(names.begin(), names.end()), ", ");
}

void FileReader::fault(Position position, std::string message) {
  faults_by_line_.emplace(position.line, std::move(message));
}

std::vector<std::string> FileReader::faults() const {
  std::vector<std::string> lines;
  lines.reserve(faults_by_line_.size());
  for (const auto& [line, message] : faults_by_line_) {
    lines.push_back((origin_ + ":" + std::to_string(line) + ": ").append(message));
  }
  return lines;
}

bool FileReader::expect_map(const Node& node, std::string_view what, Keys required, Keys optional) {
  const auto allowed = [&] {
    std::vector<std::string_view> keys(required);
    keys.insert(keys.end(), optional);
    return listed(keys);
  };
  if (!node.is_map()) {
    fault(node.position, std::string(what) + " must be a map; its keys are " + allowed());
    return false;
  }
  for (const formats::Entry& entry : node.entries) {
    if (!is_among(entry.key, required) && !is_among(entry.key, optional)) {
      fault(entry.key_position, "unknown key " + backticked(entry.key) + " in " + std::string(what) +
                                    "; use one of " + allowed());
    } else if (entry.value.is_null()) {
      fault(entry.key_position, backticked(entry.key) + " has no value");
    }
  }
  for (const std::string_view key : required) {
    if (node.find(key) == nullptr) fault(node.position, std::string(what) + " needs " + backticked(key));
  }
  return true;
}

std::span<const formats::Entry> FileReader::entries(const Node& node, std::string_view what) {
  if (!node.is_null() && node.entries.empty()) {
    fault(node.position, std::string(what) + " must be a map with at least one entry");
  }
  for (const formats::Entry& entry : node.entries) {
    if (entry.value.is_null()) fault(entry.key_position, backticked(entry.key) + " has no value");
  }
  return node.entries;
}

std::string_view FileReader::text(const Node& node) {
  if (node.is_list()) fault(node.position, "expected one value, not a list");
  if (node.is_map())
    fault(node.position, "expected text, not a map; put quotes around text with `{` or `: `");
  return node.is_scalar() ? node.text : std::string_view();
}

std::vector<std::string> FileReader::texts(const Node& node) {
  std::vector<std::string> values;
  for (const Node& item : one_or_many(node)) values.emplace_back(item.is_null() ? item.text : text(item));
  return values;
}

bool FileReader::flag(const Node& node) {
  if (!node.is_null() && !node.boolean()) fault(node.position, "expected true or false");
  return node.boolean().value_or(false);
}

Selectors FileReader::selectors(const Node& node) {
  Selectors parsed;
  parsed.reserve(one_or_many(node).size());
  for (const Node& item : one_or_many(node)) {
    if (std::optional<Selector> selector = parse_selector(item.text)) {
      parsed.push_back(std::move(*selector));
    } else {
      fault(item.position, "bad selector " + backticked(item.text) +
                               "; write `0`, `1..`, `last`, `self` or a name, then any `.field`s");
    }
  }
  return parsed;
}

std::vector<std::string> FileReader::choices(const Node& node) {
  const std::string_view pattern = text(node);
  if (node.is_list() || node.is_map()) return {};
  Result<std::vector<std::string>> expanded = expand_braces(pattern);
  if (contains(pattern, " ")) {
    expanded = failure("has a space");
  } else if (expanded && std::ranges::any_of(*expanded, &std::string::empty)) {
    expanded = failure("has an empty choice");
  }
  if (expanded) return std::move(*expanded);
  fault(node.position, "the pattern " + backticked(pattern) + " " + expanded.error().message);
  return {};
}

Grant FileReader::grant(const Node& node, const Node& place) {
  const std::size_t slash = node.text.find('/');
  if (slash == std::string_view::npos) {
    fault(node.position, "write a capability as `kind/mode`, such as `network/read`");
    return {};
  }
  return {.kind = named<model::CapabilityKind>(node.text.substr(0, slash), node.position, "capability"),
          .mode = named<model::Mode>(node.text.substr(slash + 1), node.position, "mode"),
          .place = named<model::Place>(place, "place")};
}

void FileReader::value_test(const Node& node, std::string_view what, Selectors& picked,
                            std::vector<std::string>& values) {
  if (node.is_null() || !expect_map(node, what, {"at", "is"}, {})) return;
  picked = selectors(node.at("at"));
  values = texts(node.at("is"));
}

std::optional<std::size_t> FileReader::one_of(std::string_view name, Position position, std::string_view what,
                                              std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fault(position, "unknown " + std::string(what) + " " + backticked(name) + "; use one of " + listed(names));
  return std::nullopt;
}

}  // namespace agentscan::rules
