#pragma once

#include "core/model/wang_set.h"

#include <bitset>
#include <optional>
#include <vector>

namespace mapwright {

/// Finds colours for many points at once, so that every tile is one of a set's. It can move a whole
/// border between two colours out of the way, which no change of a single point can.
class WangSearch {
public:
    using Colours = std::bitset<256>;
    /// For each position of a tile: the index of its point, or -1 if it keeps its colour.
    using Points = std::array<int, std::tuple_size_v<WangId>>;

    explicit WangSearch(QList<WangId> ids) : m_ids(std::move(ids)) {}

    /// Returns the point's index. Points that are added first get their preferred colours first.
    int addPoint(const Colours& allowed, quint8 preferred);
    void addTile(const WangId& colours, const Points& points);

    /// Returns a colour for each point, or nullopt if a limited number of steps finds none.
    std::optional<std::vector<quint8>> run();

private:
    struct Point {
        Colours allowed;
        quint8 preferred = 0;
        std::vector<int> tiles;
    };
    struct Tile {
        WangId colours{};
        Points points{};
    };

    quint8 bestColourOf(int point) const;
    bool narrow(int point, const Colours& allowed);
    bool narrowPointsOf(const Tile& tile);
    bool propagate();
    void rollBack(std::size_t trailSize);

    QList<WangId> m_ids;
    std::vector<Point> m_points;
    std::vector<Tile> m_tiles;
    /// The tiles whose points have lost colours since they were last looked at.
    std::vector<int> m_pending;
    /// The points that have lost colours, with those that they had before.
    std::vector<std::pair<int, Colours>> m_trail;
};

} // namespace mapwright
