// NumPy arrays for the core to fill.
#pragma once

#include <nanobind/ndarray.h>
#include <sys/mman.h>

#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "module.hpp"

namespace cathedral::python {

template <class Entry>
using Array = nb::ndarray<nb::numpy, Entry>;

template <class Entry>
std::span<Entry> entries_of(const Array<Entry>& array) {
    return {array.data(), array.size()};
}

// As NumPy does for its own large arrays. A batch otherwise meets a new page in every game.
inline void ask_for_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE)
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

// Hands out arrays whose entries are not yet set. Fresh pages cost more than a whole step of a batch, so it uses an
// array's memory again, but only once Python has let go of that array and of every view of it.
template <class Entry>
class ArraySource {
public:
    Array<Entry> take(std::initializer_list<std::size_t> shape) {
        std::size_t size = 1;
        for (const std::size_t length : shape) size *= length;
        Kept& kept = kept_[next_];
        next_ = 1 - next_;
        if (kept.memory.use_count() != 1 || kept.size != size) {
            kept = {Memory(new Entry[size]), size};
            ask_for_huge_pages(kept.memory.get(), size * sizeof(Entry));
        }
        // Making the capsule can run Python code, and so this function, again.
        auto held = std::make_unique<Memory>(kept.memory);
        Entry* entries = held->get();
        const nb::capsule owner(held.release(), [](void* memory) noexcept { delete static_cast<Memory*>(memory); });
        return {entries, shape, owner};
    }

private:
    using Memory = std::shared_ptr<Entry[]>;  // NOLINT(modernize-avoid-c-arrays): a vector would zero it.

    struct Kept {
        Memory memory;
        std::size_t size = 0;
    };

    // A caller's loop holds one step's arrays while it asks for the next.
    std::array<Kept, 2> kept_;
    std::size_t next_ = 0;
};

template <class Entry>
Array<Entry> new_array(std::initializer_list<std::size_t> shape) {
    return ArraySource<Entry>().take(shape);
}

}  // namespace cathedral::python
