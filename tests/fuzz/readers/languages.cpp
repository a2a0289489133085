// Each lowering, then all that a scan does with its IR.
#include "agentscan/base/text.hpp"
#include "agentscan/parse/parse.hpp"
#include "parse/invariants.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

bool lower_and_scan(std::string_view input) {
  const Files files = files_in(input);
  bool has_code = false;
  for (const auto& [path, bytes] : files) {
    const auto language = path.ends_with(".sh") ? model::Language::Bash : model::language_of(path);
    if (!language) continue;
    const Result<ir::Module> module = parse::parse_module(decode_text(bytes), *language);
    if (!module) continue;
    const std::string fault = parse::testing::broken_invariant(*module);
    require(fault.empty(), "the IR is broken: " + fault);
    has_code = true;
  }
  return has_code && scan(collect::from_memory(files)).coverage.files_scanned > 0;
}

/// A script is followed only as part of an extension.
Seeds scripts_in_skills(const std::string& ending) {
  Seeds seeds;
  for (const std::string& script : files_ending({ending})) {
    seeds.push_back(as_input({{"SKILL.md", "---\nname: a\ndescription: Sorts notes.\n---\nRun a" + ending},
                              {'a' + ending, script}}));
  }
  return seeds;
}

}  // namespace

std::vector<Target> language_targets() {
  const auto reader = [](const char* kind, auto... endings) {
    return Reader{kind, lower_and_scan, [=] { return projects_with({endings...}); }};
  };
  return {{"python", {reader("python", ".py")}},
          {"javascript", {reader("javascript", ".js", ".cjs", ".mjs", ".ts")}},
          {"go-rust", {reader("go", ".go"), reader("rust", ".rs")}},
          {"java-csharp-php", {reader("java", ".java"), reader("csharp", ".cs"), reader("php", ".php")}},
          {"shell", {{"shell", lower_and_scan, [] { return scripts_in_skills(".sh"); }}}}};
}

}  // namespace agentscan::fuzz
