#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "agentscan/rules/catalogue.hpp"

namespace agentscan::rules {

/// A temporary folder of a user's rule files.
class RuleFolder {
 public:
  RuleFolder() {
    std::string name = std::filesystem::temp_directory_path() / "agentscan-rules-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
  }
  RuleFolder(const RuleFolder&) = delete;
  RuleFolder(RuleFolder&&) = delete;
  RuleFolder& operator=(const RuleFolder&) = delete;
  RuleFolder& operator=(RuleFolder&&) = delete;
  ~RuleFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  void write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name) << text;
  }

  /// The faults that loading gives, with paths relative to the folder.
  [[nodiscard]] std::string faults() const {
    const Result<Catalogue> loaded = Catalogue::load({path_});
    std::string text = loaded ? "" : loaded.error().message;
    const std::string prefix = path_.string() + "/";
    for (auto at = text.find(prefix); at != std::string::npos; at = text.find(prefix)) {
      text.erase(at, prefix.size());
    }
    return text;
  }

 private:
  std::filesystem::path path_;
};

/// The built-in rules and one file of a user's.
inline Catalogue catalogue_with(std::string_view text) {
  const RuleFolder folder;
  folder.write("mine.yaml", text);
  Result<Catalogue> loaded = Catalogue::load({folder.path()});
  if (!loaded) throw std::runtime_error(loaded.error().message);
  return std::move(*loaded);
}

inline std::string faults_in(std::string_view text) {
  const RuleFolder folder;
  folder.write("mine.yaml", text);
  return folder.faults();
}

/// A check on tools with the id `acme/check`, whose `when` is on line 6 and `message` on line 7.
inline std::string check_file(const std::string& when, const std::string& message = "found",
                              const std::string& subject = "tool") {
  return "kind: check\nid: acme/check\ntitle: A title\nsubject: " + subject +
         "\nseverity: high\nwhen: " + when + "\nmessage: " + message +
         "\nwhy: |\n  Because.\nfix: Mend it.\n" + "examples: {fires: {a.py: bad}, quiet: {a.py: good}}\n";
}

}  // namespace agentscan::rules
