#pragma once

#include "core/generate/toolkit/side_site.h"

namespace mapwright {

/// Makes a side-view step's level playable while it is built. It follows the real jumps, with each
/// of the site's movements, and digs or adds platforms and ladders only where they are not enough.
class MAPWRIGHT_EXPORT SideWays {
public:
    /// What join() is to ensure, without leaving `window`.
    struct Way {
        QRect window;
        QPoint from;
        QPoint to;
        bool leadsBack = true;
        /// Cells that the player must be able to touch.
        QList<QPoint> needed;
        /// Likewise, but only if that takes little building.
        QList<QPoint> wanted;
    };

    explicit SideWays(SideSite& site) : m_site(site) {}

    /// Returns the place on dry ground nearest to `cell` in the main area of `window`. Makes one if
    /// there is none. Returns nothing if the free cells have no room for the character.
    std::optional<QPoint> placeNear(QPoint cell, const QRect& window);

    /// Notes an object for finish(). A prop that blocks is solid from now on.
    void add(const MapObject& object);
    /// Notes an entity of a type of the standard legend, or of its equivalent, if there is one.
    void add(const QString& type, QPoint cell);

    /// Ensures that `from` leads to `to`, and that so does every place that it leads to. The
    /// entities in the window that were added since the last call are wanted too. Returns false if
    /// cells that are not free prevent the way.
    bool join(Way way);

    /// Joins the start to the exit, to kept entities and to the openings of fixed cells. Then adds
    /// the start, the exit and the noted objects, without the entities that are out of reach. A
    /// kept start or exit counts in place of the given one.
    void finish(std::optional<QPoint> start, std::optional<QPoint> exit);

    /// Returns the cell of the kept entity with that role, if there is one.
    std::optional<QPoint> kept(EntityType::Role role) const;

private:
    /// Returns where the character comes to rest if it is put on a cell.
    QPoint landingBelow(QPoint cell) const;
    void addObjects(std::optional<QPoint> from, const QList<QPoint>& taken);

    SideSite& m_site;
    QList<MapObject> m_objects;
    /// The cells of the entities that no join() has looked at.
    QList<QPoint> m_unvisited;
};

} // namespace mapwright
