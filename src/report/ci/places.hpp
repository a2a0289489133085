#pragma once

#include <string>
#include <string_view>

#include "agentscan/model/ci_context.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::report::ci {

bool is_in_archive(const model::Location& place);

/// From the repository's root. No viewer opens a member of an archive, so it stands at the archive's start.
model::Location in_repository(const model::Location& place, const std::string& repository_prefix);

/// All but unreserved characters and `/`.
std::string uri_path(std::string_view path);

/// The web page of a place in the repository, or empty. It holds nothing that could end a Markdown link.
std::string link_to(const model::Location& place, const model::CiContext& context);

}  // namespace agentscan::report::ci
