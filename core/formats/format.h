#pragma once

#include "core/model/project.h"

namespace mapwright {

class ExportFiles;

/// One export of one level, as its format sees it.
struct ExportTask {
    const Project& project;
    const Level& level;
    const ExportSettings& settings;
    /// Writes the target and the files beside it, all or none.
    ExportFiles& files;
    QStringList& warnings;
};

/// A kind of file that Mapwright reads or writes. Each has a folder in core/formats and a line in
/// registry.cpp; the dialogs, the command line and their messages follow from that.
///
/// A format has no state. Its functions throw Error with the place and the cause, and the caller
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
        /// write() uses their scale.
        HasScale = 1 << 4,
    };
    Q_DECLARE_FLAGS(Capabilities, Capability)

    Format() = default;
    Q_DISABLE_COPY_MOVE(Format)
    virtual ~Format() = default;

    /// Returns its translated name.
    virtual QString name() const = 0;
    /// Returns its file extensions in lower case, the usual one first.
    virtual QStringList extensions() const = 0;
    virtual Capabilities capabilities() const = 0;

    /// Adds a line to `warnings` for whatever is missing or cannot be kept. By default it throws.
    virtual void read(Project& project, const QString& path, QStringList& warnings) const;
    /// By default it throws. Most formats start from bakeLevel().
    virtual void write(const ExportTask& task) const;

    /// Returns whether it has any of these capabilities.
    bool has(Capabilities wanted) const { return capabilities().testAnyFlags(wanted); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Format::Capabilities)

/// Returns the name for a level that is read from that file.
QString levelNameFor(const QString& path);

} // namespace mapwright
