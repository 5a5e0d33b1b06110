#include "tests/fuzz/follow_ups.h"
#include "core/analysis/check.h"
#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/project/project_json.h"
#include "core/generate/generator_registry.h"
#include "core/generate/room_graph_arrangement.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "core/render/level_painter.h"
#include "tests/core/tiled_fixtures.h"

#include <QScopeGuard>

namespace mapwright::test {

namespace {

/// Larger levels reach no additional code, and would use up the fuzzing time.
bool isQuickToDraw(const Level& level)
{
    return std::max({level.size.width(), level.size.height()}) <= 130 &&
           std::max(level.tileSize.width(), level.tileSize.height()) <= 64;
}

void requireSameBytes(const QByteArray& first, const QByteArray& second)
{
    const auto [left, right] = std::ranges::mismatch(first, second);
    if (left == first.end() && right == second.end())
        return;
    constexpr qsizetype context = 80;
    const qsizetype start = std::max<qsizetype>(left - first.begin() - context, 0);
    throw Error("saving it again gives other bytes: " + first.mid(start, 2 * context).simplified() +
                " | " + second.mid(start, 2 * context).simplified());
}

/// Returns the saved bytes.
QByteArray requireSameAfterSaving(const Project& project, const QDir& folder, bool isExact)
{
    QByteArray saved = writeProject(project, folder);
    const Project reopened = readProject(saved, folder);
    requireSameBytes(saved, writeProject(reopened, folder));
    if (isExact && reopened != project)
        throw Error("it differs after saving and opening");
    return saved;
}

ExportSettings someExportSettings(const QDir& folder, Random& random)
{
    const QStringList names{"map.tmx", "map.tmj", "map.ldtk", "map.world"};
    return {.path = folder.filePath(names[random.below(names.size())]),
            .encoding = Encoding(random.below(5)),
            .preset = ExportSettings::Preset(random.below(2) * random.below(5)),
            .tilesets = ExportSettings::Tilesets(random.below(3)),
            .collision = ExportSettings::Collision(random.below(4)),
            .copiesImages = random.below(4) == 0};
}

/// Each step may refuse the level with an Error, but a map that was written must open.
void useLevel(const Project& project, const Level& level, QDir output, Random& random)
{
    const auto removal = qScopeGuard([&] { output.removeRecursively(); });
    checkLevel(project.legend, level);
    writeTextLevel(project.legend, level);
    errorOf([&] { renderThumbnail(project, level, {96, 96}); });
    const ExportSettings settings = someExportSettings(output, random);
    if (settings.path.endsWith(".world") && !std::ranges::all_of(project.levels, isQuickToDraw))
        return;
    if (!errorOf([&] { exportLevel(project, level, settings); }).isEmpty())
        return;
    const QString refusal = errorOf([&] { openProject(settings.path); });
    // A project may link to any file, and the export is not responsible for its content.
    const QString blamed = refusal.section(": ", 1, 1);
    if (!refusal.isEmpty() && (blamed.startsWith(output.path()) || !QFileInfo::exists(blamed)))
        throw Error(refusal);
}

} // namespace

void useProject(const Project& project, const QDir& sandbox, bool isExact)
{
    Random random(qChecksum(requireSameAfterSaving(project, sandbox, isExact)));
    for (const Level& level : project.levels) {
        if (isQuickToDraw(level))
            useLevel(project, level, sandbox.filePath("output"), random);
    }
}

void usePreset(const Preset& preset, const QDir& sandbox)
{
    const QString path = sandbox.filePath("again.mwpreset");
    savePreset(preset, path);
    const QByteArray saved = readFile(path);
    savePreset(openPreset(path), path);
    requireSameBytes(saved, readFile(path));

    const GeneratorRegistry generators;
    Project project = standardProject();
    const QString refusal = errorOf([&] {
        describe(preset, generators);
        if (preset.isWorld())
            addPresetWorld(project, preset, generators);
        else
            project.addLevel(levelFor(project, preset, generators));
    });
    if (refusal.isEmpty())
        useProject(project, sandbox, false);
}

void useGraph(RoomGraph graph)
{
    if (parseRoomGraph(writeRoomGraph(graph)) != graph)
        throw Error("it differs after writing and reading");
    const Project project = standardProject();
    findRoomGraphProblems(graph, project.legend, project.prefabs);
    placeRooms(graph);
}

} // namespace mapwright::test
