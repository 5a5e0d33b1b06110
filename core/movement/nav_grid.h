#pragma once

#include "core/base/limits.h"
#include "core/model/object_ref.h"
#include "core/movement/movement_model.h"
#include "core/movement/placement.h"

#include "core/base/cancel.h"
#include "core/model/world.h"
#include "core/movement/generated_objects.h"
#include "core/movement/side_terrain.h"
#include "core/movement/terrain_needs.h"
#include <QHash>
#include <mutex>

namespace mapwright {

class LevelSurvey;
class SideGraph;

/// The ends that the links of a world have in one level.
struct Gateways {
    struct OpenEdge {
        int side = 0;
        QRect cells;

        bool operator==(const OpenEdge&) const = default;
    };

    /// The entities and cells from which a link leads.
    QList<LinkEnd> departures;
    /// The entities, cells and edges to which a link leads.
    QList<LinkEnd> arrivals;
    /// In side view, the cells over which the player may leave or enter.
    QList<OpenEdge> openEdges;

    bool operator==(const Gateways&) const = default;
};

/// The navigation grid of a level: where the MovementModel lets the character go, and how entities
/// affect the character there. A *position* is the top left one of the cells that the character
/// covers. NavWorld joins the grids of a world, and adds the items that the player holds.
class MAPWRIGHT_EXPORT NavGrid {
public:
    /// The bits of traits(). The first two and the last describe a cell, and the others a position.
    enum Trait : quint8 {
        Floor = 1 << 0,
        Void = 1 << 1,
        Fits = 1 << 2,
        /// The character fits, and the position has no Triggers.
        Plain = 1 << 3,
        /// The character covers an entity for which isGate() is true.
        Gate = 1 << 4,
        Goal = 1 << 5,
        /// In side view, a Plain position where the character can stay.
        Foothold = 1 << 6,
        /// From above, floor that has a Void cell at one of its sides.
        BesideVoid = 1 << 7,
    };

    /// An entity, or any other object whose class is an entity type's key.
    struct Entity {
        ObjectRef ref;
        /// A representative of `cells`: the one nearest to their middle, preferring floor.
        QPoint cell;
        QRegion cells;
        QString type;
        EntityType::Role role = EntityType::Role::None;
        ItemRules items;
        /// The index in sites(), or -1 if its items have no effect on this level.
        int site = -1;
        /// True if a link leads from it or to it.
        bool isLinked = false;

        /// Returns true for a one-way passage or a teleporter.
        bool isPassage() const
        {
            return role == EntityType::Role::OneWay || role == EntityType::Role::Teleporter;
        }
        /// Returns true for a passage, and for anything that needs or uses up items.
        bool isGate() const
        {
            return isPassage() || items.canBlock() || role == EntityType::Role::LockedDoor;
        }
        bool operator==(const Entity&) const = default;
    };

    /// A teleporter, or the place from which a link leads.
    struct Teleporter {
        QPoint cell;
        QRegion cells;
        /// The index of the next teleporter with the same type and link, in reading order and
        /// wrapping around. -1 if there is none.
        int target = -1;
        /// The destination position. Unset if there is no target or the character does not fit on
        /// it.
        std::optional<QPoint> landing;
        /// For a link, the index in Gateways::departures. It has no target and no landing here.
        int departure = -1;
    };

    /// What the character covers at a position that fits but is not Plain. A position with no
    /// members set is an exit, or lies at the rim of a terrain that needs an item.
    struct Triggers {
        /// The sites that are entities.
        QList<int> sites;
        /// True if the character can start or land here, without a step.
        bool isLanding = false;
        /// A bit for each of sideSteps that a one-way passage points along.
        quint8 arrows = 0;
        QList<int> teleporters;
    };

    struct Move {
        /// The index of the teleporter that this move activated, or -1.
        int teleporter = -1;
        /// Excludes what the character meets where a teleporter takes it.
        Touches touches;
    };

    /// With `gateways`, the level is part of a world, so each of its items may be needed somewhere.
    /// `model` replaces the one for the level's rules.
    NavGrid(const Definitions& definitions, const Level& level,
            const std::optional<Gateways>& gateways = {},
            std::shared_ptr<const MovementModel> model = {});
    /// Gives the same grid, in a time that depends neither on the level's size nor on its
    /// bystanders: see GeneratedObjects.
    NavGrid(std::shared_ptr<const LevelSurvey> survey, const std::optional<Gateways>& gateways);

    /// Returns null if the grid was made without one.
    const LevelSurvey* survey() const { return m_survey.get(); }

    int levelId() const { return m_levelId; }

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
    const Grid<quint8>& traits() const { return m_traits; }
    Raster<quint8> readTraits() const { return m_traits.read(m_traits.bounds()); }
    qint64 cellCount() const { return qint64{m_traits.size().width()} * m_traits.size().height(); }
    bool has(QPoint at, quint8 trait) const { return (m_traits.at(at) & trait) != 0; }
    /// Returns false if no cell is BesideVoid.
    bool mayHaveVoid() const { return m_mayHaveVoid; }
    /// With a survey, the first call has to read all bystanders.
    const QList<Entity>& entities() const;
    /// Returns entities(), but may leave out bystanders that are neither sites nor linked.
    const QList<Entity>& actors() const { return m_entities; }
    /// Returns actors(), and the bystanders that are on one of `areas` or on a cell that the
    /// character cannot cover. They are in the order of entities().
    QList<Entity> entitiesInDoubt(const QList<QRect>& areas) const;
    /// `role` must not be None.
    QList<Entity> entitiesWith(EntityType::Role role) const;
    const QList<Teleporter>& teleporters() const { return m_teleporters; }
    /// Returns the positions that have triggers, in no particular order.
    QList<QPoint> positionsWithTriggers() const { return m_triggers.keys(); }
    const Triggers& triggersAt(QPoint position) const;
    const QList<ItemSite>& sites() const { return m_sites; }
    /// Returns the entity of a site, or null if the site is a terrain.
    const Entity* entityOfSite(int site) const;
    const TerrainNeeds& terrainNeeds() const { return m_terrainNeeds; }
    /// Returns true if an entity or a terrain needs or uses up an item.
    bool hasLocks() const;

    /// Returns the position on the first start, or nothing if there is no start or no room on it.
    const std::optional<QPoint>& start() const { return m_start; }
    /// Returns the position for each of Gateways::arrivals, or nothing where the end is missing or
    /// has no room.
    const QList<std::optional<QPoint>>& arrivals() const { return m_arrivals; }
    /// Returns the position over `cell` that is most centred, or nothing if the character does not
    /// fit.
    std::optional<QPoint> dropOn(QPoint cell) const;
    /// Works like dropOn(cell) for any of an entity's `cells`, and tries `first` first.
    std::optional<QPoint> dropOn(QPoint first, const QRegion& cells) const;
    /// Returns the position at which the character touches an edge, beside the cell `along` it.
    QPoint positionAtEdge(QPoint along, int side) const;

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
    /// Returns a move to one of targetsFrom(), or nothing if a one-way passage forbids it. Whether
    /// the player has the items for its touches is up to the caller.
    std::optional<Move> enter(QPoint from, QPoint to) const;
    /// Works like enter() for a step from another level, in the `direction` that it has here.
    std::optional<Move> enterFromOutside(QPoint to, QPoint direction) const;
    /// Returns false if a one-way passage at `from` forbids a step in that direction.
    bool mayLeave(QPoint from, QPoint direction) const;
    /// Returns what the character meets when it starts or lands at a position.
    Touches landOn(QPoint position) const;

    bool isSideView() const { return m_side != nullptr; }
    /// These are for side view only, where they take the place of model() and targetsFrom(). The
    /// graph is made on first use.
    const SideTerrain& sideTerrain() const { return m_side->terrain; }
    const JumpArcs& arcs() const { return m_side->arcs; }
    const SideGraph& sideGraph(const StopToken& stop = {}) const;
    const QList<Gateways::OpenEdge>& openEdges() const { return m_side->openEdges; }
    bool isOpenEdge(QPoint position, int side) const;
    /// Returns the touches that ask for the items of these ExtraMoveBits.
    Touches touchesOfMoves(quint8 moves) const;

private:
    /// The indexes of the entities that are teleporters, by their type and link.
    using Rings = QMap<std::pair<QString, QString>, QList<int>>;

    struct SideView {
        SideTerrain terrain;
        JumpArcs arcs;
        QList<Gateways::OpenEdge> openEdges;
        /// The site of each extra move that needs an item.
        QMap<quint8, int> moveSites{};
        std::mutex graphMutex{};
        std::shared_ptr<const SideGraph> graph{};
    };

    struct AllEntities {
        std::once_flag read;
        QList<Entity> list;
    };

    void addContent(const Definitions& definitions, const Level& level,
                    const std::optional<Gateways>& gateways, const Raster<SideKind>& sideCells);
    void readTopDown(const Definitions& definitions, const Level& level);
    Raster<SideKind> readSideView(const Definitions& definitions, const Level& level,
                                  const Gateways& gateways);
    void addSideSites(const Raster<SideKind>& cells);
    void addGateTops();
    void markSideTerrain();
    Rings addEntities(const Definitions& definitions, const Level& level, bool keepsAllItems);
    Rings readEntities(const Definitions& definitions, const Level& level, bool includesGivers);
    QList<Entity> withBystanders(std::vector<ObjectPlace> places) const;
    QPoint middleOf(const QRegion& cells) const;
    Triggers& addTrigger(QPoint position, quint8 traits = 0);
    void addTriggers(const Legend& legend);
    void addTeleporters(const Rings& rings, const QList<Teleporter>& departures);
    QList<Teleporter> findDepartures(const Legend& legend, const Level& level,
                                     const QList<LinkEnd>& ends);
    std::optional<QPoint> arrivalAt(const Legend& legend, const Level& level, const LinkEnd& end);
    Entity* linkedEntity(const Legend& legend, const Level& level, const LinkEnd& end);
    void addExits(bool areTriggers);
    void addTerrainRims();
    std::optional<Move> moveBetween(const Triggers& here, QPoint to, QPoint direction) const;

    int m_levelId;
    Movement m_movement;
    std::shared_ptr<const MovementModel> m_model;
    Body m_body;
    Grid<quint8> m_traits;
    bool m_mayHaveVoid = false;
    QList<Entity> m_entities;
    std::shared_ptr<const LevelSurvey> m_survey;
    /// With a survey, the places of m_entities, except of the shapes that links have added. What
    /// is not generated has a position after its layer's base.
    std::vector<ObjectPlace> m_places;
    std::shared_ptr<AllEntities> m_allEntities;
    QList<Teleporter> m_teleporters;
    QHash<QPoint, Triggers> m_triggers;
    QList<ItemSite> m_sites;
    /// The index of the entity of each site. The terrains' sites come after these.
    QList<int> m_siteEntities;
    TerrainNeeds m_terrainNeeds;
    std::optional<QPoint> m_start;
    QList<std::optional<QPoint>> m_arrivals;
    bool m_isStartAssumed = false;
    std::shared_ptr<SideView> m_side;
};

} // namespace mapwright
