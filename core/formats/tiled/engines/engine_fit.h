#pragma once

#include "core/formats/tiled/engines/engine_limits.h"
#include "core/model/level.h"

namespace mapwright {

/// Changes an export until an engine's loader can take it. Each change that shows, and all that
/// the loader will get wrong nonetheless, adds a line to the warnings.
class EngineFit {
public:
    EngineFit(EngineLimits limits, QStringList& warnings);

    /// Throws Error if the loader does not read `syntax`.
    ExportSettings fitted(ExportSettings settings, TiledSyntax syntax);
    /// `level` is baked.
    void fit(Level& level);
    void fit(QList<Tileset>& tilesets);

private:
    /// `message` has %1 for the loader's name. It is said once.
    void warn(const QString& message, const QString& subject = {});
    void makeNamesUnique(std::vector<Layer>& layers);
    void makeFinite(Level& level);
    void fit(Layer& layer, bool isHexagonal);
    void fit(Tileset& tileset);
    void fit(Properties& properties);
    void noteClass(const QString& className);
    TileRef fitted(TileRef tile, bool isHexagonal);

    EngineLimits m_limits;
    QStringList& m_warnings;
};

} // namespace mapwright
