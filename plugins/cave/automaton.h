#pragma once

#include "core/generate/generator.h"

namespace mapwright::cave {

/// `near` counts the walls among a cell's 8 neighbours, `far` among the 24 others of its 5×5 block.
struct Rule {
    /// The least `near` at which a wall stays.
    int keepNear = 0;
    /// The least `near` at which floor becomes wall.
    int growNear = 0;
    /// The greatest `far` at which floor becomes wall, if it ever does.
    std::optional<int> growFar;
};

/// A field of walls (1) and floor (0). The border is always wall, and pinned cells never change.
///
/// It has a byte per cell and works row by row without branches, so that compilers vectorise it.
class Automaton {
public:
    /// Is told each row as it is begun.
    using RowProgress = std::function<void(int y)>;

    explicit Automaton(QSize size);

    void pin(QPoint cell, bool isWall);
    /// The noise leaves floor here; the passes may close it.
    void startOpen(QPoint cell) { m_openings.push_back(cell); }
    void fillWithNoise(Random& random, Share walls, const RowProgress& progress);
    void pass(const Rule& rule, const RowProgress& progress);

    std::span<const quint8> row(int y) const { return {&m_walls[{0, y}], m_width}; }

private:
    struct Pin {
        QPoint cell;
        bool isWall = false;
    };

    void passRow(const Rule& rule, int y);
    void applyBorderAndPins();

    QRect m_bounds;
    std::size_t m_width;
    /// Both reach past the bounds by the rule's radius, with no walls there.
    Raster<quint8> m_walls;
    Raster<quint8> m_next;
    /// For the row in hand: the walls in each column of three cells, and of five.
    std::vector<quint8> m_threes;
    std::vector<quint8> m_fives;
    std::vector<Pin> m_pins;
    std::vector<QPoint> m_openings;
};

} // namespace mapwright::cave
