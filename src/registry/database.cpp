#include "database.hpp"

#include <SQLiteCpp/Backup.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <thread>
#include <utility>

#include "agentscan/base/files.hpp"
#include "agentscan/base/urls.hpp"
#include "schema.hpp"

namespace agentscan::registry {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using namespace std::string_view_literals;

constexpr int kBusyMilliseconds = 100;
constexpr auto kPatienceWithIdleLock = 2s;
constexpr auto kPatienceWithWriters = 30s;

/// What is wrong with the file, to follow its name.
struct Unusable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

[[noreturn]] void refuse_for_errno(const std::string& what) {
  throw Unusable(what + ": " + std::generic_category().message(errno) +
                 ". Name another file with --registry.");
}

void make_private_folders(const fs::path& folder) {
  if (access(folder.c_str(), F_OK) == 0) return;
  if (folder.has_relative_path()) make_private_folders(folder.parent_path());
  if (mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) refuse_for_errno("cannot be made");
}

/// SQLite gives its side files the permissions of this one.
void make_private_file(const fs::path& file) {
  if (access(file.c_str(), F_OK) == 0) return;
  make_private_folders(file.parent_path());
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) refuse_for_errno("cannot be made");
  close(descriptor);
}

/// The mode is obeyed even by root, who could write anyway.
bool is_writable(const fs::path& file) {
  struct stat status{};
  return stat(file.c_str(), &status) == 0 && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0 &&
         access(file.c_str(), W_OK) == 0 && access(file.parent_path().c_str(), W_OK) == 0;
}

/// Even to open another program's database may change it, so its header is read first. True if it is empty.
bool check_header(const fs::path& file) {
  constexpr std::size_t kApplicationIdAt = 68;
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found)
    throw Unusable("does not exist. Run 'agentscan scan' first, or name another file with --registry.");
  if (!error && !fs::is_regular_file(status)) throw Unusable("is not a file. Name one with --registry.");
  const auto header = read_file(file, kApplicationIdAt + kApplicationId.size());
  if (!header) throw Unusable("cannot be read: " + header.error().message() + '.');
  if (header->empty()) return true;
  if (header->starts_with("SQLite format 3\0"sv) && header->size() > kApplicationIdAt &&
      header->substr(kApplicationIdAt) == kApplicationId)
    return false;
  throw Unusable("is not an agentscan registry. Move it away, or name another file with --registry.");
}

void append_to(const fs::path& file, const std::function<void(Database&)>& work) {
  make_private_file(file);
  const bool is_empty = check_header(file);
  if (!is_writable(file))
    throw Unusable("is read-only. Make it and its folder writable, or name another file with --registry.");
  if (is_empty) chmod(file.c_str(), S_IRUSR | S_IWUSR);
  Database database(file.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds);
  database.exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL");
  // Before the switch to WAL, so that the header of a new file says at once whose it is.
  migrate(database, migrations());
  database.exec("PRAGMA journal_mode = WAL");
  work(database);
}

void read_from(const fs::path& file, Access wanted, const std::function<void(Database&)>& work) {
  check_header(file);
  // A read-only connection leaves side files behind, or fails where it cannot make them.
  const bool may_write = is_writable(file);
  const bool is_at_rest = !may_write && access((file.string() + "-wal").c_str(), F_OK) != 0;
  Database database("file://" + percent_encoded(file.native(), "/") + (is_at_rest ? "?immutable=1" : ""),
                    SQLite::OPEN_URI | (may_write ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY),
                    kBusyMilliseconds);
  database.exec("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; BEGIN");
  if (wanted == Access::Inspect || version_of(database, migrations()) == migrations().size()) {
    work(database);
    return;
  }
  Database copy(":memory:", SQLite::OPEN_READWRITE);
  SQLite::Backup(copy, database).executeStep();
  migrate(copy, migrations());
  work(copy);
}

fs::file_time_type last_change_to(const fs::path& file) {
  std::error_code ignored;
  return std::max(fs::last_write_time(file, ignored), fs::last_write_time(file.string() + "-wal", ignored));
}

void work_patiently(const fs::path& file, Access wanted, const std::function<void(Database&)>& work) {
  const auto start = std::chrono::steady_clock::now();
  auto idle_since = start;
  for (std::optional<fs::file_time_type> seen;;) {
    try {
      wanted == Access::Append ? append_to(file, work) : read_from(file, wanted, work);
      return;
    } catch (const SQLite::Exception& error) {
      if (error.getErrorCode() != SQLITE_BUSY) throw;
    }
    const auto now = std::chrono::steady_clock::now();
    if (const auto change = last_change_to(file); std::exchange(seen, change) != change) idle_since = now;
    if (now - idle_since > kPatienceWithIdleLock || now - start > kPatienceWithWriters)
      throw Unusable("is locked by another program. Close that program and try again.");
    std::this_thread::sleep_for(2ms);
  }
}

}  // namespace

bool is_corruption(const SQLite::Exception& error) {
  // The plain error is what a missing table or column gives.
  const int code = error.getErrorCode();
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT;
}

std::optional<Error> with_database(const fs::path& file, Access access,
                                   const std::function<void(Database&)>& work) {
  const auto about_file = [&](const std::string& fault) {
    return Error{"the registry '" + file.string() + "' " + fault};
  };
  const auto damaged = [&](const std::string& cause) {
    return about_file("is damaged: " + cause +
                      ". Run 'agentscan registry verify', then restore a copy or move it away.");
  };
  std::error_code error;
  const fs::path absolute = fs::absolute(file, error);
  const fs::path real = fs::weakly_canonical(absolute, error);
  try {
    work_patiently(error ? absolute : real, access, work);
    return std::nullopt;
  } catch (const Unusable& fault) {
    return about_file(fault.what());
  } catch (const NewerVersion& fault) {
    return about_file(fault.what());
  } catch (const Refusal& refusal) {
    return Error{refusal.what()};
  } catch (const Damage& damage) {
    return damaged(damage.what());
  } catch (const SQLite::Exception& fault) {
    if (is_corruption(fault)) return damaged(fault.what());
    return about_file("cannot be used: " + std::string(fault.what()) + ". Check its disk and permissions.");
  }
}

}  // namespace agentscan::registry
