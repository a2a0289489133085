#pragma once

#include <initializer_list>

#include "harness.hpp"
#include "targets.hpp"

// Seeds, from the project's fixtures and the examples of its checks.
namespace agentscan::fuzz {

using Endings = std::initializer_list<std::string_view>;

std::string fixture(const std::string& path);

/// The files under a folder of the project, by their paths from it.
Files files_under(const std::string& folder);

/// As inputs: the sample projects that have a file with one of these endings. A large one comes file by file.
Seeds projects_with(Endings endings);

/// The bytes of the sample projects' files with one of these endings.
Seeds files_ending(Endings endings);

/// Those in `fixtures/fuzz/KIND.txt`, where a line `=====` stands between two.
Seeds written_seeds(const std::string& kind);

}  // namespace agentscan::fuzz
