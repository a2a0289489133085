#include "agentscan/base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <catch2/catch.hpp>

#include "support/temp_folder.hpp"

namespace agentscan {

namespace fs = std::filesystem;
using testing::contents_of;
using testing::TempFolder;

TEST_CASE("Writing replaces a file, keeps its permissions and leaves nothing behind") {
  const TempFolder folder;
  folder.write("report", "a longer old report");
  fs::permissions(folder / "report", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_hard_link(folder / "report", folder / "reader");

  CHECK_FALSE(write_file(folder / "report", "new"));
  CHECK(contents_of(folder / "report") == "new");
  CHECK(contents_of(folder / "reader") == "a longer old report");
  CHECK(fs::status(folder / "report").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("Writing follows a link") {
  const TempFolder folder;
  folder.link("latest", "report");
  for (const std::string text : {"first", "second"}) {
    CHECK_FALSE(write_file(folder / "latest", text));
    CHECK(fs::is_symlink(folder / "latest"));
    CHECK(contents_of(folder / "report") == text);
  }
}

TEST_CASE("A pipe is written in place and never read") {
  const TempFolder folder;
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  CHECK_FALSE(read_file(folder / "pipe", 10).has_value());

  const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
  CHECK_FALSE(write_file(folder / "pipe", "sent"));
  std::string received(4, ' ');
  CHECK(read(reader, received.data(), received.size()) == 4);
  CHECK(received == "sent");
  close(reader);
}

TEST_CASE("A failed write says why") {
  const TempFolder folder;
  CHECK(write_file(folder / "no/report", "x").value() == ENOENT);
  CHECK(write_file(folder.path(), "x").value() == EISDIR);
}

TEST_CASE("Reading stops at the limit") {
  const TempFolder folder;
  folder.write("file", "abcdef");
  CHECK(read_file(folder / "file", 4).value() == "abcd");
  CHECK(read_file(folder / "file", 40).value() == "abcdef");
}

}  // namespace agentscan
