#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/pipeline/scan.hpp"
#include "agentscan/report/report.hpp"
#include "console.hpp"

namespace agentscan::cli {

using Paths = std::vector<std::filesystem::path>;

struct Destination {
  report::Format format = report::Format::Text;
  /// Empty for standard output.
  std::filesystem::path file;
};

struct Scan {
  std::filesystem::path target = ".";
  bool installed = false;
  Paths rules;
  Paths yara;
  collect::Options files;
  pipeline::ScanOptions options;
  std::vector<Destination> reports;
  ColorChoice color = ColorChoice::Auto;
  report::Verbosity verbosity = report::Verbosity::Normal;
};

struct ListRules {
  Paths rules;
  bool by_analyzer = false;
  bool as_markdown = false;
  ColorChoice color = ColorChoice::Auto;
};

struct ExplainRule {
  std::string id;
  Paths rules;
  ColorChoice color = ColorChoice::Auto;
};

struct ValidateRules {
  Paths rules;
};

struct TestRules {
  /// Empty for the built-in checks.
  Paths rules;
};

/// `--help` and `--version`.
struct ShowText {
  std::string text;
};

using Command = std::variant<Scan, ListRules, ExplainRule, ValidateRules, TestRules, ShowText>;

Result<Command> parse_command_line(int count, const char* const* arguments);

/// An error means that the command could not run.
Result<Outcome> run(const Scan& command);
Result<Outcome> run(const ListRules& command);
Result<Outcome> run(const ExplainRule& command);
Result<Outcome> run(const ValidateRules& command);
Result<Outcome> run(const TestRules& command);
inline Result<Outcome> run(const ShowText& command) { return print(command.text, Outcome::Passed); }

}  // namespace agentscan::cli
