#include <catch2/catch.hpp>

#include "collect/archives.hpp"
#include "opened.hpp"

namespace agentscan::bundle {

TEST_CASE("A script in awk, or in a coding unlike ASCII, is not vetted") {
  CHECK(Opened("a.awk", "BEGIN { print 1 }\n").seen() == Lines{"unscanned-content a.awk low"});
  for (const char* text : {"# coding: utf-7\n", "#!/usr/bin/python\n# vim: fileencoding=unicode_escape\n",
                           "\n# -*- coding: cp037 -*-"})
    CHECK(Opened("a.py", text).seen() == Lines{"unscanned-content a.py"});
  for (const char* text : {"# -*- coding: UTF-8 -*-\n", "# coding=latin-1\n", "\n\n# coding: utf-7\n",
                           "encoding='utf-16'\n# coding: utf-7\n"})
    CHECK(Opened("a.py", text).seen().empty());
}

TEST_CASE("A licence may have spaces in its name") {
  CHECK_FALSE(
      Opened("Tool License", "You may use this work under the licence below.\n").items.front().is_prose);
}

TEST_CASE("Bytes of a zip archive that belong to no member are reported") {
  const std::string first = testing::zip_of({{"a.txt", "One\n"}});
  const std::string second = testing::zip_of({{"b.txt", "Two\n"}, {"c.zip", first}});
  CHECK(Opened("a.zip", second).seen().empty());
  CHECK(Opened("a.zip", second + std::string(100, '\0')).seen().empty());
  for (const std::string& bytes :
       {first + second, first.substr(0, first.find("PK\1\2")) + second, first + "echo hello\n"})
    CHECK(Opened("a.zip", bytes).seen() == Lines{"unscanned-content a.zip"});
  CHECK(Opened("a.png", png_bytes() + first + second).seen().back() == "unscanned-content a.png");
}

}  // namespace agentscan::bundle
