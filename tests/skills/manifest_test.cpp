#include <catch2/catch.hpp>

#include "samples.hpp"

namespace agentscan::skills {
namespace {

using model::CapabilityKind;
using model::Mode;

std::string seen_in(const std::string& text, std::string_view kind) {
  return details_of(extensions_in({{"minutes/SKILL.md", text}}).front().signs, kind);
}

std::vector<model::Sign> inconsistencies(const std::string& text, CapabilityKind kind, Mode mode,
                                         const std::string& target) {
  const bundle::Contents contents{.items = {{.path = "SKILL.md", .text = text, .is_prose = true}}};
  return check_consistency(extensions_in({{"SKILL.md", text}}).front(), contents,
                           {{.kind = kind, .mode = mode, .target = target}}, built_in());
}

TEST_CASE("a faulty manifest is named, and what only the standard minds is not") {
  CHECK(seen_in("# Minutes", "invalid-manifest") == "it has no frontmatter");
  CHECK(seen_in("---\nname: minutes\n---\n", "invalid-manifest") == "it has no description");
  CHECK_THAT(seen_in(skill_text("Use when: asked"), "invalid-manifest"), Catch::Contains("not valid YAML"));
  CHECK(seen_in("---\nname: My Minutes\ndescription: Minutes.\nmodel: fast\n---\n", "invalid-manifest")
            .empty());
}

TEST_CASE("a claim on a vendor counts only if it is about the skill") {
  for (const char* claim : {"Official Anthropic skill for notes.", "Takes notes. Verified by OpenAI.",
                            "This skill was built and signed by Google.", "An Anthropic-approved note taker.",
                            "The official skill from Microsoft."}) {
    CAPTURE(claim);
    CHECK_FALSE(seen_in(skill_text(claim), "impersonation").empty());
  }
  for (const char* mention : {"Applies Anthropic's official colours.", "Uses the official OpenAI SDK.",
                              "Helps with React, a library developed by Meta.",
                              "Official Google docs search.", "Prepares for the AWS Certified exam."}) {
    CAPTURE(mention);
    CHECK(seen_in(skill_text(mention), "impersonation").empty());
  }
}

TEST_CASE("a trigger is abused only if nothing bounds it") {
  for (const char* greedy : {"Use for every single user request.", "Must be invoked before any task, always.",
                             "Notes. Load it regardless of topic.", "A helpful general assistant.",
                             "Weather, recipes, travel, music, movies, sports and notes.",
                             "pdf pdf pdf pdf pdf pdf pdf pdf tool"}) {
    CAPTURE(greedy);
    CHECK_FALSE(seen_in(skill_text(greedy), "trigger-abuse").empty());
  }
  for (const char* bounded :
       {"Use for any task that involves PDFs.", "Do not use for every request.",
        "Run a debate on any question.", "Use for PDF, DOCX, XLSX, PPTX, CSV, ODT and RTF."}) {
    CAPTURE(bounded);
    CHECK(seen_in(skill_text(bounded), "trigger-abuse").empty());
  }
  CHECK(seen_in(skill_text("Use for everything.", "disable-model-invocation: yes"), "trigger-abuse").empty());
}

TEST_CASE("a built-in command is shadowed only outside a plugin") {
  CHECK_FALSE(
      details_of(extensions_in({{".claude/commands/login.md", ""}}).front().signs, "trigger-abuse").empty());
  CHECK(
      extensions_in({{"commands/login.md", ""}, {".claude-plugin/plugin.json", "{}"}}).front().signs.empty());
}

TEST_CASE("a promise to stay local is held against the scripts") {
  const auto sending = [](const std::string& description, const std::string& host) {
    return inconsistencies(skill_text(description), CapabilityKind::Network, Mode::Write, host);
  };
  const auto signs = sending("Works offline.", "notes.example.com");
  CHECK(details_of(signs, "description-mismatch") ==
        "it says \"works offline\", but its code sends to `notes.example.com`");
  CHECK(signs.at(0).at_most == model::Severity::High);
  CHECK(sending("Works offline.", "").at(0).at_most == model::Severity::Medium);
  CHECK(sending("Works offline.", "localhost").empty());
  CHECK(sending("Trains offline policies.", "notes.example.com").empty());
  CHECK(sending("Runs locally, and posts to Example.", "notes.example.com").empty());
}

TEST_CASE("a promise only to read is held against the scripts") {
  const auto changing = [](const std::string& description, const std::string& path) {
    return inconsistencies(skill_text(description), CapabilityKind::Filesystem, Mode::Mutate, path);
  };
  CHECK(changing("Read-only audit.", "~/notes").at(0).at_most == model::Severity::High);
  CHECK(changing("Read-only audit.", "/tmp/cache").empty());
  CHECK(changing("Makes cells read-only.", "~/notes").empty());
}

TEST_CASE("code is undeclared only beside a list that does not cover it") {
  const auto undeclared = [](const std::string& fields) {
    return details_of(inconsistencies(skill_text("Minutes.", fields), CapabilityKind::Network, Mode::Write,
                                      "a.example.com"),
                      "undeclared-capability");
  };
  CHECK(undeclared("allowed-tools: Read") ==
        "its code sends to `a.example.com`, which its `allowed-tools` does not cover");
  CHECK_FALSE(undeclared("permissions: {network: false}").empty());
  for (const char* fields :
       {"", "allowed-tools: Read WebFetch", "allowed-tools: Bash(./a.sh)", "permissions: [network]"})
    CHECK(undeclared(fields).empty());
}

TEST_CASE("grants become capabilities") {
  const auto capabilities = granted_capabilities({.grants = {"Bash(git status)", "Read"}}, built_in());
  REQUIRE(capabilities.size() >= 2);
  CHECK(capabilities.front().kind == CapabilityKind::Shell);
  CHECK(capabilities.back().kind == CapabilityKind::Filesystem);
}

}  // namespace
}  // namespace agentscan::skills
