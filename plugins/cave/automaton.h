#pragma once

#include "core/generate/generator.h"
#include "pass.h"

namespace mapwright::cave {

/// A field of walls (1) and floor (0). The border is always wall, and pinned cells never change.
///
/// It has a bit per cell, and counts the neighbours of 64 cells at once.
class Automaton {
public:
    /// Called now and then with the row that the work has reached.
    using RowProgress = std::function<void(int y)>;

    explicit Automaton(QSize size);

    void pin(QPoint cell, bool isWall);
    /// Makes the cell floor in the initial noise. Later passes may turn it into wall.
    void startOpen(QPoint cell) { m_openings.push_back(cell); }
    void fillWithNoise(Random& random, Share walls, const RowProgress& progress);
    void pass(const Rule& rule, const RowProgress& progress);

    bool isWall(QPoint cell) const { return (m_walls[wordOf(cell)] & bitOf(cell)) != 0; }
    void draw(Cell floor, Cell wall, Raster<Cell>& cells) const;

private:
    struct Pin {
        QPoint cell;
        bool isWall = false;
    };

    static constexpr int wordCells = 64;

    static QPoint wordOf(QPoint cell) { return {cell.x() / wordCells, cell.y()}; }
    static quint64 bitOf(QPoint cell) { return quint64{1} << (cell.x() % wordCells); }

    void set(QPoint cell, bool isWall);

    void applyBorderAndPins();

    QRect m_bounds;
    /// The number of words in a row.
    int m_words;
    /// Both have a margin without walls: one word left and right, `radius` rows above and below.
    Raster<quint64> m_walls;
    Raster<quint64> m_next;

    std::vector<Pin> m_pins;
    std::vector<QPoint> m_openings;
};

} // namespace mapwright::cave
