#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/formats/document.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::clients {

/// A command as a list, or as a string with or without arguments.
std::vector<std::string> launch_words(const formats::Node& command, const formats::Node& arguments);

enum class Registry : std::uint8_t { None, Npm, Python, Image };

/// A command that fetches a package and runs it, such as `uv tool run`. It borrows from the catalogue.
struct PackageRunner {
  std::string_view command;
  /// The words after the program.
  std::vector<std::string_view> verbs;
  Registry registry = Registry::None;
};

std::vector<PackageRunner> package_runners(std::string_view program, const rules::Catalogue& catalogue);

/// What a launch command starts, under wrappers such as `cmd /c` and `env`.
struct Launch {
  /// The shell that is given a script, if any.
  std::string shell;
  bool is_encoded = false;
  std::string program;
  /// Set if `program` fetches and runs `package`.
  Registry registry = Registry::None;
  /// As written, with any version.
  std::string package;
  /// Between the program and the package. Each is a name and a value, which may be empty.
  std::vector<std::pair<std::string, std::string>> options;
  std::vector<std::string> arguments;
};

Launch read_launch(std::vector<std::string> words, const rules::Catalogue& catalogue);

/// Without its version, tag or digest.
std::string package_name(const Launch& launch);
/// Also true for what is not fetched at all.
bool is_pinned(const Launch& launch);

}  // namespace agentscan::clients
