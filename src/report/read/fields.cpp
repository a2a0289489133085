#include "fields.hpp"

#include <cmath>

namespace agentscan::report {

using Kind = formats::Node::Kind;

void Fields::reject(std::string_view key, std::string_view why) const {
  if (*fault_) return;
  const formats::Node* found = node_->find(key);
  *fault_ = Error{std::to_string((found != nullptr ? found : node_)->position.line) + ": '" +
                  std::string(key) + "' " + std::string(why) + '.'};
}

const formats::Node& Fields::value(std::string_view key, Kind kind) const {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"null", "true or false", "a number", "a string", "a list", "an object"});
  const formats::Node& found = node_->at(key);
  if (found.kind != kind)
    reject(key, has(key) ? "is not " + std::string(kKinds.at(static_cast<std::size_t>(kind))) : "is missing");
  return found;
}

std::vector<std::string_view> Fields::keys() const {
  std::vector<std::string_view> keys;
  for (const formats::Entry& entry : node_->entries) keys.push_back(entry.key);
  return keys;
}

Fields Fields::object(std::string_view key) const { return {value(key, Kind::Map), *fault_}; }

std::string Fields::text(std::string_view key) const { return std::string(value(key, Kind::String).text); }

std::vector<std::string> Fields::texts(std::string_view key) const {
  std::vector<std::string> texts;
  for (const formats::Node& item : value(key, Kind::List).items) {
    if (!item.is_string()) reject(key, "is not a list of strings");
    texts.emplace_back(item.text);
  }
  return texts;
}

bool Fields::boolean(std::string_view key) const {
  return value(key, Kind::Boolean).boolean().value_or(false);
}

int Fields::tenths(std::string_view key) const {
  const double units = exact_number<double>(value(key, Kind::Number).text).value_or(-1);
  if (units >= 0 && units <= 10) return static_cast<int>(std::lround(units * 10));
  reject(key, "is not between 0 and 10");
  return 0;
}

std::vector<std::size_t> Fields::indexes(std::string_view key, std::size_t count) const {
  std::vector<std::size_t> indexes;
  for (const formats::Node& item : value(key, Kind::List).items) {
    const auto index = number_in<std::size_t>(item, key);
    if (index < count) {
      indexes.push_back(index);
    } else {
      reject(key, "names an item that the inventory lacks");
    }
  }
  return indexes;
}

model::Location Fields::place() const {
  model::Location place{
      .file = text("file"), .line = number<std::uint32_t>("line"), .column = number<std::uint32_t>("column")};
  place.end_line = has("end_line") ? number<std::uint32_t>("end_line") : place.line;
  place.end_column = has("end_column") ? number<std::uint32_t>("end_column") : place.column;
  return place;
}

}  // namespace agentscan::report
