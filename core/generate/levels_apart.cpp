#include "core/generate/levels_apart.h"

#include "core/analysis/reachability.h"
#include "core/analysis/world_check.h"
#include "core/generate/openings.h"
#include "core/model/world_geometry.h"

namespace mapwright {

namespace {

/// Returns the pairs of levels that touch, those with the longest border first.
QList<LevelPair> touchingLevels(Project project)
{
    project.world.links.clear();
    QList<Border> borders = bordersOf(project);
    std::ranges::stable_sort(borders, std::greater(), [](const Border& border) {
        return border.cells.width() + border.cells.height();
    });
    QList<LevelPair> pairs;
    for (const Border& border : std::as_const(borders)) {
        if (border.level < border.neighbour)
            pairs.append({border.level, border.neighbour});
    }
    return pairs;
}

/// Says which of a world's locks stand between its start and each level.
class LocksBefore {
public:
    LocksBefore(const Project& project, QList<LevelPair> joined)
        : m_report(WorldChecker().check(project)), m_joined(std::move(joined))
    {
        for (const std::shared_ptr<const Report>& report : std::as_const(m_report.levels)) {
            if (report->reachability)
                m_locks += report->reachability->locks();
        }
        m_locks.removeDuplicates();
    }

    /// Returns false if a passage between the levels would lead around a lock.
    bool join(LevelPair pair)
    {
        const std::optional<QStringList> first = locksOf(pair.first);
        const std::optional<QStringList> second = locksOf(pair.second);
        if (first && second)
            return first == second;
        m_joined.append(pair);
        if (first)
            spread(pair.second, *first);
        else if (second)
            spread(pair.first, *second);
        return true;
    }

private:
    /// Gives a level that had no way in, and those that it is joined to, the locks of a neighbour.
    void spread(int levelId, const QStringList& locks)
    {
        if (locksOf(levelId))
            return;
        m_known[levelId] = locks;
        for (const auto& [first, second] : std::as_const(m_joined)) {
            if (first == levelId || second == levelId)
                spread(first == levelId ? second : first, locks);
        }
    }

    /// Returns nullopt if there is no way to the level yet.
    std::optional<QStringList> locksOf(int levelId)
    {
        if (m_known.contains(levelId))
            return m_known[levelId];
        const std::shared_ptr<const Report> report = m_report.levels.value(levelId);
        if (!report || !report->reachability)
            return std::nullopt;
        const auto isEnteredWith = [&](const Reachability::ItemTest& holds) {
            return std::ranges::any_of(report->reachability->explore(holds, Reachability::noItem),
                                       std::identity());
        };
        QStringList locks = m_locks;
        locks.removeIf([&](const QString& lock) {
            return isEnteredWith([&](const QString& item) { return item != lock; });
        });
        return m_known[levelId] =
                   isEnteredWith(Reachability::anyItem) ? std::optional(locks) : std::nullopt;
    }

    WorldReport m_report;
    QList<LevelPair> m_joined;
    QStringList m_locks;
    QHash<int, std::optional<QStringList>> m_known;
};

} // namespace

void keepLevelsApart(Project& project, const Project& before, const GeneratorRegistry& generators)
{
    const Project edited = project;
    if (edited.world.apart.isEmpty() && bordersOf(edited) == bordersOf(before))
        return;
    const QList<LevelPair> touching = touchingLevels(edited);
    const QList<LevelPair> former = touchingLevels(before);
    const auto isGenerated = [&](int id) {
        return !edited.level(id)->fill && !generatedCells(*edited.level(id), generators).isEmpty();
    };
    const auto areGenerated = [&](LevelPair pair) {
        return isGenerated(pair.first) && isGenerated(pair.second);
    };
    QList<LevelPair> apart = edited.world.apart;
    apart.removeIf([&](LevelPair pair) { return !touching.contains(pair); });
    QList<LevelPair> joined;
    QList<LevelPair> added;
    for (const LevelPair pair : touching) {
        if (!apart.contains(pair))
            (former.contains(pair) ? joined : added).append(pair);
    }
    if (std::ranges::any_of(std::as_const(added), areGenerated)) {
        LocksBefore locks(edited, joined);
        for (const LevelPair pair : std::as_const(added)) {
            if (!locks.join(pair) && areGenerated(pair))
                apart.append(pair);
        }
    }
    project.world.apart = apart;
}

} // namespace mapwright
