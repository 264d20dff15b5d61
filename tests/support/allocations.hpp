#pragma once

// Replaces operator new to count its calls, so only one file of a test program may include this.

#include <cstdlib>
#include <new>

namespace inkhop::test {

inline thread_local int allocation_count = 0;

/// How many times `action` called operator new on this thread.
template <typename Action>
int allocations_during(const Action& action) {
    const int before = allocation_count;
    action();
    return allocation_count - before;
}

}  // namespace inkhop::test

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++inkhop::test::allocation_count;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
