#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agentscan/eval/schema.hpp"
#include "agentscan/model/inventory.hpp"
#include "collector.hpp"

namespace agentscan::discover {

/// Reads the options of a sighting through its row's selectors.
class SightingReader {
 public:
  SightingReader(eval::Evaluator& evaluator, const Sighting& sighting);

  /// A member that is a method gives its result.
  [[nodiscard]] std::vector<eval::Value> values(const rules::Selectors& selectors) const;
  /// The first selected value that is, or may be, text.
  [[nodiscard]] model::Setting text(const rules::Selectors& selectors) const;
  /// The first selected text that is known in full.
  [[nodiscard]] std::optional<std::string> name(const rules::Selectors& selectors) const;
  /// Where that text is stored, which tells one literal from an equal one elsewhere.
  [[nodiscard]] const char* name_identity(const rules::Selectors& selectors) const;
  /// Those that the row names.
  [[nodiscard]] model::Options options() const;
  /// Null if none is given.
  [[nodiscard]] const eval::Schema* schema(const rules::Selectors& selectors) const;
  /// The functions among the selected values, or nothing.
  [[nodiscard]] eval::Value handler() const;
  /// A class or a library's function that is given in place of a handler, or nothing.
  [[nodiscard]] eval::Value stand_in() const;
  [[nodiscard]] eval::Site site() const;
  /// Where the library object that holds the name was built, if the name is not given directly.
  [[nodiscard]] std::optional<eval::Site> description_site(const rules::Selectors& name) const;

 private:
  /// The class that the attribute is on, if its fields are the tool's arguments.
  [[nodiscard]] std::optional<eval::Value> marked_input() const;
  [[nodiscard]] std::vector<eval::Value> given_as_handler() const;
  [[nodiscard]] std::vector<eval::Value> pick(const rules::Selectors& selectors, bool calls_methods) const;

  [[nodiscard]] std::optional<eval::Value> annotation(std::string_view name) const;

  eval::Evaluator& evaluator_;
  const Sighting& sighting_;
};

/// Selectors for members or named arguments.
rules::Selectors named(std::initializer_list<std::string_view> names);

/// The project function that a callable value comes down to.
const eval::Closure* closure_of(eval::Value function);

/// As a class's schema, `self` says that its fields are the tool's arguments.
bool picks_self(const rules::Selectors& selectors);

}  // namespace agentscan::discover
