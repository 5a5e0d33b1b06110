#pragma once

#include "core/autotile/rule_random.h"

#include <array>
#include <vector>

namespace mapwright {

/// Gives the answers of isInPatch(), but faster for many cells of a row. The cells in one square of
/// the noise's lattice share most of the work.
class PatchFinder {
public:
    /// Only the columns from `left` to `right` may be asked for. They must not be negative.
    PatchFinder(const RuleNoise& noise, int seed, int left, int right);

    bool contains(QPoint cell)
    {
        if (cell.y() != m_row)
            moveToRow(cell.y());
        double excess = -m_noise.threshold;
        for (const Octave& octave : m_octaves) {
            const Column& column = octave.columns[cell.x() - m_left];
            const Square& square = octave.squares[column.square];
            excess += square.start + square.slope * column.across +
                      (square.rise + square.bend * column.across) * column.weight;
        }
        // This sum is rounded differently, so a close call goes to the plain formula.
        return std::abs(excess) < 1e-9 ? isInPatch(m_noise, m_seed, cell) : excess > 0;
    }

private:
    struct Column {
        double across = 0;
        double weight = 0;
        int square = 0;
    };
    /// The coefficients of the noise along the current row, in one square.
    struct Square {
        double start = 0;
        double slope = 0;
        double rise = 0;
        double bend = 0;
    };
    struct Octave {
        std::vector<Column> columns;
        /// By their column of the lattice, which repeats.
        std::array<Square, noisePeriod> squares;
        int squareCount = 0;
    };

    void moveToRow(int y);

    RuleNoise m_noise;
    int m_seed;
    int m_left;
    int m_row = -1;
    std::vector<Octave> m_octaves;
};

} // namespace mapwright
