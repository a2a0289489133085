#include "agentscan/base/credentials.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "agentscan/base/text.hpp"
#include "credential_shapes.hpp"

namespace agentscan {
namespace {

using shapes::Layout;

constexpr std::array<std::uint8_t, 256> kAlphabetsOfByte = [] {
  std::array<std::uint8_t, 256> table{};
  const auto add = [&](std::string_view bytes, unsigned alphabets) {
    for (const char byte : bytes) table.at(static_cast<unsigned char>(byte)) |= alphabets;
  };
  add("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 0xFFU);
  add("_", shapes::Underscore);
  add("-_", shapes::Dashes | shapes::DashesAndDots | shapes::Path);
  add(".", shapes::DashesAndDots);
  add("+/", shapes::Base64);
  add("/", shapes::Path);
  return table;
}();

bool is_in_alphabet(char byte, shapes::Alphabet alphabet) {
  return (kAlphabetsOfByte[static_cast<unsigned char>(byte)] & alphabet) != 0;
}

/// Finds the prefixes that may start at a place by a hash of its three bytes.
class PrefixTable {
 public:
  static constexpr std::size_t kKeyBytes = 3;

  struct Prefix {
    std::string_view text;
    const shapes::Shape* shape = nullptr;
    /// The next with the same hash, or 0.
    std::uint8_t next = 0;
  };

  PrefixTable() : prefixes_(1) {
    for (const shapes::Shape& shape : shapes::kAll) {
      for (const std::string_view text : split(shape.prefixes, ' ')) {
        std::uint8_t* link = &first_.at(hash(&text.front()));
        while (*link != 0) link = &prefixes_[*link].next;
        *link = static_cast<std::uint8_t>(prefixes_.size());
        prefixes_.push_back({.text = text, .shape = &shape});
      }
    }
  }

  [[nodiscard]] std::uint8_t first_at(const char* bytes) const { return first_[hash(bytes)]; }
  const Prefix& operator[](std::uint8_t index) const { return prefixes_[index]; }

 private:
  static constexpr unsigned kHashBits = 14;

  static std::size_t hash(const char* bytes) {
    std::uint16_t start = 0;
    std::memcpy(&start, bytes, sizeof start);
    const std::uint32_t key = start | (std::uint32_t{static_cast<unsigned char>(bytes[2])} << 16U);
    return (key * 0x9E3779B1U) >> (32U - kHashBits);
  }

  std::array<std::uint8_t, std::size_t{1} << kHashBits> first_{};
  std::vector<Prefix> prefixes_;
};

static_assert([] {
  std::ptrdiff_t prefixes = 0;
  for (const shapes::Shape& shape : shapes::kAll) prefixes += std::ranges::count(shape.prefixes, ' ') + 1;
  return prefixes <= UINT8_MAX;
}());

class CredentialSearch {
 public:
  CredentialSearch(std::string_view text, const std::function<void(const Credential&)>& visit)
      : text_(text), visit_(visit) {}

  void run() const {
    static const PrefixTable kTable;
    const std::string_view text = text_;
    for (std::size_t at = 0; at + PrefixTable::kKeyBytes <= text.size(); ++at) {
      for (std::uint8_t index = kTable.first_at(&text[at]); index != 0; index = kTable[index].next) {
        const PrefixTable::Prefix& prefix = kTable[index];
        if (!text.substr(at).starts_with(prefix.text)) continue;
        if (const std::size_t next = read(*prefix.shape, at, at + prefix.text.size()); next > at) {
          at = next - 1;
          break;
        }
      }
    }
  }

 private:
  /// Gives the place from which to go on, or 0 to try the next prefix.
  std::size_t read(const shapes::Shape& shape, std::size_t start, std::size_t body) const {
    switch (shape.layout) {
      case Layout::Prefixed: return starts_word(start) ? read_token(shape, start, body) : 0;
      case Layout::Follows: return read_token(shape, body, body);
      case Layout::Named: read_named(shape, body); return 0;
      case Layout::Numbered: return ends_number(start) ? read_token(shape, start + 1, body) : 0;
      case Layout::Url: read_url(shape, body); return 0;
      case Layout::Pem: return read_private_key(shape, body);
    }
    return 0;
  }

  /// Also after an escape such as `\n` or `%20`.
  [[nodiscard]] bool starts_word(std::size_t at) const {
    return at == 0 || !is_in_alphabet(text_[at - 1], shapes::Plain) || (at >= 2 && text_[at - 2] == '\\') ||
           (at >= 3 && text_[at - 3] == '%');
  }

  [[nodiscard]] bool ends_number(std::size_t at) const {
    constexpr std::size_t kDigits = 8;
    return at >= kDigits && text_.substr(at - kDigits, kDigits).find_first_not_of("0123456789") == kNowhere;
  }

  [[nodiscard]] std::size_t end_of_run(std::size_t at, shapes::Alphabet alphabet) const {
    while (at < text_.size() && is_in_alphabet(text_[at], alphabet)) ++at;
    return at;
  }

  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
    return text_.substr(begin, end - begin);
  }

  std::size_t read_token(const shapes::Shape& shape, std::size_t start, std::size_t body_start) const {
    // A token that was cut short still tells too much.
    constexpr std::size_t kShortestMasked = 16;
    const std::size_t run_end = end_of_run(body_start, shape.alphabet);
    if (run_end - body_start < kShortestMasked) return 0;
    std::string_view body = between(body_start, run_end);
    body = body.substr(0, body.find_last_not_of("./") + 1);
    if (std::ranges::none_of(body, [](char byte) { return byte >= '0' && byte <= 'Z'; })) return run_end;
    const bool is_whole = !shape.what.empty() && body.size() >= shape.least && body.size() <= shape.most;
    visit_({.form = is_whole ? Credential::Form::Token : Credential::Form::Lookalike,
            .what = shape.what,
            .milder_because = shape.milder_because,
            .value = between(start, body_start + body.size()),
            .body = body});
    return run_end;
  }

  void read_named(const shapes::Shape& shape, std::size_t name_end) const {
    constexpr std::size_t kLongestGap = 24;
    const std::string_view ahead = text_.substr(name_end, kLongestGap);
    const std::size_t gap = ahead.find_first_not_of("\"'`\\]=:> \t");
    if (gap == kNowhere || ahead.find_first_of("=:") > gap) return;
    const std::size_t start = name_end + gap;
    const std::size_t end = end_of_run(start, shape.alphabet);
    const bool goes_on = end < text_.size() && contains("(_-", text_.substr(end, 1));
    if (end - start >= shape.least && !goes_on) read_token(shape, start, start);
  }

  void read_url(const shapes::Shape& shape, std::size_t start) const {
    const std::string_view authority =
        between(start, std::min(text_.find_first_of("/ \t\r\n\"'", start), text_.size()));
    const std::size_t colon = authority.find(':');
    const std::size_t at_sign = authority.rfind('@');
    if (at_sign != kNowhere) read_url_user(authority.substr(0, std::min(colon, at_sign)));
    if (colon < at_sign) read_unescaped_password(start + colon + 1, start + authority.size());
    if (at_sign == kNowhere || colon >= at_sign || colon + 1 == at_sign) return;
    const std::string_view password = authority.substr(colon + 1, at_sign - colon - 1);
    if (!is_literal_value(password)) return;
    const std::string_view host = authority.substr(at_sign + 1);
    visit_({.form = Credential::Form::UrlPassword,
            .what = shape.what,
            .value = password,
            .body = password,
            .user = authority.substr(0, colon),
            .host = host.substr(0, host.find_first_of(":?#,;)`\\<"))});
  }

  /// Git hosts and others take a token in the place of the user.
  void read_url_user(std::string_view user) const {
    constexpr std::size_t kShortest = 16;
    constexpr std::size_t kLongerThanNames = 24;
    const bool is_generated = user.find_first_of("0123456789") != kNowhere ||
                              (user.size() >= kLongerThanNames && user.find_first_of("-_.") == kNowhere);
    if (user.size() >= kShortest && is_generated && user.find_first_of("${<?#") == kNowhere)
      visit_({.form = Credential::Form::Lookalike, .value = user, .body = user});
  }

  /// A password with a `/` that was not escaped runs past the place where the host should end.
  void read_unescaped_password(std::size_t start, std::size_t slash) const {
    constexpr std::size_t kLongest = 256;
    if (slash == text_.size() || text_[slash] != '/') return;
    const std::string_view head = between(start, slash);
    std::string_view word = text_.substr(start, kLongest);
    word = word.substr(0, word.find_first_of(" \t\r\n\"'`"));
    const std::size_t at_sign = word.rfind('@');
    if (at_sign == kNowhere || at_sign <= head.size()) return;
    const std::string_view password = word.substr(0, at_sign);
    const bool is_port =
        head.find_first_not_of("0123456789") == kNowhere || head.starts_with('$') || contains(head, "]");
    const bool has_host =
        contains(head, "@") && contains(head.substr(head.rfind('@')), ".") &&
        (password.ends_with('/') || contains(password, "=") || !contains(word.substr(at_sign), "."));
    if (!is_port && !has_host && !contains(password, "://") && is_literal_value(password))
      visit_({.form = Credential::Form::Lookalike, .value = password, .body = password});
  }

  /// The body is the lines of Base64 after the header, however code may quote, join or indent them.
  std::size_t read_private_key(const shapes::Shape& shape, std::size_t label_start) const {
    constexpr std::size_t kLongestLabel = 48;
    constexpr std::size_t kLongestGap = 160;
    constexpr std::size_t kShortestLine = 20;
    constexpr std::string_view kDashes = "-----";
    const std::string_view ahead = text_.substr(label_start, kLongestLabel);
    const std::size_t label_size = ahead.find(kDashes);
    if (label_size == kNowhere || !contains(ahead.substr(0, label_size), "PRIVATE KEY")) return 0;

    const std::size_t start = label_start + label_size + kDashes.size();
    std::size_t end = start;
    for (std::size_t at = start; at < text_.size() && at - end <= kLongestGap;) {
      if (text_.substr(at).starts_with(kDashes)) {
        if (text_.substr(at + kDashes.size()).starts_with("END")) end = at;
        break;
      }
      const std::size_t run_end = end_of_run(at, shapes::Base64);
      if (run_end - at >= kShortestLine || (run_end > at && at - end <= 1)) end = run_end;
      at = std::max(run_end, at + 1);
    }
    const std::string_view body = between(start, end);
    if (!body.empty())
      visit_({.form = Credential::Form::PrivateKey, .what = shape.what, .value = body, .body = body});
    return end;
  }

  static constexpr std::size_t kNowhere = std::string_view::npos;

  std::string_view text_;
  const std::function<void(const Credential&)>& visit_;
};

}  // namespace

bool is_literal_value(std::string_view value) {
  const bool has_field = contains(value, "{") && contains(value, "}");
  const bool is_variable = value.starts_with('$') &&
                           value.find_first_not_of("$ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos;
  return !has_field && !is_variable && value != "%s";
}

void for_each_credential(std::string_view text, const std::function<void(const Credential&)>& visit) {
  CredentialSearch(text, visit).run();
}

}  // namespace agentscan
