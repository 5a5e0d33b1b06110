#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

/// LDtk's projects. An export has all levels.
class LdtkFormat : public Format {
public:
    QString name() const override { return Tr::tr("LDtk project"); }
    QStringList extensions() const override { return {"ldtk"}; }
    Capabilities capabilities() const override
    {
        return ReadsMaps | Exports | ExportsAllLevels | ReadsThemes;
    }
    void read(const ReadTask& task) const override;
    void write(const ExportTask& task) const override;
    void readTheme(const ReadTask& task, int levelId) const override;
};

} // namespace mapwright
