#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

class TmxFormat : public Format {
public:
    QString name() const override { return Tr::tr("Tiled map (TMX)"); }
    QStringList extensions() const override { return {"tmx"}; }
    Capabilities capabilities() const override { return ReadsMaps | Exports | HasEngineOptions; }
    void read(Project& project, const QString& path, QStringList& warnings) const override;
    void write(const ExportTask& task) const override;
};

/// The reader detects the syntax itself, so read() is the same as for TMX.
class TmjFormat : public TmxFormat {
public:
    QString name() const override { return Tr::tr("Tiled JSON map (TMJ)"); }
    QStringList extensions() const override { return {"tmj", "json"}; }
    void write(const ExportTask& task) const override;
};

} // namespace mapwright
