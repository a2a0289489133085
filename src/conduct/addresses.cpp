#include "addresses.hpp"

#include <arpa/inet.h>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/eval/value.hpp"
#include "knowledge.hpp"

namespace agentscan::conduct {

std::string host_of(std::string_view address) {
  address = trim(address);
  if (const std::size_t scheme = address.find("://"); scheme != std::string_view::npos)
    address.remove_prefix(scheme + 3);
  address = address.substr(0, address.find_first_of("/?# "));
  address.remove_prefix(address.rfind('@') + 1);
  if (address.starts_with('[')) return to_lower(address.substr(1, address.find(']') - 1));
  address = address.substr(0, address.find(':'));
  // A path that is not known may follow the host at once, and a name may come before a known domain.
  if (address.ends_with(eval::kHole)) address.remove_suffix(1);
  if (const std::size_t hole = address.rfind(eval::kHole); hole != std::string_view::npos) {
    const std::size_t dot = address.find('.', hole);
    address = dot == std::string_view::npos ? std::string_view() : address.substr(dot + 1);
    if (!contains(address, ".")) return {};
  }
  std::string host = to_lower(address);
  if (host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != std::string::npos ||
      host.ends_with('.'))
    return {};
  // An address may be written as one number, or in hexadecimal.
  constexpr std::size_t kLongestPort = 5;
  if (in_addr numeric{}; host.size() > kLongestPort && inet_aton(host.c_str(), &numeric) != 0) {
    std::array<char, INET_ADDRSTRLEN> dotted{};
    return inet_ntop(AF_INET, &numeric, dotted.data(), dotted.size());
  }
  return host;
}

bool is_numeric_address(std::string_view host) {
  return contains(host, ".") && host.find_first_not_of("0123456789.") == std::string_view::npos;
}

bool is_this_machine(std::string_view host) {
  return is_loopback_host(host) || is_one_of(host, "0.0.0.0 host.docker.internal") ||
         host.ends_with(".localhost");
}

bool is_private_address(std::string_view host) {
  if (!is_numeric_address(host)) return false;
  const std::string_view second = split(host, '.')[1];
  return host.starts_with("10.") || host.starts_with("192.168.") ||
         (host.starts_with("172.") && second.size() == 2 && second >= "16" && second <= "31");
}

std::string_view owner_of(std::string_view host) {
  std::vector<std::string_view> labels = split(host, '.');
  if (labels.size() > 1) labels.pop_back();
  if (labels.size() > 1 && is_one_of(labels.back(), "co com org net ac gov")) labels.pop_back();
  return labels.back();
}

std::string plain_path(std::string_view path) {
  std::string plain;
  for (const char letter : to_lower(trim(path))) {
    const char kept = letter == '\\' ? '/' : letter;
    if (kept != '/' || !plain.ends_with('/')) plain += kept;
  }
  if (plain.size() > 1 && plain.ends_with('/')) plain.pop_back();
  for (const std::string_view home : {"$home", "${home}", "%userprofile%", "/root"}) {
    if ((plain + '/').starts_with(std::string(home) + '/')) return '~' + plain.substr(home.size());
  }
  for (const std::string_view homes : {"/home/", "/users/", "c:/users/"}) {
    if (plain.starts_with(homes))
      return '~' + plain.substr(std::min(plain.find('/', homes.size()), plain.size()));
  }
  return plain;
}

std::string presentable(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  // Masked first, since a secret that is cut short is no longer recognised.
  const std::string masked = redact_secrets(trim(text));
  std::string shown;
  std::string_view rest = masked;
  while (!rest.empty() && shown.size() < kLongest) {
    const CodePoint letter = first_code_point(rest);
    if (letter.value == '\n') {
      shown += ' ';
    } else {
      shown += rest.front() == eval::kHole || !letter.valid ? "…" : rest.substr(0, letter.bytes);
    }
    rest.remove_prefix(letter.bytes);
  }
  return '`' + shown + (rest.empty() ? "`" : "…`");
}

}  // namespace agentscan::conduct
