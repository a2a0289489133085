#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/prose/prose.hpp"

namespace agentscan::prose {

inline const rules::Catalogue& built_in_rules() {
  static const rules::Catalogue catalogue = rules::Catalogue::load({}).value();
  return catalogue;
}

inline const Reader& reader() {
  static const Reader shared(built_in_rules());
  return shared;
}

/// The signs that a scan shows at medium or above.
inline std::vector<model::Sign> alarms_in(std::string_view text, Genre genre = Genre::Instructions) {
  std::vector<model::Sign> signs = reader().read(text, genre);
  std::erase_if(signs, [](const model::Sign& sign) {
    return sign.confidence == model::Confidence::Low || sign.at_most < model::Severity::Medium ||
           sign.kind == "tool-redirect" || sign.kind == "input-placeholder";
  });
  return signs;
}

/// One without a kind if there is none.
inline model::Sign sign_in(std::string_view text, std::string_view kind, Genre genre = Genre::Instructions) {
  const std::vector<model::Sign> signs = alarms_in(text, genre);
  const auto found = std::ranges::find(signs, kind, &model::Sign::kind);
  return found == signs.end() ? model::Sign{} : *found;
}

}  // namespace agentscan::prose
