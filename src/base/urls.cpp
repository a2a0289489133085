#include "agentscan/base/urls.hpp"
#include <charconv>
#include "agentscan/base/digits.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan {

UrlParts split_url(std::string_view url) {
  constexpr std::string_view kSchemeEnd = "://";
  UrlParts parts;
  if (const std::size_t end = url.find(kSchemeEnd); end != std::string_view::npos) {
    parts.scheme = url.substr(0, end);
    url.remove_prefix(end + kSchemeEnd.size());
  }
  const std::string_view authority = url.substr(0, url.find_first_of("/?#"));
  url.remove_prefix(authority.size());
  parts.host_and_port = authority.substr(authority.rfind('@') + 1);
  parts.path = url.substr(0, url.find_first_of("?#"));
  if (const std::size_t mark = url.find('#'); mark != std::string_view::npos)
    parts.fragment = url.substr(mark + 1);
  return parts;
}

bool is_loopback_host(std::string_view host) {
  constexpr std::string_view kMapped = "::ffff:";
  if (host == "localhost" || host == "::1") return true;
  if (host.starts_with(kMapped)) host.remove_prefix(kMapped.size());
  return host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string_view::npos;
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                          (letter >= '0' && letter <= '9') || contains(kept, {&letter, 1});
    encoded += is_plain ? std::string(1, letter) : '%' + to_upper(to_hex({&byte, 1}));
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (; !text.empty(); text.remove_prefix(1)) {
    const std::string_view digits = text.substr(1, 2);
    unsigned char byte = 0;
    const bool is_escape = text.front() == '%' && digits.size() == 2 &&
                           std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
    decoded += is_escape ? static_cast<char>(byte) : text.front();
    if (is_escape) text.remove_prefix(2);
  }
  return decoded;
}

}  // namespace agentscan
