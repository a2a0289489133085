#include "values.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/to_json.hpp"

namespace agentscan::live::eval {
namespace {

using formats::Node;

/// Calls `visit(whole, name)` for each.
template <typename Visit>
void for_each_placeholder(std::string_view text, Visit visit) {
  static const RE2 kPlaceholder(R"((\{\{ *([A-Za-z_][\w.-]*) *\}\}))");
  re2::StringPiece rest(text.data(), text.size());
  re2::StringPiece whole;
  std::string name;
  while (RE2::FindAndConsume(&rest, kPlaceholder, &whole, &name))
    visit(std::string_view(whole.data(), whole.size()), name);
}

const Node* item_at(const Node& list, std::string_view step) {
  const std::size_t index =
      step == "-" ? list.items.size() - 1 : exact_number<std::size_t>(step).value_or(list.items.size());
  return index < list.items.size() ? &list.items[index] : nullptr;
}

double number_of(const Node& node) { return leading_number<double>(node.text); }

}  // namespace

std::string typed_json(formats::TypedFile& file, const Node& node) {
  std::string json = to_json(node);
  if (!formats::read_json(json))
    file.fault(node.position, "a number here is not one of JSON's. Write it like 12 or 0.5, or quote it.");
  return json;
}

bool is_same_value(const Node& one, const Node& other) {
  if (one.kind != other.kind || one.entries.size() != other.entries.size()) return false;
  if (one.kind == Node::Kind::Number && contains(std::string(one.text).append(other.text), "."))
    return number_of(one) == number_of(other);
  const auto is_in_other = [&](const formats::Entry& entry) {
    const Node* twin = other.find(entry.key);
    return twin != nullptr && is_same_value(entry.value, *twin);
  };
  return one.text == other.text && std::ranges::equal(one.items, other.items, is_same_value) &&
         std::ranges::all_of(one.entries, is_in_other);
}

std::vector<std::string> scalars_in(const Node& node) {
  if (node.is_scalar()) return {std::string(node.text)};
  std::vector<std::string> all;
  for (const Node& item : node.items) std::ranges::move(scalars_in(item), std::back_inserter(all));
  for (const formats::Entry& entry : node.entries)
    std::ranges::move(scalars_in(entry.value), std::back_inserter(all));
  return all;
}

const Node* at_pointer(const Node& root, std::string_view pointer) {
  const Node* node = &root;
  if (pointer.empty()) return node;
  for (const std::string_view escaped : split(pointer.substr(1), '/')) {
    std::string step(escaped);
    RE2::GlobalReplace(&step, "~1", "/");
    RE2::GlobalReplace(&step, "~0", "~");
    node = node->is_list() ? item_at(*node, step) : node->find(step);
    if (node == nullptr) break;
  }
  return node;
}

std::string typed_pointer(formats::TypedFile& file, const Node& map, std::string_view key) {
  std::string pointer = file.text(map, key);
  if (!pointer.empty() && !pointer.starts_with('/'))
    file.fault(map.at(key).position, "'" + pointer + "' is no JSON pointer. Write it like /choices/0/text.");
  return pointer;
}

std::optional<Error> faults_of(const formats::TypedFile& file) {
  std::optional<Error> error = file.error();
  if (error && error->message.ends_with("cannot be a key."))
    error->message += " Put a {{placeholder}} in quotes.";
  return error;
}

std::vector<std::string> placeholders_in(std::string_view text) {
  std::vector<std::string> names;
  for_each_placeholder(text,
                       [&](std::string_view /*whole*/, const std::string& name) { names.push_back(name); });
  return names;
}

std::string fill(std::string_view text, const Fillings& fillings) {
  std::string filled;
  std::size_t done = 0;
  for_each_placeholder(text, [&](std::string_view whole, const std::string& name) {
    const auto found = fillings.find(name);
    if (found == fillings.end()) return;
    const auto start = static_cast<std::size_t>(whole.data() - text.data());
    filled.append(text.substr(done, start - done)).append(found->second);
    done = start + whole.size();
  });
  return filled.append(text.substr(done));
}

}  // namespace agentscan::live::eval
