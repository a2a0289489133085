#pragma once

#include <string>
#include <string_view>

namespace agentscan::eval {

/// Stands, between two holes, for the middle of a computed text that grew too long.
constexpr std::string_view kClipMark = "_clipped_";

/// With `…` for each hole.
std::string with_ellipses(std::string_view text);

/// What two texts share at their start and end, with a hole between.
std::string common_text(std::string_view left, std::string_view right);

/// Whether a URL that starts with this text has its host decided already.
bool fixes_host(std::string_view before);

/// The quote character left open by the start of a command or query, or 0.
char open_quote(std::string_view before);

}  // namespace agentscan::eval
