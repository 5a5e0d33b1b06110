#include "core/prefabs/template_problems.h"

#include "core/base/tr.h"
#include "core/movement/side_reach.h"
#include "core/prefabs/room_templates.h"

namespace mapwright {

namespace {

/// Follows the jumps in a template that has no random parts.
class TemplateSurvey {
public:
    TemplateSurvey(const Legend& legend, const Prefab& prefab, const Movement& movement)
        : m_room(prefab.cells.bounds()), m_entities(entityCellsOf(legend, prefab)),
          m_kinds(kindsOf(legend, prefab)), m_reach(m_kinds, movement, m_entities),
          m_body(movement.width)
    {
        const SideReach::Runs main = m_reach.mainArea();
        const auto first = std::find(main.begin(), main.end(), true);
        const int run = first == main.end() ? -1 : int(first - main.begin());
        m_reached = m_reach.reachedFrom(run);
        m_leadsBack = m_reach.leadingTo(run);
    }

    QList<PrefabProblem> problems() const
    {
        using enum PrefabProblem::Kind;
        if (m_reach.runs().empty())
            return {
                {OutOfReach,
                 Tr::tr(
                     "The character can stand nowhere in it. The generator digs a way through.")}};
        QList<PrefabProblem> found;
        const auto report = [&](PrefabProblem::Kind kind, const QString& message,
                                std::optional<QPoint> cell) {
            if (cell)
                found.append(
                    {kind, message.arg(QString("%1, %2").arg(cell->x()).arg(cell->y())), {}, cell});
        };
        const int right = m_room.right() + 1 - m_body;
        for (const QRect& edge :
             {QRect(0, 0, 1, m_room.height()), QRect(right, 0, 1, m_room.height()),
              QRect(0, m_room.bottom(), m_room.width(), 1)})
            report(OutOfReach,
                   Tr::tr("The player cannot get to the opening at %1. The generator adds a way."),
                   unreachedOpeningIn(edge));
        report(Trap, Tr::tr("The player cannot get back from %1. The generator adds a way."),
               lowestTrap());
        for (const QPoint cell : m_entities) {
            if (!m_reach.touches(m_reached, cell))
                report(OutOfReach,
                       Tr::tr("The entity at %1 is out of reach. The generator adds a short way, "
                              "or leaves it out."),
                       cell);
        }
        return found;
    }

private:
    static QList<QPoint> entityCellsOf(const Legend& legend, const Prefab& prefab)
    {
        const QSet<QString> props = legend.propKeys();
        QList<QPoint> cells;
        for (const MapObject& entity : prefab.entities) {
            if (!props.contains(entity.type) && !prefab.cells.valueOr(entity.cell(), {}).isEmpty())
                cells.append(entity.cell());
        }
        return cells;
    }

    /// There is ground below the template, so a hole in its floor is a place to stand.
    static Raster<SideKind> kindsOf(const Legend& legend, const Prefab& prefab)
    {
        Raster<SideKind> kinds(prefab.cells.size() + QSize(0, 1), SideKind::Solid);
        forEachCell(prefab.cells.bounds(), [&](QPoint cell) {
            if (const Terrain* terrain = legend.terrain(prefab.cells[cell].top()))
                kinds[cell] = terrain->sideKind();
        });
        const QSet<QString> obstacles = legend.propKeys(true);
        for (const MapObject& entity : prefab.entities)
            forEachCell(obstacles.contains(entity.type) ? entity.cells() & kinds.bounds() : QRect(),
                        [&](QPoint cell) { kinds[cell] = SideKind::Solid; });
        return kinds;
    }

    /// Returns a place of the edge if it has any and none is reached.
    std::optional<QPoint> unreachedOpeningIn(const QRect& edge) const
    {
        std::optional<QPoint> opening;
        bool isReached = false;
        forEachCell(edge, [&](QPoint place) {
            opening = m_reach.runAt(place) >= 0 ? place : opening;
            isReached = isReached || m_reach.contains(m_reached, place);
        });
        return isReached ? std::nullopt : opening;
    }

    /// An opening in the side counts as reached, since the player may come in there.
    std::optional<QPoint> lowestTrap() const
    {
        for (int run = int(m_reached.size()) - 1; run >= 0; --run) {
            const QRect& places = m_reach.runs()[run];
            const bool isOpening = places.left() == 0 || places.right() + m_body > m_room.right();
            if ((m_reached[run] || isOpening) && !m_leadsBack[run] &&
                places.top() < m_room.bottom())
                return places.center();
        }
        return std::nullopt;
    }

    QRect m_room;
    QList<QPoint> m_entities;
    Raster<SideKind> m_kinds;
    SideReach m_reach;
    int m_body;
    SideReach::Runs m_reached;
    SideReach::Runs m_leadsBack;
};

} // namespace

QList<PrefabProblem> templateProblems(const Project& project, const Prefab& prefab,
                                      Movement movement)
{
    for (const Level& level : project.levels) {
        if (!movement.isSideView() && level.rules.movement.isSideView())
            movement = level.rules.movement;
    }
    QList<PrefabProblem> problems;
    if (const QSize size = templateSizeOf(project.prefabs);
        !(size - prefab.cells.size()).isValid()) {
        problems.append(
            {PrefabProblem::Kind::TooLarge, Tr::tr("It is larger than the other side-view prefabs, "
                                                   "which have %1×%2 cells, so it is left out.")
                                                .arg(size.width())
                                                .arg(size.height())});
    }
    for (const bool hasParts : {true, false}) {
        const Prefab decided =
            withPartsDecided(project.legend, prefab, [hasParts](const RandomPart& part) {
                return hasParts ? part.chance > 0 : part.chance == 100;
            });
        for (PrefabProblem problem : TemplateSurvey(project.legend, decided, movement).problems()) {
            if (findBy(std::as_const(problems), &PrefabProblem::message, problem.message))
                continue;
            if (!hasParts)
                problem.message = Tr::tr("Without its random parts: %1").arg(problem.message);
            problems.append(problem);
        }
    }
    return problems;
}

} // namespace mapwright
