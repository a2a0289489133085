#include "listing.hpp"

#include <nettle/nettle-meta.h>

#include <array>
#include <tuple>

#include "agentscan/base/digits.hpp"
#include "agentscan/base/files.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/file_view.hpp"

namespace agentscan::collect {
namespace {

constexpr std::size_t kMaxHashedBytes = std::size_t{64} << 20U;

/// Removes and gives the text up to the separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// Git would refuse to check out such a path.
bool leaves_its_folder(std::string_view path) {
  const std::string steps = '/' + std::string(path) + '/';
  return contains(steps, "/../") || contains(steps, "/./") || contains(steps, "//") ||
         contains(steps, "/.git/");
}

/// Each entry is `MODE TYPE ID<tab>PATH<nul>`.
std::vector<Committed> parse_tree(std::string_view text) {
  std::vector<Committed> files;
  while (!text.empty()) {
    const std::string_view mode = take_until(text, ' ');
    take_until(text, ' ');
    Committed file{.id = std::string(take_until(text, '\t'))};
    file.path = take_until(text, '\0');
    if (mode == "120000") file.kind = Committed::Kind::Link;
    if (mode == "160000") file.kind = Committed::Kind::Submodule;
    if (!leaves_its_folder(file.path)) files.push_back(std::move(file));
  }
  return files;
}

/// Each entry is `TAG MODE ID STAGE<tab>PATH<nul>`, then indented lines with the file's times and size. Git
/// does not promise these lines: without them, each file is hashed.
std::map<std::string, Staged, std::less<>> parse_index(std::string_view text) {
  std::map<std::string, Staged, std::less<>> files;
  while (!text.empty()) {
    Staged file{.is_sparse = take_until(text, ' ') == "S"};
    take_until(text, ' ');
    file.id = take_until(text, ' ');
    take_until(text, '\t');
    const std::string_view path = take_until(text, '\0');
    while (text.starts_with(' ')) {
      std::string_view line = take_until(text, '\n');
      const std::string_view key = trim(take_until(line, ':'));
      line = trim(line);
      if (key == "size") file.size = leading_number<std::uint64_t>(line);
      if (key != "ctime" && key != "mtime") continue;
      timespec& time = key == "ctime" ? file.changed : file.written;
      time.tv_sec = leading_number<time_t>(take_until(line, ':'));
      time.tv_nsec = leading_number<long>(line);
    }
    files.emplace_hint(files.end(), path, std::move(file));
  }
  return files;
}

auto in_order(const timespec& time) { return std::tuple(time.tv_sec, time.tv_nsec); }

bool is_as_staged(const Staged& staged, const struct stat& status, const timespec& index_written) {
  // A file of the same age as the index may have changed again within that tick of the clock.
  return in_order(staged.written) == in_order(status.st_mtim) &&
         in_order(staged.changed) == in_order(status.st_ctim) &&
         std::cmp_equal(staged.size, status.st_size) && in_order(status.st_mtim) < in_order(index_written);
}

bool has_blob_id(std::string_view content, std::string_view id) {
  const nettle_hash& hash = id.size() / 2 == nettle_sha1.digest_size ? nettle_sha1 : nettle_sha256;
  std::vector<std::max_align_t> context((hash.context_size / sizeof(std::max_align_t)) + 1);
  hash.init(context.data());
  const std::string header = "blob " + std::to_string(content.size()) + '\0';
  for (const std::string_view part : {std::string_view(header), content})
    hash.update(context.data(), part.size(), reinterpret_cast<const std::uint8_t*>(part.data()));
  std::vector<std::uint8_t> digest(hash.digest_size);
  hash.digest(context.data(), digest.size(), digest.data());
  return to_hex(digest) == id;
}

std::string with_line_feeds(std::string_view text) {
  std::string plain;
  for (std::size_t end = 0; (end = text.find("\r\n")) != std::string_view::npos; text.remove_prefix(end + 1))
    plain += text.substr(0, end);
  return plain += text;
}

}  // namespace

Result<Listing> list_files(const Repository& repository, const std::string& commit,
                           const std::vector<std::string>& paths) {
  Listing listing;
  if (const auto index = disk().status(repository.index)) listing.index_written = index->st_mtim;
  std::array<std::vector<std::string>, 3> questions{
      {{"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", "--"},
       {"ls-files", "-z", "-t", "--stage", "--debug", "--"},
       {"ls-tree", "-z", "-r", commit, "--"}}};
  std::array<Result<std::string>, 3> answers;
  parallel_for(commit.empty() ? 2 : 3, 3, [&](std::size_t task) {
    questions.at(task).insert(questions.at(task).end(), paths.begin(), paths.end());
    const auto& answer = answers.at(task) = Git(repository.top).ask(std::move(questions.at(task)));
    if (answer && task == 1) listing.staged = parse_index(*answer);
    if (answer && task == 2) listing.committed = parse_tree(*answer);
  });
  for (const Result<std::string>& answer : {std::cref(answers[1]), std::cref(answers[2])}) {
    if (!answer) return tl::unexpected(answer.error());
  }
  // Git may fail at this for a target within an ignored folder, which then counts as untracked.
  const std::string ignored = answers[0].value_or("");
  for (std::string_view path : split(ignored, '\0')) {
    if (path.ends_with('/')) path.remove_suffix(1);
    if (!path.empty()) listing.ignored.emplace_back(path);
  }
  return listing;
}

bool is_checkout_of(const Committed& committed, const Listing& listing, const std::filesystem::path& file,
                    const struct stat& status) {
  const auto staged = listing.staged.find(committed.path);
  if (staged != listing.staged.end() && is_as_staged(staged->second, status, listing.index_written))
    return staged->second.id == committed.id;
  if (std::cmp_greater(status.st_size, kMaxHashedBytes)) return false;
  const auto content = read_file(file, kMaxHashedBytes);
  return content && (has_blob_id(*content, committed.id) ||
                     (contains(*content, "\r\n") && has_blob_id(with_line_feeds(*content), committed.id)));
}

}  // namespace agentscan::collect
