#pragma once

#include "core/base/cancel.h"
#include "core/repair/leap_table.h"

#include <queue>

namespace mapwright {

/// A search for the cheapest platforms and ladders that take the character somewhere. A platform
/// may hang anywhere. A ladder rises without a gap from a place where the character stands.
class MAPWRIGHT_EXPORT ClimbSearch {
public:
    /// A usual price of one cell. It is so high that the small charge for a long jump only decides
    /// between climbs of one price.
    static constexpr int cellPrice = 4096;

    enum class Piece { Platform, LadderFoot, LadderRung };
    /// Returns the price of making a cell that piece, or 0 if it must stay as it is. It is asked
    /// once for each.
    using Prices = std::function<int(QPoint cell, Piece piece)>;
    using PositionTest = std::function<bool(QPoint position)>;

    struct Climb {
        /// The perches from a source on.
        QList<Perch> perches;
        /// The position that the last perch is at, or from which the character passes.
        QPoint goal;
    };
    /// Builds a climb's pieces in the table, and perhaps more.
    using Builder = std::function<void(const Climb&)>;

    /// `table` must outlive this object. With no `prices`, nothing may be built.
    ClimbSearch(LeapTable& table, Prices prices, StopToken stop);

    /// Returns the footholds that the character gets to from `sources` with nothing built.
    static QList<QPoint> footholdsFrom(LeapTable& table, const QList<QPoint>& sources,
                                       const StopToken& stop);

    /// Forgets the sources and all that was found.
    void restart();
    void addSource(QPoint position);
    /// Returns true if the search has come to this position, or to a platform under it.
    bool hasVisited(QPoint position) const;

    /// Goes on to the next position that passes the test. Positions that are no footholds count
    /// only if they are Watched.
    std::optional<Climb> next(const PositionTest& isGoal);
    /// Builds climbs from the sources to as many targets as it can, the cheapest first, each of
    /// which may use the earlier ones. A target is reached at any of its positions. Returns the
    /// indexes of those that are left.
    QList<qsizetype> leadTo(const QList<QRegion>& targets, const Builder& build);
    /// Builds climbs so that the character gets from each of the footholds to a position that
    /// `isSafe`. Returns those for which there is none.
    QList<QPoint> leadOut(QList<QPoint> footholds, const PositionTest& isSafe,
                          const Builder& build);

private:
    static constexpr qint64 unvisited = std::numeric_limits<qint64>::max();
    struct Visit {
        qint64 cost = unvisited;
        int parent = -1;
    };
    using Entry = std::pair<qint64, int>;

    int indexOf(Perch perch) const;
    Perch perchAt(int index) const;
    int priceOf(QPoint cell, Piece piece);
    void offer(Perch perch, qint64 cost, int parent);
    void offerLadders(Perch from, qint64 cost, int parent);
    void expand(int index);
    std::optional<QPoint> goalAt(Perch perch, const PositionTest& isGoal);

    LeapTable& m_table;
    Prices m_prices;
    StopToken m_stop;
    int m_width;
    /// Three for each cell: one for each kind of perch, and of piece.
    std::vector<Visit> m_visits;
    std::vector<int> m_knownPrices;
    std::vector<int> m_visited;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace mapwright
