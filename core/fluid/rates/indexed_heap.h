#pragma once

#include "core/fluid/rates/arena_list.h"

namespace fabricast::fluid {

/// A binary min-heap of numbered items, from which any item can be removed. Heaps that never hold the same item may
/// share one array of `places`, the items' positions.
class IndexedHeap {
public:
    struct Entry {
        double key;
        std::uint32_t item;
    };

    IndexedHeap(std::uint32_t* places, std::pmr::memory_resource* memory) : m_places(places), m_arena(memory) {}

    [[nodiscard]] bool empty() const { return m_entries.empty(); }
    [[nodiscard]] const Entry& top() const { return m_entries[0]; }
    [[nodiscard]] double keyOf(std::uint32_t item) const { return m_entries[m_places[item]].key; }

    void insert(Entry entry) {
        m_entries.push(entry, *m_arena);
        sift(m_entries.size() - 1, entry);
    }

    void remove(std::uint32_t item) {
        const Entry last = m_entries.pop();
        if (last.item != item)
            sift(m_places[item], last);
    }

private:
    void put(std::size_t place, Entry entry) {
        m_entries[place] = entry;
        m_places[entry.item] = static_cast<std::uint32_t>(place);
    }

    /// Moves the hole at `place` to where `entry` belongs, and fills it.
    void sift(std::size_t place, Entry entry) {
        for (; place > 0 && entry.key < m_entries[(place - 1) / 2].key; place = (place - 1) / 2)
            put(place, m_entries[(place - 1) / 2]);
        for (std::size_t child = 2 * place + 1; child < m_entries.size(); child = 2 * place + 1) {
            if (child + 1 < m_entries.size())
                child += static_cast<std::size_t>(m_entries[child + 1].key < m_entries[child].key);
            if (entry.key <= m_entries[child].key)
                break;
            put(place, m_entries[child]);
            place = child;
        }
        put(place, entry);
    }

    ArenaList<Entry> m_entries;
    std::uint32_t* m_places;
    std::pmr::memory_resource* m_arena;
};

} // namespace fabricast::fluid
