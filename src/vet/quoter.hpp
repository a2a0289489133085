#pragma once

#include <functional>
#include <string>
#include <vector>

#include "agentscan/model/sign.hpp"

namespace agentscan::vet {

/// Makes signs fit for a report: adds the lines that they point at, and masks secrets.
void quote_lines(std::vector<model::Sign>& signs,
                 const std::function<std::string(const std::string& path)>& read);

}  // namespace agentscan::vet
