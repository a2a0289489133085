#include <catch2/catch.hpp>

#include "listing.hpp"
#include "support/sample_text.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::collect {

using testing::repeated;
using testing::TempFolder;

namespace {

bool ignores(const std::string& patterns, const std::string& path) {
  const TempFolder folder;
  folder.write(".gitignore", patterns);
  folder.write(path);
  return listing_of(folder.path()).scanned.empty();
}

}  // namespace

TEST_CASE("Patterns mean what they mean to git") {
  CHECK(ignores("a.py", "x/y/a.py"));
  CHECK(ignores("/a.py", "a.py"));
  CHECK_FALSE(ignores("/a.py", "x/a.py"));
  CHECK_FALSE(ignores("x/a.py", "y/x/a.py"));
  CHECK(ignores("out/", "x/out/a.py"));
  CHECK_FALSE(ignores("a.py/", "a.py"));
  CHECK_FALSE(ignores("x/*.py", "x/y/a.py"));
  CHECK(ignores("x/**/a.py", "x/a.py"));
  CHECK(ignores("x/**/a.py", "x/y/z/a.py"));
  CHECK(ignores("**/y/*.py", "x/y/a.py"));
  CHECK(ignores("x/**", "x/y/a.py"));
  CHECK(ignores("?.p[x-z]", "a.py"));
  CHECK_FALSE(ignores("[!a].py", "a.py"));
  CHECK(ignores("[[:digit:]].py", "7.py"));
  CHECK(ignores("[]].py", "].py"));
  CHECK_FALSE(ignores("[a.py", "[a.py"));
  CHECK_FALSE(ignores("#a.py", "#a.py"));
  CHECK(ignores("\\#a.py", "#a.py"));
  CHECK(ignores("a.py  ", "a.py"));
  CHECK_FALSE(ignores("!\n/\n\n\\\n!/", "a.py"));
}

TEST_CASE("The last matching pattern wins, but not inside an ignored folder") {
  CHECK_FALSE(ignores("*.py\n!a.py", "a.py"));
  CHECK(ignores("!a.py\n*.py", "a.py"));
  CHECK(ignores("x/\n!x/a.py", "x/a.py"));
  CHECK_FALSE(ignores("x/**\n!x/a.py", "x/a.py"));
}

TEST_CASE("An ignore file may have a BOM, CRLF or UTF-16") {
  CHECK(ignores("\uFEFFa.py\r\nb.py\r\n", "a.py"));
  CHECK(ignores(testing::utf16_bytes(u"\uFEFFa.py\r\n"), "a.py"));
}

TEST_CASE("Patterns that make a backtracking matcher hang are answered") {
  CHECK_FALSE(ignores(repeated("*a", 60) + "*b", repeated("a", 200) + ".py"));
  CHECK_FALSE(ignores(repeated("**/a/", 30) + "b/*.py", repeated("a/", 80) + "a.py"));
}

TEST_CASE("The nearest ignore file decides, and .agentscanignore outranks .gitignore") {
  const TempFolder folder;
  folder.write(".git/info/exclude", "local.py\n");
  folder.write(".gitignore", "*.js\ndist/\nout/\n");
  folder.write(".agentscanignore", "!dist/\nsample.py\n");
  folder.write("web/.gitignore", "!kept.js\n");
  for (const char* path :
       {"local.py", "sample.py", "dist/a.py", "out/a.py", "web/kept.js", "web/b.js", ".git/x.py"}) {
    folder.write(path);
  }
  const Listing listing = listing_of(folder.path());
  CHECK(listing.scanned == Lines{"dist/a.py", "web/kept.js"});
  CHECK(listing.skipped ==
        Lines{"local.py ignored", "out/ ignored", "sample.py ignored", "web/b.js ignored"});
  CHECK(is_complete(listing.coverage));
  CHECK(find_file(listing.tree, "local.py").has_value());
  CHECK(listing_of(folder.path(), {.untrusted = true}).skipped.empty());
}

TEST_CASE("Ignore files above the target count, up to the repository's root") {
  const TempFolder folder;
  folder.write(".gitignore", "a.py\n");
  folder.write("repo/.git/HEAD");
  folder.write("repo/.gitignore", "/apps/bot/b.py\nscratch/*\n");
  for (const char* path : {"repo/apps/bot/a.py", "repo/apps/bot/b.py", "repo/scratch/try/c.py"})
    folder.write(path);

  const Listing listing = listing_of(folder / "repo/apps/bot");
  CHECK(listing.scanned == Lines{"a.py"});
  CHECK(listing.tree.repository_prefix == "apps/bot/");
  CHECK(listing_of(folder / "repo").tree.repository_prefix.empty());
  // An ignored folder is scanned when it is asked for.
  CHECK(listing_of(folder / "repo/scratch/try").scanned == Lines{"c.py"});
}

TEST_CASE("--exclude takes patterns relative to the target") {
  const TempFolder folder;
  for (const char* path : {"a.py", "a.gen.ts", "docs/b.py", "lib/docs/c.py", "old/d.py"}) folder.write(path);
  const Listing listing = listing_of(folder.path(), {.exclude_globs = {"*.gen.ts", "./docs", "old/**"}});
  CHECK(listing.scanned == Lines{"a.py", "lib/docs/c.py"});
  CHECK(listing.skipped == Lines{"a.gen.ts excluded", "docs/ excluded", "old/ excluded"});
}

TEST_CASE("Tests and vendored code are left out, but listed for imports") {
  const TempFolder folder;
  for (const char* path : {"app.py", "contest.py", "test_app.py", "app.spec.ts", "tests/a.py",
                           "tests/deep/b.py", "tests/__pycache__/a.pyc", "vendor/lib.py",
                           "node_modules/x/index.js", "myenv/pyvenv.cfg", "myenv/bin/tool.py"}) {
    folder.write(path);
  }
  const Listing listing = listing_of(folder.path());
  CHECK(listing.scanned == Lines{"app.py", "contest.py"});
  CHECK(listing.skipped == Lines{"app.spec.ts test", "myenv/ vendored", "node_modules/ vendored",
                                 "test_app.py test", "tests/ test", "vendor/ vendored"});
  CHECK(find_file(listing.tree, "tests/deep/b.py").has_value());
  CHECK(find_file(listing.tree, "vendor/lib.py").has_value());
  CHECK_FALSE(find_file(listing.tree, "node_modules/x/index.js").has_value());

  CHECK(listing_of(folder.path(), {.include_tests = true}).scanned.size() == 6);
  CHECK(listing_of(folder.path(), {.untrusted = true}).scanned.size() == 6);
  CHECK(listing_of(folder / "tests").scanned == Lines{"a.py", "deep/b.py"});
}

TEST_CASE("A left-out file that was imported counts as scanned and unfolds its folder") {
  const TempFolder folder;
  folder.write("tests/a.py");
  folder.write("tests/b.py");
  const model::Coverage coverage = account_for_files(from_disk(folder.path(), {}).value(), {true, false}, {});
  CHECK(coverage.files_scanned == 1);
  REQUIRE(coverage.skipped.size() == 1);
  CHECK(coverage.skipped.front().file == "tests/b.py");
}

TEST_CASE("A file as the target is scanned whatever its name, and its neighbours stay listed") {
  const TempFolder folder;
  folder.write(".gitignore", "test_bot.py\n");
  folder.write("test_bot.py");
  folder.write("lib/helper.py");
  folder.write("main.go");
  folder.link("broken.py", "nowhere");
  const Listing listing = listing_of(folder / "test_bot.py");
  CHECK(listing.scanned == Lines{"test_bot.py"});
  CHECK(find_file(listing.tree, "lib/helper.py").has_value());
  CHECK(is_complete(listing.coverage));
}

}  // namespace agentscan::collect
