#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/sign.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::prose {

/// What a text wants done with something that it spells out.
enum class Stance : std::uint8_t { Order, Prohibition, Mention };

enum class Genre : std::uint8_t {
  /// Markdown or plain text that tells a model what to do.
  Instructions,
  /// A description of a tool or parameter, which has no business giving orders about anything else.
  Description,
  /// Source code or data, in which only invisible characters and look-alike letters matter.
  Code
};

/// Reads text as a model would. Safe to share between threads.
class Reader {
 public:
  /// The catalogue must outlive it.
  explicit Reader(const rules::Catalogue& catalogue);

  /// Builds its tables for descriptions now, rather than on first use.
  void prepare() const;
  /// Locations are within the text, and have no file.
  [[nodiscard]] std::vector<model::Sign> read(std::string_view text, Genre genre) const;
  /// For the inline code or the fenced line that starts at each of these places in Markdown.
  [[nodiscard]] std::vector<Stance> stances_at(std::string_view text,
                                               std::span<const model::Location> places) const;
  /// The word classes that a frame names and no list defines.
  [[nodiscard]] std::vector<std::string> unknown_classes() const;

 private:
  struct Patterns;
  std::shared_ptr<const Patterns> patterns_;
};

}  // namespace agentscan::prose
