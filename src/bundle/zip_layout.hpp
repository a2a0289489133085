#pragma once

#include <string_view>

namespace agentscan::bundle {

/// Whether a zip archive has bytes that its directory gives to no member, as when two are joined. Unpackers
/// differ on what they make of those. A picture or script in front of the archive does not count.
bool has_stray_zip_bytes(std::string_view bytes);

}  // namespace agentscan::bundle
