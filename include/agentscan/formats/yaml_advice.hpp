#pragma once

#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// For whoever typed the file: a YAML reader's error, at the line of its cause and with a remedy. Both read
/// `line: message`.
Error with_yaml_advice(std::string_view bytes, const Error& error);

/// As `read_yaml`, with that advice.
Result<Document> read_typed_yaml(std::string_view bytes);

}  // namespace agentscan::formats
