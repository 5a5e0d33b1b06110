#include "core/generate/generator.h"

class ThrowsOnRun : public QObject, public mapwright::Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    mapwright::GeneratorInfo info() const override { return {.id = "faulty"}; }
    void generate(mapwright::Generation& /*generation*/) const override
    {
        throw std::out_of_range("index past the end");
    }
};

#include "throws_on_run.moc"
