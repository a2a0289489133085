#include "address.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "agentscan/base/text.hpp"

namespace agentscan::clients {
namespace {

Reach reach_of_numbers(std::string_view host) {
  // Octal and one-number spellings hide where an address leads.
  if (std::ranges::count(host, '.') != 3 || (host.starts_with('0') && host != "0.0.0.0"))
    return Reach::Internet;
  std::array<unsigned, 2> octets{};
  for (unsigned& octet : octets) {
    std::from_chars(host.data(), host.data() + host.size(), octet);
    host.remove_prefix(host.find('.') + 1);
  }
  const auto [first, second] = octets;
  if (first == 127 || first == 0) return Reach::Machine;
  const bool is_private = first == 10 || (first == 192 && second == 168) ||
                          (first == 172 && second >= 16 && second < 32) ||
                          (first == 100 && second >= 64 && second < 128);
  return is_private ? Reach::PrivateNetwork : Reach::Internet;
}

}  // namespace

Address address_of(std::string_view url) {
  url = trim(url);
  const std::size_t scheme_end = url.find("://");
  if (scheme_end == std::string_view::npos) return {};
  std::string_view scheme = url.substr(0, scheme_end);
  const bool is_default = scheme.starts_with("${") && contains(scheme, ":-");
  if (is_default) scheme.remove_prefix(scheme.find(":-") + 2);
  if (scheme.find_first_of(" =\"'") != std::string_view::npos) return {};
  std::string_view host = url.substr(scheme_end + 3);
  host = host.substr(0, host.find_first_of(is_default ? "/?#\\}" : "/?#\\"));
  host.remove_prefix(host.rfind('@') + 1);
  host = host.substr(0, host.starts_with('[') ? host.find(']') + 1 : host.find(':'));
  return {.scheme = to_lower(scheme), .host = to_lower(host)};
}

Reach reach_of(const Address& address) {
  const std::string& host = address.host;
  // A variable in front of a fixed domain leaves no doubt about whose host it is.
  const std::size_t variable_end = host.find_last_of("}>");
  const bool has_fixed_domain =
      variable_end != std::string::npos && std::ranges::count(host.substr(variable_end), '.') > 1;
  if (host.empty() || host.ends_with('%') ||
      (host.find_first_of("${<") != std::string::npos && !has_fixed_domain))
    return Reach::Unknown;
  if (host == "localhost" || host == "[::1]" || host == "[::]" || host.ends_with(".localhost") ||
      host.ends_with(".docker.internal") || host == "host.containers.internal")
    return Reach::Machine;
  if (host.starts_with('['))
    return host.starts_with("[fd") || host.starts_with("[fe80") ? Reach::PrivateNetwork : Reach::Internet;
  if (host.find_first_not_of("0123456789.") == std::string::npos) return reach_of_numbers(host);
  constexpr auto kPrivateEndings =
      std::to_array<std::string_view>({".local", ".internal", ".lan", ".home.arpa", ".test", ".svc"});
  const auto is_plain = [](unsigned char character) {
    return character != '.' && character != '%' && character < 0x80;
  };
  const bool is_one_word = std::ranges::all_of(host, is_plain) && !host.starts_with("0x");
  const bool is_private = is_one_word || std::ranges::any_of(kPrivateEndings, [&](auto ending) {
                            return host.ends_with(ending);
                          });
  return is_private ? Reach::PrivateNetwork : Reach::Internet;
}

}  // namespace agentscan::clients
