// Times the presets and the repair for a wide character, and prints the processor's milliseconds
// as JSON.

#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "core/repair/repair.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <ctime>
#include <iostream>

using namespace mapwright;

namespace {

constexpr int seedCount = 3;

double processorTimeOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

class Measurements {
public:
    /// Returns the median time of a run for each preset of one level.
    QJsonObject ofPresets(int side) const
    {
        QJsonObject results;
        for (const Preset& preset : m_presets) {
            if (preset.isWorld())
                continue;
            QList<double> times;
            for (int seed = 1; seed <= seedCount; ++seed) {
                const Project project = projectOf(preset, side, seed);
                times << processorTimeOf(
                    [&] { runRecipe(project, project.levels.first(), m_generators); });
            }
            results[preset.id] = test::medianOf(times);
        }
        return results;
    }

    /// Returns the median time that it takes to fit a preset's level to a character of 2×2 cells.
    double ofWideRepair(const QString& id, int side) const
    {
        QList<double> times;
        for (int seed = 1; seed <= seedCount; ++seed) {
            const Project project = projectOf(*findBy(m_presets, &Preset::id, id), side, seed);
            Level level = project.levels.first();
            adoptBase(level, runRecipe(project, level, m_generators));
            level.rules.movement.width = 2;
            times << processorTimeOf([&] {
                if (repairLevel(project, level).steps.isEmpty())
                    throw Error(id + " needs no repair");
            });
        }
        return test::medianOf(times);
    }

private:
    Project projectOf(Preset preset, int side, int seed) const
    {
        Project project = standardProject();
        preset.size = {side, side};
        Level level = levelFor(project, preset, m_generators);
        level.recipe.seed = seed;

        project.addLevel(level);
        return project;
    }

    GeneratorRegistry m_generators = GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    QList<Preset> m_presets = installedPresets();
};

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        const Measurements measurements;
        QJsonObject repairs;
        constexpr int side = 512;
        for (const char* id : {"caverns", "fortress", "labyrinth"})
            repairs[id] = QJsonObject{{"side", side},
                                      {"small", measurements.ofWideRepair(id, side)},
                                      {"large", measurements.ofWideRepair(id, 2 * side)}};
        const QJsonObject results{{"presets", measurements.ofPresets(768)}, {"repairs", repairs}};
        std::cout << QJsonDocument(results).toJson().toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
