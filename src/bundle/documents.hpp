#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/collect/archive.hpp"
#include "agentscan/model/finding.hpp"

namespace agentscan::bundle {

struct Document {
  /// What a reader would see, as far as it could be taken out.
  std::string text;
  /// What runs when it is opened, as a clause, or empty.
  std::string active;
  model::Severity severity = model::Severity::High;
  /// Why some of it could not be read, as a clause, or empty.
  std::string unread;
};

Document read_pdf(std::string_view bytes);
/// What follows its end, or its first line if it has no end.
std::string_view after_pdf(std::string_view bytes);
Document read_ole(std::string_view bytes);

/// Office Open XML and OpenDocument.
bool is_office_package(const std::vector<collect::Member>& members);
/// Takes the document's own parts out of `members`, which leaves what was put beside them.
Document read_office_package(std::vector<collect::Member>& members);

/// The offset of a script or an event handler if the text is an SVG image, or else `npos`.
std::size_t find_svg_script(std::string_view text);

}  // namespace agentscan::bundle
