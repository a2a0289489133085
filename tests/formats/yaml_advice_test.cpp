#include "agentscan/formats/yaml_advice.hpp"

#include <catch2/catch.hpp>

#include "agentscan/formats/typed_file.hpp"

namespace agentscan::formats {
namespace {

TEST_CASE("a slip in a typed file is named at its own line, with a remedy") {
  const auto [text, start, advice] = GENERATE(table<std::string, std::string, std::string>({
      {"```yaml\na: 1\n```\n", "f:1: ", "Remove both fences"},
      {"a: 1\nb:\u00A02\nc: 3\n", "f:2: ", "no-break space"},
      {"a:\u00A01\n", "f:1: ", "no-break space"},
      {"a:\n\tb: 1\n", "f:2: ", "not tabs"},
      {"a: 1\nb: c: d\n", "f:2: ", "Quote text"},
      {"a: 1\nb: 'open", "f:2: ", "Check the indentation and quotes"},
  }));
  CHECK_THAT(TypedFile("f", text).error().value_or(Error{}).message,
             Catch::StartsWith(start) && Catch::Contains(advice));
}

TEST_CASE("a fence or a no-break space within a value is no slip") {
  CHECK(read_typed_yaml("a: |\n  ```\n  \u00A0b\n  ```\nc: d\u00A0e\n").has_value());
}

}  // namespace
}  // namespace agentscan::formats
