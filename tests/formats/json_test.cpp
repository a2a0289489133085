#include "agentscan/formats/json.hpp"

#include <catch2/catch.hpp>
#include <string>

namespace agentscan::formats {
namespace {

Document read(std::string_view text) { return read_json(text).value(); }

std::string error_of(std::string_view text) {
  const Result<Document> document = read_json(text);
  return document ? "no error" : document.error().message;
}

TEST_CASE("JSON values keep their kind, text and position") {
  const Document document = read("{\"é\": [1.50, true, null],\n  \"b\": \"x\\n\\\"\"}");
  const auto items = document.root.at("é").items;
  REQUIRE(items.size() == 3);
  CHECK(items[0].kind == Node::Kind::Number);
  CHECK(items[0].text == "1.50");
  CHECK(items[1].boolean() == true);
  CHECK(items[1].position.column == 14);
  CHECK(items[2].is_null());
  CHECK(document.root.entries[1].key_position.column == 3);
  CHECK(document.root.at("b").position.line == 2);
  CHECK(document.root.at("b").text == "x\n\"");
}

TEST_CASE("comments and trailing commas are allowed, and move nothing") {
  const Document document =
      read("\xEF\xBB\xBF// top\r\n{/* é\n*/ \"paths\": {\"@/*\": [\"./*/\", \"a//b\", /**/],}, // end\n}");
  const Node& paths = document.root.at("paths");
  CHECK(paths.position.line == 3);
  CHECK(paths.position.column == 13);
  REQUIRE(paths.at("@/*").items.size() == 2);
  CHECK(paths.at("@/*").items[1].text == "a//b");
}

TEST_CASE("a lone surrogate becomes the replacement character") {
  CHECK(read(R"("\ud800 \ud83d\ude00 \\ud800")").root.text == "\uFFFD \U0001F600 \\ud800");
}

TEST_CASE("a repeated JSON key is reported and its last value kept") {
  const Document document = read(R"({"a": 1, "a": 2})");
  CHECK(document.root.at("a").text == "2");
  CHECK(document.duplicate_keys.size() == 1);
}

TEST_CASE("bad JSON is refused with its line") {
  const std::string text = GENERATE("", "[,]", "[1,,]", "{\"a\":,}", "[1true]", "[\"open\\", "[1] /* open",
                                    "[1] 2", "{a: 1}", "[1e999]", "[/]");
  CAPTURE(text);
  CHECK_THAT(error_of("\n" + text), Catch::StartsWith("2: "));
}

TEST_CASE("a JSON error gives the reason without quoting the input") {
  CHECK(error_of("{\"token\": secret}") == "1: invalid literal");
}

TEST_CASE("JSON depth is capped") {
  CHECK(read_json(std::string(kMaxDepth, '[') + std::string(kMaxDepth, ']')).has_value());
  CHECK(error_of(std::string(100'000, '[')) == "1: nested more than 128 levels deep");
}

TEST_CASE("a wide map on one line is read whole") {
  constexpr std::size_t kKeys = 100'000;
  std::string text = "{";
  for (std::size_t key = 0; key < kKeys; ++key) text += "\"" + std::to_string(key) + "\":0,";
  CHECK(read(text + "}").root.entries.size() == kKeys);
}

}  // namespace
}  // namespace agentscan::formats
