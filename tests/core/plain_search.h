#pragma once

#include "tests/core/fixtures.h"

#include <map>
#include <set>

namespace mapwright::test {

/// A second implementation of the movement rules: a plain search over (cell, keys held) on a text
/// map. It shares no code with the checks. The character is one or two cells wide.
class PlainSearch {
public:
    /// x, y and keys.
    using State = std::tuple<int, int, int>;

    /// With `fixedKeys`, the character holds those and picks up no others.
    explicit PlainSearch(const QByteArray& rows, Movement rules = {},
                         std::optional<int> fixedKeys = std::nullopt)
        : m_rules(std::move(rules)), m_picksUp(!fixedKeys)
    {
        const QStringList lines = QString::fromUtf8(rows).split(u'/');
        m_text = Raster<char16_t>(QSize(int(lines.first().size()), int(lines.size())));
        forEachCell(m_text.bounds(),
                    [&](QPoint at) { m_text[at] = lines[at.y()][at.x()].unicode(); });
        const QList<QPoint> starts = cellsWith(u"@");
        if (const std::optional<QPoint> start =
                starts.isEmpty() ? std::nullopt : placeOn(starts.first()))
            search({start->x(), start->y(), fixedKeys.value_or(keysUnder(*start, u"rgby"))});
    }

    /// In reading order.
    QList<QPoint> cellsWith(QStringView characters) const
    {
        QList<QPoint> cells;
        forEachCell(m_text.bounds(), [&](QPoint at) {
            if (characters.contains(QChar(m_text[at])))
                cells.append(at);
        });
        return cells;
    }

    bool touches(QPoint cell) const { return m_touched.contains(cell); }

    bool touchesAllFloor() const
    {
        bool touchesAll = true;
        forEachCell(m_text.bounds(), [&](QPoint at) { touchesAll &= !isFloor(at) || touches(at); });
        return touchesAll;
    }

    /// With any keys; -1 if the character never stands there.
    int stepsTo(QPoint position) const
    {
        int fewest = -1;
        for (const auto& [state, steps] : m_steps) {
            if (placeOf(state) == position && (fewest < 0 || steps < fewest))
                fewest = steps;
        }
        return fewest;
    }

    std::optional<int> pathLength() const
    {
        std::optional<int> fewest;
        for (const auto& [state, steps] : m_steps) {
            if (covers(placeOf(state), u">"))
                fewest = std::min(steps, fewest.value_or(steps));
        }
        return fewest;
    }

    bool hasSoftLock() const
    {
        std::set<State> finishing;
        QList<State> open;
        for (const auto& [state, steps] : m_steps) {
            if (covers(placeOf(state), u">"))
                open.append(state);
        }
        while (!open.isEmpty()) {
            const State state = open.takeLast();
            if (!finishing.insert(state).second)
                continue;
            for (auto [from, end] = m_sources.equal_range(state); from != end; ++from)
                open.append(from->second);
        }
        // The game ends on an exit, so what lies beyond one does not count.
        std::set<State> played{m_start};
        for (std::size_t known = 0; std::exchange(known, played.size()) != played.size();) {
            for (const auto& [to, from] : m_sources) {
                if (played.contains(from) && !covers(placeOf(from), u">"))
                    played.insert(to);
            }
        }
        return !finishing.empty() && !std::ranges::includes(finishing, played);
    }

private:
    static QPoint placeOf(const State& state) { return {std::get<0>(state), std::get<1>(state)}; }
    QRect bodyAt(QPoint at) const { return {at, QSize(m_rules.width, m_rules.width)}; }
    bool isFloor(QPoint cell) const
    {
        return !QStringView(u"#~^ ").contains(QChar(m_text.valueOr(cell, u'#')));
    }

    bool fits(QPoint at) const
    {
        bool isFree = true;
        forEachCell(bodyAt(at), [&](QPoint cell) { isFree &= isFloor(cell); });
        return isFree;
    }

    /// A bit for each of `characters` that is under the character.
    int keysUnder(QPoint at, QStringView characters) const
    {
        int found = 0;
        forEachCell(bodyAt(at), [&](QPoint cell) {
            const qsizetype index = characters.indexOf(QChar(m_text.valueOr(cell, u'#')));
            found |= index < 0 ? 0 : 1 << index;
        });
        return found;
    }
    bool covers(QPoint at, QStringView characters) const { return keysUnder(at, characters) != 0; }

    std::optional<QPoint> placeOn(QPoint cell) const
    {
        std::optional<QPoint> first;
        forEachCell(bodyAt(cell - QPoint(1, 1) * (m_rules.width - 1)), [&](QPoint at) {
            if (!first && fits(at))
                first = at;
        });
        return first;
    }

    /// The first working teleporter under the character but outside `before`, and its target.
    std::optional<std::pair<QPoint, QPoint>> jumpAt(QPoint at, const QRect& before) const
    {
        std::optional<std::pair<QPoint, QPoint>> jump;
        forEachCell(bodyAt(at), [&](QPoint cell) {
            if (jump || before.contains(cell) || !QChar(m_text[cell]).isDigit())
                return;
            const QList<QPoint> ring = cellsWith(QString(QChar(m_text[cell])));
            const std::optional<QPoint> landing =
                placeOn(ring[(ring.indexOf(cell) + 1) % ring.size()]);
            if (ring.size() > 1 && landing)
                jump = {cell, *landing};
        });
        return jump;
    }

    bool mayStep(QPoint from, QPoint step, int keys) const
    {
        const auto isClear = [&](QPoint at) {
            return fits(at) && !covers(at, u"RGBY↑→↓←") && !jumpAt(at, {});
        };
        if (step.manhattanLength() == 2 &&
            (!m_rules.diagonal || (!m_rules.cutsCorners && !(isClear(from + QPoint(step.x(), 0)) &&
                                                             isClear(from + QPoint(0, step.y()))))))
            return false;
        const QString against = QString(step.x() > 0 ? "←" : "") + (step.x() < 0 ? "→" : "") +
                                (step.y() > 0 ? "↑" : "") + (step.y() < 0 ? "↓" : "");
        return fits(from + step) && (keysUnder(from + step, u"RGBY") & ~keys) == 0 &&
               !covers(from, against) && !covers(from + step, against);
    }

    void search(const State& start)
    {
        m_start = start;
        m_steps[start] = 0;
        for (QList<State> queue{start}; !queue.isEmpty();) {
            const State state = queue.takeFirst();
            const QPoint from = placeOf(state);
            const int keys = std::get<2>(state);
            forEachCell(bodyAt(from), [&](QPoint cell) { m_touched.insert(cell); });
            forEachCell(QRect(-1, -1, 3, 3), [&](QPoint step) {
                if (step.isNull() || !mayStep(from, step, keys))
                    return;
                QPoint to = from + step;
                if (const auto jump = jumpAt(to, bodyAt(from))) {
                    m_touched.insert(jump->first);
                    to = jump->second;
                }
                const State next{to.x(), to.y(), m_picksUp ? keys | keysUnder(to, u"rgby") : keys};
                m_sources.emplace(next, state);
                if (m_steps.try_emplace(next, m_steps[state] + 1).second)
                    queue.append(next);
            });
        }
    }

    Movement m_rules;
    bool m_picksUp;
    Raster<char16_t> m_text;
    State m_start;
    std::map<State, int> m_steps;
    std::multimap<State, State> m_sources;
    QSet<QPoint> m_touched;
};

/// Rows for levelOf() with one start and one exit, and the rest drawn from `alphabet`.
inline QByteArray randomPuzzle(Random& random, int side, QStringView alphabet)
{
    const QSize size = sizeUpTo(random, side - 1) + QSize(1, 1);
    QStringList rows(size.height());
    forEachCell(QRect({}, size),
                [&](QPoint cell) { rows[cell.y()] += alphabet[random.below(alphabet.size())]; });
    const QPoint start = cellWithin(random, {0, 0, size.width() - 1, size.height()});
    const QPoint exit =
        cellWithin(random, {start.x() + 1, 0, size.width() - start.x() - 1, size.height()});
    rows[start.y()][start.x()] = u'@';
    rows[exit.y()][exit.x()] = u'>';
    return rows.join(u'/').toUtf8();
}

/// Each problem's kind, with its cell if it has one.
template <typename Problems>
QStringList kindsAndPlaces(const Problems& problems)
{
    QStringList list;
    for (const auto& problem : problems) {
        list.append(keyOf(problem.kind));
        if (problem.cell)
            list.last() += QString(" %1,%2").arg(problem.cell->x()).arg(problem.cell->y());
    }
    return list;
}

} // namespace mapwright::test
