#include "automaton.h"
#include "noise.h"

#include <cstring>

namespace mapwright::cave {

namespace {

constexpr int radius = 2;

constexpr int wordsPerReport = 4096;

} // namespace

Automaton::Automaton(QSize size)
    : m_bounds({}, size), m_words((size.width() + wordCells - 1) / wordCells),
      m_walls(QRect(0, 0, m_words, size.height()).adjusted(-1, -radius, 1, radius)),
      m_next(m_walls.bounds())
{
}

void Automaton::pin(QPoint cell, bool isWall)
{
    m_pins.push_back({cell, isWall});
}

void Automaton::fillWithNoise(Random& random, Share walls, const RowProgress& progress)
{
    const auto threshold = quint64(walls.of(1 << 16));
    const int rowsPerReport = wordsPerReport / m_words + 1;

    for (int y = 0; y < m_bounds.height(); ++y) {
        if (y % rowsPerReport == 0)
            progress(y);
        rollWalls(random, threshold, m_walls.row(y).subspan(1, m_words));
        random = skipped(random, (m_bounds.width() + 3) / 4);
    }
    for (const QPoint cell : m_openings)
        set(cell, false);
    applyBorderAndPins();
}

void Automaton::pass(const Rule& rule, const RowProgress& progress)
{
    // All rows are treated as one, with the margins between them.
    const int stride = m_walls.width();
    const int words = stride * m_bounds.height() - 2;
    const quint64* from = &m_walls[{0, 0}];
    quint64* to = &m_next[{0, 0}];
    for (int first = 0; first < words; first += Stretch::maxWords) {
        if (first % wordsPerReport == 0)
            progress(first / stride);
        applyRule(rule,
                  {from + first, to + first, std::min(Stretch::maxWords, words - first), stride});
    }
    for (int y = 0; y < m_bounds.height(); ++y)
        m_next[{-1, y}] = m_next[{m_words, y}] = 0;
    std::swap(m_walls, m_next);
    applyBorderAndPins();
}

void Automaton::draw(Cell floor, Cell wall, Raster<Cell>& cells) const
{
    constexpr int group = 8;
    std::array<std::array<Cell, group>, 1 << group> cellsOfByte;
    for (std::size_t byte = 0; byte < cellsOfByte.size(); ++byte) {
        for (int bit = 0; bit < group; ++bit)
            cellsOfByte[byte][bit] = (byte >> bit & 1) != 0 ? wall : floor;
    }
    const int width = cells.width();
    for (int y = 0; y < cells.height(); ++y) {
        const std::span row = cells.row(y);
        const quint64* words = &m_walls[{0, y}];
        int x = 0;
        for (; x + wordCells <= width; x += wordCells) {
            const quint64 word = *words++;
            for (int first = 0; first < wordCells; first += group)
                std::memcpy(&row[x + first], cellsOfByte[quint8(word >> first)].data(),
                            group * sizeof(Cell));
        }
        for (; x < width; ++x)
            row[x] = isWall({x, y}) ? wall : floor;
    }
}

void Automaton::set(QPoint cell, bool isWall)
{
    quint64& word = m_walls[wordOf(cell)];
    word = isWall ? word | bitOf(cell) : word & ~bitOf(cell);
}

void Automaton::applyBorderAndPins()
{
    for (const int y : {0, m_bounds.bottom()})
        std::fill_n(&m_walls[{0, y}], m_words, ~quint64{0});
    for (int y = 0; y < m_bounds.height(); ++y) {
        const QPoint last(m_bounds.right(), y);
        set({0, y}, true);
        set(last, true);
        // The bits after the last cell must not count as wall.
        m_walls[wordOf(last)] &= 2 * bitOf(last) - 1;
    }
    for (const Pin& pin : m_pins)
        set(pin.cell, pin.isWall);
}

} // namespace mapwright::cave
