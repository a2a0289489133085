#include <catch2/catch.hpp>
#include <set>

#include "fixture.hpp"

namespace agentscan::testing {
namespace {

using Fingerprints = std::set<std::string>;

Fingerprints fingerprints_of(Files files) {
  Fingerprints fingerprints;
  for (const model::Finding& finding : scan(std::move(files)).findings) {
    if (finding.rule == "tool/shell-injection") fingerprints.insert(finding.fingerprint);
  }
  return fingerprints;
}

std::string python(const std::string& tools) {
  return "import os\nfrom agents import function_tool\n" + tools;
}

std::string python_tool(const std::string& name, const std::string& body) {
  return "@function_tool\ndef " + name + "(host: str):\n" + body;
}

constexpr const char* kPing = "    os.system(\"ping \" + host)\n";

TEST_CASE("a fingerprint survives edits that leave the flaw alone") {
  const std::string tool = python_tool("ping", kPing);
  const Fingerprints before = fingerprints_of({{"tools.py", python(tool)}});
  REQUIRE(before.size() == 1);

  SECTION("lines added above") {
    CHECK(fingerprints_of({{"tools.py", python("\n\nLIMIT = 3\n\n" + tool)}}) == before);
  }
  SECTION("a moved file") { CHECK(fingerprints_of({{"net/checks.py", python(tool)}}) == before); }
  SECTION("reformatting") {
    const std::string wrapped = python_tool("ping", "  os.system(\n    'ping '\n    + host,\n  )\n");
    CHECK(fingerprints_of({{"tools.py", python(wrapped)}}) == before);
  }
  SECTION("a like flaw added above") {
    const Fingerprints after = fingerprints_of({{"tools.py", python(python_tool("probe", kPing) + tool)}});
    CHECK(after.size() == 2);
    CHECK(after.contains(*before.begin()));
  }
}

TEST_CASE("a fingerprint survives reformatted TypeScript") {
  const Fingerprints before = fingerprints_of({{"tools.ts", R"(import {execSync} from 'child_process'
import {tool} from '@openai/agents'
export const ping = tool({name: 'ping', execute: ({host}) => execSync('ping '+host)})
)"}});
  REQUIRE(before.size() == 1);
  CHECK(fingerprints_of({{"tools.ts", R"(import { tool } from "@openai/agents";
import { execSync } from "child_process";

export const ping = tool({
  name: "ping",
  execute: ({ host }) =>
    execSync(
      "ping " + host,
    ),
});
)"}}) == before);
}

TEST_CASE("like findings have distinct fingerprints") {
  SECTION("in one function") {
    CHECK(fingerprints_of({{"tools.py", python(python_tool("ping", std::string(kPing) + kPing))}}).size() ==
          2);
  }
  SECTION("in two copies of a file") {
    const std::string text = python(python_tool("ping", kPing));
    CHECK(fingerprints_of({{"a/tools.py", text}, {"b/tools.py", text}}).size() == 2);
  }
}

}  // namespace
}  // namespace agentscan::testing
