#include <catch2/catch.hpp>

#include "agentscan/govern/govern.hpp"
#include "agentscan/model/fingerprint.hpp"

namespace agentscan::testing {
namespace {

model::Finding flow_at(const std::string& line, std::uint32_t column) {
  return {.rule = "tool/shell-injection",
          .location = {.file = "tools.py", .column = column},
          .source_line = line,
          .reaches = {{.tool = "run"}},
          .trace = {{.source_line = line}},
          .fingerprint = model::make_fingerprint(model::make_likeness(line), "", 0)};
}

TEST_CASE("An edited flow continues only a call of the same name, whatever letters stand before it") {
  const std::vector<model::Finding> base = {flow_at("итог = os.system(cmd)", 18)};
  std::vector<model::Finding> same_call = {flow_at("x = os.system(cmd + y)", 15)};
  CHECK(govern::match_baseline(same_call, base).empty());
  std::vector<model::Finding> other_call = {flow_at("итог = os.popen(cmd)", 17)};
  CHECK(govern::match_baseline(other_call, base).size() == 1);
}

}  // namespace
}  // namespace agentscan::testing
