#pragma once

#include "core/analysis/reachability.h"
#include "core/repair/climb_search.h"
#include "core/repair/passage_finder.h"

namespace mapwright {

/// Finds the problems of a changed level.
using LevelCheck = std::function<Report(const Level&)>;

/// The fixes for each kind of problem. Each fix returns true if it changed the level.
class Fixer {
public:
    /// `check` and `stop` must outlive this object.
    Fixer(RepairDraft draft, const LevelCheck& check, const StopToken& stop);
    Q_DISABLE_COPY_MOVE(Fixer)
    ~Fixer() = default;

    const Repair& repair() const { return m_draft.repair(); }
    /// Returns the report for the current state of the level.
    const Report& report() const { return m_report; }

    /// Fix all problems of one kind. A level can have thousands, so the checks do not run between
    /// the individual fixes.
    bool freeAllEntities();
    bool joinAllSimpleRegions();
    bool widenAllGates();
    bool widenAllPassages();
    bool wallInAll();
    /// These three are for side view. They add platforms and ladders.
    bool climbToAll();
    bool climbOutOfAll();
    bool climbToNeighbours();

    /// Where a start, an exit or a key is missing, brings out those that paint hides. A new one
    /// would be a second at the next run.
    bool uncoverEntities();
    /// Add a start or an exit. Do nothing unless the report lists it as missing.
    bool addStart();
    bool addExit();

    /// Fixes one problem of report().
    bool fix(const Problem& problem, Passages passages);
    /// Returns true if the level has a one-way passage or a teleporter.
    bool hasPassages() const;
    /// Returns true if the only cause is an unreachable key, which is reported as a separate
    /// problem.
    bool followsFromKey(const Problem& problem) const;
    /// Returns true if the problem concerns a key, or a door that has no key.
    bool isAboutKey(const Problem& problem) const;
    /// Returns true if the last fix() of this problem failed because of a locked door.
    bool wasStoppedByDoor(const Problem& problem) const;
    /// Returns true if the problem calls for platforms or ladders, and neither can be built.
    bool lacksPieces(const Problem& problem) const;

private:
    using Entity = NavGrid::Entity;
    using CellTest = std::function<bool(QPoint)>;

    /// A changed draft with its report.
    struct Trial {
        RepairDraft draft;
        Report report;
    };

    /// Something that platforms and ladders are to achieve.
    struct ClimbTask {
        /// The items that the climbs may count on.
        Reachability::ItemTest holds;
        std::function<void(ClimbSearch&, const ClimbSearch::Builder&)> plan;
        /// Returns how much of it is left to do in a level.
        std::function<qsizetype(const Report&)> countLeft;
    };

    const NavGrid& navGrid() const { return *m_report.navGrid; }
    const Entity* entityOf(const Problem& problem) const;
    PassageFinder& finder();
    /// Checks the draft. Returns nothing if the change opens a path around a locked door.
    std::optional<Trial> tryOut(RepairDraft draft);
    bool adopt(std::optional<Trial> trial);
    /// Adopts the change if it is allowed, and either fixes the problem or reduces the bad
    /// positions.
    bool adoptIfItHelps(RepairDraft draft, const Problem& problem);
    bool fixByKind(const Problem& problem);

    std::optional<QPoint> nearestCell(QPoint centre, int reach, const CellTest& matches) const;
    bool canPlay(QPoint position, bool needsRealKeys) const;
    /// Returns the position of a character whose feet are on `cell`.
    QPoint positionOn(QPoint cell) const;
    /// Returns true if an entity can be put on the cell: the character fits there and meets
    /// nothing, and in side view stands on dry ground.
    bool isPlaceForEntity(QPoint cell) const;

    // In entity_fixes.cpp
    bool moveOutOfWall(RepairDraft& draft, const Entity& entity, QSet<QPoint>& taken) const;
    bool freeEntity(const Problem& problem);
    bool isFreeAndSafe(QPoint cell) const;
    bool moveKey(const Problem& problem);
    const EntityType* typeThatOpens(const QString& item) const;
    bool addKey(const Problem& problem);
    bool removeGate(const Problem& problem);
    bool moveWithinReach(const Problem& problem);
    bool makeReachable(const Problem& problem);

    // In terrain_fixes.cpp
    std::vector<QPoint> positionsOver(const QRegion& cells) const;
    std::vector<QPoint> positionsIn(const Regions& areas, int number) const;
    std::optional<QPoint> wallNear(QPoint cell) const;
    void openCells(RepairDraft& draft, const QList<QPoint>& cells, QPoint like) const;
    void openPassage(RepairDraft& draft, const QList<QPoint>& cells, QPoint like) const;
    bool dig(const Problem& problem, const PassageFinder::Request& request);
    bool joinOrFill(RepairDraft& draft, int region, bool isOneOfMany);
    bool fill(RepairDraft& draft, int region) const;
    bool joinComplexRegion(int region);
    bool joinRegion(int region);
    bool joinZone(const Problem& problem, int node);
    bool wallIn(RepairDraft& draft, QPoint first) const;

    // In width_fixes.cpp
    bool widenGates(const QList<Entity>& gates);
    std::vector<PassageFinder::Request> placesTooNarrowToReach();
    bool widenPassagesOnce();
    bool widen(const Problem& problem);

    // In climb_fixes.cpp
    /// Returns true if a change brings a locked door into reach together with a way around it.
    bool leadsAroundDoorOutOfReach(const Report& after);
    std::optional<Trial> planClimbs(const ClimbTask& task);
    ClimbTask taskToReach(const QList<Entity>& targets, bool needsRealKeys) const;
    ClimbTask taskToLeave(const QList<int>& traps) const;
    QList<Entity> entitiesOutOfReach() const;
    bool canFinishFrom(QPoint position) const;
    /// Returns the trap of a soft lock that is a place, not a wrong choice, or -1.
    int pitOf(const Problem& problem) const;
    bool climbToSome(const QList<Entity>& entities);
    bool climbTo(const Entity& entity);
    /// Adds a platform under an entity that only a fatal fall touches.
    bool catchFall(const Entity& entity);

    // In side_fixes.cpp
    bool digAndClimb(const PassageFinder::Request& request,
                     const std::function<qsizetype(const Report&)>& countLeft,
                     const std::function<bool()>& climb);
    /// Tries the openings in their order, each a rectangle of positions, and adopts the first that
    /// gets the task nearer to being done.
    bool digOneOf(const QList<QRect>& openings, QPoint like, const ClimbTask& task);
    /// Returns the items of the moves that would take the player to the entity, and that nothing
    /// gives.
    QStringList missingMovesFor(const Entity& entity) const;
    bool raiseGate(const Entity& gate);
    bool bringIntoReach(const Problem& problem);
    /// Brings the entities that are listed under an impossible jump into reach.
    bool bridge(const Problem& jump);
    bool letOut(const Problem& problem);

    // In door_fixes.cpp
    /// Opens the wall that ends the ground beside a door, and builds a climb to that opening.
    bool digBeforeDoor(const Entity& door);
    bool digBeforeDoorsLedAround();

    // In endpoint_fixes.cpp
    const EntityType* typeToAdd(EntityType::Role role, ProblemKind kind) const;
    QList<QPoint> placesForStart();

    RepairDraft m_draft;
    const LevelCheck& m_check;
    const StopToken& m_stop;
    Report m_report;
    /// The next three members are derived from m_report.
    QSet<QPoint> m_entityCells;
    QSet<int> m_regionsWithEntities;
    std::optional<PassageFinder> m_finder;
    Passages m_passages = Passages::Keep;
    QList<int> m_regionsToFill;
    bool m_wasBlockedByDoor = false;
    QSet<QPoint> m_stoppedByDoor;
    /// The cells of the doors for which leadsAroundDoorOutOfReach() has refused a change.
    QSet<QPoint> m_doorsLedAround;
};

} // namespace mapwright
