#pragma once

#include "core/model/world_geometry.h"
#include "editor/features/world/shown_link.h"
#include <QHash>
#include <QPolygonF>
#include <QTransform>

namespace mapwright {

/// What the world view shows, and what is at a point of it. Points and lengths are in the world's
/// pixels. For a project with no world, it shows the proposed places.
class WorldScene {
public:
    struct PlacedLevel {
        int id = 0;
        QRect bounds;
        int depth = 0;
        /// From the level's pixels.
        QTransform toWorld;
    };
    /// An entity that is likely to be linked, such as stairs or a door.
    struct Port {
        LinkSpot spot;
        /// In the level's pixels.
        QPointF pixel;
        QColor colour;
    };

    void show(const Project& project);
    /// Shows a level at another place, or with none, until the next show().
    void preview(int levelId, std::optional<Place> place);

    /// Returns the project with the places that are shown.
    const Project& project() const { return m_project; }
    const QList<PlacedLevel>& levels() const { return m_levels; }
    /// Returns null if the level has no place.
    const PlacedLevel* level(int id) const { return findBy(m_levels, &PlacedLevel::id, id); }
    const QList<Border>& borders() const { return m_borders; }
    const QList<ShownLink>& links() const { return m_links; }
    const QList<Port>& portsOf(int levelId) const;
    QRect boundsOfDepth(int depth) const;

    /// Returns the level at `point`, preferring those nearest to `depth`, or null.
    const PlacedLevel* levelAt(QPointF point, int depth) const;
    /// Returns the port or the middle of an edge within `reach` of `point`.
    std::optional<LinkSpot> portAt(const PlacedLevel& placed, QPointF point, double reach) const;
    /// Returns portAt(), or else any entity there, or an edge within reach, or else the cell.
    LinkSpot spotAt(const PlacedLevel& placed, QPointF point, double reach) const;
    /// An edge's point lies `inset` within the level, so that those of touching levels differ.
    QPointF pointOf(const LinkSpot& spot, double inset) const;
    /// Returns the line of a link, which is empty if neither level has a place.
    QPolygonF lineOf(const ShownLink& link, double inset) const;

private:
    void layOut();

    Project m_project;
    QList<PlacedLevel> m_levels;
    QList<Border> m_borders;
    QList<ShownLink> m_links;
    /// Filled on demand, because only levels that are large on the screen show their ports.
    mutable QHash<int, QList<Port>> m_ports;
};

/// Returns a slightly bent line, so that a link and its reverse lie apart.
QPolygonF bentLine(QPointF from, QPointF to);

} // namespace mapwright
