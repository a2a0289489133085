// A build step: `embed_rules OUTPUT FILE...` checks the built-in rule files and writes them as C++.

#include <cstdlib>
#include <exception>
#include <fstream>
#include <iostream>
#include <span>

#include "loader/loader.hpp"
#include "loader/packed_tree.hpp"

namespace agentscan::rules {
namespace {

std::string as_literal(std::string_view bytes) {
  std::string literal = "\"";
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~' && letter != '"' && letter != '\\' && letter != '?') {
      literal += letter;
      continue;
    }
    literal += '\\';
    for (const unsigned shift : {6U, 3U, 0U}) literal += static_cast<char>('0' + ((byte >> shift) & 7U));
  }
  return literal + "\"sv";
}

void write_source(std::ostream& source, std::span<const RuleFile> files) {
  source << "// Written by embed_rules from the files under rules/.\n"
            "#include \"built_in_rules.hpp\"\n\n"
            "using namespace std::string_view_literals;\n\n"
            "std::vector<agentscan::rules::PackedFile> agentscan::rules::built_in_rules() {\n"
            "  return {\n";
  for (const RuleFile& file : files) {
    source << "    {" << as_literal(file.origin) << ", " << as_literal(file.document.root.at("language").text)
           << ", " << as_literal(pack(file.document.root)) << "},\n";
  }
  source << "  };\n}\n";
}

std::vector<std::string> embed(std::span<char*> arguments) {
  if (arguments.size() < 2) return {"usage: embed_rules OUTPUT FILE..."};
  const std::vector<std::filesystem::path> paths(arguments.begin() + 2, arguments.end());
  std::vector<std::string> faults;
  const std::vector<RuleFile> files = read_rule_files(paths, faults);
  RuleSet rules;
  load_rules(files, {}, rules, faults);
  if (!faults.empty()) return faults;

  std::ofstream source(arguments[1]);
  write_source(source, files);
  if (!source.flush()) return {std::string("cannot write ") + arguments[1]};
  return {};
}

}  // namespace
}  // namespace agentscan::rules

int main(int argc, char** argv) try {
  const std::vector<std::string> faults = agentscan::rules::embed({argv, static_cast<std::size_t>(argc)});
  for (const std::string& fault : faults) std::cerr << fault << '\n';
  return faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
