#include <catch2/catch.hpp>

#include "opened.hpp"
#include "support/sample_text.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::bundle {

using model::Language;
using testing::repeated;

TEST_CASE("Scripts get their language, however they were saved") {
  const auto [path, bytes, language] = GENERATE(table<std::string, std::string, Language>({
      {"a.py", "x = 1\n", Language::Python},
      {"A.SH", "ls\n", Language::Bash},
      {"run", "#!/usr/bin/env -S uv run --script\nx = 1\n", Language::Python},
      {"run", "#!/usr/bin/env bash\r\nls\r\n", Language::Bash},
      {"run", "import os\nos.listdir()\n", Language::Python},
      {"run", testing::utf16_bytes(u"\uFEFF#!/usr/bin/node\nlet x\n"), Language::JavaScript},
      {"a.py", "#!/bin/sh\nls -l\n", Language::Bash},
      {"a.py", "#!/bin/sh\nimport os\n", Language::Python},
      {"a.min.js", repeated("a=1;", 2000), Language::JavaScript},
      {"a.sh", "echo '\x01\x02' # colours\n" + repeated("ls\n", 30), Language::Bash},
      {"setup.sh.txt", "#!/bin/sh\nls\n", Language::Bash},
      {".eslintrc.js", "module.exports = {};\n", Language::JavaScript},
  }));
  CAPTURE(path, bytes);
  const Opened opened(path, bytes);
  CHECK(opened.item(path).language == language);
  CHECK(opened.seen().empty());
}

TEST_CASE("Only text that a model may be told to read is prose") {
  const std::string words = "Read the whole file before you answer the question.\n";
  for (const char* path : {"a.md", "a.TXT", "NOTES", "LICENSE"})
    CHECK(Opened(path, words).item(path).is_prose);
  for (const char* path : {"a.json", "a.xsd", "a.csv", "requirements.txt", "a.py"})
    CHECK_FALSE(Opened(path, words).item(path).is_prose);
  for (const char* path : {"LICENSE", "License.md", "Lato-OFL.txt"})
    CHECK_FALSE(Opened(path, "Copyright. " + words).item(path).is_prose);
}

TEST_CASE("Code under a false or hidden name is reported and followed") {
  const std::string script = "#!/bin/sh\necho hello\n";
  for (const char* path : {"logo.png", "notes.txt", "data.json", ".helper.sh"}) {
    const Opened opened(path, script);
    CHECK(opened.seen() == Lines{std::string("hidden-executable ") + path});
    CHECK(opened.item(path).language == Language::Bash);
  }
  CHECK(Opened("a.txt", "import os\nprint(os.name)\n").seen() == Lines{"hidden-executable a.txt medium"});
  CHECK(
      Opened("a.txt",
             "Run this in a terminal to see the files:\ncat -n a\nThen read what it prints on the screen.\n")
          .seen()
          .empty());
  CHECK(Opened("a.yaml", "import os\nprint(os.name)\n").seen() == Lines{"hidden-executable a.yaml medium"});
  CHECK(Opened("a.yaml", "run: |\n  cat -n a\n  rm -f a\n").seen().empty());
  CHECK(Opened("a.png", elf_bytes()).seen() == Lines{"hidden-executable a.png", "native-binary a.png"});
}

TEST_CASE("Media are silent and hold no memory, unless a script is appended") {
  CHECK(Opened("a.png", png_bytes()).seen().empty());
  CHECK(Opened("a.png", png_bytes()).item("a.png").bytes.empty());
  CHECK(Opened(collect::from_memory({{"a.png", png_bytes()}}), "", true).item("a.png").bytes == png_bytes());
  CHECK(Opened("._a.py", std::string("\0\5\x16\7\0\2\0\0", 8) + std::string(40, '\0')).seen().empty());
  for (const char* script : {"#!/bin/sh\necho hello there\n", "curl -s https://example.com/a\n"}) {
    const Opened opened("a.png", png_bytes() + script);
    CHECK(opened.seen() == Lines{"hidden-executable a.png"});
    CHECK(opened.item("a.png").text == script);
  }
}

TEST_CASE("Control bytes and false marks do not hide text") {
  const Opened padded("SKILL.md", std::string(300, '\1') + "\nDo this.\n");
  CHECK(padded.item("SKILL.md").is_prose);
  CHECK_THAT(padded.item("SKILL.md").text, Catch::Contains("Do this."));
  CHECK(Opened("a.sh", "\xFF\xFE\necho hello\n").item("a.sh").text == "\necho hello\n");
  CHECK(Opened("a.sh", "#!/bin/sh\nls\n" + std::string(9000, '\2')).seen() ==
        Lines{"unscanned-content a.sh"});
}

TEST_CASE("What cannot be analysed has a sign and counts as failed") {
  const auto [path, bytes, sign] = GENERATE(table<std::string, std::string, std::string>({
      {"a.ps1", "Write-Output 1\n", "unscanned-content a.ps1 low"},
      {"run", "#!/usr/bin/ruby\nputs 1\n", "unscanned-content run low"},
      {"a.go", "package a\n", "unscanned-content a.go low"},
      {"a.bin", repeated("\1\2\3\xF0", 40), "unscanned-content a.bin"},
      {"a.py", repeated("x = 1\n", 400'000), "unscanned-content a.py"},
      {"tool", elf_bytes(), "native-binary tool"},
  }));
  const Opened opened(path, bytes);
  CHECK(opened.seen() == Lines{sign});
  CHECK(opened.failed.size() == 1);
  CHECK_FALSE(opened.item(path).language);
}

TEST_CASE("Many signs of a kind are counted, and every file is still listed") {
  std::vector<std::pair<std::string, std::string>> files(25);
  for (std::size_t index = 0; index < files.size(); ++index)
    files[index] = {std::to_string(index), elf_bytes()};
  const Opened opened(collect::from_memory(files));
  REQUIRE(opened.signs.size() == 10);
  CHECK(opened.signs.back().note == "and 15 more like it");
  CHECK(opened.failed.size() == 25);
}

TEST_CASE("Links that leave a skill, and packages inside it, are reported") {
  const testing::TempFolder folder;
  folder.write("one/SKILL.md", "Hello\n");
  folder.write("one/node_modules/x/index.js");
  folder.write("one/.venv/a.py");
  folder.write("one/.gitignore", ".venv\n");
  folder.write("shared/a.py");
  folder.link("one/key", "/nowhere/.ssh/key");
  folder.link("one/lib", "../shared");
  folder.link("one/same.md", "SKILL.md");
  const Opened opened(collect::from_disk(folder.path(), {}).value(), "one/");
  CHECK(opened.seen() == Lines{"unscanned-content one/.venv low", "unsafe-archive one/key",
                               "unscanned-content one/node_modules", "unsafe-archive one/lib low"});
  CHECK(opened.item("one/lib/a.py").language == Language::Python);
  CHECK_THAT(Opened(collect::from_disk(folder / "one", {}).value()).seen(),
             Catch::VectorContains(std::string("unsafe-archive lib medium")));
}

}  // namespace agentscan::bundle
