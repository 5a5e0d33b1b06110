#pragma once

#include "core/edit/object_edits.h"
#include "core/model/shown_objects.h"
#include "core/movement/route.h"
#include "tests/core/fixtures.h"

#include <deque>
#include <map>
#include <set>

namespace mapwright::test {

/// A level's index, x and y.
using TextCell = std::tuple<int, int, int>;

/// A world of text maps. Water needs the item that `✦` gives.
struct TextWorld {
    QList<QStringList> maps;
    /// The top left cell of each map. A single map with no place is a level by itself.
    QList<QPoint> places;
    /// One-way links.
    std::map<TextCell, TextCell> links;
    /// The levers and the gates that they are wired to.
    std::multimap<TextCell, TextCell> wires;
    bool isDiagonal = false;

    QChar at(const TextCell& cell) const
    {
        const auto [level, x, y] = cell;
        const QString row = maps[level].value(y);
        return x < 0 || x >= row.size() ? u'#' : row[x];
    }

    QList<TextCell> cellsWith(QStringView characters) const
    {
        QList<TextCell> cells;
        for (int level = 0; level < maps.size(); ++level) {
            forEachCell(QRect(0, 0, int(maps[level][0].size()), int(maps[level].size())),
                        [&](QPoint cell) {
                            if (characters.contains(at({level, cell.x(), cell.y()})))
                                cells.append({level, cell.x(), cell.y()});
                        });
        }
        return cells;
    }

    Project project() const
    {
        Project project;
        project.legend = Legend::standard();
        ItemRules{.needs = {"item"}}.writeInto(
            findBy(project.legend.terrains, &Terrain::key, "water")->fields);
        for (int index = 0; index < maps.size(); ++index) {
            Level level = levelOf(maps[index].join(u'/').toUtf8());
            level.rules.movement.diagonal = isDiagonal;
            const int id = project.addLevel(level);
            if (index < places.size())
                project.world.places[id] = {places[index] * level.tileSize.width()};
        }
        const auto endAt = [&](const TextCell& cell) {
            return LinkEnd{.level = project.levels[std::get<0>(cell)].id,
                           .cell = QPoint(std::get<1>(cell), std::get<2>(cell))};
        };
        for (const auto& [from, to] : links)
            project.world.links.append({endAt(from), endAt(to), false});
        for (int number = 0; const auto& [lever, gate] : wires) {
            const Property wire{.name = "gate " + QString::number(++number),
                                .type = Property::Type::Object,
                                .value = entityAt(project, gate).id,
                                .level = endAt(gate).level};
            entityAt(project, lever).properties.append(wire);
        }
        return project;
    }

    QString describe() const
    {
        QString text;
        QDebug(&text) << maps << places << isDiagonal;
        for (const auto& [name, pairs] :
             {std::pair("links", QList<std::pair<TextCell, TextCell>>(links.begin(), links.end())),
              {"wires", {wires.begin(), wires.end()}}}) {
            QDebug(&text) << name;
            for (const auto& [from, to] : pairs)
                QDebug(&text) << std::get<0>(from) << std::get<1>(from) << std::get<2>(from) << "to"
                              << std::get<0>(to) << std::get<1>(to) << std::get<2>(to) << ";";
        }
        return text;
    }

    /// Returns the entity on a cell for editing, so it has an id.
    static MapObject& entityAt(Project& project, const TextCell& cell)
    {
        Level& level = project.levels[std::get<0>(cell)];
        ObjectRef ref;
        for (const MapObject* object :
             ShownObjects(project.legend, level, level.baseEntities()).all()) {
            if (object->cell() == QPoint(std::get<1>(cell), std::get<2>(cell)))
                ref = ObjectRef::to(level.baseLayers.entities, *object);
        }
        return objectToEdit(level, ref);
    }
};

/// A second implementation of the rules of items and worlds: a plain search over all states, which
/// shares no code with the checks. The character is one cell wide.
class PlainGame {
public:
    struct State {
        TextCell at;
        /// The items taken, the small doors opened, and the levers that were worked an odd number
        /// of times.
        std::set<TextCell> done;

        auto operator<=>(const State&) const = default;
    };

    explicit PlainGame(TextWorld world) : m_world(std::move(world))
    {
        search(true, m_steps);
        std::deque<State> open;
        for (const auto& [state, steps] : m_steps) {
            if (m_world.at(state.at) == u'>') {
                open.push_back(state);
                m_pathLength = std::min(steps, m_pathLength.value_or(steps));
            }
        }
        for (; !open.empty(); open.pop_front()) {
            if (!m_finishing.insert(open.front()).second)
                continue;
            for (auto [from, end] = m_sources.equal_range(open.front()); from != end; ++from)
                open.push_back(from->second);
        }
        std::map<State, int> beyond;
        search(false, beyond);
        for (const auto& [state, steps] : beyond)
            m_fewestSteps[state.at] =
                std::min(steps, m_fewestSteps.try_emplace(state.at, steps).first->second);
    }

    std::optional<int> pathLength() const { return m_pathLength; }
    bool hasSoftLock() const { return !m_finishing.empty() && m_finishing.size() < m_steps.size(); }
    bool isStuck(const State& state) const
    {
        return m_steps.contains(state) && !m_finishing.contains(state);
    }
    /// Returns -1 if the character never stands there. It may walk over the exit.
    int stepsTo(const TextCell& cell) const
    {
        return m_fewestSteps.contains(cell) ? m_fewestSteps.at(cell) : -1;
    }

    /// Returns nothing if a move is not allowed.
    std::optional<State> after(const QList<RouteMove>& moves) const
    {
        std::optional<State> state = State{m_world.cellsWith(u"@").first()};
        for (const RouteMove& move : moves)
            state = state ? stepped(*state, move.offset) : state;
        return state;
    }

private:
    int countOf(const State& state, QChar character) const
    {
        return int(std::ranges::count_if(
            state.done, [&](const TextCell& cell) { return m_world.at(cell) == character; }));
    }

    bool isOn(const State& state, const TextCell& gate) const
    {
        bool isWired = false;
        bool isWireOn = false;
        for (const auto& [lever, target] : m_world.wires) {
            isWired |= target == gate;
            isWireOn ^= target == gate && state.done.contains(lever);
        }
        const auto worksIt = [&](const TextCell& cell) {
            return m_world.at(cell) == u's' && std::get<0>(cell) == std::get<0>(gate) &&
                   !m_world.wires.contains(cell);
        };
        return isWired ? isWireOn : std::ranges::count_if(state.done, worksIt) % 2 == 1;
    }

    bool mayEnter(const State& state, const TextCell& cell) const
    {
        const QChar character = m_world.at(cell);
        if (QStringView(u"RGBY").contains(character))
            return countOf(state, character.toLower()) > 0;
        if (character == u'~' || character == u'▒')
            return countOf(state, u'✦') > 0;
        if (character == u'K')
            return state.done.contains(cell) || countOf(state, u'k') > countOf(state, u'K');
        if (character == u'S' || character == u'Z')
            return isOn(state, cell) == (character == u'S');
        return character != u'#';
    }

    std::optional<TextCell> jumpFrom(const TextCell& cell) const
    {
        if (m_world.links.contains(cell))
            return m_world.links.at(cell);
        QList<TextCell> ring =
            m_world.at(cell) == u'1' ? m_world.cellsWith(u"1") : QList<TextCell>();
        ring.removeIf(
            [&](const TextCell& other) { return std::get<0>(other) != std::get<0>(cell); });
        return ring.size() > 1 ? std::optional(ring[(ring.indexOf(cell) + 1) % ring.size()])
                               : std::nullopt;
    }

    /// Returns the cell beside another, which may be in a neighbouring level.
    TextCell beside(const TextCell& cell, QPoint step) const
    {
        const auto [own, x, y] = cell;
        for (int level = 0; level < m_world.places.size() && step.manhattanLength() == 1; ++level) {
            const QPoint there = QPoint(x, y) + step + m_world.places[own] - m_world.places[level];
            if (QRect(0, 0, int(m_world.maps[level][0].size()), int(m_world.maps[level].size()))
                    .contains(there))
                return {level, there.x(), there.y()};
        }
        return {own, x + step.x(), y + step.y()};
    }

    std::optional<State> stepped(State state, QPoint step) const
    {
        const auto [level, x, y] = state.at;
        const auto isClear = [&](const TextCell& cell) {
            return mayEnter(state, cell) && !jumpFrom(cell) &&
                   !QStringView(u"RGBYKSZs▒↑→↓←").contains(m_world.at(cell));
        };
        if (step.manhattanLength() == 2 &&
            !(m_world.isDiagonal && isClear({level, x + step.x(), y}) &&
              isClear({level, x, y + step.y()})))
            return std::nullopt;
        const TextCell to = beside(state.at, step);
        const QString against = QString(step.x() > 0 ? "←" : "") + (step.x() < 0 ? "→" : "") +
                                (step.y() > 0 ? "↑" : "") + (step.y() < 0 ? "↓" : "");
        if (!mayEnter(state, to) || against.contains(m_world.at(state.at)) ||
            against.contains(m_world.at(to)))
            return std::nullopt;
        const std::optional<TextCell> landing = jumpFrom(to);
        state.at = landing.value_or(to);
        if (m_world.at(to) == u'K')
            state.done.insert(to);
        if (QStringView(u"rgbyk✦").contains(m_world.at(state.at)))
            state.done.insert(state.at);
        if (m_world.at(to) == u's' && !landing && state.done.erase(to) == 0)
            state.done.insert(to);
        return state;
    }

    void search(bool stopsAtExit, std::map<State, int>& steps)
    {
        const State start{m_world.cellsWith(u"@").first()};
        steps[start] = 0;
        for (std::deque<State> queue{start}; !queue.empty(); queue.pop_front()) {
            const State state = queue.front();
            forEachCell(stopsAtExit && m_world.at(state.at) == u'>' ? QRect() : QRect(-1, -1, 3, 3),
                        [&](QPoint step) {
                            const std::optional<State> next =
                                step.isNull() ? std::nullopt : stepped(state, step);
                            if (next && stopsAtExit)
                                m_sources.emplace(*next, state);
                            if (next && steps.try_emplace(*next, steps[state] + 1).second)
                                queue.push_back(*next);
                        });
        }
    }

    TextWorld m_world;
    std::map<State, int> m_steps;
    std::multimap<State, State> m_sources;
    std::set<State> m_finishing;
    std::map<TextCell, int> m_fewestSteps;
    std::optional<int> m_pathLength;
};

} // namespace mapwright::test
