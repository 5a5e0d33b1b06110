#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Creates land, erodes its coasts, and then adds inland features and entities.
class IslandGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
