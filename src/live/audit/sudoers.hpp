#pragma once

#include "inquiry.hpp"

namespace agentscan::live::audit {

/// Programs that will start any command, or write any file, for their caller.
bool gives_a_shell(std::string_view path);

/// Flags each user whom sudo lets become root without a password.
void judge_sudoers(Inquiry& inquiry);

}  // namespace agentscan::live::audit
