#include "agentscan/formats/toml.hpp"

#include <catch2/catch.hpp>

#include "support/sample_text.hpp"

namespace agentscan::formats {
namespace {

std::string toml_error(const std::string& text) {
  const auto document = read_toml(text);
  return document ? "no error" : document.error().message;
}

TEST_CASE("TOML keeps its order, types and positions") {
  const auto document = read_toml(
      "\xEF\xBB\xBFzone = 'caf\xE9'\r\n[a.b]\r\n\"é\" = [true, 12, 2024-05-06]\r\n[[list]]\r\nx.y = "
      "\"\\t\"\r\n");
  REQUIRE(document.has_value());
  const Node& root = document->root;
  REQUIRE(root.entries.size() == 3);
  CHECK(root.entries[0].key == "zone");
  CHECK(root.at("zone").text == "café");
  const Node& values = root.at("a").at("b").at("é");
  REQUIRE(values.items.size() == 3);
  CHECK(values.items[0].boolean() == true);
  CHECK(values.items[0].position.line == 3);
  CHECK(values.items[0].position.column == 8);
  CHECK(values.items[1].kind == Node::Kind::Number);
  CHECK(values.items[1].text == "12");
  CHECK(values.items[2].text == "2024-05-06");
  CHECK(root.at("list").items[0].at("x").at("y").text == "\t");
}

TEST_CASE("a TOML error gives the line and not the value") {
  const std::string error = toml_error("a = 1\nkey = truthful\n");
  CHECK(error.starts_with("2: "));
  CHECK_FALSE(contains(error, "trut"));
}

TEST_CASE("TOML that the library takes for impossible is refused like any other") {
  for (const char* text : {"[#", "[[=]]", "é é = 1", "a = 1 ж"}) CHECK(toml_error(text).starts_with("1: "));
}

TEST_CASE("hostile TOML meets a limit") {
  using testing::repeated;
  CHECK(toml_error(repeated("a.", 50'000) + "a = 1") == "1: more than 1,000 dots on a line");
  CHECK(toml_error(repeated("a.", 500) + "a = 1") == "1: nested more than 128 levels deep");
  CHECK(toml_error(repeated("[[a]]\n", 30'000)) == "25001: more than 50,000 dots and brackets");
  CHECK(contains(toml_error("a = " + repeated("{a = ", 10'000)), "maximum nested"));
}

}  // namespace
}  // namespace agentscan::formats
