#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

class PngFormat : public Format {
public:
    QString name() const override { return Tr::tr("Picture (PNG)"); }
    QStringList extensions() const override { return {"png"}; }
    Capabilities capabilities() const override { return Exports; }
    void write(const ExportTask& task) const override;
    QList<ExportOption> options(const ExportSettings& settings) const override;
};

} // namespace mapwright
