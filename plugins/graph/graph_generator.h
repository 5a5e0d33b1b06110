#pragma once

#include "core/generate/generator.h"

#include <QObject>

namespace mapwright {

/// Lays out a graph of rooms, which the designer draws or the generator invents.
class GraphGenerator : public QObject, public Generator {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MAPWRIGHT_GENERATOR_IID)
    Q_INTERFACES(mapwright::Generator)

public:
    GeneratorInfo info() const override;
    void generate(Generation& generation) const override;
    QSize neededSize(const QVariantMap& parameters, const Legend& legend,
                     const QList<Prefab>& prefabs, const Movement& movement) const override;
};

} // namespace mapwright
