#include <array>
#include <catch2/catch.hpp>
#include "agentscan/base/digits.hpp"
#include "agentscan/base/lists.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"

namespace agentscan {

TEST_CASE("a path is taken apart by its slashes") {
  CHECK(base_name("a/b/c.py") == "c.py");
  CHECK(base_name("c.py") == "c.py");
  CHECK(base_name("a/").empty());
  CHECK(base_name(R"(a\b)") == R"(a\b)");
  CHECK(base_name_on_any_system(R"(a/b\c.exe)") == "c.exe");
  CHECK(folder_of("a/b/c.py") == "a/b/");
  CHECK(folder_of("c.py").empty());
  CHECK(extension_of("a.tar.gz") == ".gz");
  CHECK(extension_of(".env").empty());
  CHECK(extension_of("Makefile").empty());
  CHECK(shared_start("a/bc", "a/b") == 3);
}

TEST_CASE("a path lies within a folder only by whole steps") {
  CHECK(is_within("/tmp", "/tmp"));
  CHECK(is_within("/tmp/a", "/tmp"));
  CHECK_FALSE(is_within("/tmpfile", "/tmp"));
  CHECK(stays_inside("a/..b"));
  for (const char* path : {"", "/a", "a/../b", "a//b"}) CHECK_FALSE(stays_inside(path));
}

TEST_CASE("a URL's parts leave out its credentials") {
  const UrlParts parts = split_url("https://me:p@ss@example.com:8443/a@b?key=1#top");
  CHECK(parts.scheme == "https");
  CHECK(parts.host_and_port == "example.com:8443");
  CHECK(parts.path == "/a@b");
  CHECK(parts.fragment == "top");
  CHECK(split_url("https://example.com#@example.org").host_and_port == "example.com");
  CHECK(split_url("git@example.com/a").host_and_port == "example.com");
  CHECK(split_url("").host_and_port.empty());
}

TEST_CASE("a name that only starts like loopback is not loopback") {
  for (const char* host : {"localhost", "::1", "127.0.0.1", "127.8.9.1", "::ffff:127.0.0.1"})
    CHECK(is_loopback_host(host));
  for (const char* host :
       {"", "127.example.com", "127.0.0.1.example.com", "localhost.example.com", "128.0.0.1"})
    CHECK_FALSE(is_loopback_host(host));
}

TEST_CASE("percent escapes are written and read") {
  CHECK(percent_encoded("a b/\xC3\xA9%", "/") == "a%20b/%C3%A9%25");
  CHECK(percent_decoded("a%20b%c3%A9") == "a b\xC3\xA9");
  CHECK(percent_decoded("%zz%4g%4") == "%zz%4g%4");
}

TEST_CASE("hexadecimal and Base64 are read with or without padding") {
  CHECK(to_hex(std::array<unsigned char, 2>{0x0A, 0xFF}) == "0aff");
  CHECK(from_digits("6869", kHexAlphabet, "") == "hi");
  CHECK(from_digits("aG\nk=", kBase64Alphabet, "\n=") == "hi");
  CHECK(from_digits("aGk", kBase64Alphabet, "") == "hi");
  CHECK_FALSE(from_digits("aGk=", kBase64Alphabet, "").has_value());
}

TEST_CASE("numbers are read within their text") {
  CHECK(exact_number<int>("-12") == -12);
  for (const char* text : {"", "12 ", "+1", "99999999999"}) CHECK_FALSE(exact_number<int>(text).has_value());
  CHECK(leading_number<int>("12: cause") == 12);
  CHECK(leading_number<int>("cause") == 0);
  CHECK(little_endian("\x01\x02\xFF", 1, 2) == 0xFF02);
  CHECK(little_endian("\x01\x02", 1, 4) == 2);
  CHECK(little_endian("\x01", UINT64_MAX, 8) == 0);
}

TEST_CASE("only ASCII letters become capitals") { CHECK(to_upper("a_z9\xC3\xA9") == "A_Z9\xC3\xA9"); }

TEST_CASE("lists grow at their end") {
  std::vector all{1, 2};
  std::vector more{2, 3};
  move_onto(all, more);
  add_once(all, 3);
  add_once(all, 4);
  CHECK(all == std::vector{1, 2, 2, 3, 4});
}

}  // namespace agentscan
