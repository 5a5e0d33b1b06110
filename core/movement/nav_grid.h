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

/// The state of the character. Its *position* is the top left cell of the square that it covers.
struct PlayerState {
    QPoint at;
    Keys keys = 0;

    bool operator==(const PlayerState&) const = default;
};

/// The navigation grid of a level: where the MovementModel lets the character go, and how entities
/// affect the character there. The checks, repair and walk mode use only these rules.
class MAPWRIGHT_EXPORT NavGrid {
public:
    /// The bits of traits(). The first two describe a cell, and the others describe a position.
    enum Trait : quint8 {
        Floor = 1 << 0,
        Void = 1 << 1,
        Fits = 1 << 2,
        /// The character fits, and covers no gate and no key that opens a door.
        Plain = 1 << 3,
        /// The character covers a locked door, a one-way passage or a teleporter.
        Gate = 1 << 4,
        Goal = 1 << 5,
    };

    /// An entity, or any other object whose class is an entity type's key.
    struct Entity {
        ObjectRef ref;
        /// A representative of `cells`: the one nearest to their middle, preferring floor.
        QPoint cell;
        QRegion cells;
        QString type;
        EntityType::Role role = EntityType::Role::None;
        /// The colour of a key or a locked door.
        Keys colour = 0;

        /// Returns true for a locked door, a one-way passage or a teleporter.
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
        /// The index of the next teleporter with the same type and link, in reading order and
        /// wrapping around. -1 if there is none.
        int target = -1;
        /// The destination position. Unset if there is no target or the character does not fit on
        /// it.
        std::optional<QPoint> landing;
    };

    /// The keys and gates that the character covers at a position that fits but is not Plain.
    struct Triggers {
        Keys keys = 0;
        Keys doors = 0;
        /// A bit for each of sideSteps that a one-way passage points along.
        quint8 arrows = 0;
        QList<int> teleporters;
    };

    struct Move {
        PlayerState player;
        /// The index of the teleporter that this move activated, or -1.
        int teleporter = -1;
    };

    NavGrid(const Definitions& definitions, const Level& level);
    /// Uses `model` in place of the one for the level's rules.
    NavGrid(const Definitions& definitions, const Level& level,
            std::shared_ptr<const MovementModel> model);

    /// Sets the start for a level that has none, and treats every entity as plain floor. The
    /// character must fit at `position`. The checks then only test where the character fits
    /// through.
    void assumeStart(QPoint position);
    bool isStartAssumed() const { return m_isStartAssumed; }

    const Movement& movement() const { return m_movement; }
    const MovementModel& model() const { return *m_model; }
    /// Returns which floor cells count as connected.
    Connectivity connectivity() const { return m_model->floorConnectivity(); }
    Positions positions() const { return {m_traits, Fits, Gate}; }
    /// Returns the regions of the floor without the cells of `gates`.
    Regions regionsBetween(const QList<Entity>& gates) const;
    const Raster<quint8>& traits() const { return m_traits; }
    bool has(QPoint at, quint8 trait) const { return (m_traits.valueOr(at, 0) & trait) != 0; }
    const QList<Entity>& entities() const { return m_entities; }
    QList<Entity> entitiesWith(EntityType::Role role) const;
    const QList<Teleporter>& teleporters() const { return m_teleporters; }
    /// Returns the positions that have triggers, in no particular order.
    QList<QPoint> positionsWithTriggers() const { return m_triggers.keys(); }
    const Triggers& triggersAt(QPoint position) const;
    /// Returns the colours of the level's locked doors. Keys of other colours are not picked up,
    /// because they have no effect.
    Keys doorColours() const { return m_doorColours; }

    /// Returns the character on the first start, or nothing if there is no start or no room on it.
    const std::optional<PlayerState>& start() const { return m_start; }
    /// Returns the character placed over `cell`, as centred as possible, or nothing if it does not
    /// fit.
    std::optional<PlayerState> dropOn(QPoint cell) const;
    /// Works like dropOn(cell) for any of an entity's `cells`, and tries `first` first.
    std::optional<PlayerState> dropOn(QPoint first, const QRegion& cells) const;
    Body body() const { return m_body; }
    QRect bodyAt(QPoint position) const { return m_body.at(position); }
    /// Returns the positions at which the character covers `cell`, including any outside the level.
    QRect positionsOver(QPoint cell) const;
    QRegion positionsOver(const QRegion& cells) const;

    /// Returns the positions that the model lets the character move to, ignoring entities.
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
