#include "terms.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/resolve/paths.hpp"

namespace agentscan::analyze {

std::string_view SurveyTerms::library_of(TermList list, std::string_view path) const {
  const auto found = std::ranges::find_if(
      all(list), [&](std::string_view library) { return resolve::lies_within(path, library); });
  return found == all(list).end() ? std::string_view() : *found;
}

}  // namespace agentscan::analyze
