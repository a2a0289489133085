#include "declarer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"

namespace agentscan::workflows {
namespace {

void collect_scalars(const Node& node, std::string_view path, std::vector<const Node*>& found) {
  if (node.is_list()) {
    for (const Node& item : node.items) collect_scalars(item, path, found);
  } else if (path.empty()) {
    if (node.is_scalar()) found.push_back(&node);
  } else {
    const std::string_view key = path.substr(0, path.find('.'));
    collect_scalars(node.at(key), path.substr(std::min(path.size(), key.size() + 1)), found);
  }
}

}  // namespace

std::string shown(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  return text.size() > kLongest ? "(text)" : redact_secrets(text);
}

bool is_among(std::string_view word, std::string_view words) {
  return !word.empty() && std::ranges::any_of(split(words, ' '), [&](std::string_view one) {
    if (one.starts_with('*')) return word.ends_with(one.substr(1));
    return one.ends_with('*') ? word.starts_with(one.substr(0, one.size() - 1)) : word == one;
  });
}

std::vector<const Node*> scalars_at(const Node& node, std::string_view paths) {
  std::vector<const Node*> found;
  for (const std::string_view path : split(paths, ' ')) {
    if (!path.empty()) collect_scalars(node, path, found);
  }
  return found;
}

const Node& scalar_at(const Node& node, std::string_view paths) {
  static constexpr Node kNone;
  for (const Node* scalar : scalars_at(node, paths)) {
    if (!scalar->text.empty()) return *scalar;
  }
  return kNone;
}

model::Option option_from(const std::vector<std::string>& values) {
  model::Option option{.presence = values.empty() ? model::Presence::Absent : model::Presence::Set};
  for (const std::string& value : values) {
    std::string word = shown(value);
    if (std::ranges::count(option.values, word) == 0) option.values.push_back(std::move(word));
  }
  return option;
}

model::Option option_from(const Node& value, std::string_view fallback) {
  if (value.is_map() || value.is_list()) return {.presence = model::Presence::Unresolved};
  if (value.is_scalar() && !value.text.empty())
    return {.presence = model::Presence::Set, .values = {shown(value.text)}};
  if (fallback.empty()) return {};
  return {.presence = model::Presence::Set, .values = {std::string(fallback)}, .is_default = true};
}

model::Option flag_option(bool is_on) {
  return is_on ? model::Option{.presence = model::Presence::Set, .values = {"true"}} : model::Option{};
}

void set_approval(model::Tool& tool, bool is_needed) {
  tool.options["approval"] = flag_option(is_needed);
  tool.approval = tool.options["approval"].presence;
}

void add_parameter(model::Tool& tool, std::string_view name, std::string_view type) {
  model::Parameter parameter{.name = shown(name), .type = "unresolved"};
  if (is_among(type, "string number boolean array object")) parameter.type = type;
  if (type == "integer") parameter.type = "number";
  if (type == "json") parameter.type = "object";
  if (std::ranges::count(tool.parameters, parameter.name, &model::Parameter::name) == 0)
    tool.parameters.push_back(std::move(parameter));
}

std::optional<model::Mode> mode_of_verb(std::string_view verb) {
  struct Verbs {
    std::string_view names;
    model::Mode mode;
  };
  static constexpr auto kVerbs = std::to_array<Verbs>({
      {"get* head options read* search* select show describe find* list* load retrieve* download lookup "
       "aggregate query keys history",
       model::Mode::Read},
      {"put patch delete* update* upsert appendorupdate remove* clear drop alter truncate move* archive "
       "edit*",
       model::Mode::Mutate},
      {"post* create* insert append add* send* reply upload write push set copy", model::Mode::Write},
  });
  const Verbs* row = row_named(kVerbs, to_lower(verb));
  return row == nullptr ? std::nullopt : std::optional(row->mode);
}

bool is_dangerous(const model::Capability& capability) {
  using model::CapabilityKind;
  // Most POST requests only ask something.
  const bool only_adds = capability.kind != CapabilityKind::Filesystem &&
                         capability.kind != CapabilityKind::Messaging &&
                         capability.mode == model::Mode::Write;
  return capability.place == model::Place::Host && capability.mode != model::Mode::Read && !only_adds;
}

std::string_view Declarer::file_stem() const {
  const std::string_view name = base_name(path_);
  return name.substr(0, name.rfind('.'));
}

model::Location Declarer::locate(Position position) const {
  return {.file = path_,
          .line = position.line,
          .column = position.column,
          .end_line = position.line,
          .end_column = position.column + 1};
}

model::Capability Declarer::capability(std::string_view written, Position position, std::string_view target,
                                       model::Place place) const {
  const std::size_t slash = written.find('/');
  return {
      .kind = enum_named<model::CapabilityKind>(written.substr(0, slash)).value_or(model::CapabilityKind{}),
      .mode = enum_named<model::Mode>(written.substr(slash + 1)).value_or(model::Mode::Read),
      .target = shown(target),
      .place = place,
      .location = locate(position)};
}

std::size_t Declarer::add_agent(std::string_view name, Position position, model::Options options) const {
  inventory().agents.push_back({.name = shown(name),
                                .sdk = sdk_,
                                .language = model::Language::Workflow,
                                .location = locate(position),
                                .options = std::move(options)});
  return inventory().agents.size() - 1;
}

std::size_t Declarer::add_tool(std::string_view name, Position position, std::string_view description) const {
  inventory().tools.push_back(
      {.name = shown(name),
       .sdk = sdk_,
       .language = model::Language::Workflow,
       .location = locate(position),
       .description = {.presence = description.empty() ? model::Presence::Unresolved : model::Presence::Set,
                       .text = redact_secrets(description)}});
  return inventory().tools.size() - 1;
}

std::size_t Declarer::add_server(std::string_view name, Position position, model::ServerRole role,
                                 model::Options options) const {
  model::McpServer server{.name = shown(name),
                          .sdk = sdk_,
                          .location = locate(position),
                          .role = role,
                          .options = std::move(options)};
  if (role == model::ServerRole::Used) server.capabilities = {capability("mcp/execute", position, name)};
  inventory().mcp_servers.push_back(std::move(server));
  return inventory().mcp_servers.size() - 1;
}

void Declarer::add_component(model::ComponentKind kind, std::string_view name, Position position,
                             model::Options options, std::vector<model::Capability> capabilities) const {
  inventory().components.push_back({.kind = kind,
                                    .name = shown(name),
                                    .sdk = sdk_,
                                    .location = locate(position),
                                    .options = std::move(options),
                                    .capabilities = std::move(capabilities)});
}

void Declarer::add_gap(model::GapKind kind, Position position, std::string_view detail) const {
  found_.gaps.push_back({.location = locate(position), .kind = kind, .detail = redact_secrets(detail)});
}

void Declarer::add_syntax_error(const Error& error) const {
  const std::string& message = error.message;
  Position position;
  std::from_chars(message.data(), message.data() + message.size(), position.line);
  add_gap(model::GapKind::SyntaxError, position,
          "nothing was read from this " + sdk_ + " file: " + shown(message.substr(message.find(' ') + 1)));
}

void Declarer::add_wrong_shape(Position position, std::string_view fault) const {
  add_gap(model::GapKind::SyntaxError, position,
          "this " + sdk_ + " file was not read in full: " + std::string(fault));
}

}  // namespace agentscan::workflows
