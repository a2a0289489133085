#include <algorithm>
#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "fact.hpp"
#include "fixture.hpp"

namespace agentscan::testing {
namespace {

/// What a fixture must mark in full.
enum class Exhaustive : std::uint8_t { Findings, FindingsAndInventory };

bool needs_marker(const Fact& found, Exhaustive exhaustive) {
  if (found.keyword == "expect") return !found.subject.ends_with(" low") && !found.subject.ends_with(" info");
  return exhaustive == Exhaustive::FindingsAndInventory && found.keyword != "server" &&
         found.keyword != "model";
}

bool satisfies(const Fact& found, const Fact& marked) {
  return found.file == marked.file && found.line == marked.line && found.keyword == marked.keyword &&
         found.subject == marked.subject && std::ranges::includes(found.attributes, marked.attributes);
}

std::string complaint(const std::string& what, const Fact& fact) {
  return fact.file + ":" + std::to_string(fact.line) + ": " + what + " " + to_marker(fact);
}

std::vector<std::string> mismatches(const collect::SourceTree& tree, Exhaustive exhaustive) {
  std::vector<Fact> unclaimed = found_facts(scan(tree));
  std::vector<std::string> complaints;
  for (const Fact& marked : marked_facts(tree)) {
    const auto match =
        std::ranges::find_if(unclaimed, [&](const Fact& found) { return satisfies(found, marked); });
    if (match == unclaimed.end()) {
      complaints.push_back(complaint("missing", marked));
    } else {
      unclaimed.erase(match);
    }
  }
  for (const Fact& found : unclaimed) {
    if (needs_marker(found, exhaustive)) complaints.push_back(complaint("unmarked", found));
  }
  std::ranges::sort(complaints);
  return complaints;
}

void check_group(const std::string& group, Exhaustive exhaustive) {
  for (const std::filesystem::path& folder : cases_in(group)) {
    std::vector<std::string> complaints = mismatches(tree_of(folder), exhaustive);
    for (std::string& text : complaints) text.insert(0, folder.string() + "/");
    INFO(join(complaints, "\n"));
    CHECK(complaints.empty());
  }
}

TEST_CASE("flow fixtures give the marked findings", "[markers]") {
  check_group("flows", Exhaustive::Findings);
}

TEST_CASE("the scripts of skills give the marked findings", "[markers]") {
  check_group("skills", Exhaustive::Findings);
}

TEST_CASE("discovery fixtures give the marked inventory", "[markers]") {
  check_group("discovery", Exhaustive::FindingsAndInventory);
}

TEST_CASE("SDK fixtures give the marked inventory", "[markers]") {
  check_group("sdks", Exhaustive::FindingsAndInventory);
}

TEST_CASE("capability fixtures give the marked capabilities", "[markers]") {
  check_group("capabilities", Exhaustive::FindingsAndInventory);
}

TEST_CASE("a wrong, missing or surplus marker is caught") {
  const auto count = [](const std::string& on_tool, const std::string& on_sink) {
    const std::string text = "from agents import function_tool\n@function_tool\ndef work(text: str):  # " +
                             on_tool + "\n    return eval(text)  # " + on_sink + "\n";
    return mismatches(collect::from_memory({{"tools.py", text}}), Exhaustive::FindingsAndInventory).size();
  };
  const std::string finding = "expect: code-injection critical";
  CHECK(count("tool: work can=code/execute", finding + " tools=work") == 0);
  CHECK(count("tool: work", "a remark") == 1);
  CHECK(count("a remark", finding) == 1);
  CHECK(count("tool: work", finding + "; code-injection critical") == 1);
  CHECK(count("tool: work", finding + " confidence=medium") == 2);
  CHECK(count("tool: work", "expect: code-injection high") == 2);
  CHECK(count("tool: work can=none", finding) == 2);
  CHECK(count("tool: work misspelt=none", finding) == 2);
}

}  // namespace
}  // namespace agentscan::testing
