#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// A platformer that runs from left to right, in groups of like challenges with rests between them.
class HillsGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
