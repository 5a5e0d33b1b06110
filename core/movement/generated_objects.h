#pragma once

#include "core/model/definitions.h"

namespace mapwright {

/// The place of an object in a level: the index of its layer among the placed layers, and its
/// position in that layer's base. Places are in the order in which the checks list entities.
struct ObjectPlace {
    int layer = 0;
    int position = 0;

    auto operator<=>(const ObjectPlace&) const = default;
};

/// The generated objects of a level, sorted by what they mean to the checks. A huge level has
/// hundreds of thousands, but nearly all are obstacles or *bystanders*: entities with no name and
/// no role, which neither stop the player nor work a lever. Those two kinds are found by their
/// cells. Objects that hand work hides are included.
class GeneratedObjects {
public:
    struct Entry {
        /// Covers the cells where it counts, and those where paint can hide it.
        QRect cells;
        ObjectPlace place;
        bool isObstacle = false;
    };

    GeneratedObjects(const Definitions& definitions, const Level& level);

    /// Returns the entities that are not bystanders, in order.
    const std::vector<ObjectPlace>& actors() const { return m_actors; }
    /// Returns the bystanders that give an item, in order, and those items.
    const std::vector<ObjectPlace>& givers() const { return m_givers; }
    const QSet<QString>& itemsGiven() const { return m_itemsGiven; }

    /// Calls `visit` at least once for each obstacle and bystander that touches `cells`.
    void forEachOn(const QRect& cells, const std::function<void(const Entry&)>& visit) const;

private:
    void add(const Entry& entry);
    QRect bucketsOver(const QRect& cells) const;

    QRect m_bounds;
    /// The entries that touch each square of the level.
    QHash<QPoint, std::vector<Entry>> m_buckets;
    std::vector<ObjectPlace> m_actors;
    std::vector<ObjectPlace> m_givers;
    QSet<QString> m_itemsGiven;
};

} // namespace mapwright
