#include "target.hpp"

namespace agentscan::cli {

Result<collect::SourceTree> open_target(const Scan& command) {
  return collect::from_disk(command.target, command.files);
}

}  // namespace agentscan::cli
