#include <fnmatch.h>

#include <algorithm>

#include "checks.hpp"
#include "host_files.hpp"

namespace agentscan::live::audit {
namespace {

constexpr std::string_view kSshdConfig = "/etc/ssh/sshd_config";

/// The settings for everyone, or those that a `Match` changes.
struct SshdScope {
  /// Empty for everyone.
  std::string match;
  /// In lower case. The first value of each counts.
  std::map<std::string, std::string> values;
};

class SshdReader {
 public:
  explicit SshdReader(Inquiry& inquiry) : inquiry_(inquiry), files_(files_from(inquiry, Probe::SshdConfig)) {
    std::ranges::sort(files_, {}, &HostFile::path);
  }

  /// Each with all that holds in it. An unread file could hold any first value, so then there are none.
  std::vector<SshdScope> scopes() {
    const HostFile* main = file_at(files_, kSshdConfig);
    if (main == nullptr) {
      inquiry_.does_not_apply("there is no " + std::string(kSshdConfig));
      return {};
    }
    if (trim(main->text).empty()) inquiry_.doubt(main->path + " is empty");
    read(*main, 0);
    if (inquiry_.has_doubts()) return {};
    // A `Match all` block overrides the top of the file, and is itself overridden by earlier blocks.
    SshdScope everyone;
    for (SshdScope& scope : scopes_) {
      if (scope.match == "all") everyone.values.insert(scope.values.begin(), scope.values.end());
      if (scope.match.empty()) continue;
      std::map<std::string, std::string> earlier = everyone.values;
      earlier.merge(scope.values);
      scope.values = std::move(earlier);
    }
    everyone.values.merge(scopes_[0].values);
    everyone.values.insert({{"permitrootlogin", "prohibit-password"},
                            {"passwordauthentication", "yes"},
                            {"kbdinteractiveauthentication", "yes"},
                            {"usepam", "no"},
                            {"permitemptypasswords", "no"},
                            {"authenticationmethods", "any"}});
    std::erase_if(scopes_, [](const SshdScope& scope) { return scope.match == "all"; });
    for (SshdScope& scope : scopes_) {
      if (scope.match.empty()) scope.values.clear();
      scope.values.insert(everyone.values.begin(), everyone.values.end());
    }
    return scopes_;
  }

 private:
  /// A `Match` ends with the file that holds it.
  void read(const HostFile& file, std::size_t scope) {
    constexpr int kMostFilesRead = 200;
    if (++files_read_ > kMostFilesRead) {
      inquiry_.doubt("the files of sshd include each other");
      return;
    }
    for (const std::string_view line : lines_of(file.text)) {
      const std::size_t end = std::min(line.find_first_of(" \t="), line.size());
      std::string key = to_lower(line.substr(0, end));
      std::vector<std::string_view> words =
          quoted_fields_of(line.substr(std::min(line.find_first_not_of(" \t=", end), line.size())));
      words.erase(std::ranges::find_if(words, [](std::string_view word) { return word.starts_with('#'); }),
                  words.end());
      const std::string value = to_lower(join({words.begin(), words.end()}, " "));
      if (key == "challengeresponseauthentication") key = "kbdinteractiveauthentication";
      if (key == "match") {
        scope = scopes_.size();
        scopes_.push_back({.match = value});
      } else if (key == "include") {
        for (const std::string_view pattern : words) include(pattern, scope);
      } else if (key.ends_with("authentication") || key.starts_with("permit") || key == "usepam" ||
                 key == "authenticationmethods") {
        scopes_[scope].values.emplace(key, value);
      }
    }
  }

  void include(std::string_view written, std::size_t scope) {
    const std::string pattern = (written.starts_with('/') ? "" : "/etc/ssh/") + std::string(written);
    const bool was_listed = pattern.substr(0, pattern.rfind('/')) == "/etc/ssh/sshd_config.d" ||
                            pattern == "/etc/crypto-policies/back-ends/opensshserver.config";
    if (!was_listed) inquiry_.doubt("sshd includes " + pattern + ", which was not read");
    for (const HostFile& file : files_) {
      if (was_listed && fnmatch(pattern.c_str(), file.path.c_str(), FNM_PATHNAME) == 0) read(file, scope);
    }
  }

  Inquiry& inquiry_;
  std::vector<HostFile> files_;
  std::vector<SshdScope> scopes_{1};
  int files_read_ = 0;
};

/// Whether a password is enough to log in.
bool takes_password(const SshdScope& scope) {
  const std::string& methods = scope.values.at("authenticationmethods");
  const bool needs_key = std::ranges::all_of(
      fields_of(methods), [](std::string_view list) { return contains(list, "publickey"); });
  return !needs_key &&
         (scope.values.at("passwordauthentication") != "no" ||
          (scope.values.at("kbdinteractiveauthentication") != "no" && scope.values.at("usepam") != "no"));
}

bool takes_root_password(const SshdScope& scope) {
  const std::vector<std::string_view> match = fields_of(scope.match);
  const bool is_for_others = match.size() == 2 && match[0] == "user" && !contains(match[1], "root") &&
                             match[1].find_first_of("*?") == std::string_view::npos;
  return !is_for_others && scope.values.at("permitrootlogin") == "yes" && takes_password(scope);
}

bool takes_empty_password(const SshdScope& scope) {
  return scope.values.at("permitemptypasswords") == "yes" && takes_password(scope);
}

std::function<void(Inquiry&)> on_sshd(bool (*is_flawed)(const SshdScope&), const std::string& message) {
  return [=](Inquiry& inquiry) {
    for (const SshdScope& scope : SshdReader(inquiry).scopes()) {
      if (!is_flawed(scope)) continue;
      if (scope.match.empty()) {
        inquiry.flag("sshd", message);
        return;
      }
      inquiry.flag("Match " + scope.match, message + " under 'Match " + scope.match + '\'', {},
                   Confidence::Medium);
    }
  };
}

}  // namespace

std::vector<Row> sshd_rows() {
  return {
      {"ssh-root-login",
       Severity::High,
       250,
       "Root can log in over SSH with a password",
       "Root is the first account that password guessers try.",
       "Set PermitRootLogin to no or prohibit-password.",
       {Probe::SshdConfig},
       on_sshd(takes_root_password, "sshd lets root log in with a password")},
      {"ssh-password-login",
       Severity::Medium,
       309,
       "SSH accepts passwords",
       "Passwords can be guessed, reused and phished.",
       "Set PasswordAuthentication and KbdInteractiveAuthentication to no. The first value counts, so look "
       "in sshd_config.d too.",
       {Probe::SshdConfig},
       on_sshd(takes_password, "sshd accepts a password alone")},
      {"ssh-empty-password",
       Severity::High,
       258,
       "SSH accepts empty passwords",
       "An account without a password is then open to anyone.",
       "Set PermitEmptyPasswords to no.",
       {Probe::SshdConfig},
       on_sshd(takes_empty_password, "sshd accepts an empty password")},
  };
}

}  // namespace agentscan::live::audit
