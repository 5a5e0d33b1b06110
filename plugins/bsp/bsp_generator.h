#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Divides the map, puts a room in each part, and digs corridors across the dividing lines.
class BspGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
};

} // namespace mapwright
