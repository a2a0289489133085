#pragma once

#include <vector>

#include "sinks.hpp"

namespace agentscan::analyze {

/// The files that a tool has written input to, since running one runs the input.
class WrittenFiles {
 public:
  void note(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row);
  [[nodiscard]] std::vector<Arrival> arrivals_in(const Script& script) const;

 private:
  struct File {
    eval::Value path;
    std::vector<eval::Taint> content;
  };
  std::vector<File> files_;
};

}  // namespace agentscan::analyze
