#pragma once

#include "core/play/platformer.h"
#include <QRegion>

namespace mapwright {

/// One walk through a level or a world, by the rules of its NavWorld. It works on copies of the
/// levels.
class MAPWRIGHT_EXPORT Playthrough {
public:
    /// How far the character sees, in cells.
    static constexpr int sightRadius = 7;

    /// Starts on `cell`, or on the level's start if `cell` is unset. Throws Error if the character
    /// cannot stand there.
    Playthrough(const Definitions& definitions, Level level, std::optional<QPoint> cell);
    /// Works like the above for a level of the project. If that has a place in the world, the walk
    /// goes through the whole world, and without `cell` it begins at the world's start.
    Playthrough(const Project& project, int levelId, std::optional<QPoint> cell);

    /// Takes one step, and returns true if the character moved. A diagonal step fails unless the
    /// rules allow it.
    /// In a side-view level, only tick() moves the character.
    bool step(QPoint direction);
    /// Plays one tick of the physics, and returns its seconds. There must be a platformer().
    double tick(const Keys& keys);
    /// Returns null unless a level of the game is in side view.
    const Platformer* platformer() const { return m_platformer ? &*m_platformer : nullptr; }

    /// Returns the id and the grid of the level that the character is in.
    int levelId() const { return navGrid().levelId(); }
    const NavGrid& navGrid() const { return m_world->grid(m_spot.part); }
    /// Returns the cells that the character covers.
    QRect body() const { return navGrid().bodyAt(m_spot.at); }
    int steps() const { return m_steps; }
    /// Returns the number of steps taken to first reach an exit, or nothing if none was reached
    /// yet. The walk can continue after that.
    std::optional<int> stepsToExit() const { return m_stepsToExit; }
    /// Returns the names of the items that are held, in the order in which they were found, each
    /// with its number if there are several.
    QStringList itemNames() const;
    /// Returns what was missing for the last step, as a sentence. Empty unless a lock stopped it.
    const QString& obstacle() const { return m_obstacle; }

    const QRegion& inSight() const { return m_inSight; }
    const QRegion& seen() const { return m_visits[m_spot.part].seen; }

    /// Returns the level as the player sees it: collected items and opened doors are removed, and
    /// gates are shown open or closed. The start is at the character's position, except in side
    /// view, where it is removed.
    Level scene() const;
    /// Returns the number of moves that have touched something. In side view, only they change
    /// the scene() of a level.
    int touchCount() const { return m_touchCount; }

private:
    /// What the walk has done to one level.
    struct Visit {
        Level level;
        /// The sites of the items that were taken, and of the doors that were opened for good.
        QSet<int> gone;
        QRegion seen;
    };

    void begin(int part, std::optional<QPoint> cell);
    void arrive(const Touches& touches);
    void lookAround();
    bool isSwitched(int site) const;
    bool isShut(int site) const;
    bool isPulled(const NavGrid::Entity& entity) const;
    QString describeObstacle(const Touches& touches) const;

    Legend m_legend;
    QSet<QString> m_themesWithLevers;
    /// Copies of a walk share it.
    std::shared_ptr<NavWorld> m_world;
    std::optional<Platformer> m_platformer;
    /// One for each part of the world.
    QList<Visit> m_visits;
    Spot m_spot;
    Inventory m_inventory;
    /// The items that were found, in that order.
    QList<int> m_found;
    QString m_obstacle;
    int m_steps = 0;
    int m_touchCount = 0;
    std::optional<int> m_stepsToExit;

    QRegion m_inSight;
};

} // namespace mapwright
