#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/rules/code_terms.hpp"

namespace agentscan::analyze {

/// The facts about a call that takes a path with input in it. path_table.hpp weighs them.
struct PathReach {
  enum class Act : std::uint8_t {
    Change,
    Read,
    /// Only the names in a folder are given.
    List,
    /// A folder is made, or a file with a random name.
    Make,
  };
  /// Who decides the last step of the path. The first is the worst.
  enum class Name : std::uint8_t {
    Model,
    /// The model chooses the folder. The code settles only the extension, or the name is not known.
    PartlyCode,
    /// The name is fixed, or ends in a part of the code's own making, such as a time.
    Code,
  };

  Act act = Act::Change;
  Name name = Name::Model;
  /// False if it only names what an earlier call found or read.
  bool holds_input = false;
  /// The code puts the input under a folder, so it means to keep it there.
  bool has_base = false;
  /// The fixed parts name a secret that is read, or code or instructions that are changed.
  bool is_sensitive = false;
  /// Input is written into the file.
  bool is_filled_by_model = false;
  /// For a listing: the code fixes the name, extension or subfolder of what is found.
  bool finds_one_kind = false;
  /// For a listing: what it finds is changed, or read whatever its kind.
  bool uses_any_found = false;
  /// The fixed text that every possible path ends with.
  std::string ending;
};

/// What the call itself shows. `taints` are those of the path.
PathReach reach_of(const rules::CodeTerms& terms, const eval::Call& call, eval::Value path,
                   std::span<const eval::Taint> taints, bool is_read);

}  // namespace agentscan::analyze
