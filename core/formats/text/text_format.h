#pragma once

#include "core/base/tr.h"
#include "core/formats/text/grid_formats.h"

namespace mapwright {

class TextFormat : public SymbolFormat {
public:
    QString name() const override { return Tr::tr("Text map"); }
    QStringList extensions() const override { return {"txt"}; }
    Capabilities capabilities() const override { return ReadsMaps | Exports; }
    void read(const ReadTask& task) const override;
    void write(const ExportTask& task) const override;
};

} // namespace mapwright
