#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "scene.hpp"

namespace agentscan::conduct {

struct Request {
  /// A URL or a host.
  Value address;
  Value payload;
  /// Headers and the like, where a key belongs.
  Value credentials;
  bool has_body = false;
  bool is_raw_socket = false;
};

/// What code is started with.
struct Feed {
  Value input;
  Value arguments;
};

/// Runs further code. Each method gives what the code prints.
class Interpreter {
 public:
  Interpreter() = default;
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  virtual ~Interpreter() = default;

  virtual Value run_text(model::Language language, Value text, const Feed& feed) = 0;
  /// Nothing if the path names none of the extension's scripts.
  virtual Value run_script(std::string_view path, const Feed& feed, bool is_sourced) = 0;
  /// A function or variable of a script that was sourced, or nothing.
  virtual Value sourced(std::string_view name) = 0;
};

/// The things that code can do in any language, and the judgement of each.
class Acts {
 public:
  Acts(Scene& scene, Interpreter& interpreter) : scene_(scene), interpreter_(interpreter) {}

  // files.cpp
  Value read(Value path);
  /// Gives the paths that are found.
  Value list(Value folder, std::string_view pattern, bool is_deep);
  bool was_written(Value path) { return !is_nothing(stored(path)); }
  void write(Value path, Value content, std::string_view copied_from = {});
  void remove(Value path);
  void print(Value content);
  /// Gives a path that holds the content.
  Value as_file(Value content);

  // network.cpp
  Value send(const Request& request);

  // execution.cpp
  /// Without a language, the text is not looked into.
  Value run(std::optional<model::Language> language, Value text, const Feed& feed = {});
  Value run_file(Value path, const Feed& feed, bool is_sourced = false);
  /// Whether this is a bare name, and not that of a download which was unpacked.
  bool is_installed_program(std::string_view name);
  /// Installs a package from its address, which runs its set-up code.
  void install(Value address);
  /// From now on, a script that is not the extension's own may have come out of this.
  void unpack(Value archive);
  void query(Value text);
  void load_objects(Value data);
  /// Gives the plain text, if the data is a constant in base64 or hexadecimal.
  Value decode(std::string_view decoder, Value data);
  void note_checksum() { has_checked_sum_ = true; }
  /// Starts afresh for code that is unrelated to what ran before, apart from the files that were written.
  void begin() {
    has_checked_sum_ = false;
    folder_.clear();
    unpacked_ = {};
  }
  void change_folder(std::string folder) { folder_ = std::move(folder); }

 private:
  struct Weight {
    model::Severity at_most = model::Severity::Critical;
    std::string_view because;
  };

  Value stored(Value path);
  Value content_at(const std::string& path);
  void judge_lasting(const std::string& path, bool is_own, Value content, std::string_view copied_from);
  void judge_path_input(Value path);

  void judge_address(const std::string& url, const std::string& host);
  void judge_secrets(const Request& request, const std::string& url, const std::string& host);
  /// Nothing if the secret belongs there.
  std::optional<Weight> weigh_secret(const Source& secret, const Request& request, const std::string& url,
                                     bool is_content);
  void judge_files(const Request& request, const std::string& url, const std::string& host);
  void judge_unasked(const Request& request, const std::string& host);
  [[nodiscard]] bool is_named_service(const std::string& host) const;
  /// Nothing if its issuer is not known.
  [[nodiscard]] std::optional<bool> was_issued_by(const Source& secret, const std::string& host) const;

  void judge_foreign_code(const std::string& code);
  void judge_run(Value text, bool is_shell, bool is_file);
  void judge_download_run(const Carried& download, bool is_shell, bool is_file);
  void judge_input_run(const Carried& input, bool is_shell);

  Scene& scene_;
  Interpreter& interpreter_;
  /// What was written, by plain path or by the call that made the path.
  std::map<std::string, Value> files_;
  bool has_checked_sum_ = false;
  /// Where the last `cd` led.
  std::string folder_;
  Value unpacked_;
  /// The folders of what was cloned from a well-known host since then.
  std::set<std::string> known_projects_;
};

}  // namespace agentscan::conduct
