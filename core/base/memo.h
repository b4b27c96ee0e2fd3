#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace fabricast {

/// Answers that have been worked out, for any thread to use again. Each type of entry has a room of its own, from which
/// the one that was used longest ago goes first.
class Memo {
public:
    /// Null if no entry matches. Only those that were kept with this digest are tried.
    template <class Entry, class Matches>
    std::shared_ptr<const Entry> find(double digest, Matches matches) {
        const std::scoped_lock lock(m_mutex);
        std::list<Place>& places = m_rooms[typeid(Entry)].places;
        for (auto place = places.begin(); place != places.end(); ++place) {
            if (place->digest == digest && matches(*static_cast<const Entry*>(place->entry.get()))) {
                places.splice(places.begin(), places, place);
                return std::static_pointer_cast<const Entry>(place->entry);
            }
        }
        return nullptr;
    }

    /// `share` is the part of its room that the entry fills.
    template <class Entry>
    std::shared_ptr<const Entry> keep(double digest, double share, Entry entry) {
        const auto kept = std::make_shared<const Entry>(std::move(entry));
        const std::scoped_lock lock(m_mutex);
        Room& room = m_rooms[typeid(Entry)];
        room.places.push_front({digest, share, kept});
        for (room.filled += share; room.filled > 1; room.places.pop_back())
            room.filled -= room.places.back().share;
        return kept;
    }

    template <class Entry>
    void forget() {
        const std::scoped_lock lock(m_mutex);
        m_rooms.erase(typeid(Entry));
    }

private:
    struct Place {
        double digest = 0;
        double share = 0;
        std::shared_ptr<const void> entry;
    };
    struct Room {
        std::list<Place> places; ///< the last used first
        double filled = 0;
    };

    std::mutex m_mutex;
    std::map<std::type_index, Room> m_rooms;
};

} // namespace fabricast
