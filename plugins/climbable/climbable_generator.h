#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Makes any shape a platformer level, with platforms and ladders.
class ClimbableGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
