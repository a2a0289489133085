#include "targets.hpp"

#include <algorithm>
#include <iterator>

#include "samples.hpp"

namespace agentscan::fuzz {

const std::vector<Target>& targets() {
  static const std::vector<Target> kTargets = [] {
    std::vector<Target> all = language_targets();
    std::ranges::move(file_targets(), std::back_inserter(all));
    all.insert(all.end(), {dependency_target(), package_target(), rule_target(), result_target(),
                           protocol_target(), live_target()});
    return all;
  }();
  return kTargets;
}

Seeds inputs_for(const Reader& reader) {
  Seeds inputs = reader.seeds();
  std::ranges::move(written_seeds(reader.kind), std::back_inserter(inputs));
  for (std::string& input : inputs) input.insert(0, reader.kind + '\n');
  return inputs;
}

bool feed(const Target& target, std::string_view input) {
  const std::size_t end = input.find('\n');
  const auto reader = std::ranges::find(target.readers, input.substr(0, end), &Reader::kind);
  return end != std::string_view::npos && reader != target.readers.end() &&
         reader->read(input.substr(end + 1));
}

}  // namespace agentscan::fuzz
