#include "agentscan/signatures/signatures.hpp"

namespace agentscan::signatures {

std::vector<model::Sign> find_secrets(std::string_view /*path*/, std::string_view /*text*/) { return {}; }
bool has_user_rules(const rules::Catalogue& /*catalogue*/) { return false; }
std::vector<model::Sign> match_user_rules(const rules::Catalogue& /*catalogue*/, std::string_view /*path*/,
                                          std::string_view /*bytes*/, std::string_view /*text*/) {
  return {};
}

}  // namespace agentscan::signatures
