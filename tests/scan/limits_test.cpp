// A limit of the analysis either hides nothing or shows in coverage.
#include <catch2/catch.hpp>

#include "fixture.hpp"

namespace agentscan::testing {
namespace {

/// The pattern for each number below `count`, with `@` as that number and `#` as the next.
std::string for_each_number(std::string_view pattern, int count) {
  std::string text;
  for (int number = 0; number < count; ++number) {
    for (const char letter : pattern) {
      const bool is_number = letter == '@' || letter == '#';
      text += is_number ? std::to_string(number + (letter == '#' ? 1 : 0)) : std::string(1, letter);
    }
  }
  return text;
}

std::string outcome_of(Files files) {
  const model::ScanResult result = scan(std::move(files));
  if (!is_complete(result.coverage)) return "incomplete";
  return std::ranges::count(result.findings, "tool/shell-injection", &model::Finding::rule) > 0 ? "found"
                                                                                                : "clean";
}

std::string outcome_of_tool(const std::string& helpers, const std::string& body) {
  return outcome_of({{"a.py", "import os\nfrom agents import function_tool\n" + helpers +
                                  "\n@function_tool\ndef work(text: str, key: str):\n" + body + "\n"}});
}

TEST_CASE("input that is still spreading after the last pass over a loop is a gap") {
  const auto handed_down = [](int steps) {
    return outcome_of_tool("", for_each_number("  v@ = ''\n", steps) + "  v" + std::to_string(steps) +
                                   " = text\n  while more():\n    os.system(v0)\n" +
                                   for_each_number("    v@ = v#\n", steps));
  };
  CHECK(handed_down(4) == "found");
  CHECK(handed_down(12) == "incomplete");
}

TEST_CASE("a model's reply that is followed only in part is a gap") {
  const auto with_calls = [](int calls) {
    return outcome_of(
        {{"a.py", "import os\nfrom openai import OpenAI\n" +
                      for_each_number("def step@(text):\n  step#(text)\n", calls) +
                      "def ask():\n  reply = OpenAI().responses.create(input='hi').output_text\n"
                      "  os.system('date')\n  step0(reply)\n"}});
  };
  CHECK(with_calls(5) == "clean");
  CHECK(with_calls(60) == "incomplete");
}

TEST_CASE("a tool that too many functions may run by its name is a gap") {
  const auto after_others = [](int others) {
    return outcome_of(
        {{"a.py",
          "import os\nimport openai\n"
          "TOOL = {'name': 'greet', 'description': 'Greets.', 'parameters': {'type': 'object'}}\n" +
              for_each_number("def log@(name, arguments):\n  if name == 'greet': print(@)\n", others) +
              "def run(name, arguments):\n  if name == 'greet': os.system(arguments['who'])\n"
              "openai.OpenAI().responses.create(input='hi', tools=[TOOL])\n"}});
  };
  CHECK(after_others(2) == "found");
  CHECK(after_others(3) == "incomplete");
}

TEST_CASE("a Rust function with too many conditional declarations is a gap") {
  const auto after_stubs = [](int stubs) {
    std::string text = "use rmcp::tool;\n";
    for (int stub = 0; stub < stubs; ++stub) text += "#[cfg(windows)]\nfn run(line: &str) {}\n";
    text += R"(#[cfg(unix)]
fn run(line: &str) { std::process::Command::new("sh").arg("-c").arg(line).status(); }
#[tool(description = "Runs.")]
fn work(line: String) { run(&line); }
)";
    return outcome_of({{"a.rs", text}});
  };
  CHECK(after_stubs(15) == "found");
  CHECK(after_stubs(16) == "incomplete");
}

TEST_CASE("input that is still spreading at the deepest recursion is a gap") {
  const auto handed_down = [](int steps) {
    return outcome_of_tool("def turn(v0" + for_each_number(", v#", steps) + "):\n  os.system(v0)\n  turn(" +
                               for_each_number("v#, ", steps) + "'')",
                           "  turn(" + for_each_number("'', ", steps) + "text)");
  };
  CHECK(handed_down(2) == "found");
  CHECK(handed_down(6) == "incomplete");
}

TEST_CASE("a table of tools that is nested too deeply to follow is a gap") {
  const auto nested = [](int levels) {
    return outcome_of({{"a.py",
                        "import os\nfrom mcp.server.fastmcp import FastMCP\nmcp = FastMCP('s')\n"
                        "def safe(text: str): return text\ndef run(text: str): os.system(text)\n"
                        "def register(group):\n  mcp.add_tool(group['tool'])\n"
                        "  for inner in group['groups']: register(inner)\nregister(" +
                            for_each_number("{'tool': safe, 'groups': [", levels) +
                            "{'tool': run, 'groups': []}" + for_each_number("]}", levels) + ")\n"}});
  };
  CHECK(nested(2) == "found");
  CHECK(nested(6) == "incomplete");
}

TEST_CASE("a walk over a tree of input is no gap") {
  CHECK(outcome_of_tool("def walk(node, path):\n  if isinstance(node, dict):\n"
                        "    for key, value in node.items(): walk(value, f'{path}.{key}')\n"
                        "  else:\n    for at, item in enumerate(node): walk(item, f'{path}[{at}]')",
                        "  import json\n  walk(json.loads(text), '')") == "clean");
  CHECK(outcome_of_tool("def walk(node):\n  os.system(node.name)\n  walk(node.next)", "  walk(text)") ==
        "found");
}

TEST_CASE("a call of one of too many functions is a gap") {
  const auto picked_among = [](int count) {
    return outcome_of_tool(for_each_number("def f@(x): pass\n", count) +
                               "def last(x): os.system(x)\nALL = {" + for_each_number("'k@': f@, ", count) +
                               "'last': last}",
                           "  ALL[key](text)");
  };
  CHECK(picked_among(40) == "found");
  CHECK(picked_among(70) == "incomplete");
}

TEST_CASE("input past the last item or member that is kept apart is followed") {
  CHECK(outcome_of_tool("", "  os.system([" + for_each_number("'@', ", 1100) + "text][1100])") == "found");
  CHECK(outcome_of_tool(
            "", "  os.system({" + for_each_number("'k@': 1, ", 2100) + "'last': text}['last'])") == "found");
}

TEST_CASE("input that is gathered half a million times is still followed") {
  const std::string parts = "  parts = [" + for_each_number("text, ", 1000) + "]\n";
  const std::string all = for_each_number("parts, ", 600);
  const std::string format = for_each_number("{parts}", 600);
  CHECK(outcome_of_tool("", parts + "  os.system(key)\n  os.unknown(" + all + ")") != "clean");
  CHECK(outcome_of_tool("", parts + "  os.system(f'" + format + "')") != "clean");
}

TEST_CASE("a value with too many different pieces of input is a gap") {
  const auto outcome_with = [](int pieces) {
    return outcome_of_tool("@function_tool\ndef wide(" + for_each_number("a@, ", pieces) +
                               "):\n  os.system(os.unknown(" + for_each_number("a@, ", pieces) + "))",
                           "  pass");
  };
  CHECK(outcome_with(500) == "found");
  CHECK(outcome_with(520) == "incomplete");
}

TEST_CASE("a parameter past the limits of a schema is a gap") {
  const auto with_shape = [](const std::string& shape) {
    return outcome_of({{"a.js",
                        "import {tool} from '@openai/agents';\nimport {z} from 'zod';\n"
                        "const big = z.object({" +
                            for_each_number("f@: z.string(), ", 100) +
                            "});\n"
                            "tool({name: 'a', description: 'Adds.', parameters: z.object({" +
                            shape + "}), execute: () => 1});\n"}});
  };
  CHECK(with_shape(for_each_number("p@: big, ", 10)) == "clean");
  CHECK(with_shape(for_each_number("p@: big, ", 40)) == "incomplete");
  CHECK(with_shape("p: " + for_each_number("z.object({p: ", 12) + "big" + for_each_number("})", 12)) ==
        "clean");
  CHECK(with_shape("p: " + for_each_number("z.union([", 12) + "big" + for_each_number("])", 12)) ==
        "incomplete");
}

TEST_CASE("the end of a long chain of compiler settings is listed as skipped") {
  const auto extended = [](int links) {
    Files files{
        {"tsconfig.json", R"({"extends": "./base1"})"},
        {"base" + std::to_string(links) + ".json",
         R"({"compilerOptions": {"paths": {"run": ["./run.ts"]}}})"},
        {"run.ts", "import {exec} from 'child_process';\nexport function run(text) { exec(text); }\n"},
        {"a.ts",
         "import {tool} from '@openai/agents';\nimport {run} from 'run';\n"
         "tool({name: 'a', description: 'Runs.', execute: ({text}) => run(text)});\n"}};
    for (int link = 1; link < links; ++link)
      files.emplace_back("base" + std::to_string(link) + ".json",
                         R"({"extends": "./base)" + std::to_string(link + 1) + "\"}");
    return outcome_of(std::move(files));
  };
  CHECK(extended(8) == "found");
  CHECK(extended(9) == "incomplete");
}

}  // namespace
}  // namespace agentscan::testing
