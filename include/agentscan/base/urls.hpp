#pragma once

#include <string>
#include <string_view>

namespace agentscan {

// Lenient reading of the addresses in scanned text. What is to be connected to is read by `http::address_of`.

/// They borrow from the URL, and hold neither its user and password nor its query.
struct UrlParts {
  std::string_view scheme;
  std::string_view host_and_port;
  std::string_view path;
  std::string_view fragment;
};

/// Without `://`, the text is taken to start with the host or the user.
UrlParts split_url(std::string_view url);

/// `localhost`, `::1`, or a dotted address in 127.0.0.0/8, also as IPv6 maps it. In lower case, without
/// brackets.
bool is_loopback_host(std::string_view host);

/// Letters, digits and the marks in `kept` stay as they are.
std::string percent_encoded(std::string_view text, std::string_view kept);
/// A `%` without two hexadecimal digits stays.
std::string percent_decoded(std::string_view text);

}  // namespace agentscan
