#pragma once

#include "core/formats/godot/values.h"
#include "core/model/project.h"
#include "core/movement/nav_world.h"

namespace mapwright::godot {

/// One level as the checks play it, with its entities' rules and its ways into other levels. A game
/// that follows these plays what was proven.
class LevelGame {
public:
    /// A step into `cells` takes the character to `landing`, in the level with the id `level`.
    struct Link {
        QRegion cells;
        int level = 0;
        /// The cells that the character covers there.
        QRect landing;
        /// For an edge, the index in sideSteps. `cells` is then just outside the level.
        std::optional<int> side;
        /// If the character keeps its place along the edge, the pixels to add to its position.
        std::optional<QPointF> shift;
    };

    LevelGame(const Project& project, const Level& level, QStringList& warnings);

    const NavGrid& grid() const { return m_world.grid(m_part); }
    bool isStartLevel() const { return m_part == m_world.startPart; }
    bool isExitLevel() const { return m_part == m_world.exitPart; }
    const QList<Link>& links() const { return m_links; }

    /// Returns null unless the checks see the object as an entity.
    const NavGrid::Entity* entityOf(const ObjectRef& object) const
    {
        return m_entities.value(object);
    }
    /// Returns the entity's item rules, in which each circuit of levers has a name of its own.
    ItemRules rulesOf(const NavGrid::Entity& entity) const;

private:
    void addTeleporters(QStringList& warnings);
    void addEdge(const Project& project, const WorldJoins::Crossing& crossing);

    NavWorld m_world;
    int m_part;
    QList<Link> m_links;
    QHash<ObjectRef, const NavGrid::Entity*> m_entities;
    QList<ItemRules> m_siteRules;
};

/// Returns the pixel in the middle of some of the cells that the checks use.
QPointF centreOf(const Level& level, const QRect& cells);

} // namespace mapwright::godot
