// Usage: recheck-bench Times the verdict after strokes in a small and a huge level, and prints the
// milliseconds as JSON.

#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "core/themes/art_warnings.h"
#include "tests/bench/timing.h"
#include "tests/core/fixtures.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>
#include <numeric>

using namespace mapwright;
using namespace mapwright::test;

namespace {

constexpr int strokes = 400;

/// `recipe` is the id of a preset, or else of a generator.
Project generated(const QString& recipe, int side)
{
    const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    const QList<Preset> presets = installedPresets();
    Project project = standardProject();
    const Preset* preset = findBy(presets, &Preset::id, recipe);
    Preset chosen = preset ? *preset : *findBy(presets, &Preset::id, "caverns");
    chosen.size = {side, side};
    Level level = levelFor(project, chosen, generators);
    if (!preset)
        level.recipe.steps.resize(1);
    level.recipe.seed = 1;
    adoptBase(level, runRecipe(project, level, generators));
    project.addLevel(level);
    return project;
}

/// Times what the editor does after each of many strokes of 12×2 cells, and undoes each again.
QJsonObject timeStrokes(const QString& recipe, int side)
{
    const Project project = generated(recipe, side);
    LevelChecker checker;
    ArtChecker artChecker;
    Report report;
    const auto check = [&](const Level& level) {
        report = checker.findProblems(project, level);
        artChecker.addWarnings(report, project, level);
    };
    const auto checkWhole = [&](const Level& level) {
        Report whole = findProblems(project, level);
        addArtWarnings(whole, project, level);
        return whole.problems;
    };
    QJsonObject results{{"whole", medianTime(3, [&](int) { checkWhole(project.levels.first()); })}};
    check(project.levels.first());
    const qsizetype problems = report.problems.size();
    QList<double> times;
    int changedVerdicts = 0;
    Random random(1);
    for (int stroke = 0; stroke < strokes; ++stroke) {
        Level level = project.levels.first();
        const QSize size = stroke % 4 < 2 ? QSize(12, 2) : QSize(2, 12);
        const Cell paint{terrainId(stroke % 2 == 0 ? u"wall" : u"floor")};
        forEachCell(QRect(cellWithin(random, level.bounds().adjusted(1, 1, -13, -13)), size),
                    [&](QPoint cell) { level.baseTerrain().paint.set(cell, paint); });
        times.append(timeOf([&] { check(level); }));
        changedVerdicts += int(report.problems.size() != problems);
        if (stroke % 100 == 0 && report.problems != checkWhole(level))
            throw Error("The verdict is not that of a whole check");
        check(project.levels.first());
    }
    results["median"] = medianOf(times);
    results["mean"] = std::accumulate(times.begin(), times.end(), 0.0) / strokes;
    std::ranges::sort(times);
    results["slow"] = times[strokes * 9 / 10];
    results["slowest"] = times.last();
    results["changed"] = changedVerdicts;
    return results;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        QJsonObject results;
        for (const QString recipe : {"cave", "caverns", "fortress"})
            results[recipe] = QJsonObject{{"small", timeStrokes(recipe, 256)},
                                          {"huge", timeStrokes(recipe, 4096)}};
        std::cout << QJsonDocument(results).toJson().toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
