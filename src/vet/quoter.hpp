#pragma once

#include <functional>
#include <string>
#include <vector>

#include "agentscan/base/known_secrets.hpp"
#include "agentscan/model/sign.hpp"

namespace agentscan::vet {

using TextReader = std::function<std::string(const std::string& path)>;

/// The values that masking hides in these texts, and those that signs point at.
KnownSecrets gather_secrets(const std::vector<std::string_view>& texts, const std::vector<model::Sign>& signs,
                            const TextReader& read);

/// Makes signs fit for a report: adds the lines that they point at, and masks secrets.
void quote_lines(std::vector<model::Sign>& signs, const TextReader& read, const KnownSecrets& known);

}  // namespace agentscan::vet
