#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace agentscan::fuzz {

using Seeds = std::vector<std::string>;

/// One way in for untrusted bytes. It connects to nothing and starts no program.
struct Reader {
  std::string kind;
  /// Whether the bytes got past the first refusal. It throws if what was read breaks a contract.
  std::function<bool(std::string_view bytes)> read;
  /// Those in `fixtures/fuzz/KIND.txt` come on top.
  std::function<Seeds()> seeds = [] { return Seeds(); };
};

/// Related readers, fuzzed together. The first line of an input names a kind, and the rest goes to its
/// reader.
struct Target {
  std::string name;
  std::vector<Reader> readers;
};

const std::vector<Target>& targets();

/// Whole inputs, each with its first line.
Seeds inputs_for(const Reader& reader);

/// As `Reader::read`. False too if the input names none of the target's readers.
bool feed(const Target& target, std::string_view input);

std::vector<Target> language_targets();
std::vector<Target> file_targets();
Target dependency_target();
Target package_target();
Target rule_target();
Target result_target();
Target protocol_target();
Target live_target();

}  // namespace agentscan::fuzz
