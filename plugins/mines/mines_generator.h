#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// A platformer from a grid of room templates, with a way from the top to the bottom.
class MinesGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
    QList<Prefab> startingPrefabs() const override;
};

} // namespace mapwright
