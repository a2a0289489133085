#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agentscan/model/capability.hpp"
#include "agentscan/rules/operation.hpp"
#include "agentscan/rules/selector.hpp"

namespace agentscan::rules {

/// `capability: network/read`, with `place: sandbox` where it does not act on the host.
struct Grant {
  model::CapabilityKind kind = model::CapabilityKind::Shell;
  model::Mode mode = model::Mode::Read;
  model::Place place = model::Place::Host;
};

/// One entry of `sinks: {url: [0, url]}`.
struct SinkRow {
  model::SinkKind kind = model::SinkKind::Shell;
  Selectors at;
};

/// `process:` says that the call starts a program; the command line decides which sinks it has.
struct ProcessRow {
  /// `program:` is a fixed program, or a template in which `{method}` is the name called.
  std::string program;
  /// `command:` picks, in order, the strings and lists that make up the command line.
  Selectors command;
  /// `shell:` picks the option that sends the command line through a shell.
  Selectors shell;
  /// `input:` picks what is written to the program's standard input.
  Selectors input;
  /// `words:` picks one text that the runtime splits into further arguments, without a shell.
  Selectors words;
};

/// `redirects:` says that a request follows redirects to any address.
struct RedirectRow {
  /// `when:` picks the option that turns this on, where it is off by default.
  Selectors when;
  /// `unless:` picks the options that turn it off, or that may check each address.
  Selectors unless;
};

/// What a library call or member does. Each field is the key of the same name unless it says otherwise.
struct ApiRow {
  std::optional<Grant> capability;
  /// Where the host, path, query or name that the capability acts on is given. Defaults to the first sink.
  Selectors target;
  /// A fixed target.
  std::string service;
  /// Picks an HTTP method or file mode that raises the capability's mode.
  Selectors mode_from;
  /// What is written to the file that `target` picks, in case it is run later.
  Selectors content;
  /// The result is content from outside.
  bool untrusted = false;

  std::vector<SinkRow> sinks;
  std::optional<ProcessRow> process;
  std::optional<RedirectRow> redirects;
  /// The sinks are off when the value picked by `safe_when: {at:, is: [...]}` is a constant, or a library
  /// path ending, in that list.
  Selectors safe_when_at;
  std::vector<std::string> safe_when_is;
  /// For rows that guess at an unknown receiver: they apply only if the sink's constant text reads like a
  /// query.
  bool only_query_text = false;
  /// The options that set a timeout, for a call that waits for ever without one.
  Selectors timeout;

  /// The library path of the result, where it is not the call's path and `()`, or `self` for the receiver.
  std::string returns;
  std::optional<Operation> does;
  /// The operands of `does`. Defaults to the receiver (for `method` rows) and then the
  /// positional arguments.
  Selectors operands;
  /// The result carries its input, made safe for these sinks (`all` for every one).
  model::SinkSet clears = 0;
  /// Not a key: true for `method` rows.
  bool takes_receiver = false;
};

/// How a program reads its command line: an entry of `programs:`.
struct ProgramRow {
  /// `runs: shell` or `code` (or `query`): what it does with the value of a `script_options` entry, and with
  /// its standard input.
  std::optional<model::SinkKind> runs;
  /// Compared without case.
  std::vector<std::string> script_options;
  /// It joins the words after its script option, or else after its first operand, into one script.
  bool joins_words = false;
  /// Options that take no value, so that what follows them can still become an option.
  std::vector<std::string> switches;
  /// None of its options does harm.
  bool harmless_options = false;
  /// Subcommands of which that is true.
  std::vector<std::string> harmless_commands;
  /// Subcommands that run the rest of the line in a container.
  std::vector<std::string> sandbox_commands;
  /// What running it can do, besides `shell/execute`.
  std::optional<Grant> capability;
  /// For an MCP server: what its tools can do.
  std::vector<Grant> serves;
};

}  // namespace agentscan::rules
