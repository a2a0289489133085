#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/formats/typed_file.hpp"

// JSON values, pointers and `{{placeholders}}`, as suites and adapters use them.
namespace agentscan::live::eval {

/// Of a node that was typed as YAML, which has numbers that JSON lacks.
std::string typed_json(formats::TypedFile& file, const formats::Node& node);
bool is_same_value(const formats::Node& one, const formats::Node& other);
/// Each scalar in it, unescaped.
std::vector<std::string> scalars_in(const formats::Node& node);

/// RFC 6901, and `-` is a list's last item. Null if nothing is there.
const formats::Node* at_pointer(const formats::Node& root, std::string_view pointer);
std::string typed_pointer(formats::TypedFile& file, const formats::Node& map, std::string_view key);

/// The file's faults. YAML reads a bare `{{name}}` as a map, which its message does not explain.
std::optional<Error> faults_of(const formats::TypedFile& file);

using Fillings = std::map<std::string, std::string, std::less<>>;

std::vector<std::string> placeholders_in(std::string_view text);
/// In one pass, so that what is filled in is never read for placeholders.
std::string fill(std::string_view text, const Fillings& fillings);

}  // namespace agentscan::live::eval
