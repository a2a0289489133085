#include <catch2/catch.hpp>

#include "agent.hpp"
#include "support/json.hpp"
#include "support/program.hpp"

namespace agentscan::testing {
namespace {

std::string manifest_starting_in(const std::string& language, const std::string& entry_point) {
  return "spec_version: '1.0'\nname: probe\nversion: 1.0.0\ndescription: A probe.\nexecution: {type: "
         "on-demand}\n"
         "runtime: {language_version: '1', language: " +
         language + ", entry_point: " + entry_point + "}\n";
}

std::string go_function_reading(const std::string& function, const std::string& variable) {
  return "package main\nimport \"os\"\nfunc " + function + "() { os.Getenv(\"" + variable + "\") }\n";
}

TEST_CASE("An entry point that is a Go package starts in its main function") {
  const std::string agent = GENERATE("", "bot/");
  const auto [entry_point, package] = GENERATE(
      table<std::string, std::string>({{".", ""}, {"cmd/bot", "cmd/bot/"}, {"./cmd/bot/", "cmd/bot/"}}));
  CAPTURE(agent, entry_point);
  const std::string code = agent + package;
  const TempFolder folder;
  write_all(folder, {{agent + "manifest.yaml", manifest_starting_in("go", entry_point)},
                     {agent + "go.mod", "module example.com/bot\n"},
                     {code + "a.go", go_function_reading("Unused", "DEAD")},
                     {code + "help.go", go_function_reading("help", "REACHED")},
                     {code + "inner/main.go", go_function_reading("main", "OTHER_PROGRAM")},
                     {code + "start.go", "package main\nfunc main() { help() }\n"}});
  CHECK(scan_folder(folder).acts == Lines{"environment REACHED"});
  CHECK(agentscan({"pack", folder / agent, "--levels", "1,2", "--strict", "--dry-run"}).code == 0);
}

TEST_CASE("Any other folder as the entry point is a gap that says so") {
  const std::string language = GENERATE("python", "go");
  const TempFolder folder;
  write_all(folder,
            {{"manifest.yaml", manifest_starting_in(language, "src")}, {"src/agent.py", "print(1)\n"}});
  const std::string json = scan_folder(folder).json;
  CHECK(json_at(json, "/coverage/complete") == "false");
  CHECK_THAT(json_at(json, "/coverage/gaps/0/detail"), Catch::Contains("the entry point src is a folder"));
}

}  // namespace
}  // namespace agentscan::testing
