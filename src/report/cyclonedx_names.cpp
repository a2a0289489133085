#include "cyclonedx_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::report::bom {
namespace {

using model::PackageKind;

constexpr std::string_view kLicenceIds =
    "0BSD AFL-2.1 AFL-3.0 AGPL-3.0 AGPL-3.0-only AGPL-3.0-or-later Apache-1.1 Apache-2.0 Artistic-2.0 "
    "BlueOak-1.0.0 BSD-2-Clause BSD-3-Clause BSD-4-Clause BSL-1.0 BUSL-1.1 CC-BY-3.0 CC-BY-4.0 CC-BY-NC-4.0 "
    "CC-BY-SA-4.0 CC0-1.0 CDDL-1.0 CDDL-1.1 Elastic-2.0 EPL-1.0 EPL-2.0 EUPL-1.1 EUPL-1.2 GPL-2.0 "
    "GPL-2.0-only "
    "GPL-2.0-or-later GPL-3.0 GPL-3.0-only GPL-3.0-or-later HPND ISC LGPL-2.0-only LGPL-2.0-or-later "
    "LGPL-2.1 "
    "LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0 LGPL-3.0-only LGPL-3.0-or-later MIT MIT-0 MPL-1.1 MPL-2.0 "
    "MS-PL "
    "OFL-1.1 OpenSSL OSL-3.0 PHP-3.01 PostgreSQL PSF-2.0 Python-2.0 SSPL-1.0 Unicode-DFS-2016 Unlicense "
    "UPL-1.0 W3C WTFPL X11 Zlib";
constexpr std::string_view kLicenceExceptions = "Classpath-exception-2.0 GCC-exception-3.1 LLVM-exception";

bool is_letter_or_digit(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

bool is_made_of(std::string_view text, std::string_view marks) {
  return !text.empty() && std::ranges::all_of(text, [&](char letter) {
    return is_letter_or_digit(letter) || marks.find(letter) != std::string_view::npos;
  });
}

/// Some hosted servers take their key as a step of the path.
bool may_be_key(std::string_view step) {
  constexpr std::size_t kShortestKey = 20;
  return step.size() >= kShortestKey && step.find_first_of("0123456789") != std::string_view::npos;
}

UrlParts parts_of_url(std::string_view text) { return contains(text, "://") ? split_url(text) : UrlParts(); }

bool is_host_and_port(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && !host.ends_with(']')) {
    if (host.find_first_not_of("0123456789", colon + 1) != std::string_view::npos) return false;
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) return is_made_of(host.substr(1, host.size() - 2), ":.");
  return is_made_of(host, "-._");
}

/// The qualifier that says where a package comes from, with its `?`.
std::string origin_qualifier(const model::Dependency& dependency) {
  if (dependency.source == model::PackageSource::Registry || dependency.origin.empty()) return {};
  const std::string origin = redact_secrets(dependency.origin);
  const UrlParts url = parts_of_url(origin);
  std::string address = origin.substr(0, origin.find('?'));
  if (!url.scheme.empty())
    address = std::string(url.scheme).append("://").append(url.host_and_port).append(url.path);
  if (dependency.source == model::PackageSource::Index) return "?repository_url=" + encoded(address);
  if (dependency.source != model::PackageSource::Git) return "?download_url=" + encoded(address);
  if (is_one_of(url.scheme, "http https ssh")) address.insert(0, "git+");
  if (is_made_of(url.fragment, "-._/") && !contains(url.path, "@")) address.append("@").append(url.fragment);
  return "?vcs_url=" + encoded(address);
}

}  // namespace

std::string encoded(std::string_view text) { return percent_encoded(text, "-._~:"); }

std::pair<std::string, std::string> group_and_name(const model::Dependency& dependency) {
  const std::string& name = dependency.name;
  std::size_t end = std::string::npos;
  if (dependency.ecosystem == PackageKind::Maven) end = name.find(':');
  if (dependency.ecosystem == PackageKind::Packagist ||
      (dependency.ecosystem == PackageKind::Npm && name.starts_with('@')))
    end = name.find('/');
  if (end == std::string::npos) return {"", name};
  return {name.substr(0, end), name.substr(end + 1)};
}

std::string version_of(const model::Dependency& dependency) {
  const std::string& version = dependency.version;
  const bool lacks_v = dependency.ecosystem == PackageKind::Go && version.find_first_of("0123456789") == 0 &&
                       contains(version, ".") && dependency.name != "stdlib";
  return lacks_v ? 'v' + version : version;
}

std::string package_url(const model::Dependency& dependency) {
  static constexpr auto kTypes =
      std::to_array<std::string_view>({"pypi", "npm", "golang", "composer", "nuget", "cargo", "maven"});
  const PackageKind ecosystem = dependency.ecosystem;
  auto [group, name] = group_and_name(dependency);
  if (ecosystem == PackageKind::PyPI || ecosystem == PackageKind::Go || ecosystem == PackageKind::Packagist) {
    group = to_lower(group);
    name = to_lower(name);
  }
  if (ecosystem == PackageKind::PyPI) std::ranges::replace(name, '_', '-');
  std::vector<std::string_view> steps{group, name};
  if (ecosystem == PackageKind::Go) steps = split(name, '/');

  std::string url = "pkg:" + std::string(kTypes.at(static_cast<std::size_t>(ecosystem)));
  for (const std::string_view step : steps) {
    if (!step.empty()) url += '/' + encoded(step);
  }
  const std::string version = version_of(dependency);
  if (!version.empty()) url += '@' + encoded(ecosystem == PackageKind::PyPI ? to_lower(version) : version);
  return url + origin_qualifier(dependency);
}

std::string public_address(std::string_view url) {
  const std::string masked = redact_secrets(url);
  const UrlParts parts = parts_of_url(masked);
  if (!is_one_of(to_lower(parts.scheme), "http https ws wss ssh git") ||
      !is_host_and_port(parts.host_and_port))
    return {};
  std::vector<std::string> steps;
  for (const std::string_view step : split(parts.path, '/'))
    steps.push_back(may_be_key(step) ? "***" : percent_encoded(step, "-._~:@*+,="));
  return std::string(parts.scheme).append("://").append(parts.host_and_port).append(join(steps, "/"));
}

bool may_name_model(std::string_view text) {
  const auto capitals =
      std::ranges::count_if(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  const bool is_class_or_variable = is_made_of(text, "_") && (capitals > 0 || contains(text, "_")) &&
                                    (capitals > 1 || !is_of_model_family(text));
  return is_made_of(text, "-._:/@ ()") && !is_class_or_variable && !contains(text, "://") &&
         text.find_first_not_of("0123456789.") != std::string_view::npos && !text.starts_with('(') &&
         !is_one_of(text, "model inherit default auto none true false");
}

bool is_of_model_family(std::string_view text) {
  constexpr std::string_view kFamilies =
      "claude codestral command deepseek gemini gemma glm gpt granite grok haiku kimi llama mistral mixtral "
      "nova o1 "
      "o3 o4 opus phi qwen sonar sonnet";
  std::string words = to_lower(text);
  std::ranges::replace_if(words, [](char letter) { return !is_letter_or_digit(letter); }, ' ');
  return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
    return is_one_of(word, kFamilies) ||
           is_one_of(word.substr(0, word.find_first_of("0123456789")), kFamilies);
  });
}

LicenceForm form_of(std::string_view licence) {
  if (!contains(licence, " ") && is_one_of(licence, kLicenceIds)) return LicenceForm::Id;
  std::string_view expected = kLicenceIds;
  std::size_t depth = 0;
  for (std::string_view word : split(licence, ' ')) {
    if (expected.empty()) {
      if (!is_one_of(word, "AND OR WITH")) return LicenceForm::Name;
      expected = word == "WITH" ? kLicenceExceptions : kLicenceIds;
      continue;
    }
    for (; word.starts_with('('); word.remove_prefix(1)) ++depth;
    for (; word.ends_with(')') && depth > 0; word.remove_suffix(1)) --depth;
    if (!is_one_of(word, expected)) return LicenceForm::Name;
    expected = {};
  }
  return expected.empty() && depth == 0 ? LicenceForm::Expression : LicenceForm::Name;
}

}  // namespace agentscan::report::bom
