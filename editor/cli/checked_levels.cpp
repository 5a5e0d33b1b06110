#include "editor/cli/checked_levels.h"

#include "core/base/tr.h"
#include "editor/cli/console.h"
#include "editor/cli/movement_options.h"

#include <numeric>

namespace mapwright::cli {

QList<QCommandLineOption> checkOptions()
{
    const QCommandLineOption level{
        "level", Tr::tr("The project's level to work on. Default: all of them."), "NAME"};
    return movementOptions() + blockingOptions() + QList{level};
}

QList<qsizetype> prepareLevels(const Arguments& args, OpenedLevel& opened,
                               BlockingOptions& blocking)
{
    Project& project = opened.project;
    QList<qsizetype> indexes{opened.index};
    if (!args.has("level")) {
        indexes.resize(project.levels.size());
        std::iota(indexes.begin(), indexes.end(), 0);
    }
    QList<int> ids;
    for (const qsizetype index : std::as_const(indexes))
        ids.append(project.levels[index].id);
    applyRuleOptions(args, project, ids, blocking);
    return indexes;
}

QString withShownPlace(const Level& level, const QString& message, std::optional<QPoint> cell)
{
    return withPlace(message, cell ? std::optional(*cell + level.tiled.origin) : std::nullopt);
}

QString levelHeading(const Level& level)
{
    return Tr::tr("Level \"%1\":").arg(level.name);
}

} // namespace mapwright::cli
