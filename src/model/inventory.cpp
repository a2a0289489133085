#include "agentscan/model/inventory.hpp"

namespace agentscan::model {

const Option& option_of(const Options& options, std::string_view name) {
  static const Option kUnknown{.presence = Presence::Unresolved};
  const auto found = options.find(name);
  return found == options.end() ? kUnknown : found->second;
}

bool is_on(const Option& option) {
  return option.presence == Presence::Set && option.values != std::vector<std::string>{"false"};
}

}  // namespace agentscan::model
