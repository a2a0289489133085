#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include "agentscan/base/credentials.hpp"
#include "agentscan/base/text.hpp"

// The places in which text is a secret whatever its shape.
namespace agentscan::slots {

inline bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

inline bool has_digit(std::string_view value) { return has_any_of(value, "0123456789"); }

inline bool is_not_a_word(std::string_view value) {
  return value.find_first_not_of("abcdefghijklmnopqrstuvwxyz-.") != std::string_view::npos;
}

inline bool is_credential(std::string_view value) {
  const bool names_a_variable =
      contains(value, "_") &&
      value.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos;
  const bool is_prose = std::ranges::count(value, ' ') > 3 || value.ends_with(' ');
  return is_literal_value(value) && !names_a_variable && !is_prose && value != "string";
}

inline bool is_random_looking(std::string_view value) {
  constexpr std::size_t kLongerThanWords = 24;
  const bool is_long_run = value.size() >= kLongerThanWords && !has_any_of(value, "-_./ ");
  return (has_digit(value) || is_long_run) && is_literal_value(value);
}

/// Not the next option, a stand-in, a substitution or a wildcard.
inline bool is_literal_argument(std::string_view value) {
  return is_literal_value(value) && !has_any_of(value.substr(0, 1), "-<*") && !value.starts_with("$(");
}

inline bool is_setting(std::string_view value) {
  constexpr std::string_view kTypesAndKeywords =
      " true false null none undefined string number boolean bool bytes object unknown required optional "
      "secretstr inherit read write ";
  return is_literal_value(value) && !contains(kTypesAndKeywords, ' ' + to_lower(value) + ' ');
}

/// `token = args.token` and `password=db_password` are code.
inline bool is_setting_not_code(std::string_view value) {
  const std::string lower = to_lower(value);
  const bool is_name = lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string::npos;
  const bool is_plain_word = !has_any_of(lower, "_.") && !lower.ends_with("token") &&
                             !lower.ends_with("key") && !lower.ends_with("password") &&
                             !lower.ends_with("secret");
  return is_setting(value) && (!is_name || is_plain_word);
}

/// A place where a secret of any shape may stand.
struct Slot {
  /// Lower-case words, split by spaces. The pattern is compiled only once one of them is seen.
  std::string_view triggers;
  /// The secret is in whichever of the first two groups matched.
  std::string_view pattern;
  bool (*confirms)(std::string_view secret);
};

constexpr std::string_view kSecretWords = "secret token pass pwd key credential auth cookie";

constexpr auto kSlots = std::to_array<Slot>({
    {"bearer basic", R"(\b(?:[Bb]earer|Basic) +([\w.~+/=-]{16,}))", is_not_a_word},
    // name = "value", "name": "value", name: str = "value", headers["name"] = "value"
    {kSecretWords,
     R"re((?i)(?:secret|token|pass(?:word|wd|phrase)|_pass|pwd|credentials?|authorization|auth|cookie|)re"
     R"re((?:api|access|secret|private|auth|signing|encryption|license|master|app|subscription)[_-]?key))re"
     R"re((?:_?\d+|_?value)?["']?\]?\s*(?::\s*[\w\[\]| ]+)?(?:[:=]|[=!]==?)\s*[bfru]?)re"
     R"re((?:"((?:[^"\\\n]|\\.){4,})"|['`]((?:[^'`\\\n]|\\.){4,})['`]))re",
     is_credential},
    // getenv("NAME", "value"), setHeader("name", "value"), env.NAME || "value"
    {kSecretWords,
     R"re((?i)(?:secret|token|password|pwd|authorization|[_-]key|apikey)(?:["']\s*,|["'\])]*\s*(?:\|\||\?\?|or)))re"
     R"re(\s*["']([^"'\n]{8,})["'])re",
     is_random_looking},
    // Passwords on a command line, and in a pair of user and password.
    {"-pass -token -secret -api-key storepass keypass",
     R"re((?:--(?:[a-z]+-)?(?:pass(?:word|wd|phrase)?|token|secret|api-key)|-(?:store|key)pass) +\\?["']?)re"
     R"re(([^\s"'`-][^\s"'`]{2,}[^\s"'`\\)]))re",
     is_random_looking},
    // Short options that take a password only in these programs. The words may be those of a list.
    // Their number is bounded, or each match could cost a search to the end of the line.
    {"login redis-cli valkey-cli mongo sqlcmd ldap zip sshpass",
     R"re(\b(?:(?:(?:docker|podman|nerdctl|buildah|skopeo|oras|registry|az|oc|cf)["', ]+login|mongo[a-z]*))re"
     R"re((?:["', ]+[^\s"',|;&]+){0,10}?["', ]+-p|sshpass["', ]+-p|)re"
     R"re((?:redis|valkey)-cli(?:["', ]+[^\s"',|;&]+){0,10}?["', ]+-a|)re"
     R"re((?:sqlcmd|unzip|zip)(?:["', ]+[^\s"',|;&]+){0,10}?["', ]+-P|)re"
     R"re(ldap[a-z]+(?:["', ]+[^\s"',|;&]+){0,10}?["', ]+-w))re"
     R"re((?:["'],)?[= ]*\\?(?:'([^'\n]{4,})'|"?([^\s"'`]{3,}[^\s"'`\\)])))re",
     is_literal_argument},
    {"mysql mariadb", R"re((?:(?:mysql|mariadb)\w* (?:[^\n"'`|;]*? )??-p["']?)([^\s"'`]{4,}))re",
     is_literal_value},
    {"curl", R"re(curl (?:[^\n|;]*? )??(?:-u|--user) +\\?["']?[^\s:"']+:([^\s"'`]{4,}))re", is_literal_value},
    {"auth", R"re((?i)auth\w*(?:\s*=\s*|)\(\s*["'][^"'\n]*["']\s*,\s*["']([^"'\n]{4,})["'])re",
     is_credential},
    // ?name=value, --name=value and NAME=value inside a string
    {kSecretWords,
     R"((?:(?:[?&]|--)(?i:[\w-]*(?:secret|token|password|key|sig))|[A-Z_]*(?:SECRET|TOKEN|PASSWORD|_KEY))=)"
     R"(([\w%+/=-]{8,}))",
     is_random_looking},
    {"sig auth pass pwd jwt credential",
     R"re((?i)[?&;](?:[\w-]*[_-])?(?:sig|signature|auth|pass|passwd|pwd|jwt|credential)=([\w%+/=.~-]{8,}))re",
     is_random_looking},
    // The key of an Azure function, or an OAuth grant.
    {"?code= &code=", R"([?&]code=([\w%+/=-]{20,}))", is_random_looking},
    // The default in ${NAME:-value}
    {":- :=",
     R"re((?i)\$\{\w*(?:secret|token|pass(?:word|wd|phrase)?|_pwd|credentials?|_key|apikey)(?:_?\d+)?:[-=])re"
     R"re(\\?["']?([^\s"'`$<{}~/.\\][^\s"'`}\\]{3,}))re",
     is_setting},
    // Connection strings: Server=a;Pwd=value and host=a password=value
    {"pwd= password=",
     R"re((?i)(?:; ?|\b(?:host|user|dbname|port)=[^\s,;]+ +)(?:pwd|password)=)re"
     R"re((?:\{([^{}\n]*[;@#%][^{}\n]*)\}|([^\s;"'`$<{][^\s;"'`]{3,})))re",
     is_setting_not_code},
    {"pwd= password=", R"re((?i)["'](?:pwd|password)=([^\s;"'`$<{][^\s;"'`]{3,});)re", is_setting},
    // The secret key on the line of its id.
    {"akia asia", R"(A[KS]IA[A-Z0-9]{16}\b[^\n]*?([A-Za-z0-9/+]{40,}))", is_literal_value},
    // Without quotes: NAME=value in dotenv and shell, `name: value` in YAML, `name = value` in INI.
    {kSecretWords,
     R"re((?m)(?:^|[\s"'`])[A-Z0-9_]*(?:SECRET|TOKEN|PASS(?:WORD|WD|PHRASE)?|PWD|CREDENTIALS?|_KEY|APIKEY))re"
     R"re((?:_?\d+|_BASE)?=([^\s"'`$<][^\s"'`]{3,}))re",
     is_setting},
    {kSecretWords,
     R"re((?im)^[ \t#;-]*["']?[\w./:@-]*(?:secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|_auth|)re"
     R"re((?:api|access|secret|private|auth|signing|encryption|license|master|app|subscription)[_.-]?key))re"
     R"re((?:_?\d+|_base)?["']?[ \t]*)re"
     R"re((?::[ \t]+(?:[|>][+-]?\n[ \t]+)?([^\s"'`$<{\[|>]\S{2,}[^\s,;:{(\[)\]>])|)re"
     R"re(=[ \t]*([^\s"'`$<{\[(=][^\s(\[]{2,}[^\s,;:{(\[)]))(?:[ \t]+#.*|[ \t\r]*)$)re",
     is_setting_not_code},
});

}  // namespace agentscan::slots
