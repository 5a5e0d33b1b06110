#include "plugins/cave/automaton.h"

namespace mapwright::cave {

namespace {

constexpr int radius = 2;

} // namespace

Automaton::Automaton(QSize size)
    : m_bounds({}, size), m_width(size.width()),
      m_walls(m_bounds.adjusted(-radius, -radius, radius, radius)), m_next(m_walls),
      m_threes(m_walls.width()), m_fives(m_walls.width())
{
}

void Automaton::pin(QPoint cell, bool isWall)
{
    m_pins.push_back({cell, isWall});
}

void Automaton::fillWithNoise(Random& random, Share walls, const RowProgress& progress)
{
    // Each random word serves four cells of a row, lowest bits first.
    const qint64 threshold = walls.of(1 << 16);
    std::vector<quint16> rolls((m_width + 3) / 4 * 4);
    for (int y = 0; y < m_bounds.height(); ++y) {
        progress(y);
        for (std::size_t x = 0; x < rolls.size(); x += 4) {
            const quint64 word = random.next();
            for (std::size_t part = 0; part < 4; ++part)
                rolls[x + part] = quint16(word >> (16 * part));
        }
        std::ranges::transform(std::span(rolls).first(m_width), &m_walls[{0, y}],
                               [limit = int(threshold)](int roll) { return roll < limit; });
    }
    for (const QPoint cell : m_openings)
        m_walls[cell] = 0;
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

void Automaton::passRow(const Rule& rule, int y)
{
    const std::span threes(m_threes);
    const std::span fives(m_fives);
    const std::span top = m_walls.row(y - 2);
    const std::span above = m_walls.row(y - 1);
    const std::span here = m_walls.row(y);
    const std::span below = m_walls.row(y + 1);
    const std::span bottom = m_walls.row(y + 2);
    for (std::size_t x = 0; x < here.size(); ++x)
        threes[x] = quint8(above[x] + here[x] + below[x]);
    for (std::size_t x = 0; x < here.size(); ++x)
        fives[x] = quint8(top[x] + threes[x] + bottom[x]);

    const auto keepNear = qint8(rule.keepNear);
    const auto growNear = qint8(rule.growNear);
    const auto growFar = qint8(rule.growFar.value_or(-1));
    const std::span next = m_next.row(y);
    for (std::size_t x = radius; x < here.size() - radius; ++x) {
        const quint8 wall = here[x];
        const auto nearWalls = qint8(threes[x - 1] + threes[x] + threes[x + 1] - wall);
        const auto farWalls =
            qint8(fives[x - 2] + fives[x - 1] + fives[x] + fives[x + 1] + fives[x + 2] - wall);
        const auto stays = quint8(nearWalls >= keepNear);
        const auto grows = quint8(int(nearWalls >= growNear) | int(farWalls <= growFar));
        next[x] = quint8((wall & stays) | (~wall & grows));
    }
}

void Automaton::applyBorderAndPins()
{
    for (const int y : {0, m_bounds.bottom()})
        std::fill_n(&m_walls[{0, y}], m_width, 1);
    for (int y = 0; y < m_bounds.height(); ++y)
        m_walls[{0, y}] = m_walls[{m_bounds.right(), y}] = 1;
    for (const Pin& pin : m_pins)
        m_walls[pin.cell] = quint8(pin.isWall);
}

} // namespace mapwright::cave
