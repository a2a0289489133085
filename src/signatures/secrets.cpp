#include <algorithm>

#include "agentscan/signatures/signatures.hpp"
#include "places.hpp"
#include "realness.hpp"

namespace agentscan::signatures {
namespace {

constexpr std::size_t kMaxSecretsInFile = 50;

/// Anyone can make one, so tests make their own. A provider's token in a test may well be live.
bool is_signing_key(const Credential& credential) {
  return credential.form == Credential::Form::PrivateKey || credential.value.starts_with("AGE-SECRET-KEY-") ||
         credential.value.starts_with("whsec_");
}

/// Rust keeps tests in the file that they test, in a module that ends at the next brace in the margin.
bool is_in_test_module(std::string_view path, std::string_view before) {
  const std::size_t start = path.ends_with(".rs") ? before.rfind("\n#[cfg(test)]") : std::string_view::npos;
  if (start == std::string_view::npos) return false;
  const std::string_view module = before.substr(start);
  const std::string_view head = module.substr(0, module.find_first_of("{;") + 1);
  return contains(head, "mod ") && head.ends_with('{') && !contains(module, "\n}");
}

model::Sign sign_of(const Credential& credential, model::Location location, bool is_test) {
  const bool is_key = credential.form == Credential::Form::PrivateKey;
  std::string_view milder_because = credential.milder_because;
  if (is_key && contains(credential.body, "ENCRYPTED")) milder_because = "a passphrase protects it";
  model::Sign sign{
      .kind = "hardcoded-secret", .location = std::move(location), .detail = std::string(credential.what)};
  const bool has_no_provider = !credential.milder_because.empty() && credential.value == credential.body;
  if (is_test && (is_signing_key(credential) || has_no_provider)) {
    sign.at_most = model::Severity::Low;
    sign.note = "lower severity: such a key in a test is most likely made for it";
  } else if (!milder_because.empty()) {
    sign.at_most = model::Severity::Medium;
    sign.note = "lower severity: " + std::string(milder_because);
  }
  return sign;
}

}  // namespace

std::vector<model::Sign> find_secrets(std::string_view path, std::string_view text, bool is_test) {
  std::vector<Credential> real;
  bool has_more = false;
  for_each_credential(text, [&](const Credential& credential) {
    // A provider's prefix says more than the name or the URL that led up to it.
    if (!real.empty() && real.back().value.data() == credential.value.data()) real.pop_back();
    if (!is_real(credential, text) || std::ranges::count(real, credential.value, &Credential::value) > 0)
      return;
    real.push_back(credential);
    if (real.size() <= kMaxSecretsInFile) return;
    // Mild ones must not crowd out the others.
    const auto mild =
        std::ranges::find_if(real, [](const Credential& one) { return !one.milder_because.empty(); });
    real.erase(mild == real.end() ? real.end() - 1 : mild);
    has_more = true;
  });
  if (real.empty()) return {};

  const LineIndex lines(text);
  std::vector<model::Sign> signs;
  for (const Credential& credential : real) {
    std::size_t begin = offset_in(text, credential.value);
    std::size_t end = begin + credential.value.size();
    if (credential.form == Credential::Form::PrivateKey) {
      end = begin;
      begin = text.rfind("BEGIN", end);
    }
    signs.push_back(sign_of(credential, locate(path, lines, begin, end),
                            is_test || is_in_test_module(path, text.substr(0, begin))));
  }
  if (has_more) signs.back().detail += ", and more secrets than are listed";
  return signs;
}

}  // namespace agentscan::signatures
