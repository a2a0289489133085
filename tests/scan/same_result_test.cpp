// Neither the thread count nor the choice of files to parse may change what a scan says.
#include <algorithm>
#include <catch2/catch.hpp>

#include "agentscan/report/report.hpp"
#include "fixture.hpp"

namespace agentscan::testing {
namespace {

std::string as_json(const model::ScanResult& result) {
  return report::render(report::Format::Json, result, {});
}

/// Coverage rightly depends on what was parsed.
std::string without_coverage(model::ScanResult result) {
  result.coverage = {};
  return as_json(result);
}

/// Empty if there is none. Whole reports are too long for a failure message.
std::string first_difference(const std::string& left, const std::string& right) {
  if (left == right) return "";
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  const std::size_t start = at - std::min<std::size_t>(at, 200);
  return left.substr(start, 400) + "\n-- versus --\n" + right.substr(start, 400);
}

TEST_CASE("every fixture gives the same result however it is scanned") {
  pipeline::ScanOptions plain;
  plain.all = true;
  pipeline::ScanOptions parallel = plain;
  parallel.jobs = 4;
  pipeline::ScanOptions everything = plain;
  everything.parse_everything = true;

  for (const char* group : {"flows", "discovery", "sdks", "capabilities", "cases"}) {
    for (const std::filesystem::path& folder : cases_in(group)) {
      INFO(folder.string());
      const collect::SourceTree tree = tree_of(folder);
      const model::ScanResult result = scan(tree, plain);
      CHECK_THAT(first_difference(as_json(result), as_json(scan(tree, parallel))), Catch::Equals(""));
      CHECK_THAT(first_difference(without_coverage(result), without_coverage(scan(tree, everything))),
                 Catch::Equals(""));
    }
  }
}

TEST_CASE("the word index skips unrelated files but not the users of a wrapper") {
  const collect::SourceTree tree = tree_of(AGENTSCAN_SOURCE_DIR "/fixtures/discovery/word-index");
  const model::ScanResult result = scan(tree);
  CHECK(result.coverage.files_parsed == result.coverage.files_scanned - 2);
  CHECK(std::ranges::count(result.inventory.tools, "uptime", &model::Tool::name) == 1);
  CHECK(std::ranges::count(result.inventory.tools, "greet", &model::Tool::name) == 1);

  pipeline::ScanOptions everything;
  everything.parse_everything = true;
  CHECK(scan(tree, everything).coverage.files_parsed == result.coverage.files_scanned);
}

// The second reading meets the names that the first one left in the evaluator's notes.
TEST_CASE("a row's path into a library's value is read alike each time") {
  const model::ScanResult result = scan(Files{{"a.py", R"(import boto3, specs
TOOLS = [{'toolSpec': {'name': 'first', 'description': 'Looks up.', 'inputSchema': specs.LOOKUP}},
         {'toolSpec': {'name': 'second', 'description': 'Looks up.', 'inputSchema': specs.LOOKUP}}]
boto3.client('bedrock-runtime').converse(toolConfig={'tools': TOOLS})
)"}});
  CHECK(result.inventory.tools.size() == 2);
}

}  // namespace
}  // namespace agentscan::testing
