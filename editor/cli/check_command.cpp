#include "core/analysis/metrics.h"
#include "core/base/tr.h"
#include "core/themes/art_warnings.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/checked_levels.h"
#include "editor/cli/console.h"

#include "core/analysis/route_legs.h"
#include "core/analysis/suggested_conventions.h"
#include "core/analysis/world_check.h"
#include "core/base/file_io.h"
#include "core/formats/document/folder_rules.h"
#include "core/formats/registry.h"
#include "core/play/route_lines.h"
#include "core/storage/map_folder.h"
#include "editor/cli/convention_options.h"
#include "editor/cli/movement_options.h"
#include <QJsonArray>
#include <QJsonObject>

namespace mapwright::cli {

namespace {

/// Returns each position of a route, with its level.
QJsonArray stepsJson(const Project& project, const Route& route)
{
    QJsonArray steps;
    for (qsizetype index = 0; index < route.positions.size(); ++index) {
        const Level& level = *project.level(route.levels[index]);
        const QPoint shown = route.positions[index] + level.tiled.origin;
        steps.append(QJsonObject{{"level", level.name}, {"x", shown.x()}, {"y", shown.y()}});
    }
    return steps;
}

/// Returns the path of the character's middle along a route, in cells.
QJsonArray routeJson(const Project& project, const NavWorld& world, const QList<RouteMove>& moves)
{
    QJsonArray pieces;
    for (const RouteLine& line : linesOf(world, moves)) {
        const Level& level = *project.level(line.levelId);
        QJsonArray points;
        for (const QPointF point : line.points.translated(level.tiled.origin))
            points.append(QJsonArray{point.x(), point.y()});
        pieces.append(
            QJsonObject{{"level", level.name}, {"air", line.isInAir}, {"points", points}});
    }
    return pieces;
}

void appendProblems(QJsonArray& json, const QString& file, const Project& project,
                    const Level& level, const QList<Problem>& problems)
{
    qsizetype cause = 0;
    for (const Problem& problem : problems) {
        if (!problem.isConsequence)
            cause = json.size();
        const QPoint shown = problem.cell.value_or(QPoint()) + level.tiled.origin;
        QJsonObject entry{
            {"kind", keyOf(problem.kind)},
            {"severity", problem.isError() ? "error" : "warning"},
            {"message", problem.message},
            {"file", file},
            {"level", level.name},
            {"cause", problem.isConsequence ? QJsonValue(qint64(cause)) : QJsonValue()},
            {"x", problem.cell ? shown.x() : QJsonValue()},
            {"y", problem.cell ? shown.y() : QJsonValue()}};
        if (problem.replay)
            entry["steps"] = stepsJson(project, *problem.replay);
        json.append(entry);
    }
}

/// Collects the reports of several levels.
class ReportsJson {
public:
    explicit ReportsJson(bool hasRoutes) : m_hasRoutes(hasRoutes) {}

    void add(const QString& file, const Project& project, const Level& level, const Report& report)
    {
        appendProblems(m_problems, file, project, level, report.problems);
        appendProblems(m_intended, file, project, level, report.intended);
        QJsonObject entry{{"name", level.name},
                          {"file", file},
                          {"ok", report.isOk()},
                          {"goal", goalKey(report.goal)},
                          {"headline", headlineOf(report)},
                          {"metrics", metricsJson(measureLevel(project.legend, level, report))}};
        if (m_hasRoutes && !report.isInWorld && !report.moves.isEmpty())
            entry["route"] = routeJson(project, *report.navWorld, report.moves);
        m_levels.append(entry);
    }

    void addWorld(const QString& file, const Project& project, const WorldReport& world)
    {
        QJsonObject entry{{"file", file},
                          {"ok", world.isOk()},
                          {"goal", goalKey(world.goal)},
                          {"headline", headlineOf(world)},
                          {"start", project.level(world.startLevel)->name},
                          {"exit", project.level(world.exitLevel)->name},
                          {"path_length", world.pathLength ? *world.pathLength : QJsonValue()}};
        if (m_hasRoutes && !world.route.moves.isEmpty())
            entry["route"] = routeJson(project, *world.levels.first()->navWorld, world.route.moves);
        m_worlds.append(entry);
    }

    QJsonDocument document(bool isOk) const
    {
        QJsonObject json{{"ok", isOk},
                         {"metrics", m_levels.at(0)["metrics"]},
                         {"problems", m_problems},
                         {"levels", m_levels}};
        if (!m_intended.isEmpty())
            json["intended"] = m_intended;
        if (!m_worlds.isEmpty())
            json["worlds"] = m_worlds;
        return QJsonDocument(json);
    }

private:
    bool m_hasRoutes;
    QJsonArray m_problems;
    QJsonArray m_intended;
    QJsonArray m_levels;
    QJsonArray m_worlds;
};

QString problemLine(const Level& level, const Problem& problem)
{
    const QString text = withShownPlace(level, problem.message, problem.cell);
    if (problem.mark)
        return Tr::tr("intended: %1").arg(text);
    if (problem.isConsequence)
        return "    " + text;
    return problem.isError() ? Tr::tr("error: %1").arg(text) : Tr::tr("warning: %1").arg(text);
}

QStringList reportText(const Level& level, const Report& report)
{
    QStringList lines;
    for (const Problem& problem : report.problems + report.intended) {
        lines.append(problemLine(level, problem));
        if (problem.replay && !problem.mark)
            lines.append("    " +
                         Tr::tr("Steps from the start that lead there: %1")
                             .arg(textOf(legsOf(*report.navWorld, problem.replay->moves))));
    }
    if (report.marksSetAside > 0)
        lines << Tr::tr("%n problem(s) were marked as intended under another seed or other steps. "
                        "The marks return with those.",
                        nullptr, int(report.marksSetAside));
    if (report.navGrid) {
        lines << Tr::tr("Regions: %1").arg(report.regions.count())
              << Tr::tr("Walkable cells: %1").arg(report.walkableCells);
    }
    if (report.pathLength && !report.isInWorld)
        lines << Tr::tr("Steps from start to exit: %1").arg(*report.pathLength);
    return lines << headlineOf(report);
}

void suggestOptions(const Project& project, const Level& level, const Report& report)
{
    if (report.has(ProblemKind::NeedsBlocking) || report.has(ProblemKind::NoStart) ||
        report.has(ProblemKind::NoExit))
        printSuggestedOptions(project, level);

    if (report.has(ProblemKind::NeedsBlocking))
        printBlockingHint(level);
    if (report.has(ProblemKind::NoStart) && !report.has(ProblemKind::NoExit) &&
        level.hasOnlyTiles())
        printMessage(
            Tr::tr("If \"%1\" is entered through its exits, check it with --goal connected.")
                .arg(level.name));
    if (report.has(ProblemKind::NoExit) && level.rules.goal == Goal::Automatic &&
        level.recipe.steps.isEmpty() && report.walkableCells > 0)
        printMessage(
            Tr::tr("If \"%1\" needs no exit, check it with --goal connected.").arg(level.name));
}

/// Warns if a side-view map seems to have ladders or hazards that its rules do not name.
void warnOfUnnamedKinds(const Project& project, const Level& level, const QString& name)
{
    if (!level.rules.movement.isSideView())
        return;
    if (const Conventions suggested{.kinds = suggestConventions(project, level).kinds};
        !suggested.kinds.isEmpty())
        warn(Tr::tr("%1: its names suggest these options, without which those tiles are solid or "
                    "air: %2")
                 .arg(name, optionsFor(suggested)));
}

/// Warns if the level has none of the layers that its rules name, because a name may be misspelt.
void warnOfMissingLayers(const Level& level, const QString& name)
{
    const QStringList& names = level.rules.conventions.blockingLayers;
    bool isFound = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        isFound |= names.contains(layer.name, Qt::CaseInsensitive);
    });
    if (!names.isEmpty() && !isFound)
        warn(Tr::tr("%1 has no layer \"%2\", which the rules say blocks.")
                 .arg(name, names.join("\", \"")));
}

QStringList filesToCheck(const Arguments& args)
{
    QStringList files;
    for (const QString& operand : args.operands()) {
        if (!QFileInfo(operand).isDir()) {
            files.append(operand);
            continue;
        }
        const bool hasLegend =
            args.has("legend") || !readFolderRules(QDir(operand).filePath("map")).symbols.isEmpty();
        const QStringList found = levelFilesIn(operand, hasLegend);
        if (found.isEmpty())
            throw Error(Tr::tr("%1: the folder has no project or map")
                            .arg(QDir::toNativeSeparators(operand)));
        files += found;
    }
    files.removeDuplicates();
    return files;
}

/// One run of `check`, over any number of files.
class CheckRun {
public:
    explicit CheckRun(const Arguments& args)
        : m_args(args), m_files(filesToCheck(args)), m_blocking(args)
    {
    }

    Exit run()
    {
        for (const QString& file : std::as_const(m_files)) {
            try {
                checkFile(file);
            } catch (const Error& error) {
                if (m_files.size() == 1)
                    throw;
                printMessage(error.message());
                m_unreadable.append(file);
            }
        }
        m_blocking.requireAllFound();
        printSummary();
        if (m_args.has("save-rules") && m_unreadable.isEmpty())
            saveRules();
        if (!m_unreadable.isEmpty())
            return Exit::UsageError;
        return m_failed.isEmpty() && !m_hasFailedWorld ? Exit::Done : Exit::LevelFailed;
    }

private:
    void checkFile(const QString& file)
    {
        OpenedLevel opened = openLevel(m_args, file);
        const QList<qsizetype> indexes = prepareLevels(m_args, opened, m_blocking);
        const bool isOnlyFile = m_files.size() == 1;
        if (isOnlyFile)
            m_blocking.requireAllFound();
        const Project& project = opened.project;
        if (!m_movement && setsMovement(m_args))
            m_movement = project.levels[indexes.first()].rules.movement;
        if (isOnlyFile && !m_args.has("view") && !isProjectFile(file) &&
            looksLikeSideView(project, project.levels[indexes.first()]))
            printMessage(Tr::tr("If \"%1\" is seen from the side, check it with --view side.")
                             .arg(project.levels[indexes.first()].name));
        const bool needsWorld = std::ranges::any_of(indexes, [&](qsizetype index) {
            return project.world.contains(project.levels[index].id);
        });
        const WorldReport world = needsWorld ? checkWorld(project) : WorldReport();
        for (const qsizetype index : indexes) {
            const Level& level = project.levels[index];
            Report report = world.levels.contains(level.id) ? *world.levels[level.id]
                                                            : checkLevel(project, level);
            addArtWarnings(report, project, level);
            const QString path = QDir::toNativeSeparators(file);
            const QString name =
                isOnlyFile ? level.name : (isProjectFile(file) ? path + ": " + level.name : path);
            warnOfMissingLayers(level, name);
            warnOfUnnamedKinds(project, level, name);
            if (m_args.has("json"))
                m_json.add(file, project, level, report);
            else if (isOnlyFile && indexes.size() == 1)
                print(reportText(level, report));
            else
                print(QStringList{isOnlyFile ? levelHeading(level) : name + u':'}
                      << reportText(level, report) << QString());
            // In a folder, the first map's hints stand for all.
            if (!report.isOk() && (isOnlyFile || m_failed.isEmpty()))
                suggestOptions(project, level, report);
            if (!report.isOk())
                m_failed.append(name);
            ++m_levelCount;
        }
        if (needsWorld)
            addWorld(file, project, world);
    }

    /// A level of a world passes only with its world, even if `--level` names it alone.
    void addWorld(const QString& file, const Project& project, const WorldReport& world)
    {
        m_hasFailedWorld = m_hasFailedWorld || !world.isOk();
        if (m_args.has("json")) {
            m_json.addWorld(file, project, world);
            return;
        }
        if (world.pathLength)
            print(QStringList{Tr::tr("Steps from start to exit: %1").arg(*world.pathLength)});
        print(QStringList{headlineOf(world)});
    }

    void printSummary() const
    {
        if (m_args.has("json")) {
            print(
                m_json.document(m_failed.isEmpty() && !m_hasFailedWorld && m_unreadable.isEmpty()));
            return;
        }
        if (!m_failed.isEmpty() && (m_levelCount > 1 || m_files.size() > 1))
            print(QStringList{Tr::tr("Levels that fail: \"%1\"").arg(m_failed.join("\", \""))});
        if (!m_unreadable.isEmpty())
            print(QStringList{Tr::tr("Files that could not be checked: \"%1\"")
                                  .arg(m_unreadable.join("\", \""))});
        else if (m_levelCount > 1 && m_failed.isEmpty())
            print(QStringList{
                Tr::tr("All %n level(s) pass their checks.", nullptr, int(m_levelCount))});
        else if (m_files.size() > 1)
            print(QStringList{
                Tr::tr("%1 of %n level(s) pass their checks.", nullptr, int(m_levelCount))
                    .arg(m_levelCount - m_failed.size())});
    }

    /// Writes the rules for the first operand's folder. What the options do not say stays as it is.
    void saveRules() const
    {
        const QFileInfo first(m_args.operand(0));
        const QString path =
            (first.isDir() ? QDir(first.filePath()) : first.dir()).filePath(folderRulesName);
        const Conventions earlier = readFolderRules(path);
        Conventions given = m_blocking.byName();
        const Conventions::EmptyCell empty =
            std::exchange(given.emptyCell, Conventions::EmptyCell::Automatic);
        Conventions rules = given.saysWhatBlocks() ? given : earlier;
        rules.emptyCell = empty == Conventions::EmptyCell::Automatic ? earlier.emptyCell : empty;
        rules.warps = m_args.has("warp") ? given.warps : earlier.warps;
        rules.kinds = given.kinds.isEmpty() ? earlier.kinds : given.kinds;
        rules.movement = m_movement ? m_movement : earlier.movement;
        rules.entities = earlier.entities;
        rules.entities.insert(m_blocking.byName().entities);
        rules.symbols =
            m_args.has("legend") ? givenSymbols(m_args, m_files.first()) : earlier.symbols;
        const std::optional<int> goal = m_args.oneOf("goal", {"exit", "connected"});
        rules.goal = goal ? Goal(*goal + 1) : earlier.goal;
        aboutFile(path, [&] { writeFile(path, folderRulesFile(rules)); });
        printMessage(Tr::tr("The rules are saved in %1.").arg(QDir::toNativeSeparators(path)));
    }

    const Arguments& m_args;
    QStringList m_files;
    BlockingOptions m_blocking;
    /// The movement of the first level, if the options set it.
    std::optional<Movement> m_movement;
    ReportsJson m_json{m_args.has("route")};
    qsizetype m_levelCount = 0;
    QStringList m_failed;
    QStringList m_unreadable;
    bool m_hasFailedWorld = false;
};

} // namespace

Command checkCommand()
{
    const QCommandLineOption saveRules{
        "save-rules", Tr::tr("Save what blocks, the entities, the legend, the movement and the "
                             "goal for all maps in the folder of IN.")};
    const QCommandLineOption route{
        "route", Tr::tr("With --json, add the proven route from the start to the exit.")};
    return {"check",
            Tr::tr("Check that every level reaches its goal. Exits with 1 if not."),
            {{"IN",
              Tr::tr("Projects, maps, or folders of them: %1.")
                  .arg(listOfExtensions(Format::HoldsProject | Format::ReadsMaps)),
              true}},
            checkOptions() + QList{saveRules, jsonOption(), route},
            [](const Arguments& args) { return CheckRun(args).run(); }};
}

} // namespace mapwright::cli
