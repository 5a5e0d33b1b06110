#include "pins.h"

#include "core/grid/mask.h"

namespace mapwright::wfc {

namespace {

template <typename Visit>
void forEachOnEdge(const QRect& rect, const QRect& clip, const Visit& visit)
{
    for (const QRect& edge : QRegion(rect) - rect.adjusted(1, 1, -1, -1))
        forEachCell(edge & clip, visit);
}

} // namespace

Pins::Pins(Generation& generation, const Patterns& patterns, std::optional<Cell> border)
    : m_patterns(patterns), m_isWalkable(generation.legend().walkableTable()),
      m_pins(generation.cells().bounds())
{
    const Raster<Cell>& cells = generation.cells();
    const Raster<quint8>& fixed = generation.fixed();
    const auto around = [&](QPoint cell, int reach) {
        return QRect(cell, cell).adjusted(-reach, -reach, reach, reach) & cells.bounds();
    };
    const auto pinToBorder = [&](QPoint cell) {
        if (border && fixed[cell] == 0)
            m_pins[cell] = *border;
    };
    forEachOnEdge(generation.fullBounds(), cells.bounds(), pinToBorder);
    forEachMarked(fixed, fixed.bounds(), [&](QPoint cell) {
        if (cells[cell].isEmpty()) {
            forEachCell(around(cell, 1), pinToBorder);
            return;
        }
        // The inside of a locked room shares no pattern with a free cell, so it needs no pins.
        forEachCell(around(cell, patterns.side() - 1), [&](QPoint near) {
            if (fixed[near] == 0)
                m_pins[cell] = cells[cell];
        });
    });
}

const PatternSet& Pins::matching(Cell pin, QPoint offset)
{
    PatternSet& set = m_matches[{pin.ground, pin.feature, offset.x(), offset.y()}];
    if (!set.empty())
        return set;
    const auto cellOf = [&](int pattern) { return m_patterns.symbolAt(pattern, offset).cell; };
    set = m_patterns.where([&](int pattern) { return cellOf(pattern) == pin; });
    if (std::ranges::all_of(set, [](Word word) { return word == 0; })) {
        set = m_patterns.where([&](int pattern) {
            return m_isWalkable[cellOf(pattern).top()] == m_isWalkable[pin.top()];
        });
    }
    return set;
}

std::optional<Cell> borderOf(const Raster<Cell>& example)
{
    const Cell corner = example[{0, 0}];
    bool isUniform = !corner.isEmpty() && corner != Cell::untouched();
    forEachOnEdge(example.bounds(), example.bounds(),
                  [&](QPoint cell) { isUniform = isUniform && example[cell] == corner; });
    return isUniform ? std::optional(corner) : std::nullopt;
}

} // namespace mapwright::wfc
