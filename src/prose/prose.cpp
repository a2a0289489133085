#include "agentscan/prose/prose.hpp"

namespace agentscan::prose {

Reader::Reader(const rules::Catalogue& /*catalogue*/) {}
std::vector<model::Sign> Reader::read(std::string_view /*text*/, Genre /*genre*/) const { return {}; }
Stance Reader::stance_at(std::string_view /*text*/, const model::Location& /*place*/) const {
  return Stance::Order;
}

}  // namespace agentscan::prose
