#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "agentscan/base/words.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/rules/catalogue.hpp"
#include "agentscan/rules/term_lists.hpp"

namespace re2 {
class RE2;
}

namespace agentscan::conduct {

/// An entry of a list of terms, written `pattern => meaning => topics`.
struct Term {
  std::string_view pattern;
  std::string_view meaning;
  /// Words with which an extension would say that this is its purpose.
  std::string_view topics;
};

/// An entry of a list named `commands/SIGN` or `commands/SIGN/SEVERITY`. Its pattern is the names of
/// programs, a space, and a regex for the rest of the line.
struct CommandTerm {
  std::string_view sign;
  model::Severity at_most = model::Severity::Critical;
  Term term;
};

/// The lists whose words are looked for anywhere in a name.
enum class Fragment : std::uint8_t {
  CarrierWords,
  CharacterMakers,
  ChecksumCalls,
  CommandDecorators,
  ContentlessWriters,
  CredentialArgumentWords,
  CredentialCallWords,
  DatabaseOpeners,
  FileOpeners,
  FileRunners
};
constexpr auto names_of(Fragment /*tag*/) {
  return std::to_array<std::string_view>({"carrier-words", "character-makers", "checksum-calls",
                                          "command-decorators", "contentless-writers",
                                          "credential-argument-words", "credential-call-words",
                                          "database-openers", "file-openers", "file-runners"});
}

/// The lists in rules/terms/conduct-*.yaml, indexed. Safe to share between threads.
class Knowledge {
 public:
  explicit Knowledge(const rules::Catalogue& catalogue);
  Knowledge(const Knowledge&) = delete;
  Knowledge& operator=(const Knowledge&) = delete;
  ~Knowledge();

  [[nodiscard]] const rules::Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const rules::TermLists<Fragment>& fragments() const { return fragments_; }

  /// By one of the words of its pattern.
  [[nodiscard]] const Term* find(std::string_view list, std::string_view word) const;
  [[nodiscard]] bool lists(std::string_view list, std::string_view word) const {
    return find(list, word) != nullptr;
  }
  /// By its library path, or as `.name` for a method of anything.
  [[nodiscard]] const Term* find_call(std::string_view list, std::string_view path,
                                      std::string_view name) const;
  /// By the host or a domain above it, alone or with the first steps of the path.
  [[nodiscard]] const Term* find_address(std::string_view list, std::string_view url,
                                         std::string_view host) const;
  /// By the first pattern that matches, in which `*` is any text and `!` in front ends the search.
  [[nodiscard]] const Term* find_path(std::string_view list, std::string_view path) const;
  [[nodiscard]] std::vector<const CommandTerm*> find_commands(std::string_view program,
                                                              std::string_view arguments) const;

 private:
  struct Listing {
    std::string_view list;
    const Term* term = nullptr;
  };
  struct CommandPattern {
    CommandTerm command;
    mutable std::once_flag compiled;
    mutable std::unique_ptr<re2::RE2> regex;
  };

  void add_commands(std::string_view sign);

  const rules::Catalogue& catalogue_;
  rules::TermLists<Fragment> fragments_;
  std::unordered_map<std::string_view, std::vector<Term>> lists_;
  /// Most words are in no list, which their outline tells.
  std::bitset<std::size_t{1} << 16U> outlines_;
  std::unordered_multimap<std::string_view, Listing> words_;
  std::vector<std::unique_ptr<CommandPattern>> commands_;
  std::multimap<std::string_view, const CommandPattern*> commands_by_program_;
};

/// Whether one of the words, which are split by spaces, is in the text.
bool has_one_of(std::string_view text, std::string_view words);

}  // namespace agentscan::conduct
