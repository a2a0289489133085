#include "built_in.hpp"

#include <set>

namespace agentscan::authority {

const rules::Catalogue& built_in_catalogue() {
  static const std::set<model::Ecosystem> kNoCode;
  // The build has checked these rules, so they load.
  static const rules::Catalogue kBuiltIn = rules::Catalogue::load({}, &kNoCode).value();
  return kBuiltIn;
}

}  // namespace agentscan::authority
