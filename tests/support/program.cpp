#include "program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>

#include "support/temp_folder.hpp"
#include "support/turns.hpp"

namespace agentscan::testing {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1, nullptr);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

Finished agentscan(std::vector<std::string> arguments, Surroundings surroundings) {
  const TempFolder streams;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams / "output").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams / "errors").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  if (surroundings.output) posix_spawn_file_actions_adddup2(&actions, *surroundings.output, STDOUT_FILENO);
  if (surroundings.errors) posix_spawn_file_actions_adddup2(&actions, *surroundings.errors, STDERR_FILENO);

  arguments.insert(arguments.begin(), "agentscan");
  pass_turn();
  pid_t child = 0;
  const int error =
      posix_spawn(&child, AGENTSCAN_PROGRAM, &actions, nullptr, null_terminated(arguments).data(),
                  null_terminated(surroundings.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), AGENTSCAN_PROGRAM);

  int status = 0;
  waitpid(child, &status, 0);
  pass_turn();
  return {.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          .output = contents_of(streams / "output"),
          .errors = contents_of(streams / "errors")};
}

}  // namespace agentscan::testing
