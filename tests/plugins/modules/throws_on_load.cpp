#include "core/generate/generator.h"

class ThrowsOnLoad : public QObject, public mapwright::Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    mapwright::GeneratorInfo info() const override { throw std::logic_error("no declarations"); }
    void generate(mapwright::Generation& /*generation*/) const override {}
};

#include "throws_on_load.moc"
