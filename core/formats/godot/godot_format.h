#pragma once

#include "core/base/tr.h"
#include "core/formats/format.h"

namespace mapwright {

/// A scene that Godot 4 opens with no add-on. See docs/godot.md.
class GodotFormat : public Format {
public:
    QString name() const override { return Tr::tr("Godot scene (TSCN)"); }
    QStringList extensions() const override { return {"tscn"}; }
    Capabilities capabilities() const override
    {
        return Exports | ChecksArt | KeepsTarget | StoresLinks;
    }
    void write(const ExportTask& task) const override;
    QList<ExportOption> options(const ExportSettings& settings) const override;
};

} // namespace mapwright
