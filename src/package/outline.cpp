#include "outline.hpp"

#include <algorithm>
#include <set>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "stages.hpp"

namespace agentscan::package {
namespace {

using manifest::Value;

bool is_collection(const Value& value) {
  return value.kind == Value::Kind::List || value.kind == Value::Kind::Map;
}

/// An id or a name where each item has its own, so that one new item does not seem to change the others.
std::vector<std::string> labels_of(const std::vector<Value>& items) {
  std::vector<std::string> labels(items.size());
  for (const char* key : {"id", "name"}) {
    std::ranges::transform(items, labels.begin(), [&](const Value& item) { return item.at(key).text; });
    const std::set<std::string> distinct(labels.begin(), labels.end());
    if (distinct.size() == items.size() && !distinct.contains("")) return labels;
  }
  for (std::size_t at = 0; at < items.size(); ++at) labels[at] = std::to_string(at);
  return labels;
}

std::string scalar_list(const std::vector<Value>& items) {
  std::vector<std::string> texts;
  for (const Value& item : items) {
    const bool is_unclear =
        item.kind == Value::Kind::String && (item.text.empty() || contains(item.text, ","));
    texts.push_back(is_unclear ? '"' + item.text + '"' : item.text);
  }
  return '[' + join(texts, ", ") + ']';
}

void add_leaves(const Value& value, const std::string& path, std::vector<Leaf>& leaves) {
  if (value.kind == Value::Kind::Map && !value.fields.empty()) {
    for (const manifest::Field& field : value.fields)
      add_leaves(field.value, path + '.' + field.key.text, leaves);
  } else if (std::ranges::any_of(value.items, is_collection)) {
    const std::vector<std::string> labels = labels_of(value.items);
    for (std::size_t at = 0; at < labels.size(); ++at)
      add_leaves(value.items[at], path + '[' + labels[at] + ']', leaves);
  } else if (is_collection(value)) {
    leaves.push_back({path, value.kind == Value::Kind::Map ? "{}" : scalar_list(value.items), value.kind});
  } else {
    leaves.push_back({path, value.kind == Value::Kind::Null ? "null" : value.text, value.kind});
  }
}

}  // namespace

std::vector<Leaf> outline_of(const Value& document) {
  std::vector<Leaf> leaves;
  for (const manifest::Field& field : document.fields) {
    if (field.key.text != kPackageKey && field.key.text != kSealKey)
      add_leaves(field.value, field.key.text, leaves);
  }
  return leaves;
}

std::string masked_value(const Leaf& leaf) {
  const std::string masked = redact_secrets(leaf.path + ":\"" + leaf.value + '"');
  const std::size_t start = redact_secrets(leaf.path).size() + 2;
  return start < masked.size() ? masked.substr(start, masked.size() - start - 1) : masked;
}

}  // namespace agentscan::package
