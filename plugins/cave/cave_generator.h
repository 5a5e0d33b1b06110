#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Smooths random noise into caves with a cellular automaton.
class CaveGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
