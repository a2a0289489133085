#include <sys/stat.h>

#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "listing.hpp"
#include "support/sample_text.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::collect {

namespace fs = std::filesystem;
using testing::repeated;
using testing::TempFolder;

TEST_CASE("A target that is missing or a pipe is an error that names it") {
  const TempFolder folder;
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  for (const char* name : {"missing", "pipe"}) {
    const auto tree = from_disk(folder / name, {});
    REQUIRE_FALSE(tree.has_value());
    CHECK(contains(tree.error().message, folder / name));
  }
}

TEST_CASE("Pipes are never opened, even as ignore files") {
  const TempFolder folder;
  folder.write("tests/a.py");
  for (const char* name : {"pipe.py", ".gitignore", "tests/pipe"}) {
    REQUIRE(mkfifo((folder / name).c_str(), 0600) == 0);
  }
  folder.link("link.py", "pipe.py");
  CHECK(listing_of(folder.path()).skipped ==
        Lines{".gitignore special-file", "link.py special-file", "pipe.py special-file", "tests/ test"});
}

TEST_CASE("Links that loop, break or leave the tree are reported and not followed") {
  const TempFolder folder;
  folder.write("tree-other/secret.py");
  folder.write("tree/lib/a.py");
  folder.link("tree/lib/up", "..");
  folder.link("tree/self.py", "self.py");
  folder.link("tree/broken.py", "nowhere.py");
  folder.link("tree/out.py", "../tree-other/secret.py");
  folder.link("tree/out", folder / "tree-other");
  const Listing listing = listing_of(folder / "tree");
  CHECK(listing.scanned == Lines{"lib/a.py"});
  CHECK(listing.skipped == Lines{"broken.py unreadable", "lib/up/ link-loop", "out.py link-outside-tree",
                                 "out/ link-outside-tree", "self.py link-loop"});
  CHECK_FALSE(is_complete(listing.coverage));
}

TEST_CASE("What a link inside the tree leads to is scanned once, and found by either path") {
  const TempFolder folder;
  folder.write("shared/util.py");
  folder.link("app/util.py", "../shared/util.py");
  folder.link("app/lib", "../shared");
  folder.link("shared/app", "../app");
  const Listing listing = listing_of(folder.path());
  CHECK(listing.scanned == Lines{"shared/util.py"});
  CHECK(is_complete(listing.coverage));
  for (const char* path : {"app/util.py", "app/lib/util.py", "shared/app/lib/util.py"}) {
    CHECK(find_file(listing.tree, path) == find_file(listing.tree, "shared/util.py"));
  }
  CHECK_FALSE(find_file(listing.tree, "app/lib/other.py").has_value());
}

TEST_CASE("A link brings in code that is not scanned under its own path") {
  const TempFolder folder;
  folder.write("notes.txt");
  folder.write("node_modules/bot/index.js");
  folder.link("agent.py", "notes.txt");
  folder.link("bot", "node_modules/bot");
  folder.link("bot2", "node_modules/bot");
  CHECK(listing_of(folder.path()).scanned == Lines{"agent.py", "bot/index.js"});
}

TEST_CASE("Unreadable files and folders are reported") {
  const TempFolder folder;
  folder.write("closed.py");
  fs::create_directory(folder / "closed");
  fs::permissions(folder / "closed.py", fs::perms::none);
  fs::permissions(folder / "closed", fs::perms::none);

  const bool is_root = geteuid() == 0;
  if (is_root) REQUIRE(seteuid(testing::kNobody) == 0);
  const Listing listing = listing_of(folder.path());
  if (is_root) REQUIRE(seteuid(0) == 0);
  fs::permissions(folder / "closed", fs::perms::owner_all);
  CHECK(listing.skipped == Lines{"closed.py unreadable", "closed/ unreadable"});
}

TEST_CASE("Binary, minified and oversize files are reported, and their look-alikes are scanned") {
  const Listing listing = listing_of(from_memory({
      {"binary.py", repeated(std::string("\x7F\0\0\1ab", 6), 50)},
      {"zeros.py", std::string(100, '\0')},
      {"bundle.js", "/* banner */\n" + repeated("var a=b(c,'d');", 500)},
      {"huge.py", repeated("x = 1\n", 400000)},
      {"ok-one-nul.js", std::string("const separator = '") + '\0' + "';\n"},
      {"ok-string.js", "const icon = '" + repeated("a=b;", 5000) + "';\nuse(icon);\n"},
      {"ok-table.py", "ROWS = [" + repeated("Row(a=1, b=2), ", 2000) + "]\n"},
      {"ok-utf16.py", testing::utf16_bytes(u"import os\r\n")},
      {"ok-empty.py", ""},
  }));
  CHECK(listing.skipped ==
        Lines{"binary.py binary", "bundle.js minified", "huge.py too-large", "zeros.py binary"});
  CHECK(listing.coverage.files_scanned == 5);
}

TEST_CASE("Other languages are reported by folder, and other files only counted") {
  const Listing listing = listing_of(from_memory({{"app.py", ""},
                                                  {"run.sh", ""},
                                                  {"api/a.rb", ""},
                                                  {"api/db/b.kt", ""},
                                                  {"README.md", ""},
                                                  {"x.d.ts", ""}}));
  REQUIRE(listing.skipped == Lines{"api/ unsupported-language", "run.sh unsupported-language"});
  CHECK(listing.coverage.skipped.front().detail == "2 files: Kotlin, Ruby");
  CHECK(listing.coverage.other_files == 2);
}

TEST_CASE("Files with odd names, or none but a #! line to tell their language, are scanned") {
  const TempFolder folder;
  folder.write("caf\xE9\n.py");
  folder.write("serve", "#!/usr/bin/env python3\n");
  folder.write("OLD.PY");
  folder.write("LICENSE", "python\n");
  CHECK(listing_of(folder.path()).scanned == Lines{"OLD.PY", "caf\xE9\n.py", "serve"});
}

}  // namespace agentscan::collect
