#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agentscan/model/finding.hpp"

// Compiled Python is read as data and never loaded.
namespace agentscan::bundle {

bool is_python_bytecode(std::string_view bytes);

/// Where Python looks for the source: `a/__pycache__/b.cpython-312.pyc` and `a/b.pyc` give `a/b.py`.
std::string source_path_of(std::string_view bytecode_path);

struct BytecodeVerdict {
  std::string detail;
  model::Severity severity = model::Severity::High;
  /// Reading the source is as good as reading it.
  bool matches = false;
};

/// Compares the header, names and string constants with the source's bytes.
BytecodeVerdict judge_bytecode(std::string_view bytes, const std::optional<std::string>& source);

}  // namespace agentscan::bundle
