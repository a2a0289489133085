#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/formats/document.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::clients {

/// A literal that its place marks as a credential. It borrows from the document.
struct Secret {
  /// The string that holds it.
  const formats::Node* holder = nullptr;
  std::string_view value;
  /// The key, option or parameter that it is given for. Empty for a bare argument or a part of a URL.
  std::string_view name;
  model::Severity severity = model::Severity::High;
};

/// At any depth: under a secret's name, after such an option, or inside a string such as a URL.
void find_secret_values(const formats::Node& node, const rules::Catalogue& catalogue,
                        std::vector<Secret>& found);

/// The words of a command or a URL with those values masked, and those of variables and headers.
std::vector<std::string> without_secrets(const std::vector<std::string>& words,
                                         const rules::Catalogue& catalogue);

bool names_a_secret(std::string_view name, const rules::Catalogue& catalogue);

}  // namespace agentscan::clients
