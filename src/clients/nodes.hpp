#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/paths.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/formats/one_or_many.hpp"
#include "agentscan/model/extension.hpp"

namespace agentscan::clients {

/// Where something that starts here and is about as long as `text` stands.
model::Location location_at(const std::string& file, Position start, std::string_view text);
model::Location location_of(const std::string& file, const formats::Node& node);

/// The value of the first of these keys that the map has, for a field that clients name differently.
const formats::Node& first_of(const formats::Node& map, std::initializer_list<std::string_view> keys);
bool is_true(const formats::Node& node);
bool is_false(const formats::Node& node);

bool is_listed(std::span<const std::string> list, std::string_view word);

/// Masked, cut to a length that a message can show, and between backticks.
std::string shown(std::string_view text);
/// The first three, and how many more there are.
std::string shown_list(const std::vector<std::string>& texts);

inline bool starts_code_point(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace agentscan::clients
