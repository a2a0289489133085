// agentscan_fuzz TARGET FOLDER [FLAG...] fuzzes with that corpus, and agentscan_fuzz TARGET FILE... replays.
// The flags are libFuzzer's. With no argument, it lists the targets.
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>

#include "../readers/targets.hpp"
#include "agentscan/base/parallel.hpp"
#include "splice.hpp"

extern "C" int LLVMFuzzerRunDriver(int* count, char*** arguments,
                                   int (*run)(const std::uint8_t*, std::size_t));
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

namespace agentscan::fuzz {
namespace {

/// In processor time, which neither load nor a pause adds to.
constexpr time_t kSecondsForInput = 20;

const Target* chosen = nullptr;
/// The seeds, by their first lines.
std::map<std::string, Seeds, std::less<>> donors;

void give_up(int /*signal*/) {
  constexpr std::string_view kMessage = "ERROR: this input takes too long\n";
  if (write(STDERR_FILENO, kMessage.data(), kMessage.size()) >= 0) std::abort();
}

/// An exception must end the process here, where libFuzzer still has the input.
int run_one(const std::uint8_t* bytes, std::size_t size) noexcept {  // NOLINT(bugprone-exception-escape)
  const itimerval limit{.it_value = {.tv_sec = kSecondsForInput}};
  const itimerval none{};
  setitimer(ITIMER_PROF, &limit, nullptr);
  feed(*chosen, {reinterpret_cast<const char*>(bytes), size});
  setitimer(ITIMER_PROF, &none, nullptr);
  return 0;
}

void sow(const std::filesystem::path& corpus) {
  std::filesystem::create_directories(corpus);
  for (const Reader& reader : chosen->readers) {
    std::size_t number = 0;
    for (const std::string& input : donors[reader.kind + '\n'] = inputs_for(reader))
      std::ofstream(corpus / (reader.kind + '-' + std::to_string(++number)), std::ios::binary) << input;
  }
}

/// It keeps the first line.
std::size_t mutate(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
  std::minstd_rand random(seed);
  const std::string_view input(reinterpret_cast<const char*>(bytes), size);
  const std::size_t start = input.find('\n') + 1;
  const auto seeds = donors.find(input.substr(0, start));
  if (seeds == donors.end() || seeds->second.empty() || start >= std::min(size, most))
    return LLVMFuzzerMutate(bytes, size, most);
  if (random() % 3 == 0) {
    // Left to itself, libFuzzer would fill all the room, which makes every run slow.
    const std::size_t room = std::min(most, size + 64);
    return start + LLVMFuzzerMutate(bytes + start, std::min(size, most) - start, room - start);
  }
  const std::string_view donor = random() % 2 == 0 ? input : seeds->second[random() % seeds->second.size()];
  const std::string spliced = random() % 32 == 0 ? deepen(input.substr(start), random)
                                                 : splice(input.substr(start), donor.substr(start), random);
  return start + spliced.copy(reinterpret_cast<char*>(bytes) + start, most - start);
}

int fuzz(int count, char** arguments) {
  if (count == 1) {
    for (const Target& target : targets()) std::cout << target.name << '\n';
    return 0;
  }
  const auto target = std::ranges::find(targets(), arguments[1], &Target::name);
  if (target == targets().end() || count < 3) {
    std::cerr
        << "Usage: agentscan_fuzz TARGET FOLDER_OR_FILE [FLAG...]. With no argument, it lists the targets.\n";
    return 2;
  }
  chosen = &*target;
  if (!std::filesystem::is_regular_file(arguments[2])) sow(arguments[2]);
  std::signal(SIGPROF, give_up);

  std::array<std::string, 4> defaults{"-timeout=0", "-max_len=16384", "-len_control=0",
                                      "-print_final_stats=1"};
  std::vector<char*> flags{arguments[0]};
  std::ranges::transform(defaults, std::back_inserter(flags), [](std::string& flag) { return flag.data(); });
  flags.insert(flags.end(), arguments + 2, arguments + count);
  count = static_cast<int>(flags.size());
  flags.push_back(nullptr);
  arguments = flags.data();
  return LLVMFuzzerRunDriver(&count, &arguments, run_one);
}

}  // namespace
}  // namespace agentscan::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
  return agentscan::fuzz::mutate(bytes, size, most, seed);
}

int main(int count, char** arguments) {
  int status = 0;
  // On the stack that a scan has, which also spares each input a thread of its own.
  agentscan::parallel_for(1, 1,
                          [&](std::size_t /*index*/) { status = agentscan::fuzz::fuzz(count, arguments); });
  return status;
}
