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
    explicit LocksBefore(const Project& project) : m_report(WorldChecker().check(project))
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
        m_known[pair.first] = m_known[pair.second] = first ? first : second;
        return true;
    }

private:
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
    QList<LevelPair> apart = edited.world.apart;
    apart.removeIf([&](LevelPair pair) { return !touching.contains(pair); });
    std::optional<LocksBefore> locks;
    for (const LevelPair pair : touching) {
        if (former.contains(pair) || apart.contains(pair))
            continue;
        if (!locks)
            locks.emplace(edited);
        if (!locks->join(pair) && isGenerated(pair.first) && isGenerated(pair.second))
            apart.append(pair);
    }
    project.world.apart = apart;
}

} // namespace mapwright
