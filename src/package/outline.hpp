#pragma once

#include <string>
#include <vector>

#include "agentscan/manifest/value.hpp"

namespace agentscan::package {

struct Leaf {
  /// Such as `capabilities.tools[search].scope`.
  std::string path;
  std::string value;
  manifest::Value::Kind kind = manifest::Value::Kind::Null;
};

/// What a manifest declares, in its own order, without what a packer adds.
std::vector<Leaf> outline_of(const manifest::Value& document);

/// A leaf's value, masked also if only its key shows that it is a secret.
std::string masked_value(const Leaf& leaf);

}  // namespace agentscan::package
