#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <memory_resource>

namespace fabricast::fluid {

/// A list of plain values that grows from an arena and frees nothing. It is half the size of a std::pmr::vector, which
/// matters where every link has several.
template <class T>
class ArenaList {
public:
    [[nodiscard]] std::uint32_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] T* begin() const { return m_items; }
    [[nodiscard]] T* end() const { return m_items + m_size; }
    [[nodiscard]] T& operator[](std::uint32_t at) const { return m_items[at]; }

    void push(T item, std::pmr::memory_resource& arena) {
        if (m_size == m_room) [[unlikely]]
            grow(arena);
        std::construct_at(m_items + m_size++, item);
    }

    T pop() { return m_items[--m_size]; }
    void clear() { m_size = 0; }

private:
    void grow(std::pmr::memory_resource& arena) {
        m_room = std::max(4U, 2 * m_room);
        T* items = static_cast<T*>(arena.allocate(m_room * sizeof(T), alignof(T)));
        std::uninitialized_copy_n(m_items, m_size, items);
        m_items = items;
    }

    T* m_items = nullptr;
    std::uint32_t m_size = 0;
    std::uint32_t m_room = 0;
};

} // namespace fabricast::fluid
