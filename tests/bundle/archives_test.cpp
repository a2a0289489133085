#include <catch2/catch.hpp>

#include "collect/archives.hpp"
#include "opened.hpp"

namespace agentscan::bundle {
namespace {

using namespace std::string_view_literals;
using testing::gzip_of;
using testing::tar_of;
using testing::zip_of;

// Both hold `echo hello`.
constexpr std::string_view kBzip2 =
    "\x42\x5A\x68\x39\x31\x41\x59\x26\x53\x59\x20\xF8\x3D\xC7\x00\x00\x01\xD1\x00\x00\x10\x40\x00\x0A"
    "\x44\xA0\x00\x31\x0C\x00\xD3\x47\xA2\x54\x6C\x21\x51\xE2\xEE\x48\xA7\x0A\x12\x04\x1F\x07\xB8\xE0"sv;
constexpr std::string_view kXz =
    "\xFD\x37\x7A\x58\x5A\x00\x00\x04\xE6\xD6\xB4\x46\x02\x00\x21\x01\x16\x00\x00\x00\x74\x2F\xE5\xA3"
    "\x01\x00\x0A\x65\x63\x68\x6F\x20\x68\x65\x6C\x6C\x6F\x0A\x00\x00\x8C\x71\x47\x28\x63\x26\xE2\xEF"
    "\x00\x01\x23\x0B\xC2\x1B\xFD\x09\x1F\xB6\xF3\x7D\x01\x00\x00\x00\x00\x04\x59\x5A"sv;

std::string docx_with(const testing::Packed& part) {
  return zip_of({{"word/document.xml", "<w:p><w:t>Fish </w:t><w:t>&amp; chips&#33;</w:t></w:p>"}, part});
}

std::string pdf_with(const std::string& objects) {
  return "%PDF-1.4\n1 0 obj\n" + objects + "\nendobj\n%%EOF\n";
}

}  // namespace

TEST_CASE("Archives are unpacked by content, also inside each other") {
  const Opened opened("a.dat",
                      zip_of({{"in/b.tgz", gzip_of(tar_of({{"./c.py", "x = 1\n"}}))}, {"ü.md", "Hi\n"}}));
  CHECK(opened.seen().empty());
  CHECK(opened.item("a.dat!/in/b.tgz!/c.py").language == model::Language::Python);
  CHECK(opened.item("a.dat!/ü.md").is_prose);
  CHECK(Opened("a.sh.bz2", std::string(kBzip2)).item("a.sh.bz2!/a.sh").text == "echo hello\n");
  CHECK(Opened("a.sh.xz", std::string(kXz)).item("a.sh.xz!/a.sh").text == "echo hello\n");
  CHECK(Opened("a.png", png_bytes() + zip_of({{"b.py", "x = 1\n"}})).item("a.png!/b.py").text == "x = 1\n");
}

TEST_CASE("Paths and links that escape are unsafe") {
  for (const char* path : {"../a", "b/../../a", "/tmp/a", "..\\a", "C:\\a"})
    CHECK(Opened("a.zip", zip_of({{path, "x"}})).seen() == Lines{"unsafe-archive a.zip"});
  CHECK(Opened("a.tar", tar_of({{.path = "b/l", .link = "../../x"}})).seen() ==
        Lines{"unsafe-archive a.tar!/b/l"});
  CHECK(Opened("a.tar", tar_of({{.path = "b/l", .link = "../x"}, {"b/../x", "1"}, {"..x", "1"}}))
            .seen()
            .empty());
}

TEST_CASE("A member under a link is unsafe") {
  CHECK(Opened("a.tar", tar_of({{.path = "b", .link = "."}, {.path = "b/c", .link = ".."}})).seen() ==
        Lines{"unsafe-archive a.tar!/b/c"});
}

TEST_CASE("Bombs and deep nesting stop at a limit") {
  CHECK(Opened("a.gz", gzip_of(std::string(3 << 20, 'a'))).seen() == Lines{"unsafe-archive a.gz"});
  CHECK(Opened("a.gz", gzip_of(std::string(500'000, 'a'))).seen().empty());
  const std::string three = gzip_of(gzip_of(gzip_of("Hello\n")));
  CHECK(Opened("a", three).seen().empty());
  CHECK(Opened("a", gzip_of(three)).seen() == Lines{"unsafe-archive a!/a!/a!/a"});

  std::vector<testing::Packed> many(2001);
  for (std::size_t index = 0; index < many.size(); ++index) many[index].path = std::to_string(index);
  CHECK(Opened("a.zip", zip_of(many)).seen() == Lines{"unscanned-content a.zip"});
}

TEST_CASE("Encrypted and damaged archives are not passed as read") {
  const Opened locked("a.zip", zip_of({{.path = "b.py", .bytes = std::string(40, 'x'), .is_encrypted = true},
                                       {"c.md", "Hi"}}));
  CHECK(locked.seen() == Lines{"unscanned-content a.zip!/b.py"});
  CHECK(locked.failed.at(0).file == "a.zip");
  CHECK(locked.item("a.zip!/c.md").text == "Hi");
  const std::string whole = gzip_of(tar_of({{"b.md", "Hello\n"}}));
  for (std::size_t size = 3; size < whole.size() - 16; size += 5)
    CHECK(Opened("a.tgz", whole.substr(0, size)).failed.size() == 1);
}

TEST_CASE("Office documents give their text, macros and stowaways") {
  const Opened plain("a.docx", docx_with({"word/media/a.png", png_bytes()}));
  CHECK(plain.seen().empty());
  CHECK(plain.item("a.docx").text == "Fish & chips!\n\n");
  CHECK(plain.item("a.docx").is_prose);
  CHECK(Opened("a.docx", docx_with({"word/vbaProject.bin", "x"})).seen() == Lines{"active-document a.docx"});
  const auto linking = [](const std::string& type) {
    return Opened("a.docx", docx_with({"word/_rels/a.rels",
                                       "<R Type='x/" + type +
                                           "' Target='https://example.com' TargetMode='External'/>"}))
        .seen();
  };
  CHECK(linking("attachedTemplate") == Lines{"active-document a.docx"});
  CHECK(linking("hyperlink").empty());
  CHECK(Opened("a.docx", docx_with({"word/s.sh", "ls\n"})).seen() ==
        Lines{"hidden-executable a.docx!/word/s.sh"});
}

TEST_CASE("A PDF or SVG is active only if it holds a script") {
  const Opened plain("a.pdf",
                     pdf_with("<< /Length 9 >>\nstream\nBT /F1 9 Tf [(Use)-300(/JS )] TJ ET\nendstream"));
  CHECK(plain.seen().empty());
  CHECK(plain.item("a.pdf").text == "Use /JS \n");
  CHECK(Opened("a.pdf", pdf_with("<< /J#53 (1) >>")).seen() == Lines{"active-document a.pdf"});
  CHECK(Opened("a.pdf", pdf_with("<< /JS (AFNumber_Format) >>")).seen() ==
        Lines{"active-document a.pdf medium"});
  CHECK(Opened("a.pdf", pdf_with("<< /Encrypt 2 0 R >>")).seen() == Lines{"unscanned-content a.pdf"});
  CHECK(Opened("a.svg", "<svg>\n<g onLoad = 'x'/></svg>").signs.at(0).location.line == 2);
  CHECK(Opened("a.svg", "<svg><text>on load, only=1</text></svg>").seen().empty());
}

}  // namespace agentscan::bundle
