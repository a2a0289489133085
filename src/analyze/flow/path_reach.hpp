#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/rules/code_terms.hpp"
#include "effect_terms.hpp"

namespace agentscan::analyze {

/// How much a call can get at through a path that holds input.
struct PathReach {
  enum class Kind : std::uint8_t {
    AnyFile,
    /// Only the names in a folder.
    Listing,
    /// A folder is made, or a file with a random name.
    NewFolder,
    /// The model chooses the whole folder, and the code the name or kind of a file that is only data.
    DataFile,
    /// A file under a base is read, and the code settles its name, which is not one for secrets.
    OwnRecord,
  };

  Kind kind = Kind::AnyFile;
  /// False if it only names what an earlier call found or read.
  bool holds_input = false;
  /// The code puts the input under a folder, so it means to keep it there.
  bool has_base = false;
  /// For a listing: the code fixes the name, extension or subfolder of what is found.
  bool finds_one_kind = false;
  /// The fixed text that every possible path ends with.
  std::string ending;
};

/// `taints` are those of the path.
PathReach reach_of(const rules::CodeTerms& terms, const EffectTerms& effects, const eval::Call& call,
                   eval::Value path, std::span<const eval::Taint> taints, bool is_read);

}  // namespace agentscan::analyze
