#include <sys/stat.h>

#include "signatures/made_up.hpp"
#include "support/sample_text.hpp"
#include "workshop.hpp"

namespace agentscan::testing {

using Names = std::vector<std::string>;

TEST_CASE_METHOD(Workshop, "validate and pack agree on an entry point that is a folder") {
  std::string manifest = kManifest;
  replace_in(manifest, "agent.py", "cmd/notes");
  write("agent/manifest.yaml", manifest);
  check_run(agentscan({"validate", *this / "agent"}), 1, {"cmd/notes"});

  write("agent/cmd/notes/main.go", "package main\n");
  check_run(agentscan({"validate", *this / "agent"}), 0);
  check_run(pack(), 0);
}

TEST_CASE_METHOD(Workshop, "a package has the format's metadata and hashes") {
  check_run(pack({}, {"SOURCE_DATE_EPOCH=1767225600"}), 0, {"Packed 3 files"});
  Contents contents = contents_of_package(file());
  const std::string text = contents["manifest.yaml"];
  const manifest::Value document = packed_manifest();
  const manifest::Value& metadata = document.at("_package");
  CHECK(document.fields.back().key.text == "_package");
  CHECK(metadata.at("packaged_at").text == "2026-01-01T00:00:00+00:00");
  CHECK(metadata.at("packaged_at").kind == manifest::Value::Kind::String);
  CHECK(metadata.at("total_files").text == "2");
  CHECK(metadata.at("files_hash").text ==
        "sha256:" + sha256_hex(std::string("agent.py") + kQuietCode + "manifest.yaml" +
                               text.substr(0, text.find("_package:"))));
  const std::string code_line = sha256_hex(kQuietCode) + "  agent.py\n";
  CHECK(contents["checksums.sha256"] == code_line + sha256_hex(text) + "  manifest.yaml\n");
  CHECK(document.at("x_agentscan").at("content_hash").text == "sha256:" + sha256_hex(code_line));
}

TEST_CASE("two packs give the same bytes, whatever the place, zone, times and modes") {
  const Workshop first;
  const Workshop second;
  chmod((second / "agent/agent.py").c_str(), 0600);
  std::filesystem::last_write_time(second / "agent/agent.py", std::filesystem::file_time_type());
  check_run(first.pack({"--level", "2", "-j1"}, {"SOURCE_DATE_EPOCH=1767225600", "TZ=UTC0"}), 0);
  check_run(second.pack({"--level", "2", "-j4"}, {"SOURCE_DATE_EPOCH=1767225600", "TZ=JST-9"}), 0);
  CHECK(contents_of(first.file()) == contents_of(second.file()));
  check_run(second.pack({}, {"SOURCE_DATE_EPOCH=0"}), 0);
  check_run(second.pack({}, {"SOURCE_DATE_EPOCH=yesterday"}), 2, {"SOURCE_DATE_EPOCH"});
}

TEST_CASE_METHOD(Workshop, "what is private or not the agent's is left out, and named") {
  const std::string key = pem(key_lines("\n"));
  for (const char* name :
       {".env", ".env.production", "config/prod.env", ".git/config", "node_modules/a/index.js",
        "venv/pyvenv.cfg", "__pycache__/agent.pyc", ".npmrc", ".pgpass", ".dev.vars",
        ".streamlit/secrets.toml", "infra/terraform.tfstate", "notes-0.9.0.agent.sig"})
    write("agent/" + std::string(name), "A=1\n");
  write("agent/signing.pem", key);
  write("agent/deploy_key", key);
  write("agent/.env.sample", "TOKEN=ghp_" + made_up(36) + '\n');
  write("agent/notes-0.9.0.agent", zip_of({{"a", "b"}}));
  write("outside.txt", "not the agent's");
  link("agent/outside.txt", "../outside.txt");
  link("agent/settings.txt", ".env");
  link("agent/gone", "nowhere");
  mkfifo((path() / "agent/pipe").c_str(), 0600);
  write("agent/.env.example", "OPENAI_API_KEY=sk-your-key-here\n");
  write("agent/ca.pem", "-----BEGIN CERTIFICATE-----\n");
  write("agent/tests/test_agent.py");

  check_run(pack(), 0,
            {".env environment settings", ".git/ version control", "node_modules/ installed packages",
             "venv/ a virtual environment", "signing.pem a private key",
             ".env.sample an example that holds a secret", "notes-0.9.0.agent an earlier package",
             "outside.txt a link that leads outside", "settings.txt a link to something that is left out",
             "gone a broken link", "pipe a pipe"});
  CHECK(packed_paths() == Names{".env.example", "agent.py", "ca.pem", "tests/test_agent.py"});
}

TEST_CASE_METHOD(Workshop, "ignore files are honoured, and .agentignore overrules git's") {
  write(".git/HEAD", "");
  write(".gitignore", "*.log\n");
  write("agent/.gitignore", "dist/\n*.csv\n");
  write("agent/.agentignore",
        "\xEF\xBB\xBF"
        "docs/\r\n!/dist/\r\n.*ignore\r\n");
  write("agent/.agentscanignore", "lib.py\n");
  for (const char* name : {"run.log", "data/rows.csv", "docs/a.md", "dist/out.py", "lib.py"})
    write("agent/" + std::string(name));
  check_run(pack(), 0, {"docs/ ignored by .agentignore", "run.log ignored by .gitignore"});
  CHECK(packed_paths() == Names{"agent.py", "dist/out.py", "lib.py"});
}

TEST_CASE_METHOD(Workshop, "an ignored entry point is explained") {
  write("agent/.gitignore", "agent.py\n");
  check_run(pack(), 1, {"left out: ignored by .gitignore", "`!/agent.py`"});
  CHECK_FALSE(has("notes-1.0.0.agent"));
}

TEST_CASE_METHOD(Workshop, "a link inside becomes a copy, and a loop ends") {
  write("agent/lib/util.py");
  link("agent/lib/up", "..");
  link("agent/alias", "lib");
  link("agent/main.py", "agent.py");
  check_run(pack(), 0, {"lib/up a link that loops"});
  CHECK(packed_paths() == Names{"agent.py", "alias/util.py", "lib/util.py", "main.py"});
}

TEST_CASE_METHOD(Workshop, "a secret stops the pack and is not shown, but a placeholder does not") {
  const std::string token = "ghp_" + made_up(36);
  write("agent/tests/config.py", "\nTOKEN = '" + token + "'\n");
  const Finished run = pack();
  check_run(run, 1, {"tests/config.py:2", "GitHub", "Nothing was packed"});
  CHECK_FALSE(contains(words_of(run), token.substr(8)));
  CHECK_FALSE(has("notes-1.0.0.agent"));

  write("agent/tests/config.py", "TOKEN = 'ghp_" + repeated("x", 36) + "'\n");
  check_run(pack(), 0);
}

TEST_CASE_METHOD(Workshop, "a secret in a path stops the pack too") {
  const std::string token = "ghp_" + made_up(36);
  write("agent/cache/" + token + ".json", "{}\n");
  const Finished run = pack();
  check_run(run, 1, {"holds a GitHub token", "Nothing was packed"});
  CHECK_FALSE(contains(words_of(run), token.substr(8)));
}

TEST_CASE_METHOD(Workshop, "a path that not every system can unpack stops the pack") {
  const std::string name =
      GENERATE("Agent.py", "two\nlines", "back\\slash", "latin\xE9", "space ", "agent.PY/inner");
  write("agent/" + name);
  check_run(pack(), 1, {"Cannot pack", "Rename it"});
  CHECK_FALSE(has("notes-1.0.0.agent"));
}

TEST_CASE_METHOD(Workshop, "unpack gives back the files, with the executable bit") {
  write("agent/bin/run é.sh", "#!/bin/sh\n");
  write("agent/data/checksums.sha256", "of some data\n");
  write("agent/empty", "");
  write("agent/zeros.bin", std::string(std::size_t{17} << 20U, '\0'));
  chmod((path() / "agent/bin/run é.sh").c_str(), 04755);
  check_run(pack(), 0);
  check_run(agentscan({"unpack", file()}), 0);
  for (const std::string& name : packed_paths())
    CHECK((contents_of(path() / "notes-1.0.0" / name) == contents_of(path() / "agent" / name)));
  const auto bits_of = [&](const char* name) {
    return static_cast<unsigned>(std::filesystem::status(path() / "notes-1.0.0" / name).permissions()) &
           07100U;
  };
  CHECK(bits_of("bin/run é.sh") == 0100);
  CHECK(bits_of("agent.py") == 0);
}

TEST_CASE_METHOD(Workshop, "unpack fills an empty folder, and replaces nothing") {
  check_run(pack(), 0);
  std::filesystem::create_directory(path() / "empty");
  check_run(agentscan({"unpack", file(), "-d", *this / "empty/"}), 0);
  CHECK(snapshot("empty").size() == 3);
  const Contents before = snapshot();
  check_run(agentscan({"unpack", file(), "-d", *this / "agent"}), 1, {"not an empty folder"});
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(Workshop, "an unpacked package packs again, without its old analysis") {
  check_run(pack({"--level", "2"}), 0);
  check_run(agentscan({"unpack", file()}), 0);
  check_run(agentscan({"pack", *this / "notes-1.0.0"}), 0);
  check_run(agentscan({"inspect", file()}), 0, {"no analysis performed"});
}

TEST_CASE_METHOD(Workshop, "the package goes where the flags say, and never over a source file") {
  check_run(pack({"--out-dir", *this / "dist/new"}), 0);
  CHECK(has("dist/new/notes-1.0.0.agent"));
  write("key.pem", "mine\n");
  const Contents before = snapshot();
  check_run(pack({"--dry-run", "--strict"}), 0, {"would pack 3 files", "--strict has no effect"});
  check_run(pack({"-o", *this / "key.pem"}), 2, {"is no package"});
  check_run(pack({"-o", *this / "agent/agent.py"}), 2, {"one of the files to pack"});
  check_run(pack({"-o", *this / "dist"}), 2, {"--out-dir"});
  CHECK(snapshot() == before);
}

TEST_CASE_METHOD(Workshop, "a bad manifest is exit 1, and a missing target exit 2") {
  check_run(agentscan({"validate", *this / "agent", "-v"}), 0, {"4 consistency passed"});
  std::filesystem::remove(path() / "agent/agent.py");
  check_run(agentscan({"validate", *this / "agent/manifest.yaml", "-v"}), 1,
            {"manifest.yaml:5", "3 file presence 1 error"});
  check_run(pack(), 1, {"manifest.yaml:5"});
  check_run(agentscan({"pack", path().string()}), 1, {"no manifest.yaml"});
  for (const char* command : {"validate", "pack", "inspect", "unpack", "list"}) {
    check_run(agentscan({command, *this / "missing"}), 2, {"No such file"});
  }
  check_run(agentscan({"sign", *this / "missing"}), 2, {"--key"});
}

}  // namespace agentscan::testing
