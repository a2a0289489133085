#pragma once

#include <condition_variable>
#include <mutex>

namespace agentscan {

/// Shares the cores between stages that run side by side: a thread locks one while it works. This is a
/// semaphore, but the standard one can sleep for ever in GCC 12.
class Cores {
 public:
  /// Those that are `taken` are for threads to adopt, and may outnumber the others.
  Cores(unsigned count, unsigned taken) : count_(count), taken_(taken) {}

  [[nodiscard]] unsigned count() const { return count_; }

  void lock() {
    std::unique_lock held(mutex_);
    freed_.wait(held, [&] { return taken_ < count_; });
    ++taken_;
  }

  void unlock() {
    const std::scoped_lock held(mutex_);
    --taken_;
    freed_.notify_one();
  }

 private:
  unsigned count_;
  unsigned taken_;
  std::mutex mutex_;
  std::condition_variable freed_;
};

}  // namespace agentscan
