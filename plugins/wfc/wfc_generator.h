#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Builds a level from an example's patterns by overlapping wave function collapse.
class WfcGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
