#pragma once

#include <string>
#include <string_view>

namespace agentscan::conduct {

/// Of a URL, of `user@host:path` or of a bare host, in lower case. Empty if its domain is not known.
std::string host_of(std::string_view address);

bool is_this_machine(std::string_view host);
bool is_private_address(std::string_view host);
bool is_numeric_address(std::string_view host);

/// The name that the owner of a host chose: `acme` for `api.acme.co.uk`.
std::string_view owner_of(std::string_view host);

/// In lower case, with `/`, and with `~` for any home folder.
std::string plain_path(std::string_view path);

/// With `…` for what is not known, and cut to fit a message.
std::string presentable(std::string_view text);

}  // namespace agentscan::conduct
