#include "manifest.hpp"

#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "paths.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

constexpr std::size_t kMaxNameLength = 64;
constexpr std::size_t kMaxDescriptionLength = 1024;
constexpr std::size_t kMaxCompatibilityLength = 500;

std::size_t length_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; }));
}

bool is_standard_name(std::string_view name) {
  const auto is_allowed = [](unsigned char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c >= 0x80;
  };
  return length_of(name) <= kMaxNameLength && std::ranges::all_of(name, is_allowed) &&
         !name.starts_with('-') && !name.ends_with('-') && !contains(name, "--");
}

/// What keeps a client from loading or choosing the skill.
std::optional<model::Sign> load_fault(const Manifest& manifest, bool is_skill) {
  const auto fault = [&](std::string_view key, std::string detail) {
    return model::Sign{
        .kind = "invalid-manifest", .location = manifest.place_of(key), .detail = std::move(detail)};
  };
  const std::string& yaml = manifest.frontmatter.fault;
  const bool hit_limit = contains(yaml, "aliases expand") || contains(yaml, "levels deep");
  if (hit_limit || (is_skill && !yaml.empty())) {
    model::Sign sign = fault("", "its frontmatter is not valid YAML: " + yaml.substr(yaml.find(": ") + 2));
    // The parser may only notice at the line after the last.
    const auto lines = std::ranges::count(manifest.text.substr(0, manifest.frontmatter.body_offset), '\n');
    sign.location.end_line = sign.location.line =
        std::min(leading_number<std::uint32_t>(yaml), static_cast<std::uint32_t>(lines));
    return sign;
  }
  if (!is_skill) return std::nullopt;
  if (!manifest.frontmatter.is_present) return fault("", "it has no frontmatter");
  const std::string description = manifest.text_of("description");
  if (description.empty()) return fault("description", "it has no description");
  if (length_of(description) > kMaxDescriptionLength)
    return fault("description", "its description is longer than 1,024 characters");
  return std::nullopt;
}

/// What only the standard asks for, and clients let pass.
std::optional<model::Sign> standard_fault(const Manifest& manifest, std::string_view folder) {
  const auto fault = [&](std::string_view key, std::string detail) {
    return model::Sign{.kind = "invalid-manifest",
                       .location = manifest.place_of(key),
                       .detail = std::move(detail),
                       .note = "low confidence: Claude Code does not mind, though stricter clients may",
                       .confidence = model::Confidence::Low};
  };
  const std::string name = manifest.text_of("name");
  if (name.empty()) return fault("name", "it has no name");
  if (!is_standard_name(name))
    return fault("name", "its name is not up to 64 lower-case letters, digits and single inner hyphens");
  if (!folder.empty() && base_name(folder.substr(0, folder.size() - 1)) != name)
    return fault("name", "its name differs from that of its folder");
  if (length_of(manifest.text_of("compatibility")) > kMaxCompatibilityLength)
    return fault("compatibility", "its `compatibility` is longer than 500 characters");
  if (!manifest.field("metadata").is_null() && !manifest.field("metadata").is_map())
    return fault("metadata", "its `metadata` is not a map");
  return std::nullopt;
}

bool is_spelt_as(const formats::Node& node, std::initializer_list<std::string_view> spellings) {
  return std::ranges::count(spellings, to_lower(node.text)) > 0;
}

}  // namespace

Manifest::Manifest(std::string path, std::string_view whole)
    : file(std::move(path)),
      text(whole),
      frontmatter(formats::read_frontmatter(whole)),
      grants(clients::read_permissions(field("allowed-tools"), file)) {}

std::string Manifest::text_of(std::string_view key) const {
  std::string joined(field(key).is_null() ? "" : trim(field(key).text));
  for (const formats::Node& item : field(key).items)
    joined.append(joined.empty() ? "" : ". ").append(item.text);
  return joined;
}

model::Location Manifest::place_of(std::string_view key) const {
  const auto entries = frontmatter.fields.root.entries;
  const auto entry = std::ranges::find(entries, key, &formats::Entry::key);
  if (entry == entries.end()) return {.file = file};
  const auto [line, column] = entry->key_position;
  return {file, line, column, line, column + static_cast<std::uint32_t>(key.size())};
}

bool Manifest::is_model_invocable() const {
  return !is_spelt_as(field("disable-model-invocation"), {"true", "yes", "on", "1"});
}

std::vector<std::string> Manifest::declared_permissions() const {
  const formats::Node& list = field("permissions");
  std::vector<std::string> names;
  for (const clients::Permission& one : clients::read_permissions(list, file))
    names.push_back(to_lower(one.text));
  for (const formats::Entry& entry : list.entries) {
    if (!is_spelt_as(entry.value, {"false", "no", "off", "0", "none"})) names.push_back(to_lower(entry.key));
  }
  if (names.empty() && (list.is_list() || list.is_map())) names.emplace_back("none");
  return names;
}

void check_format(const Manifest& manifest, model::Extension& extension) {
  const bool is_skill = extension.kind == model::Holder::Skill;
  std::optional<model::Sign> fault = load_fault(manifest, is_skill);
  if (!fault && is_skill) fault = standard_fault(manifest, extension.folder);
  if (fault) extension.signs.push_back(std::move(*fault));
}

}  // namespace agentscan::skills
