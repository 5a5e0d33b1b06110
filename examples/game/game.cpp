// Usage: game PROJECT SEED
// Makes the project's first level from a seed, with its paint and locks, and prints it.

#include <core/analysis/check.h>
#include <core/formats/files.h>
#include <core/formats/text_map.h>
#include <core/generate/recipe_runner.h>

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    using namespace mapwright;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::optional<quint64> seed = parseSeed(arguments.value(2));
    if (!seed) {
        std::cerr << "Usage: game PROJECT SEED\n";
        return 2;
    }
    try {
        const GeneratorRegistry generators =
            GeneratorRegistry::load(GeneratorRegistry::standardFolders() << GENERATOR_FOLDER);
        const Project project = openProject(arguments[1]);
        Level level = project.levels.first();
        level.recipe.seed = *seed;
        adoptBase(level, runRecipe(project, level, generators));

        // A real game would read level.terrainAt() and the objects, or the Autotiler's tiles.
        std::cout << writeTextLevel(project.legend, level).toStdString();
        if (!checkLevel(project.legend, level).isOk())
            std::cerr << "This level cannot be finished; try another seed.\n";
        return 0;
    } catch (const Error& error) {
        std::cerr << error.message().toStdString() << '\n';
        return 1;
    }
}
