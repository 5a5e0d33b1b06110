#include "automaton.h"

#include "bit_counters.h"

namespace mapwright::cave {

namespace {

constexpr int radius = 2;

/// Returns the counts for the cells of a word, each taken from the column `Step` to its right.
template <std::size_t Digits, int Step>
BitCounters<Digits> columnsAt(const std::array<quint64*, Digits>& rows, int word)
{
    BitCounters<Digits> counters;
    for (std::size_t digit = 0; digit < Digits; ++digit) {
        const quint64* at = rows[digit] + word;
        if constexpr (Step > 0)
            counters.digits[digit] = at[0] >> Step | at[1] << (64 - Step);
        else if constexpr (Step < 0)
            counters.digits[digit] = at[0] << -Step | at[-1] >> (64 + Step);
        else
            counters.digits[digit] = at[0];
    }
    return counters;
}

} // namespace

Automaton::Automaton(QSize size)
    : m_bounds({}, size), m_words((size.width() + wordCells - 1) / wordCells),
      m_walls(QRect(0, 0, m_words, size.height()).adjusted(-1, -radius, 1, radius)),
      m_next(m_walls), m_countsOfThree(QRect(-1, 0, m_words + 2, 2)),
      m_countsOfFive(QRect(-1, 0, m_words + 2, 3))
{
}

void Automaton::pin(QPoint cell, bool isWall)
{
    m_pins.push_back({cell, isWall});
}

void Automaton::fillWithNoise(Random& random, Share walls, const RowProgress& progress)
{
    // Each random word serves four cells of a row, lowest bits first.
    const auto threshold = quint64(walls.of(1 << 16));
    Random rolls = random;
    for (int y = 0; y < m_bounds.height(); ++y) {
        progress(y);
        for (int word = 0; word < m_words; ++word) {
            const int cells = std::min(wordCells, m_bounds.width() - word * wordCells);
            quint64 bits = 0;
            for (int first = 0; first < cells; first += 4) {
                const quint64 roll = rolls.next();
                quint64 four = 0;
                for (int part = 3; part >= 0; --part)
                    four = 2 * four + quint64(quint16(roll >> (16 * part)) < threshold);
                bits |= four << first;
            }
            m_walls[{word, y}] = bits;
        }
    }
    random = rolls;
    for (const QPoint cell : m_openings)
        set(cell, false);
    applyBorderAndPins();
}

void Automaton::pass(const Rule& rule, const RowProgress& progress)
{
    for (int y = 0; y < m_bounds.height(); ++y) {
        progress(y);
        passRow(rule, y);
    }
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
        for (; x + group <= width; x += group)
            std::copy_n(cellsOfByte[quint8(words[x / wordCells] >> (x % wordCells))].data(), group,
                        &row[x]);
        for (; x < width; ++x)
            row[x] = isWall({x, y}) ? wall : floor;
    }
}

void Automaton::set(QPoint cell, bool isWall)
{
    quint64& word = m_walls[wordOf(cell)];
    word = isWall ? word | bitOf(cell) : word & ~bitOf(cell);
}

void Automaton::passRow(const Rule& rule, int y)
{
    // Compilers vectorise these loops only if each accesses few rows and no member variable.
    const int words = m_words;
    const auto rowAt = [&](int step) { return &m_walls[{0, y + step}]; };
    const std::array threes{&m_countsOfThree[{0, 0}], &m_countsOfThree[{0, 1}]};
    const std::array fives{&m_countsOfFive[{0, 0}], &m_countsOfFive[{0, 1}],
                           &m_countsOfFive[{0, 2}]};
    const quint64* here = rowAt(0);
    quint64* next = &m_next[{0, y}];

    const quint64* above = rowAt(-1);
    const quint64* below = rowAt(1);
    for (int word = 0; word < words; ++word) {
        const auto column =
            sum<2>(BitCounters<1>{above[word]}, BitCounters<1>{below[word]}, here[word]);
        threes[0][word] = column.digits[0];
        threes[1][word] = column.digits[1];
    }
    // A block counts its middle cell too, which adds one for a wall and nothing for floor.
    const unsigned keepNear = rule.keepNear + 1;
    const unsigned growNear = rule.growNear;
    for (int word = 0; word < words; ++word) {
        const auto block =
            sum<4>(sum<3>(columnsAt<2, -1>(threes, word), columnsAt<2, 1>(threes, word)),
                   columnsAt<2, 0>(threes, word));
        next[word] =
            (here[word] & block.atLeast(keepNear)) | (~here[word] & block.atLeast(growNear));
    }
    if (!rule.growFar)
        return;

    const quint64* top = rowAt(-2);
    const quint64* bottom = rowAt(2);
    for (int word = 0; word < words; ++word) {
        const auto column =
            sum<3>(columnsAt<2, 0>(threes, word), BitCounters<1>{top[word]}, bottom[word]);
        fives[0][word] = column.digits[0];
        fives[1][word] = column.digits[1];
        fives[2][word] = column.digits[2];
    }
    const unsigned crowded = *rule.growFar + 1;
    for (int word = 0; word < words; ++word) {
        const auto left = sum<4>(columnsAt<3, -2>(fives, word), columnsAt<3, -1>(fives, word));
        const auto right = sum<4>(columnsAt<3, 1>(fives, word), columnsAt<3, 2>(fives, word));
        const auto block = sum<5>(sum<4>(left, columnsAt<3, 0>(fives, word)), right);
        next[word] |= ~here[word] & ~block.atLeast(crowded);
    }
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
