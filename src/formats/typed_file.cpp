#include "agentscan/formats/typed_file.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "agentscan/base/files.hpp"
#include "agentscan/base/nearest.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/formats/yaml_advice.hpp"

namespace agentscan::formats {
namespace {

std::string in_quotes(std::string_view text) { return '\'' + std::string(text) + '\''; }

bool is_date(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  if (shape != "0000-00-00") return false;
  const auto number = [&](std::size_t at, std::size_t length) {
    return std::stoi(std::string(text.substr(at, length)));
  };
  return (std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2)).ok();
}

}  // namespace

std::string hint_for(std::string_view typed, std::span<const std::string_view> choices) {
  if (const auto near = nearest(typed, choices)) return " Did you mean " + in_quotes(*near) + '?';
  return " Use one of " + join({choices.begin(), choices.end()}, ", ") + '.';
}

TypedFile::TypedFile(std::string path, std::string_view bytes) : path_(std::move(path)) { parse(bytes); }

TypedFile::TypedFile(const std::filesystem::path& file) : path_(file.string()) {
  const auto bytes = read_file(file, kMaxBytes + 1);
  if (!bytes) {
    fault_of_file(path_ + ": it cannot be read: " + bytes.error().message() + '.');
  } else if (bytes->size() > kMaxBytes) {
    fault_of_file(path_ + ": it is over " + std::to_string(kMaxBytes >> 20U) + " MiB.");
  } else {
    parse(*bytes);
  }
}

void TypedFile::parse(std::string_view bytes) {
  Result<Document> read = read_typed_yaml(bytes);
  if (!read) {
    fault_of_file(path_ + ':' + read.error().message);
    return;
  }
  document_ = *std::move(read);
  for (const DuplicateKey& twice : document_.duplicate_keys)
    fault(twice.position, in_quotes(twice.key) + " is given twice. Keep one.");
  if (const Node* version = root().find("version"); version != nullptr && version->text != "1") {
    fault(version->position, "this release reads version 1 of this file. Upgrade agentscan.");
    document_.root = {};
  }
}

std::optional<Error> TypedFile::error() const {
  std::vector<std::string> lines;
  lines.reserve(faults_.size());
  for (const auto& [line, message] : faults_) lines.push_back(redact_secrets(message));
  return lines.empty() ? std::nullopt : std::optional(Error{join(lines, "\n")});
}

void TypedFile::fault(Position position, const std::string& message) {
  faults_.emplace(position.line, path_ + ':' + std::to_string(position.line) + ": " + message);
}

bool TypedFile::allow_keys(const Node& map, std::initializer_list<std::string_view> keys) {
  if (!map.is_map() && !map.is_null()) {
    fault(map.position, "expected keys and values here, such as " + in_quotes(*keys.begin()) + '.');
    return false;
  }
  for (const Entry& entry : map.entries) {
    if (std::ranges::count(keys, entry.key) == 0)
      fault(entry.key_position, "unknown key " + in_quotes(entry.key) + '.' + hint_for(entry.key, keys));
  }
  return true;
}

std::span<const Node> TypedFile::list(const Node& map, std::string_view key) {
  const Node& value = map.at(key);
  if (!value.is_list() && !value.is_null())
    fault(value.position, in_quotes(key) + " must be a list. Start each entry with '- '.");
  return value.items;
}

std::span<const Node> TypedFile::values(const Node& map, std::string_view key) {
  const Node& value = map.at(key);
  if (value.is_scalar()) return {&value, 1};
  if (!value.is_map() && std::ranges::all_of(value.items, &Node::is_scalar)) return value.items;
  fault(value.position, in_quotes(key) + " must be a value or a list of values.");
  return {};
}

std::string TypedFile::text(const Node& map, std::string_view key) {
  const Node& value = map.at(key);
  if (value.is_list() || value.is_map()) fault(value.position, in_quotes(key) + " must be one value.");
  return value.is_scalar() ? std::string(trim(value.text)) : "";
}

std::string TypedFile::required_text(const Node& map, std::string_view key) {
  std::string value = text(map, key);
  if (value.empty() && !map.at(key).is_list() && !map.at(key).is_map())
    fault(map.position, "this entry needs " + in_quotes(key) + '.');
  return value;
}

std::string TypedFile::date(const Node& map, std::string_view key) {
  const std::string typed = text(map, key);
  std::string day = typed.substr(0, typed.find_first_of("T "));
  if (!typed.empty() && !is_date(day))
    fault(map.at(key).position, in_quotes(typed) + " is not a date. Write it as YYYY-MM-DD.");
  return day;
}

std::optional<std::size_t> TypedFile::number(const Node& map, std::string_view key, std::size_t least,
                                             std::size_t most) {
  const Node& value = map.at(key);
  if (value.is_null()) return std::nullopt;
  const std::string_view digits = trim(value.text);
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error == std::errc() && end == digits.end() && number >= least && number <= most) return number;
  fault(value.position, in_quotes(key) + " must be a whole number from " + std::to_string(least) + " to " +
                            std::to_string(most) + '.');
  return std::nullopt;
}

std::optional<bool> TypedFile::truth(const Node& map, std::string_view key) {
  const Node& value = map.at(key);
  const std::string word = to_lower(value.text);
  if (value.is_null()) return std::nullopt;
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  fault(value.position, in_quotes(key) + " must be true or false.");
  return std::nullopt;
}

std::optional<std::size_t> TypedFile::choice(const Node& value, std::span<const std::string_view> choices) {
  if (value.is_null()) return std::nullopt;
  const auto found = std::ranges::find(choices, to_lower(trim(value.text)));
  if (found != choices.end()) return found - choices.begin();
  fault(value.position,
        (value.is_scalar() ? in_quotes(value.text) + " is not known here." : "expected one value.") +
            hint_for(value.text, choices));
  return std::nullopt;
}

}  // namespace agentscan::formats
