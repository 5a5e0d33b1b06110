#pragma once

#include "core/grid/tunnel_search.h"
#include "core/repair/repair_draft.h"

namespace mapwright {

/// What a fix may do to one-way passages and teleporters.
enum class Passages {
    Keep,
    /// The fix may remove them, or open a path around them.
    MayChange,
};

/// A search for the fewest cells to open so that the character can get from one place to another.
///
/// Locked doors, and one-way passages that must be kept, divide the floor into *compartments*. A
/// passage touches at most one compartment of the regions that the character can already enter, so
/// it cannot connect the two sides of a door. It may run through cut-off regions, unless they are
/// intended or contain keys or gates.
class PassageFinder {
public:
    struct Request {
        /// The positions to start from.
        std::vector<QPoint> seeds;
        std::function<bool(QPoint)> isGoal;
        /// A cell of the compartment that the seeds belong to.
        QPoint home;
        qint64 maxCells = std::numeric_limits<qint64>::max();
        /// Set for requests that all have the same goal. Such a search is not repeated from
        /// positions where one has already failed.
        bool sharesGoal = false;
    };

    struct Passage {
        enum class Outcome { Found, TooLong, NoPath };

        Outcome outcome = Outcome::NoPath;
        /// True if the search was blocked by a door or by the area behind a door.
        bool wasBlockedByDoor = false;
        QList<QPoint> cells;
        /// The positions from the goal back to a seed.
        QList<QPoint> positions;
        /// The entered compartment that the passage touches, or `unclaimed`.
        int side = unclaimed;
    };

    /// The arguments must outlive this object. `report` must be the report of the draft's level.
    PassageFinder(const RepairDraft& draft, const Report& report, Passages passages,
                  const StopToken& stop);

    Passages passages() const { return m_passages; }
    const Regions& compartments() const { return m_compartments; }
    bool isEntered(int region) const { return m_isEntered[region]; }
    /// Returns true if the region has keys or gates, so it matters where a passage connects to it.
    bool isComplex(int region) const { return m_complex.contains(region); }

    /// Returns true if a locked door on this cell has floor on at most one side, so a passage to
    /// the door leads through it. Always returns false for a wide character.
    bool isDeadEndDoor(QPoint cell) const { return m_blindDoors.contains(cell); }

    Passage find(const Request& request);
    /// Treats a passage as open in later searches.
    void adopt(const Passage& passage);
    /// Returns true if an adopted passage makes this position reachable.
    bool isJoined(QPoint position) const;
    /// Returns true if the most recent search that found no path visited this position.
    bool isUnjoinable(QPoint position) const
    {
        return m_visits.entries.at(position).search == m_failedSearch;
    }

private:
    static constexpr int unclaimed = -1;
    static constexpr int forbidden = -2;

    /// A visit's label is the side of the doors that its path touches, or `unclaimed`.
    using Visit = TunnelVisit;

    /// The storage for all searches. Each visit stores its search number, so no clearing is needed.
    struct Visits {
        struct Entry {
            int search = 0;
            Visit visit;

            bool operator==(const Entry&) const = default;
        };

        Grid<Entry> entries;
        int search = 0;

        Visit at(QPoint cell) const
        {
            const Entry entry = entries.at(cell);
            return entry.search == search ? entry.visit : Visit();
        }
        int costAt(QPoint cell) const { return at(cell).cost; }
        void set(QPoint cell, const Visit& visit) { entries.set(cell, {search, visit}); }
    };

    QRect bodyAt(QPoint position) const { return m_navGrid.bodyAt(position); }
    void addGate(const NavGrid::Entity& gate);
    void findBlindDoors(const Regions& regions);
    bool isOpen(QPoint cell) const;
    int sideAt(QPoint cell) const;
    bool touch(QPoint cell, int& side);
    bool touchesFromWall(QPoint cell, int& side);
    bool cover(QPoint cell, Visit& visit);
    std::optional<Visit> enter(QPoint position, const QRect& covered, Visit visit);
    void trace(QPoint goal, Passage& passage) const;
    std::optional<Passage> earlierFailureOf(const Request& request);

    const RepairDraft& m_draft;
    const NavGrid& m_navGrid;
    const StopToken& m_stop;
    Passages m_passages;
    /// The longer side of the character.
    int m_width;
    int m_neighbourCount;
    Regions m_compartments;
    std::vector<bool> m_isEntered;
    QSet<int> m_complex;
    QSet<QPoint> m_gates;
    /// For a wide character: each cell of a door or one-way passage that the character fits on,
    /// with the compartments next to that gate. A passage may run along the gate on one of those
    /// sides.
    QHash<QPoint, QList<int>> m_wideGates;
    /// For each blind door, a unique side number, or `forbidden` if its region is not entered.
    QHash<QPoint, int> m_blindDoors;
    /// For each compartment: its own number if it is entered, or the entered compartment that it
    /// was connected to, or `unclaimed` or `forbidden`.
    std::vector<int> m_sides;
    /// For each compartment, whether an adopted passage leads to it.
    std::vector<bool> m_isJoined;
    /// The side of each cell that an adopted passage opens, and `forbidden` for all other cells.
    Grid<int> m_opened;
    Grid<quint8> m_joinedPositions;

    Visits m_visits;
    int m_failedSearch = -1;
    /// The failed searches that share their goal, by their number and their home compartment.
    QHash<std::pair<int, int>, Passage> m_failures;
    QPoint m_home;
    int m_homeCompartment = -1;
    bool m_wasBlockedByDoor = false;
};

} // namespace mapwright
