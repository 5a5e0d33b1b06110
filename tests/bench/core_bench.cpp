// Usage: core-bench WFC_EXAMPLE CAVE_OUT [GRAPH.dot]
// Times work in process, and prints the milliseconds as
// JSON. Writes the cave's walkable cells, one byte each, so that another program can label their
// regions.

#include "core/analysis/check.h"
#include "core/base/file_io.h"
#include "core/formats/project/built_in.h"
#include "core/generate/recipe_runner.h"
#include "core/movement/surface.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/edit/resize.h"
#include "core/generate/needed_size.h"
#include "core/generate/script_steps.h"
#include "core/generate/toolkit/room_graph.h"
#include "tests/plugins/sample_graphs.h"
#include <iostream>

using namespace mapwright;
using test::medianTime;

namespace {

constexpr int caveSide = 2048;

using PlainField = std::vector<quint8>;

/// Counts the walls within `radius` of a cell, excluding the cell itself.
int wallsAround(const PlainField& walls, int x, int y, int radius)
{
    int count = -walls[y * caveSide + x];
    for (int row = y - radius; row <= y + radius; ++row) {
        for (int column = x - radius; column <= x + radius; ++column) {
            if (row >= 0 && column >= 0 && row < caveSide && column < caveSide)
                count += walls[row * caveSide + column];
        }
    }
    return count;
}

/// A naive implementation of the cave's rules.
PlainField plainCave(quint64 seed)
{
    Random random(seed);
    PlainField walls(std::size_t{caveSide} * caveSide);
    for (int pass = 0; pass <= 7; ++pass) {
        PlainField next(walls.size());
        const auto isWall = [&](int x, int y) {
            if (x == 0 || y == 0 || x == caveSide - 1 || y == caveSide - 1)
                return true;
            if (pass == 0)
                return random.chance(Share(40));
            const int neighbours = wallsAround(walls, x, y, 1);
            if (walls[y * caveSide + x] != 0)
                return neighbours >= 4;
            return neighbours >= 5 || (pass <= 4 && wallsAround(walls, x, y, 2) <= 2);
        };
        for (int y = 0; y < caveSide; ++y) {
            for (int x = 0; x < caveSide; ++x)
                next[y * caveSide + x] = quint8(isWall(x, y));
        }
        walls = std::move(next);
    }
    return walls;
}

QJsonObject measure(const QString& examplePath, const QString& cavePath, const QString& graphPath)
{
    const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    const Project project = standardProject();
    const auto levelOf = [&](const QString& generator, int side) {
        Level level = Level::blank(generator, {side, side}, "cave");
        appendStep(level.recipe, generators.require(generator).info);
        return level;
    };
    QJsonObject results;

    Level cave = levelOf("cave", caveSide);
    results["cave"] = medianTime(15, [&](int) { runRecipe(project, cave, generators); });
    results["plain cave"] = medianTime(3, [&](int run) {
        results["plain walls"] = qint64(std::ranges::count(plainCave(run), 1));
    });

    Level scripted = Level::blank("script", cave.size, cave.theme);
    appendStep(scripted.recipe, declarationsOf(":/examples/scripts/cave.lua"));
    Base scriptedBase;
    results["lua cave"] =
        medianTime(3, [&](int) { scriptedBase = runRecipe(project, scripted, generators); });
    results["lua cave is equal"] = scriptedBase.cells == runRecipe(project, cave, generators).cells;

    adoptBase(cave, runRecipe(project, cave, generators));
    const Raster<quint8> walkable = walkableCells(project.legend, cave);
    results["regions"] =
        medianTime(15, [&](int) { results["region count"] = Regions(walkable).count(); });
    writeFile(cavePath, QByteArrayView(walkable.values()).toByteArray());

    Level collapse = levelOf("wfc", 128);
    collapse.recipe.steps.first().parameters.insert(
        {{"example", QString::fromUtf8(readFile(examplePath))},
         {"n", 3},
         {"symmetry", 8},
         {"wrap", true},
         {"border", false}});
    int failures = 0;
    results["wfc"] = medianTime(25, [&](int run) {
        collapse.recipe.seed = run;
        try {
            runRecipe(project, collapse, generators);
        } catch (const GenerationError&) {
            ++failures;
        }
    });
    results["wfc failures"] = failures;

    // Both get the size that the graph needs, and both draw the same prefabs.
    Level drawn = levelFor(project, generators.require("graph").info);
    drawn.recipe.steps.first().parameters["graph"] =
        graphPath.isEmpty() ? test::graphs::dotOf(test::graphs::fortress())
                            : QString::fromUtf8(readFile(graphPath));
    resizeForReroll(drawn, sizeToFit(project, drawn, drawn.recipe, generators));
    Level grown = levelFor(project, generators.require("rooms").info);
    resizeForReroll(grown, drawn.size);
    const qsizetype rooms =
        parseRoomGraph(drawn.recipe.steps.first().parameters["graph"].toString()).rooms.size();
    grown.recipe.steps.first().parameters["count"] = rooms;
    results["graph rooms"] = rooms;
    for (Level* level : {&drawn, &grown}) {
        constexpr int seeds = 100;
        results[level->recipe.steps.first().generator] =
            test::timeOf([&] {
                for (level->recipe.seed = 1; level->recipe.seed <= seeds; ++level->recipe.seed)
                    runRecipe(project, *level, generators);
            }) /
            seeds;
    }
    return results;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        std::cout << QJsonDocument(
                         measure(arguments.value(1), arguments.value(2), arguments.value(3)))
                         .toJson()
                         .toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
