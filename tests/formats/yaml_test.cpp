#include "agentscan/formats/yaml.hpp"

#include <catch2/catch.hpp>
#include <string>

namespace agentscan::formats {
namespace {

Document yaml(std::string_view text) { return read_yaml(text).value(); }

std::string yaml_error(std::string_view text) {
  const Result<Document> document = read_yaml(text);
  return document ? "no error" : document.error().message;
}

std::string nested(std::size_t depth, const std::string& inner) {
  return std::string(depth, '[') + inner + std::string(depth, ']');
}

TEST_CASE("YAML nodes keep their order and positions") {
  const Document document = yaml("name: démo\nlist:\n  - [é, two]\n");
  REQUIRE(document.root.entries.size() == 2);
  CHECK(document.root.at("name").text == "démo");
  CHECK(document.root.entries[1].key_position.line == 2);
  const Node& two = document.root.at("list").items[0].items[1];
  CHECK(two.position.line == 3);
  CHECK(two.position.column == 9);
}

TEST_CASE("look-ups chain through missing keys") {
  const Document document = yaml("a: {b: 1}");
  CHECK(document.root.at("a").at("b").text == "1");
  CHECK(document.root.at("x").at("b").is_null());
  CHECK(document.root.find("x") == nullptr);
}

TEST_CASE("plain scalars are typed as in YAML 1.2") {
  using Kind = Node::Kind;
  const auto [text, kind] = GENERATE(table<std::string, Kind>({{"", Kind::Null},
                                                               {"~", Kind::Null},
                                                               {"True", Kind::Boolean},
                                                               {"-1.5e3", Kind::Number},
                                                               {"0x1F", Kind::Number},
                                                               {"on", Kind::String},
                                                               {"0.url", Kind::String},
                                                               {"'true'", Kind::String},
                                                               {"!!str 1", Kind::String}}));
  CAPTURE(text);
  CHECK(yaml(text).root.kind == kind);
}

TEST_CASE("only booleans have a truth value") {
  CHECK(yaml("TRUE").root.boolean() == true);
  CHECK(yaml("false").root.boolean() == false);
  CHECK_FALSE(yaml("'true'").root.boolean().has_value());
}

TEST_CASE("YAML is read in any encoding") {
  using namespace std::string_view_literals;
  CHECK(yaml("\xEF\xBB\xBFk: 1\r\nm: 2\r\n").root.at("m").position.line == 2);
  CHECK(yaml("\xFF\xFEk\0:\0 \0v\0"sv).root.at("k").text == "v");
  CHECK(yaml("k: caf\xE9").root.at("k").text == "café");
}

TEST_CASE("a repeated key is reported and its last value kept") {
  const Document document = yaml("a: 1\nb: 2\na: 3\n");
  CHECK(document.root.at("a").text == "3");
  REQUIRE(document.duplicate_keys.size() == 1);
  CHECK(document.duplicate_keys[0].key == "a");
  CHECK(document.duplicate_keys[0].position.line == 3);
}

TEST_CASE("a merge yields to the map's own keys, then to earlier sources") {
  const Document document =
      yaml("x: &x {a: 1, b: 1}\ny: &y {b: 2, c: 2}\nz: {<<: [*x, *y], a: 3, '<<': 4}\n");
  const Node& merged = document.root.at("z");
  CHECK(merged.at("a").text == "3");
  CHECK(merged.at("b").text == "1");
  CHECK(merged.at("c").text == "2");
  CHECK(merged.at("<<").text == "4");
  CHECK(document.duplicate_keys.empty());
}

TEST_CASE("bad YAML is refused with its line") {
  const auto [text, start] = GENERATE(table<std::string, std::string>({
      {", a", "1: did not find expected node content"},
      {"a: 1\nb: 'open", "2: found unexpected end of stream"},
      {"a: 1\nb: \x01", "2: control characters are not allowed"},
      {"a: 1\n---\nb: 2", "2: a second document"},
      {"a: &loop [*loop]", "1: alias `*loop` refers to no finished anchor"},
      {"a:\n  <<: 1", "2: `<<` takes a map"},
      {"[a]: 1", "1: a list or map cannot be a key"},
  }));
  CHECK_THAT(yaml_error(text), Catch::StartsWith(start));
}

TEST_CASE("YAML depth is capped, through aliases too") {
  CHECK(read_yaml(nested(kMaxDepth, "")).has_value());
  CHECK(yaml_error(std::string(1'000'000, '[')) == "1: nested more than 128 levels deep");
  CHECK(yaml_error("a: &a " + nested(100, "") + "\nb: " + nested(100, "*a")) ==
        "2: nested more than 128 levels deep");
}

TEST_CASE("aliases cannot multiply without bound") {
  std::string text = "- &a [x, x]\n";
  for (int level = 0; level < 64; ++level) text += "- &a [*a, *a]\n";
  CHECK_THAT(yaml_error(text), Catch::EndsWith("aliases expand to too much data"));
}

}  // namespace
}  // namespace agentscan::formats
