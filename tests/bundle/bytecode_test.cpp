#include <catch2/catch.hpp>

#include "collect/archives.hpp"
#include "opened.hpp"

namespace agentscan::bundle {
namespace {

using testing::little_endian;

constexpr std::string_view kSource = "print('g\\x6fod'  # day\n  u'morning\\nworld')\n";

std::string short_string(const std::string& text) { return 'z' + little_endian(text.size(), 1) + text; }

/// In the layout of Python 3.11, with no instructions.
std::string pyc_of(const std::string& name, std::size_t source_size = kSource.size(), unsigned flags = 0) {
  const std::string no_bytes = 's' + little_endian(0, 4);
  return "\xA7\r\r\n" + little_endian(flags, 4) + little_endian(0, 4) + little_endian(source_size, 4) +
         "\xE3" + std::string(20, '\0') + no_bytes + ")\2" + short_string("goodmorning\nworld") + "N)\1" +
         short_string(name) + ')' + '\0' + no_bytes + short_string("/elsewhere/a.py") +
         short_string("<module>") + short_string("<module>") + little_endian(1, 4) + no_bytes + no_bytes;
}

model::Severity severity_of(const std::string& pyc) {
  const Opened opened(
      collect::from_memory({{"a.py", std::string(kSource)}, {"__pycache__/a.cpython-311.pyc", pyc}}));
  REQUIRE(opened.signs.size() == 1);
  CHECK(opened.signs[0].kind == "bytecode");
  CHECK(opened.failed.empty() == (opened.signs[0].at_most == model::Severity::Low));
  return opened.signs[0].at_most;
}

}  // namespace

TEST_CASE("Bytecode is weighed against its source") {
  using enum model::Severity;
  CHECK(severity_of(pyc_of("print")) == Low);
  CHECK(severity_of(pyc_of("other")) == High);
  CHECK(severity_of(pyc_of("other", 7)) == Medium);
  CHECK(severity_of(pyc_of("system", 7)) == High);
  CHECK(severity_of(pyc_of("print", 0, 1)) == Medium);
  CHECK(Opened("a.pyc", pyc_of("print")).seen() == Lines{"bytecode a.pyc"});
}

TEST_CASE("Broken bytecode never matches") {
  const std::string whole = pyc_of("print");
  for (std::size_t size = 16; size < whole.size(); ++size)
    CHECK(severity_of(whole.substr(0, size)) == model::Severity::Medium);
  CHECK(severity_of(whole.substr(0, 16) + std::string(100'000, ':')) == model::Severity::Medium);
  CHECK(severity_of(whole.substr(0, 16) + "(\xFF\xFF\xFF\xFF") == model::Severity::Medium);
}

}  // namespace agentscan::bundle
