#pragma once

#include <string_view>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::skills {

/// Follows the links and named paths of the extension's body. What a skill lacks or takes from outside gets
/// a sign. The scripts that it names, the data that it says to follow, and what a guide or command includes
/// with `@`, join its files.
/// `is_held` says which of the tree's files some extension has already.
void follow_references(const collect::SourceTree& tree, const std::vector<bool>& is_held,
                       std::string_view body, const rules::Catalogue& catalogue, model::Extension& extension);

}  // namespace agentscan::skills
