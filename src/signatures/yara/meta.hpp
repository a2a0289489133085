#pragma once

#include <yara.h>

#include "user_rule.hpp"

namespace agentscan::signatures {

/// What a rule's `meta` section says, without `id` and `origin`.
UserRule read_meta(const YR_RULE& rule);

}  // namespace agentscan::signatures
