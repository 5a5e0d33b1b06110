#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

/// Tiled's `.world`: a list of maps and their places. An export writes a TMX for each level next to
/// it.
class WorldFormat : public Format {
public:
    QString name() const override { return Tr::tr("Tiled world, with a TMX for each level"); }
    QStringList extensions() const override { return {"world"}; }
    Capabilities capabilities() const override
    {
        return ReadsMaps | Exports | ChecksArt | ExportsAllLevels;
    }

    void read(const ReadTask& task) const override;
    QStringList mapsListedIn(const QString& path) const override;
    void write(const ExportTask& task) const override;
    QList<ExportOption> options(const ExportSettings& settings) const override;
    void reconcile(ExportSettings& settings, bool mayChangeFormat) const override;
};

} // namespace mapwright
