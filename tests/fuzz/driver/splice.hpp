#pragma once

#include <random>
#include <string>
#include <string_view>

namespace agentscan::fuzz {

/// Puts a few of the donor's words or lines in the place of a few of the text's, at times over and over.
/// Unlike a change of bytes, that often leaves code and documents readable.
std::string splice(std::string_view text, std::string_view donor, std::minstd_rand& random);

/// Repeats what stands between two nested pairs of brackets, on both sides. Work that doubles with each level
/// then never ends.
std::string deepen(std::string_view text, std::minstd_rand& random);

}  // namespace agentscan::fuzz
