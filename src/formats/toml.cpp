#include "agentscan/formats/toml.hpp"

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
// Inline tables over several lines, from TOML 1.1.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_MAX_NESTED_VALUES 16
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "tree_builder.hpp"

namespace agentscan::formats {
namespace {

/// The library recurses for each part of a dotted key, and searches all tables for each new one.
Result<void> check_toml_limits(std::string_view text) {
  constexpr std::size_t kMaxDotsOnLine = 1000;
  constexpr std::size_t kMaxTables = 50'000;
  std::uint32_t line = 1;
  std::size_t dots = 0;
  std::size_t tables = 0;
  std::size_t values = 0;
  for (const char character : text) {
    if (character == '\n') {
      ++line;
      dots = 0;
    }
    if (character == '.' && ++dots > kMaxDotsOnLine)
      return failure_at(line, "more than 1,000 dots on a line");
    if ((character == ',' || character == '=') && ++values > kMaxValues) return too_many_values(line);
    if ((character == '.' || character == '[') && ++tables > kMaxTables)
      return failure_at(line, "more than 50,000 dots and brackets");
  }
  return {};
}

Position start_of(const toml::source_region& region) {
  return {.line = std::max(region.begin.line, 1U), .column = std::max(region.begin.column, 1U)};
}

Node toml_scalar(TreeBuilder& tree, const toml::node& value) {
  const Position position = start_of(value.source());
  if (const auto* text = value.as_string())
    return tree.make_scalar(Node::Kind::String, text->get(), position);
  if (const auto* flag = value.as_boolean())
    return tree.make_scalar(Node::Kind::Boolean, flag->get() ? "true" : "false", position);
  std::ostringstream written;
  value.visit([&](const auto& typed) {
    if constexpr (toml::is_value<decltype(typed)>) written << typed.get();
  });
  return tree.make_scalar(value.is_number() ? Node::Kind::Number : Node::Kind::String, written.str(),
                          position);
}

/// The library sorts keys by name.
auto in_file_order(const toml::table& table) {
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
  std::ranges::stable_sort(entries, {}, [](const auto& entry) {
    const Position position = start_of(entry.first->source());
    return std::pair(position.line, position.column);
  });
  return entries;
}

Result<void> add_toml(TreeBuilder& tree, const toml::node& value) {
  if (value.is_value()) {
    tree.add(toml_scalar(tree, value));
    return {};
  }
  if (tree.depth() == kMaxDepth) return too_deep(start_of(value.source()));
  tree.open(value.is_array() ? Node::Kind::List : Node::Kind::Map, start_of(value.source()));
  if (const toml::array* items = value.as_array()) {
    for (const toml::node& item : *items) {
      if (auto added = add_toml(tree, item); !added) return added;
    }
  } else {
    for (const auto& [key, child] : in_file_order(*value.as_table())) {
      tree.add(tree.make_scalar(Node::Kind::String, key->str(), start_of(key->source())));
      if (auto added = add_toml(tree, *child); !added) return added;
    }
  }
  tree.add(tree.close());
  return {};
}

}  // namespace

Result<Document> read_toml(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  if (const auto checked = check_toml_limits(text); !checked) return tl::unexpected(checked.error());
  const toml::parse_result parsed = toml::parse(text);
  if (!parsed) {
    // What follows a quote is from the input.
    std::string_view reason = parsed.error().description();
    reason = reason.substr(0, reason.find(", saw '"));
    return failure_at(start_of(parsed.error().source()).line, reason);
  }
  TreeBuilder tree;
  if (const auto added = add_toml(tree, parsed.table()); !added) return tl::unexpected(added.error());
  return std::move(tree).finish();
}

}  // namespace agentscan::formats
