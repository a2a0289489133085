#pragma once

#include <string_view>
#include <vector>

#include "agentscan/model/sign.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::signatures {

/// The credentials in a file's decoded text. No sign holds the value. In a test, signing keys are mild.
std::vector<model::Sign> find_secrets(std::string_view path, std::string_view text, bool is_test = false);

/// Whether the user gave signature or YARA rules, for which every file must be read.
bool has_user_rules(const rules::Catalogue& catalogue);

/// The matches of those rules in one file. `text` is empty for a file that is not text.
std::vector<model::Sign> match_user_rules(const rules::Catalogue& catalogue, std::string_view path,
                                          std::string_view bytes, std::string_view text);

/// Whether it says that a rule was stopped before the end of a file.
inline bool is_limit(const model::Sign& sign) {
  return sign.kind.starts_with("signature:scan/") && sign.kind.ends_with("-limit");
}

}  // namespace agentscan::signatures
