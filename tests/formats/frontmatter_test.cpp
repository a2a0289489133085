#include "agentscan/formats/frontmatter.hpp"

#include <catch2/catch.hpp>
#include <string>

namespace agentscan::formats {
namespace {

TEST_CASE("frontmatter keeps the positions of the whole text") {
  const std::string text = "\n\n--- \nname: demo\ntools: [Read]\n---\nBody\n";
  const Frontmatter found = read_frontmatter(text);
  CHECK(found.is_present);
  CHECK(found.fault.empty());
  CHECK(found.fields.root.at("tools").items[0].position.line == 5);
  CHECK(text.substr(found.body_offset) == "Body\n");
}

TEST_CASE("a text without frontmatter is all body") {
  for (const char* text : {"", "# Title\n---\na: b\n---\n", "---\n\nJust a rule above.\n", "----\na: b\n"}) {
    const Frontmatter found = read_frontmatter(text);
    CHECK_FALSE(found.is_present);
    CHECK(found.body_offset == 0);
  }
}

TEST_CASE("one loose value costs no other field its structure") {
  const Frontmatter found = read_frontmatter(
      "---\nshell: &any Bash\ndescription: It's this: a\n  and b\nargument-hint: [a] [b]\nname:tight\n"
      "allowed-tools: *any\nglobs: *.ts\nhooks:\n\tStop:\n\t\t- command: echo a: b\nodd: a\x01z\n---\n");
  const Node& fields = found.fields.root;
  CHECK_FALSE(found.fault.empty());
  CHECK(fields.at("description").text == "It's this: a and b");
  CHECK(fields.at("argument-hint").text == "[a] [b]");
  CHECK(fields.at("name").text == "tight");
  CHECK(fields.at("allowed-tools").text == "Bash");
  CHECK(fields.at("globs").text == "*.ts");
  CHECK(fields.at("odd").text == "a z");
  REQUIRE(fields.at("hooks").at("Stop").items.size() == 1);
  const Node& command = fields.at("hooks").at("Stop").items[0].at("command");
  CHECK(command.text == "echo a: b");
  CHECK(command.position.line == 11);
}

TEST_CASE("frontmatter that is never closed ends with its fields") {
  const std::string text = "---\nname: demo\ntools:\n  - Read\n\n# Title\n";
  const Frontmatter found = read_frontmatter(text);
  CHECK(found.fault == "1: no `---` line closes it");
  CHECK(found.fields.root.at("tools").items.size() == 1);
  CHECK(text.substr(found.body_offset) == "\n# Title\n");
}

TEST_CASE("frontmatter keys are read in any letter case, and the usual one wins") {
  const Frontmatter found =
      read_frontmatter("---\nName: a\nPERMISSIONMODE: plan\nallowed-tools: Bash\nAllowed-Tools: Read\n---\n");
  CHECK(found.fields.root.at("name").text == "a");
  CHECK(found.fields.root.at("permissionMode").text == "plan");
  CHECK(found.fields.root.at("allowed-tools").text == "Bash");
}

TEST_CASE("a frontmatter key given twice is a fault, and the last value counts") {
  const Frontmatter found = read_frontmatter("---\nname: a\nname: b\n---\n");
  CHECK(found.fault == "3: `name` is given twice");
  CHECK(found.fields.root.at("name").text == "b");
}

TEST_CASE("an alias bomb in frontmatter is named, and the other fields are read") {
  std::string text = "---\nname: demo\na0: &a0 [x, x]\n";
  for (int level = 1; level < 40; ++level) {
    const std::string below = "*a" + std::to_string(level - 1);
    const std::string name = "a" + std::to_string(level);
    text.append(name).append(": &").append(name).append(" [").append(below).append(", ").append(below) +=
        "]\n";
  }
  const Frontmatter found = read_frontmatter(text + "tools: [Read]\n---\n");
  CHECK_THAT(found.fault, Catch::Contains("aliases expand to too much data"));
  CHECK(found.fields.root.at("name").text == "demo");
  CHECK(found.fields.root.at("tools").items.size() == 1);
}

}  // namespace
}  // namespace agentscan::formats
