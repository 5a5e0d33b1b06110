#pragma once

#include "core/model/map_object.h"

#include <map>
#include <vector>

namespace mapwright {

/// A search for the objects near some cells. It may find more than it asks for, but never less.
struct ObjectQuery {
    enum Kind {
        /// See IndexedObjects::isPlain().
        PlainEntities = 1,
        /// Other visible entities and tiles that have no name, and cover a few cells of the level.
        SmallSprites = 2,
        Others = 4,
        AllKinds = 7,
    };

    /// See cellsAround().
    QRect cells;
    int kinds = AllKinds;
    /// How far an object may be drawn beyond its bounds, as a multiple of its longest side. It does
    /// not apply to plain entities.
    double spread = 0;
    /// Plain entities are found only where both coordinates are multiples of this.
    int stride = 1;
    /// If true, ShownObjects leaves out the small sprites of the base.
    bool skipsGeneratedSprites = false;
};

struct Level;

/// Returns an ObjectQuery::spread that covers any object that is drawn at its own size on that
/// level's grid, however it is anchored and rotated.
MAPWRIGHT_EXPORT double spreadOn(const Level& level);

/// A spatial index of a list of objects. It sorts objects of similar size into bands of rows, so a
/// few large objects do not widen the search for the small ones.
class MAPWRIGHT_EXPORT ObjectPlaces {
public:
    /// `position` is what find() returns for the object. Call sort() after the last one.
    void add(const MapObject& object, int position);
    void sort();

    /// Appends the positions of the objects, in no particular order.
    void find(const ObjectQuery& query, std::vector<int>& positions) const;
    /// Returns the bounding rectangle of the plain entities and the small sprites.
    QRect spriteBounds() const { return m_spriteBounds; }

private:
    struct Entry {
        qint16 left, top, right, bottom;
        float side;
        int position;
    };
    struct Group {
        /// The entries that start in each band, from left to right.
        std::vector<std::vector<Entry>> bands;
        int maxCells = 0;
        float maxSide = 0;
    };

    static void findIn(const Group& group, const ObjectQuery& query, int stride,
                       std::vector<int>& positions);

    /// By kind and by order of magnitude.
    std::map<std::pair<int, int>, Group> m_groups;
    QRect m_spriteBounds;
};

/// An index of a list by the hash of one member, in 8 bytes for each element.
class MAPWRIGHT_EXPORT ObjectKeys {
public:
    /// Call sort() after the last one.
    void add(size_t hash, int position) { m_entries.emplace_back(quint32(hash), position); }
    void sort();

    /// Returns the lowest position with that hash that `matches` accepts, or -1.
    template <typename Matches>
    int find(size_t hash, const Matches& matches) const
    {
        for (std::size_t at = firstWith(hash);
             at < m_entries.size() && m_entries[at].first == quint32(hash); ++at) {
            if (matches(m_entries[at].second))
                return m_entries[at].second;
        }
        return -1;
    }

private:
    std::size_t firstWith(size_t hash) const;

    std::vector<std::pair<quint32, int>> m_entries;
};

} // namespace mapwright
