#include "syntax/parser_memory.hpp"

#include <tree_sitter/api.h>

#include <array>
#include <cstring>
#include <memory>
#include <mutex>
#include <vector>

#include "agentscan/base/large_block.hpp"

namespace agentscan::parse {

/// Each block is preceded by a word that holds its size, which `realloc` needs.
class ParserMemory::Heap {
 public:
  void* allocate(std::size_t bytes) {
    const std::size_t words = words_for(bytes);
    allocated_ += bytes;
    if (words < spare_.size() && spare_[words] != nullptr) {
      Word* block = spare_[words];
      std::memcpy(static_cast<void*>(&spare_[words]), block, sizeof(Word*));
      *block = bytes;
      return block + 1;
    }
    Word* block = words <= static_cast<std::size_t>(end_ - next_) ? take(words) : take_from_new_chunk(words);
    *block = bytes;
    return block + 1;
  }

  void* reallocate(void* old, std::size_t bytes) {
    if (old == nullptr) return allocate(bytes);
    const std::size_t old_bytes = *(static_cast<Word*>(old) - 1);
    if (bytes <= old_bytes) return old;
    void* larger = std::memcpy(allocate(bytes), old, old_bytes);
    release(old);
    return larger;
  }

  /// Small blocks are used again, since they are still in the processor's cache.
  void release(void* old) {
    if (old == nullptr) return;
    Word* block = static_cast<Word*>(old) - 1;
    const std::size_t words = words_for(*block);
    if (words >= spare_.size()) return;
    std::memcpy(block, static_cast<const void*>(&spare_[words]), sizeof(Word*));
    spare_[words] = block;
  }

  void reset() {
    oversized_.clear();
    // The first is then the next to be taken, and is the likeliest to be in the processor's cache.
    while (!chunks_.empty()) chunks_.pop_back();
    allocated_ = 0;
    spare_ = {};
    next_ = end_ = nullptr;
  }

  [[nodiscard]] std::size_t allocated() const { return allocated_; }

 private:
  using Word = std::size_t;
  // A vector would zero it.
  using Chunk = std::unique_ptr<Word[]>;  // NOLINT(modernize-avoid-c-arrays)

  static constexpr std::size_t kChunkWords = kLargeBlockBytes / sizeof(Word);

  static std::size_t words_for(std::size_t bytes) { return 1 + ((bytes + sizeof(Word) - 1) / sizeof(Word)); }

  Word* take(std::size_t words) {
    next_ += words;
    return next_ - words;
  }

  Word* take_from_new_chunk(std::size_t words) {
    if (words > kChunkWords / 4) return oversized_.emplace_back(new Word[words]).get();
    next_ = static_cast<Word*>(chunks_.emplace_back(take_large_block()).get());
    end_ = next_ + kChunkWords;
    return take(words);
  }

  /// By size, the latest block that was released. Its first word points to the one before.
  std::array<Word*, 64> spare_{};
  Word* next_ = nullptr;
  Word* end_ = nullptr;
  std::size_t allocated_ = 0;
  std::vector<LargeBlock> chunks_;
  std::vector<Chunk> oversized_;
};

namespace {

// tree-sitter's allocator hooks are global and carry no context.
thread_local ParserMemory::Heap* active_heap = nullptr;

void install_hooks() {
  ts_set_allocator([](std::size_t bytes) { return active_heap->allocate(bytes); },
                   [](std::size_t count, std::size_t size) {
                     return std::memset(active_heap->allocate(count * size), 0, count * size);
                   },
                   [](void* old, std::size_t bytes) { return active_heap->reallocate(old, bytes); },
                   [](void* block) { active_heap->release(block); });
}

ParserMemory::Heap* heap_of_this_thread() {
  thread_local ParserMemory::Heap heap;
  return &heap;
}

}  // namespace

ParserMemory::ParserMemory() : heap_(heap_of_this_thread()) {
  static std::once_flag installed;
  std::call_once(installed, install_hooks);
  active_heap = heap_;
}

ParserMemory::~ParserMemory() {
  heap_->reset();
  active_heap = nullptr;
}

std::size_t ParserMemory::allocated() const { return heap_->allocated(); }

}  // namespace agentscan::parse
