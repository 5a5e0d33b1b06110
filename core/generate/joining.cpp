#include "core/generate/joining.h"

#include "core/base/tr.h"
#include "core/generate/opening_climbs.h"
#include "core/generate/passage_search.h"
#include "core/model/world_links.h"

namespace mapwright {

namespace {

class Joiner {
public:
    Joiner(const Project& project, const Level& level, const QRegion& generated,
           const HandWork& handWork, const JoinedBase& base)
        : m_project(project), m_level(level), m_generated(generated), m_handWork(handWork),
          m_base(base), m_plan(survey())
    {
    }

    void run(const QList<Opening>& openings)
    {
        m_base.notices.removeIf([](const Notice& notice) { return notice.isAboutOpening; });
        const QList<QList<QPoint>> ends = linkedPositions();
        QSet<QPoint> wanted;
        for (const Opening& opening : openings) {
            const bool canMeet =
                std::ranges::any_of(opening.open, [this](QPoint at) { return isUsable(at); });
            for (const QPoint at : canMeet ? opening.open : opening.free)
                wanted.insert(at);
        }
        for (const QList<QPoint>& end : ends)
            wanted += QSet<QPoint>(end.begin(), end.end());
        fillPassagesBut(wanted);
        if (!m_plan.hasFloor())
            return;

        for (const QList<QPoint>& end : ends) {
            if (!firstJoined(end) && !m_plan.has(end.constLast(), FloorPlan::Sealed))
                dig(end, -1);
        }
        for (const Opening& opening : openings)
            join(opening);
    }

private:
    FloorPlan survey() const
    {
        return {m_project.legend, m_level, m_base.content, m_handWork, m_generated};
    }

    /// Returns, for all stairs and each other end of a link, the positions that cover it.
    QList<QList<QPoint>> linkedPositions() const
    {
        QList<LinkEnd> ends;
        for (const WorldLink& link : linksOf(m_project))
            ends << link.from << link.to;
        ends.removeIf([this](const LinkEnd& end) { return end.level != m_level.id; });
        QList<QPoint> cells;
        for (const LinkEnd& end : std::as_const(ends)) {
            if (end.cell)
                cells.append(*end.cell);
        }
        for (const MapObject& entity : m_plan.entities()) {
            const auto findsIt = [&](const LinkEnd& end) {
                return end.object != 0 ? end.object == entity.id
                                       : !end.name.isEmpty() && end.name == entity.name;
            };
            if (m_project.legend.roleOf(entity.type) == EntityType::Role::Stairs ||
                std::ranges::any_of(std::as_const(ends), findsIt))
                cells.append(entity.cell());
        }
        QList<QList<QPoint>> positions;
        for (const QPoint cell : std::as_const(cells)) {
            QList<QPoint>& over = positions.emplace_back();
            forEachCell(m_plan.body().positionsOver({cell, cell}),
                        [&](QPoint at) { over.append(at); });
        }
        return positions;
    }

    /// Returns true if the character fits there, or could after digging.
    bool isUsable(QPoint position) const
    {
        bool fits = true;
        forEachCell(m_plan.body().at(position), [&](QPoint cell) {
            fits = fits && m_plan.has(cell, FloorPlan::Floor | FloorPlan::Free);
        });
        return fits;
    }

    std::optional<QPoint> firstJoined(const QList<QPoint>& positions) const
    {
        const auto found =
            std::ranges::find_if(positions, [this](QPoint at) { return m_plan.isJoined(at); });
        return found == positions.end() ? std::nullopt : std::optional(*found);
    }

    /// Returns true if the designer has painted, locked or placed something in the passage.
    bool isBuiltOn(const Patch& passage) const
    {
        return std::ranges::any_of(passage.cells, [this](const Patch::CellChange& change) {
            return m_plan.has(change.at, FloorPlan::ByHand) ||
                   std::ranges::any_of(m_plan.entities(), [&](const MapObject& entity) {
                       return entity.cells().contains(change.at);
                   });
        });
    }

    void fillPassagesBut(const QSet<QPoint>& wanted)
    {
        bool hasFilled = false;
        for (qsizetype index = m_base.adjustments.size() - 1; index >= 0; --index) {
            const Patch passage = m_base.adjustments.at(index);
            if (!isPassage(passage) || wanted.contains(passage.cells.first().at) ||
                isBuiltOn(passage))
                continue;
            for (const Patch::CellChange& change : passage.cells.first(passage.cells.size() / 2))
                m_base.content.cells.set(change.at, change.cell);
            m_base.adjustments.remove(index);
            // The props that it removed are lost until the next new seed.
            if (!passage.removed.isEmpty())
                m_base.adjustments.insert(index, {.removed = passage.removed});
            hasFilled = true;
        }
        if (hasFilled)
            m_plan = survey();
    }

    /// Returns the zone before all locked doors, or -1 if the level has no way in yet.
    int frontZone() const
    {
        const int zone = m_plan.entryZone();
        return zone < 0 && m_firstOpening ? m_plan.partAt(*m_firstOpening).zone : zone;
    }

    bool dig(const QList<QPoint>& sources, int zone)
    {
        const std::vector<QPoint> passage =
            findPassage(m_project.legend, m_level, m_plan, sources, zone);
        if (passage.empty())
            return false;
        const Patch patch = digPassage(m_project.legend, m_plan, m_base.content, passage);
        patch.applyTo(m_base.content);
        m_base.adjustments.append(patch);
        m_plan = survey();
        return true;
    }

    /// Returns the first of `positions` that is joined, after digging to one if necessary.
    std::optional<QPoint> reach(const QList<QPoint>& positions, bool prefersFirst)
    {
        if (const std::optional<QPoint> joined = firstJoined(positions))
            return joined;
        QList<QPoint> usable = positions;
        usable.removeIf([this](QPoint at) { return !isUsable(at); });
        const int front = frontZone();
        const bool isDug = (prefersFirst && dig(usable.mid(0, 1), front)) || dig(usable, front) ||
                           (front >= 0 && dig(usable, -1));
        return isDug ? firstJoined(positions) : std::nullopt;
    }

    /// In side view, makes an opening usable both ways. The climbs go when the opening does.
    void addClimbsTo(QPoint position)
    {
        if (!m_level.rules.movement.isSideView())
            return;
        const MapContent after = withClimbsTo(m_project.legend, m_level.rules.movement, m_plan,
                                              m_base.content, position, m_firstOpening);
        if (after == m_base.content)
            return;
        m_base.adjustments.append(passagePatch(m_base.content, after, position));
        m_base.content = after;
        m_plan = survey();
    }

    void join(const Opening& opening)
    {
        std::optional<QPoint> reached = reach(opening.open, false);
        if (!reached)
            reached = reach(opening.free, true);
        if (!reached) {
            if (!opening.open.isEmpty())
                m_base.notices.append({Tr::tr("No passage can reach the neighbour's opening here "
                                              "without cutting paint or "
                                              "locks, or joining two rooms."),
                                       opening.open.first(), true});
            return;
        }
        addClimbsTo(*reached);
        m_firstOpening = m_firstOpening.value_or(*reached);
        const auto beginsThere = [&](const Patch& patch) {
            return isPassage(patch) && patch.cells.first().at == *reached;
        };
        if (m_plan.partAt(*reached).zone != frontZone() &&
            std::ranges::any_of(std::as_const(m_base.adjustments), beginsThere))
            m_base.notices.append(
                {Tr::tr(
                     "The way to the neighbour begins behind a locked door, because no passage can "
                     "lead around the rooms there."),
                 reached, true});
    }

    const Project& m_project;
    const Level& m_level;
    const QRegion& m_generated;
    const HandWork& m_handWork;
    const JoinedBase& m_base;
    FloorPlan m_plan;
    std::optional<QPoint> m_firstOpening;
};

} // namespace

void joinToWorld(const Project& project, const Level& level, const QRegion& generated,
                 const HandWork& handWork, const QList<Opening>& openings, const JoinedBase& base)
{
    const bool hasWork = project.world.contains(level.id) ||
                         std::ranges::any_of(std::as_const(base.adjustments), isPassage);
    if (hasWork && !generated.isEmpty())
        Joiner(project, level, generated, handWork, base).run(openings);
}

} // namespace mapwright
