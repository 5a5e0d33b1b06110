#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

class ProjectFormat : public Format {
public:
    QString name() const override { return Tr::tr("Mapwright project"); }
    QStringList extensions() const override { return {"mapwright"}; }
    Capabilities capabilities() const override { return HoldsProject; }
    void read(const ReadTask& task) const override;
};

} // namespace mapwright
