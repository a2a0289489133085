#pragma once

#include <string>
#include <string_view>

#include "agentscan/formats/document.hpp"

namespace agentscan::rules {

/// A tree as bytes, without positions. The built-in rules are kept this way, because parsing their YAML
/// would take most of a small scan's time.
std::string pack(const formats::Node& node);

/// Trusts `bytes` to come from `pack`, and borrows its text.
formats::Document unpack(std::string_view bytes);

}  // namespace agentscan::rules
