#include <algorithm>
#include <cctype>

#include "agentscan/base/nearest.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "git.hpp"

namespace agentscan::collect {
namespace {

bool is_commit(const Git& git, const std::string& name) {
  return git.ask({"rev-parse", "--quiet", "--verify", name + "^{commit}"}).has_value();
}

bool is_object_id(std::string_view name) {
  return name.size() >= 7 &&
         std::ranges::all_of(name, [](unsigned char digit) { return std::isxdigit(digit) != 0; });
}

/// A command that is shown must be safe to paste.
std::string as_shell_word(const std::string& word) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains("-_./:+@", {&letter, 1});
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + '\'';
}

std::string usual_remote(const std::vector<std::string>& remotes) {
  return remotes.empty() || std::ranges::count(remotes, "origin") > 0 ? "origin" : remotes.front();
}

/// What `git fetch` needs to bring the revision, even into a clone of one branch.
std::string what_to_fetch(const std::vector<std::string>& remotes, const std::string& name) {
  const std::string start = name.substr(0, name.find_first_of("~^"));
  for (const std::string& remote : remotes) {
    if (!start.starts_with(remote + '/')) continue;
    return as_shell_word(remote) + ' ' +
           as_shell_word(start.substr(remote.size() + 1) + ":refs/remotes/" + start);
  }
  std::string remote = as_shell_word(usual_remote(remotes));
  if (start == "HEAD" || (is_object_id(start) && start.size() < 40)) return remote;
  return remote + ' ' + as_shell_word(is_object_id(start) ? start : start + ':' + start);
}

std::string fetch_advice(const Repository& repository, const std::string& what) {
  if (!repository.is_shallow) return "If it is on the remote, run:\n  git fetch " + what;
  return "This clone is shallow. Run:\n  git fetch --unshallow " + what;
}

std::string missing_revision(const Git& git, const Repository& repository, const std::string& name) {
  const std::vector<std::string> remotes = git.lines({"remote"});
  const std::vector<std::string> known =
      git.lines({"for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads", "refs/remotes", "refs/tags"});
  const std::string cause = "there is no revision '" + name + "'.";
  const std::string start = name.substr(0, name.find_first_of("~^"));
  if (start != name && is_commit(git, start)) {
    return cause + ' ' +
           (repository.is_shallow ? fetch_advice(repository, as_shell_word(usual_remote(remotes)))
                                  : "The history of " + start + " is shorter than that.");
  }
  const std::string last(base_name(start));
  const std::string folder = start.substr(0, start.size() - last.size());
  std::string twin = last == "main" ? "master" : last;
  if (last == "master") twin = "main";
  const std::string remote = usual_remote(remotes) + '/';
  std::optional<std::string_view> near;
  for (const std::string& other : {remote + start, folder + twin, remote + twin, last}) {
    if (const auto found = std::ranges::find(known, other); !near && found != known.end()) near = *found;
  }
  if (!near) near = nearest(start, std::vector<std::string_view>(known.begin(), known.end()));
  std::string message = cause + (near ? " Did you mean " + std::string(*near) + '?' : "");
  if (near && !repository.is_shallow) return message;
  if (!remotes.empty()) return message + ' ' + fetch_advice(repository, what_to_fetch(remotes, name));
  return near ? message : message + " 'git branch --all' lists the branches.";
}

}  // namespace

Result<std::string> find_base_commit(const Repository& repository, const std::string& name) {
  if (name.starts_with('-') || name.starts_with('^') || contains(name, ".."))
    return failure("'" + name + "' is not one revision. Give a branch, tag or commit, such as origin/main.");
  const Git git(repository.top);
  std::vector<std::string> question{"merge-base", name, "HEAD"};
  // The working tree of an unfinished merge already holds what the other side did.
  if (repository.is_merging) question.emplace_back("MERGE_HEAD");
  if (const std::vector<std::string> base = git.lines(std::move(question)); !base.empty())
    return base.front();

  const bool has_head = is_commit(git, "HEAD");
  if (!has_head && name == "HEAD") return "";
  if (!is_commit(git, name)) return failure(missing_revision(git, repository, name));
  if (!repository.is_shallow || !has_head)
    return failure("HEAD and " + name + " have no commit in common. Give the branch that this one left.");
  return failure("the commit at which HEAD left " + name + " is missing. " +
                 fetch_advice(repository, as_shell_word(usual_remote(git.lines({"remote"})))));
}

}  // namespace agentscan::collect
