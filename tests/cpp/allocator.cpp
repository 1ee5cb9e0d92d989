// A counting operator new. It has its own file because clang 14 miscompiles callers that can see it.
#include <cstddef>
#include <cstdlib>
#include <new>

int allocations = 0;

// Hands out a pool that is never reused. Each block has the alignment asked for and no more,
// so that an array cannot be aligned by luck.
static void* allocate(std::size_t size, std::size_t alignment) {
    alignas(256) static unsigned char pool[1 << 20];
    static std::size_t used = 0;
    const std::size_t start = (used + 255) / 256 * 256 + alignment;
    used = start + size;
    if (used > sizeof pool) std::abort();
    ++allocations;
    return pool + start;
}

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t to) { return allocate(size, std::size_t(to)); }
void operator delete(void*) noexcept {}
void operator delete(void*, std::size_t) noexcept {}
void operator delete(void*, std::align_val_t) noexcept {}
void operator delete(void*, std::size_t, std::align_val_t) noexcept {}
