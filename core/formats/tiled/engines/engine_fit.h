#pragma once

#include "core/formats/tiled/engines/engine_limits.h"
#include "core/model/level.h"

namespace mapwright {

/// Adapts an export to what an engine's loader supports. Adds a warning for each visible change,
/// and for everything that the loader will still get wrong.
class EngineFit {
public:
    EngineFit(EngineLimits limits, QStringList& warnings);

    /// Returns the settings adapted to the loader. Throws Error if the loader cannot read `syntax`.
    ExportSettings fitted(ExportSettings settings, TiledSyntax syntax);
    /// Adapts the level, which must be baked.
    void fit(Level& level);
    void fit(QList<Tileset>& tilesets);

private:
    /// Adds a warning unless it was already added. %1 in `message` is the loader's name.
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
