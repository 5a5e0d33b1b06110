// Usage: world-bench Times the checks of items and worlds, and prints the milliseconds as JSON.

#include "core/analysis/world_check.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "tests/bench/timing.h"
#include "tests/core/plain_game.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/model/world_geometry.h"
#include <iostream>

using namespace mapwright;
using namespace mapwright::test;

namespace {

constexpr int worldSide = 10;
constexpr int smallKeys = 12;
constexpr int levers = 6;

/// Returns 100 levels of a preset in a square, each joined to its neighbours.
Project worldOf(const QString& presetId)
{
    const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    const QList<Preset> presets = installedPresets();
    Project project = standardProject();
    for (int index = 0; index < worldSide * worldSide; ++index) {
        Level level = levelFor(project, *findBy(presets, &Preset::id, presetId), generators);
        level.recipe.seed = index + 1;
        const QSize pixels = pixelSizeOf(level);
        project.world.places[project.addLevel(level)] = {
            {index % worldSide * pixels.width(), index / worldSide * pixels.height()}};
    }
    for (Level& level : project.levels)
        adoptBase(level, runRecipe(Project(project), level, generators));
    return project;
}

/// Times the verdict after each of many strokes of three cells, alone and as part of the world.
QJsonObject timeStrokes(const QString& presetId)
{
    Project project = worldOf(presetId);
    WorldChecker checker;
    QJsonObject results;
    results["first"] = timeOf([&] { results["ok"] = checker.check(project).isOk(); });
    QList<double> own;
    QList<double> whole;
    QList<double> committed;
    Random random(1);
    for (int stroke = 0; stroke < 400; ++stroke) {
        Project edited = project;
        Level& level = edited.levels[random.below(edited.levels.size())];
        const QPoint first = cellWithin(random, level.bounds().adjusted(1, 1, -3, -1));
        const Cell paint{terrainId(stroke % 2 == 0 ? u"wall" : u"floor")};
        forEachCell(QRect(first, QSize(3, 1)),
                    [&](QPoint cell) { level.baseTerrain().paint.set(cell, paint); });
        findProblems(edited, level);
        own.append(timeOf([&] { findProblems(edited, level); }));
        whole.append(timeOf([&] { checker.check(project, &level); }));
        committed.append(timeOf([&] { checker.check(edited); }));
        checker.check(project);
    }
    results["level"] = medianOf(own);
    results["world"] = medianOf(whole);
    results["committed"] = medianOf(committed);
    std::ranges::sort(whole);
    results["world slow"] = whole[whole.size() * 9 / 10];
    return results;
}

/// Returns a hall with a row of rooms. Twelve have a small door and a small key, and the others a
/// gate of their own lever. In a `hub`, they can be opened in any order. Otherwise the doors are in
/// the hall.
Project dungeon(bool isHub)
{
    constexpr int rooms = smallKeys + levers;
    TextWorld world{{{"#", "#", "@", "k"}}};
    QStringList& rows = world.maps[0];
    for (int room = 0; room < rooms; ++room) {
        const bool hasGate = room % 3 == 2;
        rows[0] += hasGate ? "$##" : "k##";
        rows[1] += hasGate ? "S##" : (isHub ? "K##" : ".##");
        rows[2] += hasGate || isHub ? "..." : ".K.";
        rows[3] += hasGate ? "s##" : "###";
        if (hasGate)
            world.wires.insert({{0, 3 * room + 1, 3}, {0, 3 * room + 1, 1}});
    }
    rows[2].back() = u'>';
    return world.project();
}

QJsonObject timeDungeon(bool isHub)
{
    const Project project = dungeon(isHub);
    Report report;
    return {
        {"verdict", medianTime(9, [&](int) { report = findProblems(project, project.levels[0]); })},
        {"route", medianTime(3, [&](int) { addRoute(report, project, project.levels[0]); })},
        {"ok", report.isOk()}};
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        const QJsonObject results{{"caverns", timeStrokes("caverns")},
                                  {"fortress", timeStrokes("fortress")},
                                  {"hub", timeDungeon(true)},
                                  {"chain", timeDungeon(false)}};
        std::cout << QJsonDocument(results).toJson().toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
