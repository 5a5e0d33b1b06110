#pragma once

#include "core/base/file_io.h"
#include "core/generate/frame.h"
#include "editor/cli/opened_level.h"

#include <QTemporaryDir>

namespace mapwright::cli {

/// A generation's frames as text files, starting at `000.txt`. They stay in a temporary folder
/// until commit(), so a command that fails earlier leaves no files behind.
class FrameFiles {
public:
    FrameFiles(const QString& folder, const OpenedLevel& opened, const QList<Frame>& frames);

    /// Replaces all earlier frames in the folder, even if there were more of them.
    void commit();

private:
    QDir m_folder;
    EnsuredFolder m_ensured;
    QTemporaryDir m_waiting;
    qsizetype m_count;
};

} // namespace mapwright::cli
