#include <catch2/catch.hpp>

#include "agentscan/collect/targets.hpp"
#include "archives.hpp"
#include "listing.hpp"

namespace agentscan::collect {
namespace {

Lines kept_files(const SourceTree& tree) {
  Lines paths;
  for (const File& file : tree.files) {
    if (!file.left_out) paths.push_back(file.path);
  }
  return paths;
}

void write_all(const testing::TempFolder& folder, const Lines& paths) {
  for (const std::string& path : paths) folder.write(path);
}

}  // namespace

TEST_CASE("Inside a skill only packages, version control and --exclude leave anything out") {
  const testing::TempFolder folder;
  const Lines kept{"s/.env",      "s/.hg/a.sh",  "s/SKILL.md",   "s/__pycache__/a.pyc",
                   "s/dist/a.js", "s/test_a.py", "s/tests/a.py", "s/vendor/a.py"};
  write_all(folder, kept);
  write_all(folder, {"s/.git/HEAD", "s/node_modules/a.js", "s/env/pyvenv.cfg", "s/old/a.py", "dist/a.js"});
  folder.write(".gitignore", ".*\ndist/\n");
  CHECK(kept_files(from_disk(folder.path(), {.exclude_globs = {"old"}}).value()) == kept);
  CHECK(kept_files(from_disk(folder / "s/SKILL.md", {}).value()).size() == kept.size() + 1);
}

TEST_CASE("Skills and agent files are listed whatever ignore files say") {
  const testing::TempFolder folder;
  const Lines kept{".claude/commands/debug/a.md",
                   ".claude/settings.local.json",
                   ".mcp.json",
                   ".vscode/mcp.json",
                   "CLAUDE.local.md",
                   "local/.cursor/mcp.json",
                   "skills/a/SKILL.md",
                   "skills/a/b.py",
                   "skills/test/SKILL.md"};
  write_all(folder, kept);
  write_all(folder, {".claude/worktrees/w/a.py", ".claude/.env", ".vscode/launch.json", "local/a.py",
                     "local/deep/.mcp.json"});
  folder.write(".gitignore", "*\n");
  const Listing listing = listing_of(folder.path());
  CHECK(kept_files(listing.tree) == kept);
  CHECK_THAT(listing.skipped, Catch::VectorContains(std::string("local/ ignored")));
}

TEST_CASE("A skill among tests stays left out, and one in vendored code does not") {
  const testing::TempFolder folder;
  write_all(folder, {"tests/s/SKILL.md", "tests/s/a.py", "vendor/s/SKILL.md", "vendor/a.py"});
  const Listing listing = listing_of(folder.path());
  CHECK(kept_files(listing.tree) == Lines{"vendor/s/SKILL.md"});
  CHECK(listing.skipped == Lines{"tests/ test", "vendor/ vendored"});
}

TEST_CASE("Coverage lists a file once, and a vetted shell script not at all") {
  using enum model::SkipReason;
  const model::Coverage coverage = account_for_files(from_memory({{"a.py", ""}, {"b.sh", ""}}), {true, true},
                                                     {{"a.py", TooLarge, "one"}, {"a.py", Binary, "two"}});
  CHECK(coverage.files_scanned == 1);
  CHECK(coverage.skipped.size() == 1);
}

TEST_CASE("An archive is listed like an untrusted folder") {
  const testing::TempFolder folder;
  folder.write("a", testing::tar_of({{".gitignore", "*\n"},
                                     {"tests/a.py", ""},
                                     {"node_modules/a.js", ""},
                                     {"old/a.py", ""},
                                     {"__pycache__/a.pyc", ""},
                                     {"s/SKILL.md", ""},
                                     {"s/__pycache__/a.pyc", ""},
                                     {.path = "lib", .link = "tests"}}));
  const Listing listing = listing_of(from_archive(folder / "a", {.exclude_globs = {"old"}}).value());
  CHECK(kept_files(listing.tree) == Lines{".gitignore", "s/SKILL.md", "s/__pycache__/a.pyc", "tests/a.py"});
  CHECK(listing.skipped ==
        Lines{"__pycache__/ ignored", "lib excluded", "node_modules/ vendored", "old/ excluded"});
  CHECK(find_file(listing.tree, "lib/a.py").has_value());
}

TEST_CASE("Of a home folder, only what is installed is listed") {
  const testing::TempFolder home;
  write_all(home, {".claude.json", ".claude/settings.json", ".claude/skills/a/SKILL.md",
                   ".agents/skills/b/SKILL.md", "dev/c/SKILL.md", "xdg/zed/settings.json",
                   "Library/Application Support/Claude/claude_desktop_config.json"});
  write_all(home,
            {".claude/.credentials.json", ".claude/history.jsonl", ".claude/projects/p/a.jsonl",
             ".codex/auth.json", ".claude/skills/a/.env", ".ssh/key", "notes/a.md", "dev/other/SKILL.md"});
  home.link(".claude/skills/b", "../../.agents/skills/b");
  home.link(".claude/skills/c", home / "dev/c");
  home.link(".claude/skills/keys", home / ".ssh");
  home.link(".claude/skills/a/notes", home / "notes");
  const SourceTree tree = from_home({.folder = home.path(), .config = home / "xdg"}, {});
  CHECK(kept_files(tree) == Lines{".agents/skills/b/SKILL.md", ".claude.json", ".claude/settings.json",
                                  ".claude/skills/a/SKILL.md", ".claude/skills/c/SKILL.md",
                                  ".config/zed/settings.json",
                                  "Library/Application Support/Claude/claude_desktop_config.json"});
  CHECK(tree.read(tree.files.at(4)).value() == "x = 1\n");
  CHECK(find_file(tree, ".claude/skills/b/SKILL.md") == 0);
  CHECK(kept_files(from_home({.folder = home.path()},
                             {.exclude_globs = {"/.claude/skills/a", ".agents", "*.json"}})) ==
        Lines{".claude/skills/b/SKILL.md", ".claude/skills/c/SKILL.md"});
}

}  // namespace agentscan::collect
