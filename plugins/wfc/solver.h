#pragma once

#include "pins.h"
#include "wave.h"

namespace mapwright::wfc {

/// Fills the generation's cells with overlapping patterns, one square block at a time, so that time
/// and memory grow linearly with the area. A block that cannot be solved is retried with an
/// increasing margin of already decided places.
class Solver {
public:
    Solver(Generation& generation, const Patterns& patterns, std::optional<Cell> border);

    /// Throws GenerationError, with the cell where solving failed, if it finds no solution.
    void run();

private:
    /// How to handle a pin that no pattern matches.
    enum class Pinning { Fails, IsReleased, AllAreReleased };

    void solve(const QRect& block);
    bool attempt(const QRect& block, int margin, Pinning pinning);
    bool meetDecidedPlaces(Wave& wave);
    bool applyPins(Wave& wave, Pinning pinning, std::vector<QPoint>& released);

    /// Returns the place that a cell is read from: the cell itself, or the nearest place where a
    /// whole pattern fits in the map.
    QPoint placeOf(QPoint cell) const;
    QRect cellsOf(const QRect& places) const;
    void draw(const QRect& places, const Wave* wave);
    void showProgress(const Wave& wave);
    void finish();

    Generation& m_generation;
    const Patterns& m_patterns;
    std::optional<Cell> m_border;
    Pins m_pins;
    Raster<qint16> m_chosen;
    /// The cells whose pins were released. Warnings point to the first one.
    std::vector<QPoint> m_released;
    QPoint m_deadlock;

    qint64 m_placesDone = 0;
    qint64 m_decisions = 0;
    /// The places that the next frame must draw again.
    QRect m_unshown;
    qint64 m_nextFrameAt = 1;
    int m_frameCount = 0;
};

} // namespace mapwright::wfc
