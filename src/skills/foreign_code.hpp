#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// PowerShell, batch, Ruby and Perl are not followed. Their plain ways to run a download are restated in
// shell, so that they are weighed like any other.
namespace agentscan::skills {

enum class Dialect : std::uint8_t {
  /// Shell or untagged code, in which only PowerShell's own words count.
  Shell,
  Windows,
  RubyOrPerl
};

struct RunDownload {
  /// Counted from 0.
  std::size_t line = 0;
  std::string as_shell;
};

/// Of lines that are read as shell too, what is plain shell is left out.
std::vector<RunDownload> downloads_run_in(std::span<const std::string> lines, Dialect dialect,
                                          bool is_read_as_shell);

}  // namespace agentscan::skills
