#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/formats/document.hpp"
#include "agentscan/workflows/workflows.hpp"

namespace agentscan::workflows {

using formats::Node;

/// Scanned text as a report may show it: short, and without secrets.
std::string shown(std::string_view text);

/// For tables, which list their alternatives as words between spaces. `*` may stand first or last.
bool is_among(std::string_view word, std::string_view words);

/// The first row whose `names` has the name, or nullptr.
template <typename Rows>
const Rows::value_type* row_named(const Rows& rows, std::string_view name) {
  for (const auto& row : rows) {
    if (is_among(name, row.names)) return &row;
  }
  return nullptr;
}

/// The scalars at each of these dotted paths. A list on the way stands for its items.
std::vector<const Node*> scalars_at(const Node& node, std::string_view paths);
/// The first of them that is not empty, or a null node.
const Node& scalar_at(const Node& node, std::string_view paths);

/// Absent if there are no values.
model::Option option_from(const std::vector<std::string>& values);
/// A scalar's text, or the fallback as a default.
model::Option option_from(const Node& value, std::string_view fallback = {});
model::Option flag_option(bool is_on);
void set_approval(model::Tool& tool, bool is_needed);
/// Adds it unless the name is taken. Types are those of JSON Schema.
void add_parameter(model::Tool& tool, std::string_view name, std::string_view type);

/// The mode of an HTTP method, or of an operation named by a verb.
std::optional<model::Mode> mode_of_verb(std::string_view verb);
/// Whether a workflow step with this capability counts as dangerous.
bool is_dangerous(const model::Capability& capability);

/// Adds what one file declares to a result.
class Declarer {
 public:
  Declarer(Declarations& found, std::string path, std::string_view sdk, const rules::Catalogue& catalogue)
      : found_(found), path_(std::move(path)), sdk_(sdk), catalogue_(catalogue) {}

  [[nodiscard]] model::Inventory& inventory() const { return found_.inventory; }
  [[nodiscard]] const rules::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] std::string_view file_stem() const;
  [[nodiscard]] model::Location locate(Position position) const;
  /// `written` is `kind/mode`, as in rule files.
  [[nodiscard]] model::Capability capability(std::string_view written, Position position,
                                             std::string_view target = {},
                                             model::Place place = model::Place::Host) const;

  /// Each returns the new entry's index in the inventory.
  std::size_t add_agent(std::string_view name, Position position, model::Options options) const;
  /// Without a description, the tool is taken to have one that the file does not show.
  std::size_t add_tool(std::string_view name, Position position, std::string_view description) const;
  std::size_t add_server(std::string_view name, Position position, model::ServerRole role,
                         model::Options options) const;

  void add_component(model::ComponentKind kind, std::string_view name, Position position,
                     model::Options options = {}, std::vector<model::Capability> capabilities = {}) const;
  void add_wire(Wire wire) const { found_.wires.push_back(std::move(wire)); }
  void add_gap(model::GapKind kind, Position position, std::string_view detail) const;
  /// From a reader's `line: message`.
  void add_syntax_error(const Error& error) const;
  /// For a file that parses, but is not laid out as its format is.
  void add_wrong_shape(Position position, std::string_view fault) const;

 private:
  Declarations& found_;
  std::string path_;
  std::string sdk_;
  const rules::Catalogue& catalogue_;
};

}  // namespace agentscan::workflows
