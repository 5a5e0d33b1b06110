#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Places one named entity, such as stairs, in the open or in a building with a door.
class LandmarkGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
