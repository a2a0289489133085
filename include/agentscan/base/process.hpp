#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <system_error>
#include <vector>

#include "agentscan/base/result.hpp"

namespace agentscan {

struct Invocation {
  /// The first is the program, which is looked for on the path. No shell reads them.
  std::vector<std::string> arguments;
  /// Each is `NAME=value`. Nothing else is inherited.
  std::vector<std::string> environment;
  std::size_t max_output_bytes = std::size_t{1} << 20U;
  std::chrono::seconds time_limit{600};
  /// Asked several times a second.
  std::function<bool()> is_cancelled;
};

struct ProcessResult {
  enum class End : std::uint8_t { Succeeded, Failed, TooMuchOutput, TimedOut, Cancelled };

  End end = End::Failed;
  std::string output;
  /// The first 64 KiB.
  std::string errors;
};

/// Runs a program with no input and no terminal, so that it cannot prompt. At a limit it is killed with its
/// children. An error means that it could not be started.
tl::expected<ProcessResult, std::error_code> run_process(Invocation invocation);

/// This process's environment, as `NAME=value`.
std::vector<std::string> current_environment();

}  // namespace agentscan
