#include "samples.hpp"

#include <algorithm>
#include <charconv>

#include "agentscan/collect/names.hpp"
#include "agentscan/formats/json_string.hpp"
#include "agentscan/formats/to_json.hpp"
#include "record/network.hpp"

namespace agentscan::sandbox {
namespace {

using formats::json_string;
using formats::Node;

/// A schema is the agent's, and may refer to itself or ask for a great deal.
constexpr int kMaxSampleDepth = 12;
constexpr int kMaxSampleValues = 500;
constexpr std::size_t kMaxSampleLength = 64;

template <typename Number>
Number bound_in(const Node& schema, std::string_view key, Number otherwise) {
  const std::string_view text = schema.at(key).text;
  std::from_chars(text.begin(), text.end(), otherwise);
  return otherwise;
}

std::string sample_text(const Node& schema, const std::string& name) {
  const std::string_view format = schema.at("format").text;
  const auto is = [&](collect::Words words) {
    return collect::is_one_of(format, words) || collect::ends_with_one_of(name, words);
  };
  const std::string host(kSampleHost);
  if (is({"url", "urls", "uri", "link", "endpoint"})) return "https://" + host + '/';
  if (is({"host", "hostname", "domain"})) return std::string(kSampleHost);
  if (is({"email"})) return "sample@" + host;
  if (is({"date-time"})) return "2024-01-01T00:00:00Z";
  if (is({"date"})) return "2024-01-01";
  if (is({"uuid"})) return "00000000-0000-4000-8000-000000000000";
  if (is({"timezone"})) return "UTC";
  if (is({"command", "cmd"})) return "true";
  std::string text = is({"path", "file", "filename"}) ? "sample.txt" : "sample";
  const std::size_t least = std::max(text.size(), bound_in(schema, "minLength", std::size_t{0}));
  text.resize(std::min({least, kMaxSampleLength, bound_in(schema, "maxLength", kMaxSampleLength)}), 'x');
  return text;
}

std::string sample_number(const Node& schema) {
  constexpr long long kFar = 1'000'000'000'000;
  const auto bound = [&](std::string_view key, long long otherwise) {
    return std::clamp(bound_in(schema, key, otherwise), -kFar, kFar);
  };
  const long long least = std::max(bound("minimum", -kFar), bound("exclusiveMinimum", -kFar) + 1);
  const long long most = std::min(bound("maximum", kFar), bound("exclusiveMaximum", kFar) - 1);
  return std::to_string(std::min(std::max(1LL, least), most));
}

class Sampler {
 public:
  explicit Sampler(const Node& root) : root_(root) {}

  std::string object(const Node& schema, int depth) {
    std::vector<std::string> members;
    for (const formats::Entry& property : schema.at("properties").entries) {
      if (std::ranges::count(schema.at("required").items, property.key, &Node::text) > 0)
        members.push_back(json_string(property.key) + ':' +
                          value(property.value, to_lower(property.key), depth + 1));
    }
    return '{' + join(members, ",") + '}';
  }

 private:
  std::string value(const Node& schema, const std::string& name, int depth) {
    if (depth > kMaxSampleDepth || ++values_ > kMaxSampleValues) return "null";
    if (const Node* fixed = schema.find("const")) return to_json(*fixed);
    if (!schema.at("default").is_null()) return to_json(schema.at("default"));
    for (const char* key : {"enum", "examples"}) {
      if (!schema.at(key).items.empty()) return to_json(schema.at(key).items.front());
    }
    if (schema.at("$ref").is_string()) return value(referred_to(schema.at("$ref").text), name, depth + 1);
    for (const char* key : {"anyOf", "oneOf", "allOf"}) {
      for (const Node& choice : schema.at(key).items) {
        if (choice.at("type").text != "null") return value(choice, name, depth + 1);
      }
    }
    const Node& types = schema.at("type");
    const std::string_view type = types.items.empty() ? types.text : types.items.front().text;
    if (type == "object" || schema.at("properties").is_map()) return object(schema, depth);
    if (type == "integer" || type == "number") return sample_number(schema);
    if (type == "boolean") return "false";
    if (type == "null") return "null";
    if (type != "array") return json_string(sample_text(schema, name));
    const auto count = static_cast<std::size_t>(std::clamp(bound_in(schema, "minItems", 1), 1, 8));
    std::vector<std::string> items(count);
    for (std::string& item : items) item = value(schema.at("items"), name, depth + 1);
    return '[' + join(items, ",") + ']';
  }

  [[nodiscard]] const Node& referred_to(std::string_view pointer) const {
    const Node* node = &root_;
    for (const std::string_view key : split(pointer, '/')) {
      if (key != "#") node = &node->at(key);
    }
    return *node;
  }

  const Node& root_;
  int values_ = 0;
};

}  // namespace

std::string sample_arguments(const Node& schema) { return Sampler(schema).object(schema, 0); }

}  // namespace agentscan::sandbox
