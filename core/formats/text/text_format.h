#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

class TextFormat : public Format {
public:
    QString name() const override { return Tr::tr("Text map"); }
    QStringList extensions() const override { return {"txt"}; }
    Capabilities capabilities() const override { return ReadsMaps | Exports; }
    void read(Project& project, const QString& path, QStringList& warnings) const override;
    void write(const ExportTask& task) const override;
};

} // namespace mapwright
