// Usage: side-bench    Times the check in side view, and prints the milliseconds as JSON.

#include "core/analysis/check.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/recipe_runner.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

using namespace mapwright;
using namespace mapwright::test;

namespace {

constexpr int seeds = 9;
constexpr int runs = 15;

/// Returns the median time of the whole check, route included, over several seeds of a preset.
/// With `view`, the levels are checked in that view instead of their own.
double timeCheck(const QString& presetId, QSize size, std::optional<View> view = {})
{
    static const GeneratorRegistry generators =
        GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    const QList<Preset> presets = installedPresets();
    QList<double> times;
    for (int seed = 1; seed <= seeds; ++seed) {
        Project project = standardProject();
        Preset preset = *findBy(presets, &Preset::id, presetId);
        preset.size = size;
        Level level = levelFor(project, preset, generators);
        level.recipe.seed = seed;
        adoptBase(level, runRecipe(project, level, generators));
        level.rules.movement.view = view.value_or(level.rules.movement.view);
        if (!checkLevel(project, level).reachesExit)
            throw Error(presetId + " cannot be finished");
        times.append(medianTime(runs, [&](int) { checkLevel(project, level); }));
    }
    return medianOf(times);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    try {
        const QJsonObject results{
            {"hills", timeCheck("hills", {400, 30})},
            {"hills from above", timeCheck("hills", {400, 30}, View::TopDown)},
            {"long hills", timeCheck("hills", {4000, 30})},
            {"mines", timeCheck("mines", {400, 30})},
            {"mines from above", timeCheck("mines", {400, 30}, View::TopDown)},
            {"deep mines", timeCheck("mines", {400, 300})},
            {"caverns", timeCheck("caverns", {400, 30})}};
        std::cout << QJsonDocument(results).toJson().toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 2;
    }
}
