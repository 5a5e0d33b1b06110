#pragma once

#include "core/base/limits.h"
#include "core/model/object_ref.h"
#include "core/movement/movement_model.h"
#include "core/movement/placement.h"

#include <QHash>

namespace mapwright {

/// A bit for each colour of key.
using Keys = quint8;
inline constexpr int keySetCount = 1 << limits::keyColours;
inline constexpr Keys allKeys = keySetCount - 1;

/// The character. Its *position* is the top left cell of the square that it covers.
struct PlayerState {
    QPoint at;
    Keys keys = 0;

    bool operator==(const PlayerState&) const = default;
};

/// A level as the character sees it: where its MovementModel lets it go, and what entities do to
/// it there. The checks, repair and walk mode have no other rules.
class MAPWRIGHT_EXPORT NavGrid {
public:
    /// The bits of traits(). The first two are about a cell, the rest about a position.
    enum Trait : quint8 {
        Floor = 1 << 0,
        Void = 1 << 1,
        Fits = 1 << 2,
        /// It fits, and covers no gate and no key that opens a door.
        Plain = 1 << 3,
        /// It covers a locked door, a one-way passage or a teleporter.
        Gate = 1 << 4,
        Goal = 1 << 5,
    };

    /// An entity, or any other object whose class is an entity type's key.
    struct Entity {
        ObjectRef ref;
        /// The one of `cells` to point at: the floor nearest to their middle, if any is floor.
        QPoint cell;
        QRegion cells;
        QString type;
        EntityType::Role role = EntityType::Role::None;
        /// The colour of a key or a locked door.
        Keys colour = 0;

        /// Whether it is a locked door, a one-way passage or a teleporter.
        bool isGate() const
        {
            using Role = EntityType::Role;
            return role == Role::LockedDoor || role == Role::OneWay || role == Role::Teleporter;
        }
        bool operator==(const Entity&) const = default;
    };

    struct Teleporter {
        QPoint cell;
        QRegion cells;
        /// The next one with the same type and link, in reading order and round again; else -1.
        int target = -1;
        /// Where it puts the character. Unset if it has no target or there is no room on that.
        std::optional<QPoint> landing;
    };

    /// What a position that fits but is not Plain covers.
    struct Triggers {
        Keys keys = 0;
        Keys doors = 0;
        /// A bit for each of sideSteps that a one-way passage points along.
        quint8 arrows = 0;
        QList<int> teleporters;
    };

    struct Move {
        PlayerState player;
        /// The teleporter that took the character away from where it stepped, or -1.
        int teleporter = -1;
    };

    NavGrid(const Definitions& definitions, const Level& level);
    /// Uses `model` in place of the one for the level's rules.
    NavGrid(const Definitions& definitions, const Level& level,
            std::shared_ptr<const MovementModel> model);

    /// For a level without a start: puts the character on a position where it fits, and takes every
    /// entity as plain floor. That leaves only the question of where it can squeeze through.
    void assumeStart(QPoint position);
    bool isStartAssumed() const { return m_isStartAssumed; }

    const Movement& movement() const { return m_movement; }
    const MovementModel& model() const { return *m_model; }
    /// Returns which floor cells count as joined.
    Connectivity connectivity() const { return m_model->floorConnectivity(); }
    Positions positions() const { return {m_traits, Fits, Gate}; }
    /// Returns the regions of the floor without the cells of `gates`.
    Regions regionsBetween(const QList<Entity>& gates) const;
    const Raster<quint8>& traits() const { return m_traits; }
    bool has(QPoint at, quint8 trait) const { return (m_traits.valueOr(at, 0) & trait) != 0; }
    const QList<Entity>& entities() const { return m_entities; }
    QList<Entity> entitiesWith(EntityType::Role role) const;
    const QList<Teleporter>& teleporters() const { return m_teleporters; }
    /// In no particular order.
    QList<QPoint> positionsWithTriggers() const { return m_triggers.keys(); }
    const Triggers& triggersAt(QPoint position) const;
    /// The colours of the level's locked doors. Other keys are left lying, since they change
    /// nothing.
    Keys doorColours() const { return m_doorColours; }

    /// The character on the first start; unset if there is none or no room on it.
    const std::optional<PlayerState>& start() const { return m_start; }
    /// The character put down on a cell, as near its middle as fits.
    std::optional<PlayerState> dropOn(QPoint cell) const;
    /// The same on any of an entity's cells, `first` if it fits there.
    std::optional<PlayerState> dropOn(QPoint first, const QRegion& cells) const;
    QRect bodyAt(QPoint position) const { return m_body.at(position); }
    /// The positions, inside the level or not, that cover a cell.
    QRect positionsOver(QPoint cell) const;
    QRegion positionsOver(const QRegion& cells) const;

    /// Returns the positions that the model lets the character move to, whatever entities are
    /// there.
    MovementModel::Targets targetsFrom(QPoint position) const
    {
        return m_model->movesFrom(positions(), position);
    }
    /// Returns the result of a move to one of targetsFrom(), or nothing if an entity forbids it.
    std::optional<Move> enter(PlayerState from, QPoint to) const;
    /// Returns the result of a move by `offset`, or nothing if the model or an entity forbids it.
    std::optional<Move> step(PlayerState from, QPoint offset) const;

private:
    void addEntities(const Definitions& definitions, const Level& level);
    QPoint middleOf(const QRegion& cells) const;
    void addTrigger(const Entity& entity, const EntityType& type);
    void linkTeleporters(const QMap<std::pair<QString, QString>, QList<int>>& rings);

    Movement m_movement;
    std::shared_ptr<const MovementModel> m_model;
    Body m_body;
    Raster<quint8> m_traits;
    QList<Entity> m_entities;
    QList<Teleporter> m_teleporters;
    QHash<QPoint, Triggers> m_triggers;
    Keys m_doorColours = 0;
    std::optional<PlayerState> m_start;
    bool m_isStartAssumed = false;
};

} // namespace mapwright
