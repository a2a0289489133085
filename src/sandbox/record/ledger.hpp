#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/behaviour.hpp"

namespace agentscan::sandbox {

/// What a hook says of the code that is about to act. The agent could make one up, so a note may add an act
/// or explain one, but never hides a system call.
struct Note {
  std::string topic;
  std::string subject;
  std::string call;
  /// The innermost library that the agent's code called, if any.
  std::string library;
  std::string method;
  std::string port;
  std::string decoys;
  model::Location location;
};

/// The acts of a run, each once, with the tool that was being called.
class Ledger {
 public:
  /// The call is named by the note if it can, else by `call`.
  void add(model::Act act, const Note& note, std::string_view call);
  /// Notes each planted variable whose value is in a text that leaves the agent.
  void add_leaks(std::string_view text, const Note& note, std::string_view call);
  void add_decoy(std::string_view name, const Note& note, std::string_view call);
  /// Of the present tool's.
  void withdraw_write(std::string_view path);

  void set_tool(std::string name) { tool_ = std::move(name); }
  [[nodiscard]] bool has_overflowed() const { return has_overflowed_; }

  /// Sorted. An act that was seen with its place in the code is not given again without one.
  [[nodiscard]] std::vector<model::Act> acts() const;

 private:
  std::string tool_;
  /// The key has no `call`, since several layers of libraries may tell of one act.
  std::map<model::Act, std::string> calls_;
  bool has_overflowed_ = false;
};

}  // namespace agentscan::sandbox
