#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/clients/permission.hpp"
#include "agentscan/formats/frontmatter.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::skills {

/// The frontmatter and body of a skill or command. It borrows the text.
struct Manifest {
  Manifest(std::string path, std::string_view whole);

  [[nodiscard]] const formats::Node& field(std::string_view key) const {
    return frontmatter.fields.root.at(key);
  }
  /// A scalar, or the scalars of a list as sentences.
  [[nodiscard]] std::string text_of(std::string_view key) const;
  /// The key's place, or the start of the file.
  [[nodiscard]] model::Location place_of(std::string_view key) const;
  [[nodiscard]] std::string_view body() const { return text.substr(frontmatter.body_offset); }
  /// Whether the model may start it without being asked to.
  [[nodiscard]] bool is_model_invocable() const;
  /// The names in `permissions`, in lower case. No client enforces that list.
  [[nodiscard]] std::vector<std::string> declared_permissions() const;

  std::string file;
  std::string_view text;
  formats::Frontmatter frontmatter;
  std::vector<clients::Permission> grants;
};

/// Each adds to the extension's signs.
void check_format(const Manifest& manifest, model::Extension& extension);
void check_claims(const Manifest& manifest, const rules::Catalogue& catalogue, model::Extension& extension);
void check_triggers(const Manifest& manifest, bool is_namespaced, const rules::Catalogue& catalogue,
                    model::Extension& extension);
void check_grants(const Manifest& manifest, const rules::Catalogue& catalogue, model::Extension& extension);
/// For the opt-in checks, which go by a word alone.
void check_wording(const Manifest& manifest, const rules::Catalogue& catalogue, model::Extension& extension);

}  // namespace agentscan::skills
