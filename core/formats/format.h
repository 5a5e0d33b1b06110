#pragma once

#include "core/model/project.h"

namespace mapwright {

class ExportFiles;

/// The inputs and outputs of one export of one level.
struct ExportTask {
    const Project& project;
    const Level& level;
    const ExportSettings& settings;
    /// Writes the target and its extra files: either all of them or none.
    ExportFiles& files;
    QStringList& warnings;
};

/// A file format that Mapwright reads or writes. Each has a folder in core/formats and a line in
/// registry.cpp. The dialogs, the command line and their messages all use that list.
///
/// A format has no state. Its functions throw Error with the location and the cause, and the caller
/// adds the file's name.
class MAPWRIGHT_EXPORT Format {
public:
    enum Capability {
        /// read() replaces the whole project, and the file can be saved again.
        HoldsProject = 1 << 0,
        /// read() adds levels to the project.
        ReadsMaps = 1 << 1,
        Exports = 1 << 2,
        /// write() uses the engine, encoding, tileset and collision of the ExportSettings.
        HasEngineOptions = 1 << 3,
        /// write() uses the scale of the ExportSettings.
        HasScale = 1 << 4,
    };
    Q_DECLARE_FLAGS(Capabilities, Capability)

    Format() = default;
    Q_DISABLE_COPY_MOVE(Format)
    virtual ~Format() = default;

    /// Returns the translated name.
    virtual QString name() const = 0;
    /// Returns the file extensions in lower case, the default one first.
    virtual QStringList extensions() const = 0;
    virtual Capabilities capabilities() const = 0;

    /// Reads the file, and adds a line to `warnings` for anything that is missing or cannot be
    /// kept. The default implementation throws Error.
    virtual void read(Project& project, const QString& path, QStringList& warnings) const;
    /// Exports a level, usually through bakeLevel(). The default implementation throws Error.
    virtual void write(const ExportTask& task) const;

    /// Returns true if the format has any of these capabilities.
    bool has(Capabilities wanted) const { return capabilities().testAnyFlags(wanted); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Format::Capabilities)

/// Returns the name for a level that is read from that file.
QString levelNameFor(const QString& path);

} // namespace mapwright
