#pragma once

#include "core/base/file_io.h"
#include "core/generate/frame.h"
#include "editor/cli/opened_level.h"

#include <QTemporaryDir>

namespace mapwright::cli {

/// A generation's frames as text files, `000.txt` onward. They wait in a temporary folder until
/// commit(), so a call that fails before then leaves none behind.
class FrameFiles {
public:
    FrameFiles(const QString& folder, const OpenedLevel& opened, const QList<Frame>& frames);

    /// Replaces the folder's earlier frames, also where those were more.
    void commit();

private:
    QDir m_folder;
    EnsuredFolder m_ensured;
    QTemporaryDir m_waiting;
    qsizetype m_count;
};

} // namespace mapwright::cli
