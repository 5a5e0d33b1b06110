#include <core/generate/generator.h>

using namespace mapwright;

/// A whole generator. Its parameters become the editor's form and the command line's keys.
class Meadow : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override
    {
        return {.id = "meadow",
                .name = tr("Meadow"),
                .description = tr("Grass with a few trees."),
                .theme = "overworld",
                .parameters = {
                    Parameter::share("density", 10, tr("Density"), tr("The chance of a tree.")),
                    Parameter::terrain("land", "grass", tr("Land"), tr("The open ground.")),
                    Parameter::terrain("tree", "trees", tr("Tree"), tr("What grows on it.")),
                }};
    }

    void generate(Generation& generation) const override
    {
        const Cell land = generation.legend().placed(generation.terrain("land"), {});
        const Cell tree = generation.legend().placed(generation.terrain("tree"), land);
        const Share density = generation.share("density");
        Raster<Cell>& cells = generation.cells();
        for (int y = 0; y < cells.height(); ++y) {
            generation.progress(double(y) / cells.height());
            for (Cell& cell : cells.row(y))
                cell = generation.random().chance(density) ? tree : land;
        }
        generation.addFrame(tr("Trees are sown"));
    }
};

#include "meadow.moc"
